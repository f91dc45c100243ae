"""The formulas, against independent oracles."""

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

NAN, INF = math.nan, math.inf
EXTREMES = [s * z for z in (0, 1e-9, 0.5, 17, 37, 89, 300, 500) for s in (1, -1)]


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


def test_sigmoid_explains_that_it_takes_one_number():
    with pytest.raises(TypeError, match=r"one number.*for z in"):
        lp.sigmoid([0, 1, 2])
