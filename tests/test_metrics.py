"""The metrics, against their definitions worked out by brute force."""

import math
import random

import pytest
from pytest import approx

from logreg_pure import LogisticRegression, metrics


def scored(seed):
    rng = random.Random(seed)
    y = [0, 1] + [rng.randint(0, 1) for _ in range(30)]
    return y, [rng.randint(0, 6) + 2 * label for label in y]  # with many ties


def test_counts_and_rates():
    y, predicted = list("sssssshhhh"), list("sssshhshhh")
    assert metrics.confusion(y, predicted) == (4, 1, 2, 3)
    assert metrics.confusion(y, predicted, positive="h") == (3, 2, 1, 4)
    assert metrics.confusion_matrix(y, predicted) == [[3, 1], [2, 4]]
    rates = [f(y, predicted) for f in (metrics.accuracy, metrics.precision, metrics.recall)]
    assert rates == [0.7, 0.8, 4 / 6]
    assert metrics.f1(y, predicted) == approx(2 / (1 / 0.8 + 6 / 4))


def test_no_positives_at_all():
    assert metrics.confusion([0, 0], [0, 0]) == (0, 0, 0, 2)
    assert [f([0], [0]) for f in (metrics.precision, metrics.recall, metrics.f1)] == [0, 0, 0]


def test_log_loss():
    wanted = -(math.log(0.8) + math.log(0.6)) / 2
    assert metrics.log_loss(["n", "y"], [0.2, 0.6]) == approx(wanted)
    assert metrics.log_loss(["a", "c"], [[0.8, 0.1, 0.1], [0.2, 0.2, 0.6]], list("abc")) == approx(
        wanted
    )
    assert metrics.log_loss([1], [0.0], [0, 1]) == math.inf
    assert metrics.log_loss([1, 1], [[0.9, 0.1]] * 2, [1, 2]) == approx(-math.log(0.9))


@pytest.mark.parametrize("seed", range(20))
def test_auc_is_the_share_of_well_ordered_pairs(seed):
    y, scores = scored(seed)
    pairs = [(s, t) for s, a in zip(scores, y) for t, b in zip(scores, y) if a > b]
    wins = sum((s > t) + (s == t) / 2 for s, t in pairs)
    assert metrics.roc_auc(y, scores) == approx(wins / len(pairs))


@pytest.mark.parametrize("seed", range(20))
def test_curve_and_threshold(seed):
    y, scores = scored(seed)
    curve = []
    for threshold in sorted(set(scores)):
        called = [label for label, score in zip(y, scores) if score >= threshold]
        curve.append((threshold, sum(called) / len(called), sum(called) / sum(y)))
    assert metrics.precision_recall_curve(y, scores) == curve
    assert metrics.threshold_for_precision(y, scores, 0.7) == min(
        t for t, p, _ in curve if p >= 0.7
    )


@pytest.mark.parametrize("seed", range(10))
def test_split_is_a_stratified_partition(seed):
    y = ["a"] * 40 + ["b"] * 12 + ["c"]
    split = train, test, y_train, y_test = metrics.train_test_split(range(53), y, 0.25, seed)
    assert sorted(train + test) == list(range(53))
    assert [y[i] for i in train + test] == y_train + y_test
    assert [y_test.count(label) for label in "abc"] == [10, 3, 0]
    assert split == metrics.train_test_split(range(53), y, 0.25, seed)
    assert split != metrics.train_test_split(range(53), y, 0.25, seed + 1)


def test_every_row_is_held_out_about_as_often():
    held = [metrics.train_test_split(range(8), [0] * 8, 0.25, seed)[1] for seed in range(2000)]
    assert [sum(i in rows for rows in held) / 2000 for i in range(8)] == approx(
        [0.25] * 8, abs=0.04
    )


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("accuracy", ([0, 1], [0]), "predicted has 1 rows, but y has 2"),
        ("accuracy", ([], []), "no labels"),
        ("accuracy", ([0, 1], ["0", "1"]), "labels like 0"),
        ("accuracy", ([0, 1], [0.2, 0.9]), r"predicted\[0\].*fraction"),
        ("precision", ([0, 1, 2], [0, 1, 2]), "which one is `positive`"),
        ("recall", (["a", "b"], ["a", "b"], "B"), "positive is 'B'"),
        ("confusion_matrix", ([0, 2], [0, 0], [0, 1]), "2 is not among"),
        ("log_loss", ([0, 1], [0.5, 1.5]), r"probabilities\[1\]"),
        ("log_loss", ([0, 1, 2], [0.5] * 3), "does not suit the classes"),
        ("log_loss", ([1, 1], [[0.9, 0.1]] * 2), "every label is 1.*pass `classes`"),
        ("precision", ([1, 1], [1, 1]), "every label is 1.*pass `positive`"),
        ("roc_auc", ([1, 1], [1, 2], 1), "no negative"),
        ("roc_auc", ([0, 0], [1, 2]), "no rows of the positive"),
        ("roc_auc", ([0, 1], [1, math.nan]), r"scores\[1\]"),
        ("threshold_for_precision", ([1, 0], [1, 2], 0.9), "the best is 0.5"),
        ("train_test_split", ([1, 2], [0, 1], 25), "test_size"),
        ("train_test_split", ([1, 2], [0, 1]), "holds out none"),
    ],
)
def test_bad_input(name, arguments, message):
    with pytest.raises(ValueError, match=message):
        getattr(metrics, name)(*arguments)


def test_small_seeds_hold_out_every_row_of_a_class_of_24():
    held = [metrics.train_test_split(range(24), [0] * 24, 0.25, seed)[1] for seed in range(200)]
    assert all(25 < sum(i in rows for rows in held) < 75 for i in range(24))


@pytest.mark.parametrize("seed", range(10))
def test_many_small_classes_give_the_share_that_was_asked_for(seed):
    y_test = metrics.train_test_split(range(100), list(range(20)) * 5, 0.1, seed)[3]
    assert len(y_test) == len(set(y_test)) == 10


@pytest.mark.parametrize("seed", range(10))
def test_roc_curve_and_weights(seed):
    y, scores = scored(seed)
    counts = [1 + i % 3 for i in range(len(y))]
    pairs = [(label, score) for label, score, n in zip(y, scores, counts) for _ in range(n)]

    def rate(label, threshold):
        own = [score for other, score in pairs if other == label]
        return sum(score >= threshold for score in own) / len(own)

    thresholds = [math.inf, *sorted(set(scores), reverse=True)]
    assert metrics.roc_curve(y, scores, None, counts) == [
        (t, rate(0, t), rate(1, t)) for t in thresholds
    ]
    assert sum(map(sum, metrics.confusion_matrix(y, y[::-1], None, counts))) == len(pairs)


@pytest.mark.parametrize("X", [[[x] for x in range(6)], [{"x": x} for x in range(6)]])
def test_labels_whose_order_depends_on_case_must_be_named(X):
    y = ["no", "no", "Yes", "no", "Yes", "Yes"]  # Of the nine pairs, one is the wrong way round.
    model = LogisticRegression().fit(X, y)
    scores = [p for _, p in model.predict_proba(X)]
    for metric, values, argument in [
        (metrics.roc_auc, scores, "positive"),
        (metrics.recall, y, "positive"),
        (metrics.log_loss, scores, "classes"),
        (metrics.confusion_matrix, y, "classes"),
    ]:
        with pytest.raises(ValueError, match=f"pass `{argument}`, from the model's classes_"):
            metric(y, values)
    assert metrics.roc_auc(y, scores, positive=model.classes_[1]) == approx(8 / 9)
    assert metrics.log_loss(y, scores, classes=model.classes_) == approx(model.log_loss_)
