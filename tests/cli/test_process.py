"""The command line as a process: pipes and signals."""

import functools
import json
import signal
import subprocess

from helpers import ROOT
from trial import CLEAN, COMMAND


def start(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A job that a shell runs in the background inherits a deaf ear to Ctrl-C.
    listen = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT, preexec_fn=listen, **pipes)


def test_standard_input():
    out, _ = start("fit", "-", "--target", "passed", "--json").communicate(CLEAN.encode())
    assert json.loads(out)["rows"] == 16


def test_a_closed_pipe_is_quiet(predict, tmp_path):
    with start("predict", tmp_path / "model.json", "-") as process:
        process.stdout.close()
        process.stdin.write(b"dose,group\n1,a\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_is_quiet(predict, tmp_path):
    process = start("predict", tmp_path / "model.json", "-")
    process.stdin.write(b"dose,group\n" + b"1,a\n" * 2100)
    process.stdin.flush()
    # After its first row it has no more to import. CPython can lose a signal as an import ends.
    assert process.stdout.readline().startswith(b"dose,")
    assert process.stdout.readline().startswith(b"1,a,")
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
