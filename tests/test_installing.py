"""Installing as the users of boards do."""

import functools
import http.server
import json
import os
import subprocess
import sys
import threading

import pytest
from helpers import ROOT, micropython, output, program

PACKAGE = ROOT / "logreg_pure"
DESKTOP = (
    "cli/", "_support/types.py", "_support/saving.py", "model/predict_csv.py", "data/files.py",
    "data/lines.py", "data/layout.py", "data/header.py", "data/cells.py", "data/rules.py",
    "data/writing.py",
)  # fmt: skip


def test_package_json_lists_exactly_the_portable_files():
    files = {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")}
    portable = sorted(name for name in files if not name.startswith(DESKTOP))
    package = json.loads((PACKAGE / "package.json").read_text())
    assert package["urls"] == [["logreg_pure/" + name, name] for name in portable]
    assert f'version = "{package["version"]}"' in (ROOT / "pyproject.toml").read_text()


def conforms(library, cwd):
    script = (ROOT / "tests/conformance.py").read_text(encoding="utf-8")
    return "All 13 checks hold" in micropython(script, cwd, path=library)


def test_install_with_mip(tmp_path):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(PACKAGE))
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            url = f"http://127.0.0.1:{server.server_port}/package.json"
            micropython(f"import mip; mip.install({url!r}, target='lib')", tmp_path, path=".frozen")
        finally:
            server.shutdown()
    assert conforms(tmp_path / "lib", tmp_path)


def test_install_with_mpremote(tmp_path):
    """The Unix build stands in for a board, at the far end of a pair of terminals."""
    pytest.importorskip("mpremote")
    pty, tty = pytest.importorskip("pty"), pytest.importorskip("tty")
    interpreter = program("micropython")
    (board_wire, board_end), (host_wire, host_end) = pty.openpty(), pty.openpty()
    tty.setraw(host_end)
    tty.setraw(board_end)
    processes = [
        subprocess.Popen([interpreter], stdin=board_end, stdout=board_end, cwd=tmp_path),
        subprocess.Popen(["cat"], stdin=board_wire, stdout=host_wire),
        subprocess.Popen(["cat"], stdin=host_wire, stdout=board_wire),
    ]
    try:
        connect = [sys.executable, "-m", "mpremote", "connect", os.ttyname(host_end), "resume"]
        output(
            *connect, "mip", "--target", "lib", "install", "logreg_pure/package.json", timeout=25
        )
    finally:
        for process in processes:
            process.kill()
            process.wait()
        for descriptor in board_wire, board_end, host_wire, host_end:
            os.close(descriptor)
    assert conforms(tmp_path / "lib", tmp_path)
