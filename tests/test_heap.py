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
    [("x[0] + math.sin(i * i) > 0", "168k"), ("x[0] > 0", "168k"), ("i % 3", "176k")],
    ids=["two classes", "separated", "three classes"],
)
def test_fit_heap(label, heap, tmp_path):
    script = f"""
import math
from logreg_pure import LogisticRegression
X = [{ROW} for i in range(100)]
print(LogisticRegression().fit(X, [{label} for i, x in enumerate(X)]).converged_)"""
    assert micropython(script, tmp_path, heap) == "True\n"


def test_a_threshold_that_the_user_has_set_is_left_alone(tmp_path):
    script = """
import gc
gc.threshold(65536)
from logreg_pure import LogisticRegression
LogisticRegression().fit([[0], [0], [1], [1]], [0, 1, 0, 1])
print(gc.threshold())"""
    assert micropython(script, tmp_path) == "65536\n"


SENSOR = """
import math
from array import array
from logreg_pure import LogisticRegression

def readings(start, stop):
    X = [
        array("f", [100 * j + math.sin(i * i * (j + 1.3)) + (i % 3 == j % 3) for j in range(6)])
        for i in range(start, stop)
    ]
    return X, [i % 3 for i in range(start, stop)]
"""


def test_a_sensors_readings_are_fitted_and_scored(tmp_path):
    job = "X, y = readings(0, 1000)\nprint(LogisticRegression().fit(X, y).score(X, y))"
    assert float(micropython(SENSOR + job, tmp_path, "384k")) > 0.8


def test_a_long_stream_of_readings_is_learnt(tmp_path):
    job = """
model = LogisticRegression().fit(*readings(0, 100))
for start in range(100, 10_000, 20):
    model.partial_fit(*readings(start, start + 20))
print(model.score(*readings(10_000, 10_100)))"""
    assert float(micropython(SENSOR + job, tmp_path, "224k")) > 0.8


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
