"""One source on every interpreter, within a board's memory, installed as board users install."""

import functools
import http.server
import json
import math
import os
import subprocess
import sys
import threading
import warnings

import pytest
from helpers import ROOT, TOOLS, absent, flat, output, problem, program
from pytest import approx

import logreg_pure as lp
from logreg_pure import logistic
from logreg_pure.model import likelihood, summary

PACKAGE = ROOT / "logreg_pure"
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "MICROPYPATH": str(ROOT)}
FULL = [f"python3.{minor}" for minor in range(9, 15)] + ["pypy3"]


def micropython(source, cwd, heap="2M", path=ROOT):
    command = [program("micropython"), "-X", f"heapsize={heap}", "-c", source]
    return output(*command, cwd=cwd, env={**os.environ, "MICROPYPATH": str(path)})


@pytest.mark.parametrize("name", [*FULL, "micropython", "python3-minimal"])
def test_conformance(name, tmp_path):
    text = output(program(name), ROOT / "tests/conformance.py", cwd=tmp_path, env=ENVIRONMENT)
    assert f"All {9 if name == 'python3-minimal' else 10} checks hold" in text


@pytest.mark.parametrize("flavour", ["pyodide", "micropython"])
def test_conformance_in_webassembly(flavour):
    if not (TOOLS / "node_modules").is_dir():
        absent(flavour + " for WebAssembly")
    text = output(program("node"), "tests/wasm.mjs", flavour, "tests/conformance.py")
    assert "All 10 checks hold" in text


@pytest.mark.parametrize("name", FULL)
def test_the_command_line_is_the_same_everywhere(name):
    command = ["-m", "logreg_pure", "fit", "docs/penguins.csv", "--target", "sex", "--holdout", 0.2]
    assert output(program(name), *command) == output(sys.executable, *command)


def test_models_travel_both_ways(tmp_path):
    X, y = problem(0, classes=3)
    y = [["é", "🐧", 'a"\\'][k] for k in y]
    model = lp.LogisticRegression().fit(X, y)
    model.save(tmp_path / "laptop.json")
    script = f"""
from logreg_pure import LogisticRegression
LogisticRegression().fit({X}, {y}).save("board.json")
model = LogisticRegression.load("laptop.json")
print([model.predict({X}), model.predict_proba({X})])"""
    labels, probabilities = eval(micropython(script, tmp_path))
    board = lp.LogisticRegression.load(tmp_path / "board.json")
    assert labels == board.predict(X) == model.predict(X)
    for answer in probabilities, board.predict_proba(X):
        assert flat(answer) == approx(flat(model.predict_proba(X)), rel=1e-12)


def test_exp_is_safe_in_single_precision(monkeypatch):
    arguments = []
    for module in logistic, likelihood:
        monkeypatch.setattr(module, "exp", lambda z: arguments.append(z) or math.exp(z))
    for classes in 2, 3:
        X, y = problem(0, classes=classes)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            model = lp.LogisticRegression().fit([*X, [1e4, 0, 0]], [*y, 0])
        model.predict_proba([[1e9, 0, 0], [-1e9, 0, 0]])
    assert max(arguments) <= 0 < len(arguments)
    assert summary.odds_ratio(88) == ">1e+30"


# Memory


def test_importing_loads_only_the_core():
    listing = "import sys, logreg_pure; print(*[m for m in sys.modules if 'logreg_pure.' in m])"
    loaded = {name.split(".")[1] for name in output(sys.executable, "-c", listing).split()}
    assert {name for name in loaded if name[0] != "_"} == {"vector", "logistic", "descent"}


def test_demo_heap():
    text = output(program("micropython"), "-X", "heapsize=56k", "-m", "logreg_pure")
    assert "Predictions: [0, 0, 0, 1, 1, 1]" in text


ROW = "[math.sin(i * k) for k in (1.1, 2.3, 3.7, 5.9)]"


@pytest.mark.parametrize(
    ("label", "heap"),
    [("x[0] + math.sin(i * i) > 0", "160k"), ("x[0] > 0", "168k"), ("i % 3", "192k")],
    ids=["two classes", "separated", "three classes"],
)
def test_fit_heap(label, heap, tmp_path):
    script = f"""
import gc, math
from logreg_pure import LogisticRegression
X = [{ROW} for i in range(100)]
print(LogisticRegression().fit(X, [{label} for i, x in enumerate(X)]).converged_, gc.threshold())"""
    assert micropython(script, tmp_path, heap) == "True -1\n"


def test_stream_heap(tmp_path):
    script = f"""
import math
from logreg_pure import stochastic_descent
w, b = [0] * 4, 0
for i in range(100000):
    x = {ROW}
    w, b, _ = stochastic_descent([x], [x[0] > 0], w, b, 0.1, 1)
print(w[0] > 10 * max(abs(w[1]), abs(w[2]), abs(w[3]), abs(b)))"""
    assert micropython(script, tmp_path, "56k") == "True\n"


def test_exported_predictor_heap(tmp_path):
    X, y = problem(0, n=10)
    model = lp.LogisticRegression().fit(X, y)
    model.save(tmp_path / "model.json")
    source = output(sys.executable, "-m", "logreg_pure", "export", tmp_path / "model.json")
    (tmp_path / "predictor.py").write_text(source)
    script = f"import predictor; print(predictor.predict_proba({X[0]}))"
    answer = json.loads(micropython(script, tmp_path, "16k", path=tmp_path))
    assert answer == approx(model.predict_proba(X[:1])[0])


# Installing


def test_package_json_lists_exactly_the_portable_files():
    files = {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")}
    portable = sorted(name for name in files - {"_support/types.py"} if not name.startswith("cli/"))
    package = json.loads((PACKAGE / "package.json").read_text())
    assert package["urls"] == [["logreg_pure/" + name, name] for name in portable]
    assert f'version = "{package["version"]}"' in (ROOT / "pyproject.toml").read_text()


def conforms(library, cwd):
    script = (ROOT / "tests/conformance.py").read_text(encoding="utf-8")
    return "All 10 checks hold" in micropython(script, cwd, path=library)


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
