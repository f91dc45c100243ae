"""The solvers agree, and say when they stop short."""

import pytest
from helpers import SIX_X, SIX_Y, fit, problem, weights
from pytest import approx

from logreg_pure import LogisticRegression


@pytest.mark.parametrize("options", [{}, {"l2": 3}, {"fit_intercept": False}])
@pytest.mark.parametrize("solver", ["gd", "sgd"])
def test_descents_agree_with_newton_by_default(solver, options):
    X, y = problem(2, m=150)
    X = [[100 * a + 20, b, c / 50] for a, b, c in X]
    model = fit(X, y, solver=solver, **options)
    assert weights(model) == approx(weights(fit(X, y, **options)), rel=0.02, abs=1e-3)


def test_the_second_articles_weights():
    options = {"alpha": 0.001, "max_iter": 1000, "standardize": False, "fit_intercept": False}
    model = fit(SIX_X, SIX_Y, "stopped short", solver="sgd", **options)
    assert weights(model) == approx([0, 0.2972193792744563, 0.08830426177622792], rel=1e-12)


@pytest.mark.parametrize(
    "options",
    [
        {"max_iter": 1},
        {"solver": "gd", "max_iter": 3},
        {"solver": "gd", "alpha": 1e-12, "max_iter": 50},
        {"solver": "sgd", "alpha": 50, "max_iter": 50},
    ],
)
def test_stopping_short_is_reported_and_withholds_errors(options):
    model = fit(*problem(0), "stopped short", **options)
    assert not model.converged_ and set(model.std_err_[0]) == {None}
    assert ("change alpha" in model.notes_[-1]) == ("alpha" in options)


def test_callback_hears_a_falling_cost():
    heard = []
    model = LogisticRegression().fit(*problem(0), callback=lambda _, cost: heard.append(cost))
    assert len(heard) == model.n_iter_ and heard[0] > heard[-1]
    assert heard[-1] == approx(-model.log_likelihood_ / 80)


@pytest.mark.parametrize("solver", ["gd", "sgd"])
def test_a_descent_far_from_the_bottom_of_a_flat_valley_has_not_converged(solver):
    X, _ = problem(4, m=150, n=3)
    X, y = [[a, a + 1e-5 * b] for a, b, _ in X], [int(b + 2 * c > 0) for _, b, c in X]
    model = fit(X, y, "stopped short", solver=solver)
    assert not model.converged_ and model.log_likelihood_ < fit(X, y).log_likelihood_ - 1
