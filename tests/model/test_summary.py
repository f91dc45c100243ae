"""The table of results."""

import math

import pytest
from helpers import TABLE_X, TABLE_Y, fit, problem, weights
from pytest import approx


def test_summary_of_a_two_by_two_table():
    model = fit(TABLE_X, TABLE_Y)
    slope, error = math.log(8 / 4 * 7 / 3), math.sqrt(1 / 3 + 1 / 7 + 1 / 8 + 1 / 4)
    assert weights(model) == approx([math.log(3 / 7), slope], rel=1e-12)
    assert model.std_err_[0] == approx([math.sqrt(1 / 3 + 1 / 7), error], rel=1e-7)
    summary = model.summary(["treated"])
    printed = next(line for line in summary.splitlines() if line.startswith("treated")).split()
    interval = [math.exp(slope + side * 1.96 * error) for side in (0, -1, 1)]
    z = slope / error
    wanted = [slope, error, z, math.erfc(z / math.sqrt(2)), *interval]
    assert list(map(float, printed[1:])) == approx(wanted, rel=2e-3)
    fitted = sum(k * math.log(k / n) for k, n in [(3, 10), (7, 10), (8, 12), (4, 12)])
    assert f"Cases: 22   Log-likelihood: {fitted:.3f}   AIC: {4 - 2 * fitted:.3f}" in summary
    assert f"R^2: {1 - fitted / (22 * math.log(0.5)):.4f}" in summary
    assert repr(summary) == summary


@pytest.mark.parametrize(("unit", "shown"), [(1e5, "1.0000154"), (1e20, "1+1.54e-20")])
def test_an_odds_ratio_near_1_shows_the_digits_that_differ(unit, shown):
    summary = fit([[x * unit] for (x,) in TABLE_X], TABLE_Y).summary()
    ratios = next(line for line in summary.splitlines() if line.startswith("x1")).split()[-3:]
    assert ratios[0] == shown and len(set(ratios)) == 3 and "Wald's" in summary


def test_the_summary_says_when_the_penalty_saw_standardised_columns():
    assert "standardised" in fit(TABLE_X, TABLE_Y, l2=1).summary()
    assert "standardised" not in fit(TABLE_X, TABLE_Y, l2=1, standardize=False).summary()


def test_a_long_penalised_fit_shows_its_strongest_terms():
    X, _ = problem(0, n=70)
    summary = fit([[x[0] * 1000, *x[1:]] for x in X], [x[0] > 0 for x in X], l2=1).summary()
    assert len(summary.splitlines()) < 20 and "True: x1 (" in summary


def test_a_notebook_gets_the_table_with_its_names_as_text():
    html = fit(TABLE_X, TABLE_Y).summary(["<b>&"])._repr_html_()
    assert html.startswith("<pre>Log odds") and "\n&lt;b>&amp; " in html
