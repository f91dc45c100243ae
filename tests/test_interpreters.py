"""One source on every interpreter."""

import math
import os
import sys
import warnings

import pytest
from helpers import ROOT, TOOLS, absent, flat, micropython, output, problem, program
from pytest import approx

import logreg_pure as lp
from logreg_pure import logistic, softmax
from logreg_pure._support.ranking import sweep
from logreg_pure.model import summary

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "MICROPYPATH": str(ROOT)}
FULL = [f"python3.{minor}" for minor in range(9, 15)] + ["pypy3"]


@pytest.mark.parametrize("name", [*FULL, "micropython", "python3-minimal"])
def test_conformance(name, tmp_path):
    text = output(program(name), ROOT / "tests/conformance.py", cwd=tmp_path, env=ENVIRONMENT)
    assert f"All {12 if name == 'python3-minimal' else 13} checks hold" in text


@pytest.mark.parametrize("flavour", ["pyodide", "micropython"])
def test_conformance_in_webassembly(flavour):
    if not (TOOLS / "node_modules").is_dir():
        absent(flavour + " for WebAssembly")
    text = output(program("node"), "tests/wasm.mjs", flavour, "tests/conformance.py")
    assert "All 13 checks hold" in text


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
    for module in logistic, softmax:
        monkeypatch.setattr(module, "exp", lambda z: arguments.append(z) or math.exp(z))
    for classes in 2, 3:
        X, y = problem(0, classes=classes)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            model = lp.LogisticRegression().fit([*X, [1e4, 0, 0]], [*y, 0])
        model.predict_proba([[1e9, 0, 0], [-1e9, 0, 0]])
    assert max(arguments) <= 0 < len(arguments)
    assert summary.odds_ratio(88, 1) == ">1e+30"


def test_a_failed_save_on_fat_leaves_a_whole_model(tmp_path):
    script = (ROOT / "tests/boards/fat.py").read_text()
    # After a power cut, a file that could not be closed complains again when it is collected.
    assert micropython(script, tmp_path).splitlines()[-1:] == ["['new', 'old']"]


def test_what_circuitpython_lacks_is_not_needed(tmp_path):
    """CI has no CircuitPython, so take the same things away from CPython."""
    script = f"""
import builtins, math, os, runpy, sys, warnings
sys.implementation.name = "circuitpython"
for name in "erf erfc lgamma inf nan isclose log1p log10 log2 expm1 sumprod".split():
    vars(math).pop(name, None)
warnings.warn = lambda message, category=None: print(message)
real_zip, real_next = zip, next

def short_zip(*arguments):
    assert len(arguments) < 200, "the stack has no room"
    return real_zip(*arguments)

source = compile(open({str(ROOT / "tests/conformance.py")!r}, encoding="utf-8").read(), "", "exec")
builtins.zip, builtins.next = short_zip, lambda items: real_next(items)
exec(source)"""
    assert "checks hold on circuitpython" in output(
        sys.executable, "-c", script, cwd=tmp_path, env=ENVIRONMENT
    )


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "job",
    [
        "LogisticRegression().fit(X, y).partial_fit(X[:40], y[:40], memory=99)",
        "LogisticRegression(l2=1).fit(X, y)",
        "LogisticRegression().fit([x + [x[0], i == 0] for i, x in enumerate(X)], y)",
        "LogisticRegression().fit(X, [i % 7 for i in range(110)])",
        "LogisticRegression(l2=1).fit([{str(round(99 * v)): 1 for v in x} for x in X], y)",
    ],
    ids=["online", "penalised", "redundant and separated", "wide", "words"],
)
def test_many_columns_give_the_same_fit_on_micropython(job, tmp_path):
    X, y = problem(0, m=110, n=34)
    namespace = {"LogisticRegression": lp.LogisticRegression, "X": X, "y": y}
    (tmp_path / "job.py").write_text(
        f"from logreg_pure import LogisticRegression\nX, y = {X}, {y}\n{job}.save('m')"
    )
    output(program("micropython"), "-X", "heapsize=16m", "job.py", cwd=tmp_path, env=ENVIRONMENT)
    board = lp.LogisticRegression.load(tmp_path / "m")
    assert flat(board.coef_) == approx(flat(eval(job, namespace).coef_), abs=1e-5)


def test_a_board_can_import_every_name_that_it_lists(tmp_path):
    assert micropython("from logreg_pure import *; print(sigmoid(0))", tmp_path) == "0.5\n"


def test_measurements_are_never_hashed():
    """A board hashes a float to its whole part, so a set or dict of them would be quadratic."""

    class Unhashable(float):
        __hash__ = None

    doses = [Unhashable(i / 40) for i in range(1, 22)]
    rows = [{"dose": dose, "y": i % 2} for i, dose in enumerate([*doses, None])]
    model = lp.LogisticRegression(fill=True)
    with pytest.warns(UserWarning, match="filled"):
        model.fit(rows, "y", sample_weight=[2] * len(rows))
    assert model.predict_proba(rows[-1:]) == model.predict_proba([{"dose": 11 / 40}])
    assert sweep([0, 1, 1], doses[:2] + doses[:1], [1, 2, 4]) == [(0.05, 2, 0), (0.025, 6, 1)]
