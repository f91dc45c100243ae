"""Both descents: their answers, their history and bad input."""

import copy
import math

import pytest
from helpers import SIX_X, SIX_Y, problem
from pytest import approx

import logreg_pure as lp
from logreg_pure import Vector, descent
from logreg_pure._support import checks

NAN, INF = math.nan, math.inf
each_descent = pytest.mark.parametrize("descend", [lp.gradient_descent, lp.stochastic_descent])


@each_descent
def test_descent_leaves_its_arguments_alone_and_prints_nothing(descend, capsys):
    arguments = copy.deepcopy([SIX_X, SIX_Y, [0.0, 0.0]])
    descend(*arguments, 0, 0.1, 5)
    assert arguments == [SIX_X, SIX_Y, [0, 0]]
    assert capsys.readouterr() == ("", "")


@each_descent
def test_history_and_callback(descend):
    def run(steps, **options):
        return descend(SIX_X, SIX_Y, [0, 0], 0, 0.1, steps, l2=1, **options)

    full, heard = run(10), []
    assert full.history[-1] == lp.cost(SIX_X, SIX_Y, full.w, full.b, l2=1)
    assert run(10, record_every=4, callback=lambda *a: heard.append(a)).history == full.history[::4]
    assert heard == [(step, full.history[step]) for step in (0, 4, 8)]
    assert run(10, record_every=0) == (full.w, full.b, [])
    assert run(0) == (Vector([0, 0]), 0, [])


@each_descent
def test_a_rising_cost_warns_at_the_callers_line(descend):
    with pytest.warns(UserWarning, match="cost rose") as caught:
        descend([[100], [200], [300]], [0, 1, 0], [0], 0, 5, 3, record_every=0)
    assert [warning.filename for warning in caught] == [__file__]


def test_both_descents_reach_the_same_penalised_optimum():
    X, y = problem(1, m=20, n=2)
    w, b, _ = lp.gradient_descent(X, y, [0, 0], 0, 1, 500, l2=3)
    v, c, _ = lp.stochastic_descent(X, y, [0, 0], 0, 0.005, 1000, l2=3, seed=0, record_every=0)
    assert [*v, c] == approx([*w, b], abs=0.01)


@pytest.mark.parametrize("l2", [0, 3])
def test_a_stream_of_single_rows_is_an_epoch(l2):
    w, b = [0.3, -0.2], 0.1
    whole = lp.stochastic_descent(SIX_X, SIX_Y, w, b, 0.1, 1, l2=l2)
    for x, label in zip(SIX_X, SIX_Y):
        w, b, _ = lp.stochastic_descent([x], [label], w, b, 0.1, 1, l2=l2 / 6)
    assert (w, b) == whole[:2]


def test_batch_descent_calls_the_public_gradient_and_checks_once(monkeypatch):
    calls = []

    def spy(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: calls.append(real) or real(*a, **k))

    spy(descent, "gradient")
    spy(checks, "check_rows")
    lp.gradient_descent(SIX_X, SIX_Y, [0, 0], 0, 0.1, 5)
    assert calls[1:] == [lp.gradient] * 5


def test_seeds_repeat_and_differ():
    runs = [lp.stochastic_descent(SIX_X, SIX_Y, [0, 0], 0, 0.1, 9, seed=s) for s in (1, 1, 2, None)]
    assert runs[0] == runs[1] and len({run.w for run in runs}) == 3


GOOD = {"X": [[1, 2], [3, 4]], "y": [0, 1], "w": [0, 0], "b": 0, "alpha": 0.1}
BAD = [
    ({"X": []}, "X has no rows"),
    ({"X": [[1, 2], [3]]}, r"X\[1\] has 1 values"),
    ({"X": [1, 2]}, r"list of rows, but X\[0\] is 1"),
    *[({"X": [[1, 2], [3, v]]}, r"X\[1\]\[1\]") for v in (NAN, INF, None, "4", 1j, 10**400, [4])],
    ({"y": [0]}, "X has 2 rows, but y has 1"),
    ({"y": [0, 1, 1]}, "X has 2 rows, but y has 3"),
    *[({"y": [1, v]}, r"y\[1\] is .* 0 or 1") for v in (-1, 2, 0.5, "1", None, NAN)],
    ({"w": [0]}, "has 2 values, but the weights are for 1"),
    ({"w": []}, "w is empty"),
    ({"w": [0, NAN]}, r"w\[1\]"),
    ({"b": None}, "b must be a finite number"),
    *[({"alpha": v}, "alpha") for v in (0, -1, NAN, "1")],
    ({"l2": -1}, "l2 must be at least 0"),
    ({"record_every": 1.5}, "record_every must be a whole number"),
    ({"alpha": 1e300, "l2": 1}, "stopped being finite"),
]


@each_descent
@pytest.mark.parametrize(("change", "message"), BAD)
def test_bad_input(descend, change, message):
    steps = {"num_iters" if descend is lp.gradient_descent else "epochs": 5}
    with pytest.raises(ValueError, match=message):
        descend(**{**GOOD, **steps, **change})
