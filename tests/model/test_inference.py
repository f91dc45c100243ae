"""Intervals and tests, against closed forms."""

import math
import statistics
from decimal import Decimal, localcontext

import pytest
from helpers import SIX_X, SIX_Y, TABLE_X, TABLE_Y, VERSION_1, fit, flat, problem
from pytest import approx

from logreg_pure import LogisticRegression, compare
from logreg_pure._support.special import chi_square_tail, log_gamma

# Three groups, with these counts of classes 0 and 1.
GROUPS = {1: (7, 3), 2: (4, 8), 3: (5, 6)}
ROWS = [{"g": g, "y": k} for g, counts in GROUPS.items() for k in (0, 1) for _ in range(counts[k])]


@pytest.mark.parametrize("x", [1e-9, 0.3, 2.9, 3.1, 30, 300, 1300])
def test_the_tail_on_one_degree_is_erfc(x):
    assert chi_square_tail(x, 1) == approx(math.erfc(math.sqrt(x / 2)), rel=1e-11, abs=0)


@pytest.mark.parametrize("df", [2, 4, 30, 1000])
@pytest.mark.parametrize("ratio", [0.01, 0.9, 1, 1.1, 2.1, 3])
def test_the_tail_on_even_degrees_is_a_poisson_sum(df, ratio):
    with localcontext() as context:
        context.prec = 60
        half = Decimal(df * ratio) / 2
        wanted = (-half).exp() * sum(half**k / math.factorial(k) for k in range(df // 2))
    assert chi_square_tail(df * ratio, df) == approx(float(wanted), rel=1e-10, abs=0)


@pytest.mark.parametrize("x", [0.5, 3, 14.5, 15, 1e6])
def test_log_gamma(x):
    assert log_gamma(x) == approx(math.lgamma(x), rel=1e-12)


def test_the_covariance_of_three_classes_is_that_of_their_log_counts():
    """log(n₁/n₀) and log(n₂/n₀) share the variance of log n₀, which is 1/n₀."""
    counts = [4, 5, 10, 2, 8, 20]  # of each class where x is 0, and then where it is 1
    X, y = [[0]] * 3 + [[1]] * 3, [0, 1, 2] * 2
    signs = [[-1, 1, 0, 0, 0, 0], [1, -1, 0, -1, 1, 0], [-1, 0, 1, 0, 0, 0], [1, 0, -1, -1, 0, 1]]
    wanted = [sum(a * b / n for a, b, n in zip(u, v, counts)) for u in signs for v in signs]
    model = LogisticRegression().fit(X, y)
    assert flat(model.covariance_) != approx(wanted)
    assert flat(model.fit(X, y, sample_weight=counts).covariance_) == approx(wanted)
    assert model.partial_fit(X, y).covariance_ is None


def test_the_covariance_and_intervals_of_a_two_by_two_table():
    model, first, second = fit(TABLE_X, TABLE_Y), 1 / 3 + 1 / 7, 1 / 8 + 1 / 4
    assert flat(model.covariance_) == approx([first, -first, -first, first + second])
    interval = statistics.NormalDist(math.log(14 / 3), math.sqrt(first + second))
    assert model.conf_int(0.9)[1] == approx((interval.inv_cdf(0.05), interval.inv_cdf(0.95)))


def test_the_tests_of_a_category_are_woolfs_and_the_g_test():
    model = LogisticRegression(categorical=["g"]).fit(ROWS, "y")
    logits = [(math.log(b / a), 1 / (1 / a + 1 / b)) for a, b in GROUPS.values()]
    mean = sum(v * w for v, w in logits) / sum(w for _, w in logits)
    woolf = sum(w * (v - mean) ** 2 for v, w in logits)
    assert model.wald_test("g") == model.wald_test("g=2", "g=3")
    assert model.wald_test("g") == approx((woolf, 2, math.exp(-woolf / 2)))
    g = 2 * sum(
        n * math.log(n * 33 / sum(c) / (16, 17)[k])
        for c in GROUPS.values()
        for k, n in enumerate(c)
    )
    assert f"null model: likelihood ratio {g:.3f} on 2 df" in model.summary()
    line = LogisticRegression().fit(ROWS[::-1], "y")  # A category covers a line through its values.
    assert compare(line, model)[:2] == approx((line.deviance_ - model.deviance_, 1))


def test_a_test_spans_the_classes_and_plain_columns_are_known_by_their_cells():
    X, y = problem(0, classes=3)
    small, large = fit([x[2:] for x in X], y), fit(X, y)
    assert large.wald_test("x1", "x2").df == 4
    assert compare(small, large)[:2] == approx(
        (2 * (large.log_likelihood_ - small.log_likelihood_), 4)
    )


def test_what_cannot_be_tested_is_refused():
    X, y = problem(0)
    large, first = fit([x[1:] for x in X], y), [x[:1] for x in X]
    for smaller, message in [
        (fit(first, y), "not nested.*lacks 'x1'"),
        (fit([x[1:2] for x in X][::-1], y), "not nested on the same rows"),
        (fit(first[1:], y[1:]), "different rows"),
        (fit(X, y), "fewer weights"),
        (fit(first, y, l2=1), "penalised"),
        (fit(first, y, "stopped short", max_iter=1), "unconverged"),
    ]:
        with pytest.raises(ValueError, match=message):
            compare(smaller, large)
    separated = fit(SIX_X, SIX_Y, "separated")
    assert separated.conf_int() == [None] * 3 and "null model" not in separated.summary()
    for model, name in (separated, "x1"), (LogisticRegression.load(VERSION_1), "dose"):
        with pytest.raises(ValueError, match="no test"):
            model.wald_test(name)
    with pytest.raises(ValueError, match="no term 'x9'"):
        large.wald_test("x9")
