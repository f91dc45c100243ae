"""Each job within a board's memory."""

import json
import sys

import pytest
from helpers import micropython, output, problem, program
from pytest import approx

import logreg_pure as lp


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
