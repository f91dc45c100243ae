"""Symmetric matrices: forming them and solving with them."""

from math import sqrt

from .._support.compat import EPSILON, dot, picker, times

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .._support.types import Matrix, Numbers


def dots(u: "list[float]", columns: "Matrix", weights: "list[float]") -> "list[float]":
    """Σ weightᵢ uᵢ vᵢ for each column v. If u is mostly zeros, as dummies are, skip those."""
    if len(columns) < 8 or 2 * u.count(0.0) < len(u):
        weighted = times(u, weights)
        return [dot(weighted, v) for v in columns]
    pick = picker([i for i, value in enumerate(u) if value])
    weighted = times(pick(u), pick(weights))
    return [dot(weighted, pick(v)) for v in columns]


def gram(columns: "Matrix", weights: "list[float]") -> "Matrix":
    """Xᵀ diag(weights) X, where X has these columns."""
    # Each pair is worked out once, from its sparser column.
    order = [j for _, j in sorted([(u.count(0.0), j) for j, u in enumerate(columns)])]
    matrix = [[0.0] * len(columns) for _ in columns]
    for done, j in enumerate(order, 1):
        products = dots(columns[j], [columns[i] for i in order[:done]], weights)
        for i, product in zip(order, products):
            matrix[i][j] = matrix[j][i] = product
    return matrix


def combine(coefficients: "Numbers", columns: "Matrix") -> "list[float]":
    """Σ cⱼ columnⱼ"""
    return [dot(coefficients, row) for row in zip(*columns)]


class Cholesky:
    """The triangular L with L Lᵀ = A, for a symmetric positive definite A given by its lower rows.

    >>> Cholesky([[4], [2, 10]]).solve([8, 22])
    [1.0, 2.0]
    """

    def __init__(self, lower: "Iterable[list[float]]") -> None:
        self.below: Matrix = []  # the rows of L, up to the diagonal
        self.diagonal: list[float] = []
        for row in lower:
            self.append(row)

    def append(self, row: "list[float]") -> None:
        """Grow A by one row. A pivot that is lost in rounding is held at the size of that."""
        u = self.forward(row)
        self.below.append(u)
        self.diagonal.append(sqrt(max(row[-1] - dot(u, u), 8 * EPSILON * row[-1])) or EPSILON)

    def forward(self, v: "Numbers") -> "list[float]":
        """The u with L u = v. Then u · u is vᵀ A⁻¹ v."""
        u: list[float] = []
        for row, pivot, value in zip(self.below, self.diagonal, v):
            u.append((value - dot(row, u)) / pivot)
        return u

    def solve(self, v: "Numbers") -> "list[float]":
        """The x with A x = v: forward through L, then back through Lᵀ."""
        x = self.forward(v)
        for i in range(len(x) - 1, -1, -1):
            x[i] /= self.diagonal[i]
            for j, entry in enumerate(self.below[i]):
                x[j] -= entry * x[i]
        return x
