"""Vector, the formulas and the descents, against independent oracles and bad input."""

import copy
import math
import random
from array import array
from decimal import Decimal, localcontext
from fractions import Fraction

import pytest
from helpers import SIX_X, SIX_Y, problem
from pytest import approx

import logreg_pure as lp
from logreg_pure import Vector
from logreg_pure._support import compat
from logreg_pure._support.random import Random

NAN, INF = math.nan, math.inf
EXTREMES = [s * z for z in (0, 1e-9, 0.5, 17, 37, 89, 300, 500) for s in (1, -1)]
each_descent = pytest.mark.parametrize("descend", [lp.gradient_descent, lp.stochastic_descent])


def test_vector_arithmetic():
    u, v = Vector([1, 2]), Vector((3, 5))
    assert [list(r) for r in (u + v, u - v, 2 * u, u * 2, u / 2, -u)] == [
        [4, 7], [-2, -3], [2, 4], [2, 4], [0.5, 1], [-1, -2]
    ]  # fmt: skip
    assert u @ v == u.dot([3, 5]) == [3, 5] @ u == 13
    assert {u: 1}[Vector([1.0, 2.0])] == 1 and u != v and 2 in u and u[-1] == 2


def test_vector_refuses_what_makes_no_sense():
    u = Vector([1, 2])
    for operation in (u.__add__, u.__sub__, u.dot):
        with pytest.raises(ValueError, match="2 and 3"):
            operation([1, 2, 3])
    with pytest.raises(TypeError):
        u * u
    with pytest.raises(TypeError):
        u[0] = 5


@pytest.mark.parametrize("z", EXTREMES)
def test_sigmoid_and_loss_against_decimal(z):
    with localcontext() as context:
        context.prec = 300
        p = 1 / (1 + (-Decimal(z)).exp())
        expected = [float(p), float(-p.ln()), float(-(1 - p).ln())]
    assert [lp.sigmoid(z), lp.loss(z, 1), lp.loss(z, 0)] == approx(expected, rel=1e-14, abs=0)


def test_sigmoid_clips_but_the_loss_does_not_and_nan_stays_nan():
    assert lp.sigmoid(-1e308) == lp.sigmoid(-INF) == lp.sigmoid(-500) > 0
    assert lp.sigmoid(1e308) == lp.sigmoid(INF) == 1
    assert (lp.loss(1e300, 0), lp.loss(1e300, 1)) == (1e300, 0)
    assert all(map(math.isnan, [lp.sigmoid(NAN), lp.loss(NAN, 0), lp.loss(NAN, 1)]))


@pytest.mark.parametrize("x", [0, 1e-300, 1e-17, 3e-16, 1e-9, 0.3, 1])
def test_log1p_for_boards(x):
    assert compat._log1p(x) == approx(math.log1p(x), rel=1e-15, abs=0)


@pytest.mark.parametrize("l2", [0, 2.5])
@pytest.mark.parametrize("seed", range(20))
def test_gradient_against_finite_differences(seed, l2):
    rng = random.Random(seed)
    X, y = problem(seed, m=rng.randint(1, 30), n=rng.randint(1, 6))
    point = [rng.gauss(0, 2) for _ in range(len(X[0]) + 1)]

    def nudged(j, h):
        *w, b = (v + h * (i == j) for i, v in enumerate(point))
        return lp.cost(X, y, w, b, l2=l2)

    slopes = [(nudged(j, 1e-5) - nudged(j, -1e-5)) / 2e-5 for j in range(len(point))]
    dw, db = lp.gradient(X, y, point[:-1], point[-1], l2=l2)
    assert [*dw, db] == approx(slopes, abs=1e-8)


def test_penalty_spares_the_intercept():
    extra = lp.cost(SIX_X, SIX_Y, [1, 2], 7, l2=3) - lp.cost(SIX_X, SIX_Y, [1, 2], 7)
    assert extra == approx(3 * 5 / 12)


def test_threshold_is_inclusive():
    assert lp.predict([[0], [-1e-9], [2]], [1], 0) == [1, 0, 1]
    assert lp.predict([[1], [2]], [1], 0, threshold=0.8) == [0, 1]


@pytest.mark.parametrize("kind", [tuple, Vector, lambda v: array("f", v)])
def test_any_sequence_serves(kind):
    result = lp.cost(tuple(map(kind, SIX_X)), kind(SIX_Y), kind([1, 1]), -3)
    assert result == approx(0.36686678640551745, abs=1e-12)


def test_any_real_number_serves():
    assert lp.predict_proba([[Decimal("0.5"), Fraction(1, 2), True]], [1, 1, 1], -2) == [0.5]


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


def test_a_stream_of_single_rows_is_an_epoch():
    w, b = [0.3, -0.2], 0.1
    whole = lp.stochastic_descent(SIX_X, SIX_Y, w, b, 0.1, 1)
    for x, label in zip(SIX_X, SIX_Y):
        w, b, _ = lp.stochastic_descent([x], [label], w, b, 0.1, 1)
    assert (w, b) == whole[:2]


def test_seeds_repeat_and_differ():
    runs = [lp.stochastic_descent(SIX_X, SIX_Y, [0, 0], 0, 0.1, 9, seed=s) for s in (1, 1, 2, None)]
    assert runs[0] == runs[1] and len({run.w for run in runs}) == 3


def test_generator_gives_the_value_that_the_cpp_standard_requires_of_minstd_rand():
    generator = Random(0)
    assert [generator.below(2**31) for _ in range(10_000)][-1] == 399268537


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


def test_the_other_doors_check_too():
    for function in (lp.cost, lp.gradient):
        with pytest.raises(ValueError, match="y has 1"):
            function([[1], [2]], [0], [0], 0)
    for X in ("12", None, [{0: 1.0}], [b"a"]):
        with pytest.raises(TypeError, match="must be a sequence"):
            lp.predict_proba(X, [1], 0)
    for threshold in (-0.1, 1.1, NAN):
        with pytest.raises(ValueError, match="threshold"):
            lp.predict([[1]], [1], 0, threshold)
    with pytest.raises(ValueError, match="0 or 1"):
        lp.loss(0, -1)
