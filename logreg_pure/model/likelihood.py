"""The total loss and its derivatives with respect to the scores.

Adding one number to every class's score changes no probability, so class 0 is held at a
score of 0, and z has one column of scores for each other class. For the column k:

    slope      = pₖ - (1 if the row is of class k, else 0)
    curvature  = pₖ (1 - pₖ), and -pₖ pₗ across two columns k and l

Where a row is fitted almost perfectly, 1 - p would round to 0 and hide the slope that tells
an outlier from separation. So it is found as the probability of the other classes.
"""

from math import exp

from .._support.compat import log1p
from ..logistic import loss, sigmoid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Matrix, Numbers


def softmax(z: "Numbers") -> "list[float]":
    """pₖ = exp(zₖ) / Σ exp(z), taken below the top score and clipped as in the sigmoid.

    >>> softmax([7, 7, 7, 7])
    [0.25, 0.25, 0.25, 0.25]
    """
    top = max(z)
    odds = [exp(-500.0 if top - v > 500.0 else v - top) for v in z]
    total = sum(odds)
    return [v / total for v in odds]


def cross_entropy(z: "Numbers", label: int) -> float:
    """-log softmax(z)[label], from the scores."""
    scores = list(z)
    own, top = scores[label], max(scores)
    scores.remove(top)
    return top - own + log1p(sum([exp(v - top) for v in scores]))


class Binary:
    """Two classes: the core's sigmoid and loss."""

    def __init__(self, y: "list[int]") -> None:
        self.y = [1.0 if label else 0.0 for label in y]

    def loss(self, z: "Matrix") -> float:
        return sum(map(loss, z[0], self.y))

    def slopes(self, z: "Matrix") -> "Matrix":
        return [[-sigmoid(-zi) if yi else sigmoid(zi) for zi, yi in zip(z[0], self.y)]]


class Softmax:
    """Three classes or more: categorical cross-entropy."""

    def __init__(self, y: "list[int]") -> None:
        self.y = y

    def loss(self, z: "Matrix") -> float:
        return sum([cross_entropy((0.0,) + row, label) for row, label in zip(zip(*z), self.y)])

    def slopes(self, z: "Matrix") -> "Matrix":
        rows = [softmax((0.0,) + row) for row in zip(*z)]
        for p, label in zip(rows, self.y):
            p[label] = 0.0
            p[label] = -sum(p)
        return [list(column) for column in zip(*rows)][1:]


def curvature(slopes: "Matrix", k: int, other: int) -> "list[float]":
    """The second derivative across two columns of scores. A negative slope is p - 1."""
    if k == other:
        return [e * (1.0 - e) if e >= 0.0 else -e * (1.0 + e) for e in slopes[k]]
    return [
        -(e if e >= 0.0 else 1.0 + e) * (f if f >= 0.0 else 1.0 + f)
        for e, f in zip(slopes[k], slopes[other])
    ]
