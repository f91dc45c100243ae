"""The numbers of the two articles that the core reproduces."""

import statistics

import pytest
from helpers import SIX_X, SIX_Y, load_case, needs_data
from pytest import approx

from logreg_pure import cost, gradient_descent, predict, sigmoid, stochastic_descent

COSTS = [
    0.6509898706978229,
    0.01898509708803807,
    0.009462945855308616,
    0.006299017770009604,
    0.004720359852320092,
    0.003774414835001944,
    0.0031443437189356085,
    0.0026945747305561125,
    0.0023574030434657897,
    0.0020952495092537446,
]
SIGMOID_TABLE = """
    4.540e-05 1.234e-04 3.354e-04 9.111e-04 2.473e-03 6.693e-03 1.799e-02 4.743e-02 1.192e-01
    2.689e-01 5.000e-01 7.311e-01 8.808e-01 9.526e-01 9.820e-01 9.933e-01 9.975e-01 9.991e-01
    9.997e-01 9.999e-01 1.000e+00"""


def test_costs():
    assert cost(SIX_X, SIX_Y, [1, 1], -3) == approx(0.36686678640551745, abs=1e-12)
    assert cost(SIX_X, SIX_Y, [1, 1], -4) == approx(0.5036808636748461, abs=1e-12)


def test_cost_where_the_plain_formula_is_nan():
    assert cost(SIX_X, SIX_Y, [100, 100], 0) == 100


def test_batch_descent():
    w, b, history = gradient_descent(SIX_X, SIX_Y, [0, 0], 0, 0.9, 10_000)
    assert len(history) == 10_000
    assert history[::1000] == approx(COSTS, rel=1e-9)
    assert list(w) == approx([8.213130327503041, 8.012250299741948], rel=1e-9)
    assert b == approx(-22.305241709195236, rel=1e-9)


def test_sigmoid_table():
    assert [f"{sigmoid(z):.3e}" for z in range(-10, 11)] == SIGMOID_TABLE.split()


def test_prediction():
    X = [
        [-1.0281717522634557, -1.5729686221561705],
        [0.3654076293246785, -2.8015386968802827],
        [1.24481176421648, -1.2612069008951028],
        [-0.18096090394290143, -0.7493703754774101],
    ]
    assert predict(X, [1.6243453636632417, -0.6117564136500754], 0.3) == [0, 1, 1, 1]


def test_stochastic_descent():
    w, b, _ = stochastic_descent(SIX_X, SIX_Y, [0, 0], 0, 0.001, 1000, fit_intercept=False)
    assert list(w) == approx([0.2972193792744563, 0.08830426177622792], rel=1e-12)
    assert b == 0


@needs_data
def test_exam_scores_reach_the_published_cost_once_standardised():
    X, y = load_case("ex2data1")
    with pytest.warns(UserWarning, match="too large, or the columns of X need scaling"):
        gradient_descent(X, y, [0, 0], 0, 0.9, 1000)
    moments = [(statistics.mean(column), statistics.pstdev(column)) for column in zip(*X)]
    X = [[(v - mean) / sd for v, (mean, sd) in zip(row, moments)] for row in X]
    w, b, history = gradient_descent(X, y, [0, 0], 0, 0.9, 1000)
    assert round(history[-1], 3) == 0.203
    assert sum(a == b for a, b in zip(predict(X, w, b), y)) == 89
