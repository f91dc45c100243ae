"""partial_fit, against a fit to all the rows at once."""

import math
import random
from collections import Counter

import pytest
from helpers import VERSION_1, flat, load_case, needs_data, problem, weights
from pytest import approx

from logreg_pure import LogisticRegression, metrics

pytestmark = pytest.mark.filterwarnings("ignore:(The data are separated|Redundant)")


def streamed(X, y, batch, first=100, memory=None, **options):
    model = LogisticRegression(**options).fit(X[:first], y[:first])
    for i in range(first, len(y), batch):
        model.partial_fit(X[i : i + batch], y[i : i + batch], memory)
    return model


def excess(model, X, y, **options):
    """How far its log loss is above that of one fit, as a share."""
    one = LogisticRegression(**options).fit(X, y)
    return (
        metrics.log_loss(y, model.predict_proba(X)) / metrics.log_loss(y, one.predict_proba(X)) - 1
    )


@needs_data
@pytest.mark.parametrize("batch", [1, 10, 50])
@pytest.mark.parametrize("name", ["pima", "default"])
def test_public_data(name, batch):
    pairs = list(zip(*load_case(name)))
    random.Random(0).shuffle(pairs)
    X, y = map(list, zip(*pairs))
    assert excess(streamed(X, y, batch), X, y) < 0.01


@pytest.mark.parametrize("batch", [1, 10, 50])
@pytest.mark.parametrize(
    "options", [{}, {"l2": 5}, {"fit_intercept": False}, {"class_weight": {0: 3}}]
)
def test_three_classes_in_raw_units(batch, options):
    X, y = problem(1, m=400, classes=3)
    X = [[1000 + 50 * a, b / 1000, c] for a, b, c in X]
    model = streamed(X, y, batch, **options)
    assert abs(excess(model, X, y, **options)) < 0.01 and sum(model.class_counts_) == 400


@pytest.mark.parametrize("batch", [1, 50])
@pytest.mark.parametrize(
    "early", [lambda a: 7.0, lambda a: 7 + 300 * a], ids=["constant", "a twin"]
)
def test_a_column_that_was_redundant_at_first_is_learnt(early, batch):
    rng = random.Random(0)
    X = [[rng.gauss(0, 1), 7 + 300 * rng.gauss(0, 1)] for _ in range(900)]
    X[:150] = [[a, early(a)] for a, _ in X[:150]]
    y = [int(rng.random() < 1 / (1 + math.exp(-a - (b - 7) / 200))) for a, b in X]
    model = streamed(X, y, batch)
    assert excess(model, X, y) < 0.01 and model.redundant_ == []


def test_nearly_collinear_columns_keep_their_curvature():
    X, y = problem(2, m=400)
    X = [[a, a + 1e-3 * b, c] for a, b, c in X]
    assert excess(streamed(X, y, 10), X, y) < 0.01


@pytest.mark.parametrize("batch", [1, 400])
def test_memory_follows_a_drift(batch):
    X, y = problem(3, m=1600, n=1)
    X = [[x + 3 * (i >= 800)] for i, (x,) in enumerate(X)]
    assert excess(streamed(X, y, batch, 800, memory=150), X[-300:], y[-300:]) < 0.02
    assert (
        abs(streamed(X, y, batch, 800).coef_[0][0])
        < abs(LogisticRegression().fit(X[800:], y[800:]).coef_[0][0]) / 2
    )


def test_a_long_run_of_easy_rows_leaves_the_weights_modest():
    X = [[math.sin(i * i)] for i in range(3000)]
    model = streamed(
        [[x + math.copysign(1, x)] for (x,) in X], [x > 0 for (x,) in X], 10, memory=20
    )
    assert 0 < model.coef_[0][0] < 30


def test_it_survives_saving_and_takes_named_rows(tmp_path):
    X, y = problem(4, m=200)
    rows = [{"a": a, "g": "pq"[b > 0], "y": k} for (a, b, _), k in zip(X, y)]
    model = LogisticRegression().fit(rows[:100], "y").partial_fit(rows[100:150], "y")
    model.save(tmp_path / "m")
    loaded = LogisticRegression.load(tmp_path / "m")
    assert weights(loaded.partial_fit(rows[150:], "y")) == weights(
        model.partial_fit(rows[150:], "y")
    )
    assert weights(model) == approx(weights(LogisticRegression().fit(rows, "y")), abs=0.02)
    assert set(flat(model.std_err_)) == {None} and "After partial_fit" in model.summary()
    with pytest.raises(ValueError, match=r"X\[0\]: 5 is not among the classes"):
        model.partial_fit([{"a": 1, "g": "p", "y": 5}], "y")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([[1, 2, 3]], [7]), "7 is not among the classes"),
        (([[1, 2]], [0]), "the weights are for 3"),
        (([[1, 2, 3], [1, 2, math.nan]], [0, 1]), r"X\[1\]\[2\]"),
        (([[1, 2, 3]], [0], 0), "memory"),
        (([[1e300, 2, 3]] * 2, [0, 1]), "too far"),
    ],
)
def test_a_failure_changes_nothing(arguments, message, tmp_path):
    model = LogisticRegression().fit(*problem(0))
    model.save(tmp_path / "before")
    with pytest.raises(ValueError, match=message):
        model.partial_fit(*arguments)
    model.save(tmp_path / "after")
    assert (tmp_path / "before").read_text() == (tmp_path / "after").read_text()


def test_a_model_without_curvature_says_so():
    with pytest.raises(ValueError, match="no curvature"):
        LogisticRegression.load(VERSION_1).partial_fit([[1, 0]], ["No"])
    with pytest.raises(ValueError, match="not fitted"):
        LogisticRegression().partial_fit([[1]], [0])


def test_word_counts_go_on_learning():
    """Rows that the weights already fit best must leave them where they are."""
    X, y = [Counter(win=1), Counter(hi=1), Counter()] * 4, [1, 1, 1] * 2 + [0, 0, 0, 1, 0, 0]
    model = LogisticRegression().fit(X, y).partial_fit([x + Counter(new=1) for x in X], y)
    assert weights(model) == approx([0, 0, math.log(3)], abs=1e-7)
    assert model.partial_fit([Counter(hi=1)] * 4, [1] * 4).coef_[0][0] > 0.5


def test_a_row_that_cannot_be_read_is_left_out_with_a_warning():
    rows = [{"x": x, "y": k} for x, k in [(0, 0), (0, 1), (1, 0), (1, 1)]]
    model = LogisticRegression().fit(rows, "y")
    with pytest.warns(UserWarning, match="1 of 2 rows are left out"):
        model.partial_fit([{"x": None, "y": 0}, {"x": 1, "y": 1}], "y")
    assert model.class_counts_ == [2, 3]
