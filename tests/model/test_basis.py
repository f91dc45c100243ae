"""Redundant columns."""

import pytest
from helpers import TABLE_X, TABLE_Y, fit, problem, weights
from pytest import approx


@pytest.mark.parametrize("solver", ["newton", "gd"])
@pytest.mark.parametrize(
    "extra",
    [
        lambda a, b, d: 7,
        lambda a, b, d: 0.3 if d else 0.1 + 0.2,
        lambda a, b, d: a,
        lambda a, b, d: a + 1e9,
        lambda a, b, d: round(a / 3 - b, 10),
        lambda a, b, d: 1 - d,
    ],
)
def test_a_redundant_column_changes_nothing(extra, solver):
    X, y = problem(5)
    X = [[a, b, c > 0] for a, b, c in X]
    plain = fit(X, y)
    model = fit([[*x, extra(*x)] for x in X], y, r"Redundant.*x4", solver=solver)
    assert model.coef_[0][3] == 0 and not model.separated_
    assert weights(model)[:4] == approx(weights(plain), rel=1e-5)
    assert model.std_err_[0][:4] == approx(plain.std_err_[0])
    assert "not estimable" in model.summary()
    assert model.aic_ == approx(plain.aic_)


def test_a_penalty_shares_the_weight_between_twins():
    twins = fit([[x, x] for (x,) in TABLE_X], TABLE_Y, l2=2)
    assert twins.coef_[0] == approx([fit(TABLE_X, TABLE_Y, l2=1).coef_[0][0] / 2] * 2)
    assert twins.std_err_ == [[None] * 3]
