"""From a model's weights to scores, probabilities and labels."""

from .._support.checks import check_rows, check_scores
from ..logistic import scores, sigmoid
from ..softmax import softmax
from ..vector import dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import Grid, Rows

    Scores = Iterable[Any]  # for each row: a number for two classes, a list for more, or None


def plain_scores(X: "Rows", coef: "Grid", intercept: "list[float]") -> "Scores":
    """With more than two classes, each row's list is made only when it is needed."""
    if len(coef) == 1:
        return check_scores(scores, X, coef[0], intercept[0])
    return ([dot(w, x) + b for w, b in zip(coef, intercept)] for x in check_rows(X, len(coef[0])))


def probabilities(all_scores: "Scores", classes: int) -> "Iterable[Any]":
    if classes > 2:
        return (z and softmax(z) for z in all_scores)
    return both_classes(all_scores)


def both_classes(all_scores: "Scores") -> "Iterable[Any]":
    """1 - p would lose a tiny probability to rounding, so p is always the smaller of the two."""
    for z in all_scores:
        if z is None:
            yield None
        elif z > 0.0:
            p = sigmoid(-z)
            yield [p, 1.0 - p]
        else:
            p = sigmoid(z)
            yield [1.0 - p, p]


def guess(p: "list[float]", threshold: float) -> int:
    """The place of the predicted class: by the threshold for two, and otherwise the likeliest."""
    return int(p[1] >= threshold) if len(p) == 2 else p.index(max(p))
