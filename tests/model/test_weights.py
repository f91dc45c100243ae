"""Weights, trials and class weights, against the rows that they stand for."""

import math
import random

import pytest
from helpers import TABLE_X, TABLE_Y, flat, problem, weights
from pytest import approx

from logreg_pure import LogisticRegression, cross_validate, fit_and_evaluate, plot

TABLE = [{"x": 0, "k": 3, "n": 10}, {"x": 1, "k": 8, "n": 12}]


@pytest.mark.filterwarnings("ignore:The data are separated")
@pytest.mark.parametrize("seed", range(30))
def test_whole_weights_are_repeated_rows(seed):
    rng, options = random.Random(seed), {"l2": 2} if seed % 5 == 0 else {}
    X, y = problem(seed, m=rng.choice([12, 60]), classes=rng.choice([2, 3]))
    counts = [rng.randint(0, 4) for _ in y]
    rows = [i for i, count in enumerate(counts) for _ in range(count)]
    model = LogisticRegression(**options).fit(X, y, sample_weight=counts)
    repeated = LogisticRegression(**options).fit([X[i] for i in rows], [y[i] for i in rows])
    assert weights(model) == approx(weights(repeated), abs=1e-9)
    assert flat(model.std_err_) == approx(flat(repeated.std_err_))
    assert model.aic_ == approx(repeated.aic_) and model.class_counts_ == repeated.class_counts_
    wanted = repeated.evaluate([X[i] for i in rows], [y[i] for i in rows])
    result = model.evaluate(X, y, sample_weight=counts)
    assert result.confusion == wanted.confusion and result.auc == approx(wanted.auc)


@pytest.mark.parametrize("trials", ["n", ["k", "failed"], [10, 12]])
def test_trials_give_the_figures_of_grouped_data(trials):
    rows = [{**row, "failed": row["n"] - row["k"]} for row in TABLE]
    model = LogisticRegression(features=["x"]).fit(rows, "k", trials=trials)
    assert weights(model) == approx([math.log(3 / 7), math.log(14 / 3)])
    chance = math.prod(
        math.comb(n, k) * (k / n) ** k * (1 - k / n) ** (n - k) for k, n in [(3, 10), (8, 12)]
    )
    assert (model.deviance_, model.aic_) == approx((0, 4 - 2 * math.log(chance)), abs=1e-9)
    ((_, xs, shares),) = plot.fitted_curve(model, rows, "k", trials=trials).groups
    assert (xs, shares) == ([0, 1], approx([3 / 10, 8 / 12]))


def test_class_weights_shift_the_intercept_of_a_table_and_withhold_errors(tmp_path):
    X, y = [*TABLE_X, *TABLE_X[:10]], [*TABLE_Y, *TABLE_Y[:10]]  # 14 of class 1, and 18 of class 0
    for class_weight, factor in ("balanced", 18 / 14), ({1: 5}, 5):
        LogisticRegression(class_weight=class_weight).fit(X, y).save(tmp_path / "m")
        model = LogisticRegression.load(tmp_path / "m")
        assert weights(model) == approx([math.log(factor * 3 / 7), math.log(14 / 3)])
        assert model.class_weight == class_weight and model.class_counts_ == [18, 14]
        assert model.std_err_ == [[None, None]] and "reweighted" in model.summary()


def test_a_split_divides_the_cases_of_a_row():
    rows = [{**row, "k": 100 * row["k"], "n": 100 * row["n"]} for row in TABLE]
    model = LogisticRegression()
    assert fit_and_evaluate(model, rows, "k", 0.25, trials="n").rows == 550
    assert model.class_counts_ == [825, 825] and model.coef_[0][0] == approx(
        math.log(14 / 3), abs=0.2
    )
    assert cross_validate(model, rows, "k", trials="n").confusion == [[700, 400], [300, 800]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"sample_weight": [1, -1]}, r"X\[1\]: '-1' in sample_weight"),
        ({"sample_weight": [1]}, "sample_weight has 1 values"),
        ({"sample_weight": [0, 0], "trials": "n"}, "weight of 0"),
        ({"trials": 5}, r"X\[1\]: 8 successes are more than its 5 trials"),
        ({"trials": [10, 12.5]}, r"X\[1\].*whole number"),
        ({"trials": "m"}, "no column 'm'"),
    ],
)
def test_bad_counts_name_the_row(arguments, message):
    with pytest.raises(ValueError, match=message):
        LogisticRegression().fit(TABLE, "k", **arguments)


def test_a_table_of_counts_stops_unless_the_user_claims_the_column():
    rows = [
        {"arm": arm, "y": y, "people": n} for arm, y, n in zip("aabb", [0, 1] * 2, [7, 3, 4, 8])
    ]
    for features in None, ["arm"]:
        with pytest.raises(ValueError, match="--weights people"):
            LogisticRegression(features=features).fit(rows, "y")
    assert LogisticRegression(ignore=["people"]).fit(rows, "y").coef_ == [[0]]
    assert LogisticRegression().fit(rows, "y", sample_weight="people").coef_[0] == approx(
        [math.log(14 / 3)]
    )


@pytest.mark.filterwarnings("ignore:Columns left out")
def test_columns_that_restate_the_counts_are_no_features():
    rows = [{**r, "alive": r["n"] - r["k"], "percent": round(100 * r["k"] / r["n"])} for r in TABLE]
    assert LogisticRegression().fit(rows, "k", trials="n").feature_names_ == ["x"]
    rows = [{"x": x, "y": y, "n": n} for x, y, n in [(0, 0, 7), (0, 1, 3), (1, 0, 4), (1, 1, 8)]]
    model = LogisticRegression().fit(rows, "y", sample_weight=[7, 3, 4, 8])
    assert (
        model.coef_ == [[approx(math.log(14 / 3))]]
        and "n (made from the counts)" in model.notes_[0]
    )


@pytest.mark.filterwarnings("ignore:Columns left out")
def test_a_margin_is_not_counted_twice():
    rows = [{"g": g, "k": k, "n": n} for g, k, n in [("a", 3, 10), ("All", 11, 22), ("b", 8, 12)]]
    with pytest.raises(ValueError, match=r"X\[1\]: 'All' in column 'g' looks like the total"):
        LogisticRegression().fit(rows, "k", trials="n")
    assert LogisticRegression(categorical=["g"]).fit(rows, "k", trials="n").class_counts_ == [
        22,
        22,
    ]


def test_matched_pairs_are_no_table_of_counts():
    rows = [{"pair": i // 2, "y": i % 2, "age": 20 + i * i % 41} for i in range(60)]
    assert LogisticRegression().fit(rows, "y").feature_names_ == ["pair", "age"]
