"""From a model's weights to scores, probabilities and labels."""

from ..logistic import scores, sigmoid
from ..softmax import softmax
from ..vector import dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import Grid, Rows

    Scores = Iterable[Any]  # for each row: a number for two classes, a list for more, or None


def plain_scores(rows: "Rows", coef: "Grid", intercept: "list[float]") -> "Scores":
    """With more than two classes, each row's list is made only when it is needed."""
    if len(coef) == 1:
        return scores(rows, coef[0], intercept[0])
    return ([dot(w, x) + b for w, b in zip(coef, intercept)] for x in rows)


def probabilities(all_scores: "Scores", classes: int) -> "Iterable[Any]":
    if classes == 2:
        return (None if z is None else [sigmoid(-z), sigmoid(z)] for z in all_scores)
    return (z and softmax(z) for z in all_scores)


def guess(p: "list[float]", threshold: float) -> int:
    """The place of the predicted class: by the threshold for two, and otherwise the likeliest."""
    return int(p[1] >= threshold) if len(p) == 2 else p.index(max(p))
