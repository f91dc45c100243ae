"""Separated data, and data that only look it."""

import math
import random
import warnings

import pytest
from helpers import (
    SIX_X,
    SIX_Y,
    TABLE_X,
    TABLE_Y,
    fit,
    flat,
    load_case,
    needs_data,
    problem,
    weights,
)
from pytest import approx

from logreg_pure import LogisticRegression, gradient


@pytest.mark.parametrize("solver", ["newton", "gd"])
def test_separated_data_get_a_ridge_on_standardised_columns(solver, capsys):
    model = fit(SIX_X, SIX_Y, "separated.*all columns", solver=solver)
    assert model.separated_ and model.converged_ and model.predict(SIX_X) == SIX_Y
    variances = [2 / 3, 5 / 9]  # the penalty's slope must cancel the loss's
    dw, db = gradient(SIX_X, SIX_Y, model.coef_[0], model.intercept_[0])
    slopes = [d + v * w / 6 for d, v, w in zip(dw, variances, model.coef_[0])]
    assert [*slopes, db] == approx([0, 0, 0], abs=1e-7)
    assert "separated" in model.summary() and capsys.readouterr().out == ""
    with pytest.raises(ValueError, match=r"separated.*l2=0"):
        LogisticRegression(l2=0, solver=solver).fit(SIX_X, SIX_Y)


@pytest.mark.parametrize("seed", range(60))
def test_one_feature_is_separated_exactly_when_the_classes_do_not_overlap(seed):
    rng = random.Random(seed)
    low, high = ([rng.randint(a, a + 5) for _ in range(4)] for a in (0, 3))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model = LogisticRegression().fit([[x] for x in low + high], [0] * 4 + [1] * 4)
    assert model.converged_
    assert model.separated_ == (max(low) <= min(high) or max(high) <= min(low))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("rare", [1, 0], ids=["rare level", "rare baseline"])
def test_only_a_runaway_column_is_penalised(classes, rare):
    X, y = problem(3, m=300, classes=classes)
    rest = fit(X[1:], y[1:])
    model = fit([[*x, rare if i == 0 else 1 - rare] for i, x in enumerate(X)], y, r"to x4\.")
    assert model.separated_ and model.penalized_ == [3]
    assert flat(w[:3] for w in model.coef_) == approx(flat(rest.coef_), abs=2e-3)
    assert model.std_err_[0][1:4] == approx(rest.std_err_[0][1:], rel=1e-2)
    assert model.std_err_[0][4] is None and (model.std_err_[0][0] is None) == (not rare)


@pytest.mark.filterwarnings("ignore:The data are separated")
@pytest.mark.parametrize("solver", ["gd", "sgd"])
def test_descents_also_penalise_only_a_runaway_column(solver):
    X, y = [[x, 0] for (x,) in TABLE_X] + [[1, 1]], [*TABLE_Y, 1]
    newton, model = (LogisticRegression(solver=name).fit(X, y) for name in ("newton", solver))
    assert model.penalized_ == [1] and weights(model) == approx(weights(newton), rel=1e-3)


def test_a_rare_baseline_leaves_the_other_levels_differences_alone():
    X, y = [[1 - x, x] for (x,) in TABLE_X * 20], TABLE_Y * 20
    model = fit([*X, [0, 0]], [*y, 1], "separated")
    assert model.predict_proba([[1, 0], [0, 1]]) == [
        approx([7 / 10, 3 / 10], abs=2e-3),
        approx([4 / 12, 8 / 12], abs=2e-3),
    ]
    assert model.coef_[0][1] - model.coef_[0][0] == approx(math.log(14 / 3), rel=1e-3)


@needs_data
def test_banknote_with_dummies():
    X, y = load_case("banknote")
    plain = fit(X, y)
    one = fit([[*x, i == 0] for i, x in enumerate(X)], y, r"to x5\.")
    assert one.coef_[0][:4] == approx(plain.coef_[0], rel=1e-3)
    assert not fit([[*x, i in (0, 1371)] for i, x in enumerate(X)], y).separated_  # both classes


def test_a_weight_that_floats_cannot_pin_down_stops_short():
    X, y = [[x, 0] for (x,) in TABLE_X], list(TABLE_Y)
    model = fit([*X, [80, 1], [-120, 5]], [*y, 1, 0], "stopped short")
    assert not model.separated_ and model.coef_[0][0] == approx(math.log(14 / 3))


@pytest.mark.parametrize("size", [1e3, 1e9, 1e15])
def test_an_outlier_is_not_separation(size):
    model = fit([*TABLE_X, [size]], [*TABLE_Y, 1])
    assert weights(model) == approx([math.log(3 / 7), math.log(14 / 3)])


def test_ill_conditioning_is_neither_separation_nor_redundancy():
    rng = random.Random(0)
    years = [rng.randint(1990, 2020) for _ in range(200)]
    y = [rng.random() < 0.5 + math.sin(t / 4) / 3 for t in years]
    raw = fit([[t, t**2, t**3] for t in years], y)
    centred = fit([[t - 2005, (t - 2005) ** 2, (t - 2005) ** 3] for t in years], y)
    assert raw.coef_[0][2] == approx(centred.coef_[0][2], rel=1e-6)
    assert raw.std_err_[0][3] == approx(centred.std_err_[0][3], rel=1e-6)


def test_more_columns_than_rows():
    X, y = problem(0, m=6, n=12)
    model = fit(X, y, "separated")
    assert model.predict(X) == y and all(model.coef_[0])
