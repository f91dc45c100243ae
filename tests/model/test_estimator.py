"""LogisticRegression: reference answers, invariances and bad input."""

import math
import random

import pytest
from helpers import (
    SIX_X,
    SIX_Y,
    TABLE_X,
    TABLE_Y,
    each_case,
    fit,
    flat,
    load_case,
    needs_data,
    problem,
    weights,
)
from pytest import approx

import logreg_pure
from logreg_pure import LogisticRegression


def expected(answer):
    return approx(answer["intercept"] + flat(answer["coef"]), rel=1e-6, abs=0)


@needs_data
@each_case
def test_reference_answers(case):
    X, y = load_case(case["id"])
    model, answer = fit(X, y, "separated" if case["separated"] else None), case["default"]
    assert model.converged_ and model.separated_ == case["separated"]
    assert weights(model) == expected(answer)
    assert -model.log_likelihood_ / case["rows"] == approx(answer["log_loss"], rel=1e-6)
    if case["separated"]:
        assert set(flat(model.std_err_)) == {None}
    else:
        errors = answer.get("std_err") or flat(answer["contrast_std_err"])
        assert flat(model.std_err_) == approx(errors, rel=1e-6, abs=0)
    assert weights(fit(X, y, l2=1, standardize=False)) == expected(case["l2_1_unstandardized"])


def test_softmax_reproduces_the_shares_in_each_group():
    model = fit([[0]] * 6 + [[1]] * 8, list("abbccc" + "aaaabbcc"))
    shares = [1 / 6, 2 / 6, 3 / 6, 4 / 8, 2 / 8, 2 / 8]
    assert flat(model.predict_proba([[0], [1]])) == approx(shares)
    assert model.predict([[0], [1]]) == ["c", "a"]
    assert [sum(flat(model.coef_)), sum(model.intercept_)] == approx([0, 0], abs=1e-12)
    assert "b against a" in model.summary() and "c against a" in model.summary()
    assert sum(model.predict_proba([[1e6]])[0]) == 1


@pytest.mark.filterwarnings("ignore:The data are separated")
@pytest.mark.parametrize("seed", range(40))
def test_predictions_ignore_row_order_units_and_label_names(seed):
    rng = random.Random(seed)
    X, y = problem(seed, m=rng.choice([8, 60, 150]), classes=rng.choice([2, 2, 3]))
    X = [[round(v * 64) / 64 for v in row] for row in X]  # so that a shift loses no digits
    model = LogisticRegression().fit(X, y)
    order = rng.sample(range(len(y)), len(y))
    shift, scale = rng.choice([-1e9, 1e3, 1e9]), rng.choice([1e-9, -3, 1e9])
    moved = [[a + shift, b * scale, c] for a, b, c in X]
    other = LogisticRegression().fit([moved[i] for i in order], ["zyx"[y[i]] for i in order])
    assert other.converged_ and other.separated_ == model.separated_
    assert flat(p[::-1] for p in other.predict_proba(moved)) == approx(
        flat(model.predict_proba(X)), abs=1e-5
    )


@pytest.mark.parametrize("pair", [(0.0, 1.0), (-1, 1), (1, 2), (False, True), ("no", "yes")])
def test_labels_keep_their_type(pair):
    y = [pair[label] for label in TABLE_Y]
    model = fit(TABLE_X, y)
    assert repr(model.classes_) == repr(model.predict([[0], [1]])) == repr(list(pair))
    assert model.score(TABLE_X, y) == 15 / 22
    assert model.decision_function([[1]]) == approx([math.log(2)])


def test_threshold():
    assert fit(TABLE_X, TABLE_Y, threshold=0.8).predict([[0], [1]]) == [0, 0]
    assert fit(TABLE_X, TABLE_Y, threshold=0.2).predict([[0], [1]]) == [1, 1]


@pytest.mark.parametrize("shift", [0, 1e7])
def test_without_an_intercept_a_column_of_ones_is_kept(shift):
    model = fit([[1, x + shift] for (x,) in TABLE_X], TABLE_Y, fit_intercept=False)
    slope = math.log(14 / 3)
    assert weights(model) == approx([0, math.log(3 / 7) - shift * slope, slope])
    assert "intercept" not in model.summary()


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[1], [2]], [1, 1], "only one class"),
        ([[1], [2]], [0, 0.5], r"y\[1\].*continuous"),
        ([[i] for i in range(31)], range(31), "31 distinct.*continuous"),
        *[([[1], [2]], [0, v], r"y\[1\].*missing") for v in (None, math.nan, " ")],
        ([[1], [2]], [0, "1"], "mix text and numbers"),
        ([[1], [2]], [[0], [1]], r"y\[0\] is \[0\]"),
        ([[1], [2]], [0, 1, 1], "X has 2 rows, but y has 3"),
        ([[1], [2, 3]], [0, 1], r"X\[1\] has 2 values, but X\[0\] has 1"),
        ([[], []], [0, 1], "at least one feature"),
        ([[1] * 1000] * 2, [0, 1], "limit of 1,000 for a fit without"),
        (SIX_X, SIX_Y, "separated"),
    ],
)
def test_a_failed_fit_explains_and_changes_nothing(X, y, message):
    model = fit(TABLE_X, TABLE_Y, l2=0)
    before = repr(vars(model))
    with pytest.raises(ValueError, match=message):
        model.fit(X, y)
    assert repr(vars(model)) == before


@pytest.mark.parametrize(
    "options",
    [
        {"l2": -1},
        {"solver": "x"},
        {"threshold": 2},
        {"alpha": 0},
        {"max_iter": 0},
        {"standardize": "no"},
    ],
)
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        LogisticRegression(**options)


def test_misuse():
    with pytest.raises(ValueError, match="not fitted"):
        LogisticRegression().predict([[1]])
    with pytest.raises(ValueError, match=r"X\[0\] has 2 values, but the weights are for 1"):
        fit(TABLE_X, TABLE_Y).predict([[1, 2]])
    with pytest.raises(ValueError, match="2 names"):
        fit(TABLE_X, TABLE_Y).summary(["a", "b"])
    with pytest.raises(ValueError, match="takes two"):
        fit(*problem(0, classes=3), solver="gd")


def test_a_notebook_sees_the_options_and_every_public_name():
    assert repr(LogisticRegression(l2=1, degree=2)) == "LogisticRegression(l2=1.0, degree=2)"
    assert set(logreg_pure.__all__) <= set(dir(logreg_pure))
    assert all(hasattr(logreg_pure, name) for name in logreg_pure.__all__)
