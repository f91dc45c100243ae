"""Judging a classifier, choosing a threshold, and splitting data.

from predicted labels    accuracy, confusion, confusion_matrix, precision, recall, f1
from probabilities       log_loss, roc_curve, roc_auc, precision_recall_curve,
                         threshold_for_precision
before fitting           train_test_split

The true labels y come first. The `positive` class is the last of two in sorted order,
unless you name one; every other label then counts as negative. Where there is a `sample_weight`,
it says how many times each row counts.
"""

from collections import namedtuple
from math import log

from ._support.checks import (
    check_lengths,
    check_list,
    check_number,
    check_numbers,
    check_probability,
    check_table,
)
from ._support.labels import check_labels, check_pair, class_indices, find_classes
from ._support.ranking import area_under, sweep
from ._support.splits import held_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NamedTuple

    from ._support.ranking import Sweep
    from ._support.types import AnyRows, Label, Labels, Numbers, Rows

    class Confusion(NamedTuple):
        tp: int
        fp: int
        fn: int
        tn: int

    class Point(NamedTuple):
        threshold: float
        precision: float
        recall: float

    class Rates(NamedTuple):
        threshold: float
        fpr: float
        tpr: float
else:
    Rates = namedtuple("Rates", ("threshold", "fpr", "tpr"))
    Confusion = namedtuple("Confusion", ("tp", "fp", "fn", "tn"))
    Point = namedtuple("Point", ("threshold", "precision", "recall"))


def accuracy(y: "Labels", predicted: "Labels") -> float:
    """The share of predictions that are right.

    >>> accuracy([0, 0, 1, 1], [0, 1, 1, 1])
    0.75
    """
    y, predicted = check_pair(y, predicted)
    return sum([1 for truth, guess in zip(y, predicted) if truth == guess]) / len(y)


def confusion_matrix(
    y: "Labels",
    predicted: "Labels",
    classes: "Labels | None" = None,
    sample_weight: "Numbers | None" = None,
) -> "list[list[float]]":
    """Counts, with a row for each true class and a column for each predicted one.

    >>> confusion_matrix(["a", "a", "b"], ["a", "b", "b"])
    [[1, 1], [0, 1]]
    """
    y, predicted = check_pair(y, predicted)
    if classes is None:
        classes = _unambiguous_classes(y + predicted, "`classes`")
    else:
        classes = check_labels(classes, "classes")
    counts: list[list[float]] = [[0] * len(classes) for _ in classes]
    places = zip(class_indices(y, classes), class_indices(predicted, classes))
    for (row, column), weight in zip(places, _weights(y, sample_weight)):
        counts[row][column] += weight
    return counts


def confusion(y: "Labels", predicted: "Labels", positive: "Label" = None) -> Confusion:
    """The counts of true positives, false positives, false negatives and true negatives.

    >>> confusion([0, 0, 1, 1], [0, 1, 1, 1])
    Confusion(tp=2, fp=1, fn=0, tn=1)
    """
    y, predicted = check_pair(y, predicted)
    positive = _positive(y + predicted, positive)
    tp = sum([1 for truth, guess in zip(y, predicted) if truth == guess == positive])
    fp, fn = predicted.count(positive) - tp, y.count(positive) - tp
    return Confusion(tp, fp, fn, len(y) - tp - fp - fn)


def precision(y: "Labels", predicted: "Labels", positive: "Label" = None) -> float:
    """tp / (tp + fp): of the rows called positive, the share that are. 0 if none is called so.

    >>> precision([0, 0, 0, 1], [0, 0, 1, 1])
    0.5
    """
    tp, fp, _, _ = confusion(y, predicted, positive)
    return tp / (tp + fp or 1)


def recall(y: "Labels", predicted: "Labels", positive: "Label" = None) -> float:
    """tp / (tp + fn): of the positive rows, the share that are found. 0 if there are none.

    >>> recall([0, 0, 1, 1], [0, 0, 0, 1])
    0.5
    """
    tp, _, fn, _ = confusion(y, predicted, positive)
    return tp / (tp + fn or 1)


def f1(y: "Labels", predicted: "Labels", positive: "Label" = None) -> float:
    """2 tp / (2 tp + fp + fn): the harmonic mean of precision and recall.

    >>> f1([0, 0, 1, 1], [0, 1, 1, 1])
    0.8
    """
    tp, fp, fn, _ = confusion(y, predicted, positive)
    return 2 * tp / (2 * tp + fp + fn or 1)


def log_loss(
    y: "Labels", probabilities: "Numbers | Rows", classes: "Labels | None" = None
) -> float:
    """The mean of -log P(the true class): infinite if one of those is 0.

    Give each row's P(positive), or a list of the probabilities of all the `classes`.

    >>> round(log_loss([0, 1], [0.1, 0.9]), 4)
    0.1054
    """
    y, rows = check_labels(y), check_list(probabilities, "probabilities")
    check_lengths(y, rows, "probabilities")
    classes = _classes(y, "`classes`") if classes is None else check_labels(classes, "classes")
    total = 0.0
    for i, (row, k) in enumerate(zip(rows, class_indices(y, classes))):
        listed = isinstance(row, (list, tuple)) or hasattr(row, "__len__")
        if (len(row) if listed else 2) != len(classes):
            raise ValueError(f"probabilities[{i}] does not suit the classes, which are {classes}")
        p = row[k] if listed else row
        if type(p) is not float or not 0.0 <= p <= 1.0:
            p = check_probability(p, f"probabilities[{i}]")
        if not listed and k == 0:
            p = 1 - p
        total += -log(p) if p else float("inf")
    return total / len(y)


def roc_curve(
    y: "Labels", scores: "Numbers", positive: "Label" = None, sample_weight: "Numbers | None" = None
) -> "list[Rates]":
    """The false and true positive rates, as the threshold falls through each distinct score.

    >>> roc_curve([0, 1], [0.2, 0.7])[:2]
    [Rates(threshold=inf, fpr=0.0, tpr=0.0), Rates(threshold=0.7, fpr=0.0, tpr=1.0)]
    """
    points = _both_classes(_sweep(y, scores, positive, sample_weight))
    _, positives, negatives = points[-1]
    rates = [Rates(score, fp / negatives, tp / positives) for score, tp, fp in points]
    return [Rates(float("inf"), 0.0, 0.0)] + rates


def roc_auc(
    y: "Labels", scores: "Numbers", positive: "Label" = None, sample_weight: "Numbers | None" = None
) -> float:
    """The chance that a positive row scores above a negative one. A tie counts as half.

    >>> roc_auc([0, 0, 1, 1], [0.1, 0.6, 0.6, 0.9])
    0.875
    """
    return area_under(_both_classes(_sweep(y, scores, positive, sample_weight)))


def precision_recall_curve(
    y: "Labels", scores: "Numbers", positive: "Label" = None, sample_weight: "Numbers | None" = None
) -> "list[Point]":
    """Precision and recall with each distinct score as the threshold, from the lowest up.

    >>> precision_recall_curve([0, 1], [0.2, 0.7])[0]
    Point(threshold=0.2, precision=0.5, recall=1.0)
    """
    points = _sweep(y, scores, positive, sample_weight)
    positives = points[-1][1]
    return [Point(score, tp / (tp + fp or 1), tp / positives) for score, tp, fp in points[::-1]]


def threshold_for_precision(
    y: "Labels", scores: "Numbers", wanted: float, positive: "Label" = None
) -> float:
    """The lowest of the scores that, as a threshold, gives at least the wanted precision.

    >>> threshold_for_precision([0, 1, 0, 1, 1], [0.1, 0.3, 0.5, 0.8, 0.9], 0.95)
    0.8
    """
    check_probability(wanted, "the wanted precision")
    curve = precision_recall_curve(y, scores, positive)
    for point in curve:
        if point.precision >= wanted:
            return point.threshold
    best = max([point.precision for point in curve])
    raise ValueError(f"no threshold reaches a precision of {wanted}: the best is {best:.4g}")


def train_test_split(
    X: "AnyRows", y: "Labels | str", test_size: float = 0.25, seed: int = 0
) -> "tuple[Any, Any, list[Label], list[Label]]":
    """(X_train, X_test, y_train, y_test), holding out that share of each class, within a row.

    Rows keep their order, and every class keeps at least one training row. With named rows, y
    may be a column's name; a row that lacks it is in neither part.

    >>> train_test_split(range(8), [0, 0, 0, 0, 1, 1, 1, 1])[3]
    [0, 1]
    """
    X = check_table(X)
    if isinstance(y, str):
        from .data.frame import frame_of, labels_of

        y = labels_of(frame_of(X, []), y)
        rows = [i for i, label in enumerate(y) if label is not None]
        labels = [y[i] for i in rows]
    else:
        rows, labels = list(range(len(X))), check_labels(y)
        check_lengths(labels, rows, "X")
    held = held_out(labels, test_size, seed)

    def part(values: "list[Any]", test: bool) -> "list[Any]":
        return [value for value, is_held in zip(values, held) if is_held == test]

    def some_rows(places: "list[int]") -> "Any":
        if not hasattr(X, "to_numpy"):
            return [X[i] for i in places]
        return X.iloc[places] if hasattr(X, "iloc") else X[places]  # pandas, or polars

    X_train, X_test = some_rows(part(rows, False)), some_rows(part(rows, True))
    return X_train, X_test, part(labels, False), part(labels, True)


def _weights(y: "list[Label]", sample_weight: "Numbers | None") -> "list[float]":
    if sample_weight is None:
        return [1] * len(y)
    weights = check_list(sample_weight, "sample_weight")
    check_lengths(y, weights, "sample_weight")
    for i, weight in enumerate(weights):
        check_number(weight, f"sample_weight[{i}]", at_least=0)
    return weights


def _sweep(y: "Labels", scores: "Numbers", positive: "Label", weights: "Numbers | None") -> "Sweep":
    y, scores = check_labels(y), check_numbers(scores, "scores")
    check_lengths(y, scores, "scores")
    positive = _positive(y, positive)
    points = sweep([label == positive for label in y], scores, _weights(y, weights))
    if not points[-1][1]:
        raise ValueError(f"y has no rows of the positive class, {positive!r}")
    return points


def _both_classes(points: "Sweep") -> "Sweep":
    if not points[-1][2]:
        raise ValueError("y has no negative rows, so there is nothing to rank the positives above")
    return points


def _unambiguous_classes(labels: "list[Label]", argument: str) -> "list[Label]":
    """The classes, if they have the same order in a model of plain rows and one of named rows."""
    classes = find_classes(labels)
    if isinstance(classes[0], str):
        from .data.levels import in_order

        named_order = in_order(classes)
        if classes != named_order:
            raise ValueError(
                f"the classes may be in the order {classes} or {named_order}: "
                f"pass {argument}, from the model's classes_"
            )
    return classes


def _classes(labels: "list[Label]", argument: str) -> "list[Label]":
    """The sorted classes. One label alone cannot say what the other is, unless it is 0 or True."""
    classes = _unambiguous_classes(labels, argument)
    if classes == [0] or classes[0] is True:
        return [0, 1]
    if len(classes) == 1:
        raise ValueError(
            f"every label is {classes[0]!r}, so the classes are unknown: pass {argument}"
        )
    return classes


def _positive(labels: "list[Label]", positive: "Label") -> "Label":
    if positive is None:
        classes = _classes(labels, "`positive`")
        if len(classes) != 2:
            raise ValueError(f"the classes are {classes}: say which one is `positive`")
        return classes[1]
    classes = find_classes(labels)
    if positive not in classes and len(classes) > 1:
        raise ValueError(f"positive is {positive!r}, but the classes are {classes}")
    return positive
