"""Solving with a symmetric, positive definite matrix."""

from math import sqrt

from ..vector import Vector, dot
from .compat import EPSILON, as_column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .types import Column, Grid, Rows


class Cholesky:
    """The triangular L with L Lᵀ = A. Only the lower half of A is read.

    >>> Cholesky([[4], [2, 10]]).solve([8, 22])
    [1.0, 2.0]
    """

    def __init__(self, A: "Iterable[Column]") -> None:
        self.below: list[Column] = []  # the rows of L, up to the diagonal
        self.diagonal: list[float] = []
        for row in A:
            self.append(row)

    def append(self, row: "Column") -> None:
        """Grow A by one row. A pivot that is lost in rounding is held at the size of that."""
        u, corner = self.forward(row), row[len(self.below)]
        self.below.append(as_column(u))
        self.diagonal.append(sqrt(max(corner - dot(u, u), 8 * EPSILON * corner)) or EPSILON)

    def forward(self, v: "Iterable[float]") -> "list[float]":
        """The u with L u = v. Then u · u is vᵀ A⁻¹ v."""
        u: list[float] = []
        for row, pivot, value in zip(self.below, self.diagonal, v):
            u.append((value - dot(row, u)) / pivot)
        return u

    def corner(self, start: int) -> "Cholesky":
        """L from this row and column on: all that `forward` needs of it, if v is 0 up to there."""
        corner = Cholesky([])
        corner.below = [list(row)[start:] for row in self.below[start:]]
        corner.diagonal = self.diagonal[start:]
        return corner

    def solve(self, v: "Iterable[float]") -> "list[float]":
        """The x with A x = v: forward through L, then back through Lᵀ."""
        x = self.forward(v)
        for i in range(len(x) - 1, -1, -1):
            x[i] /= self.diagonal[i]
            for j, entry in enumerate(self.below[i]):
                x[j] -= entry * x[i]
        return x


class Symmetric:
    """A matrix, and its Cholesky factor: the standard errors use the last step's again."""

    def __init__(self, rows: "list[Column]") -> None:
        self.rows, self.factor = rows, Cholesky(rows)


def add(A: "Rows", B: "Rows") -> Symmetric:
    """A + B"""
    return Symmetric([as_column(a + b for a, b in zip(u, v)) for u, v in zip(A, B)])


def solve(A: Symmetric, v: "Iterable[float]") -> Vector:
    """A⁻¹v, without forming the inverse."""
    return Vector(A.factor.solve(v))


def plus_diagonal(A: "Rows", k: float, diagonal: "list[float]") -> "list[Column]":
    """k A + diag(diagonal)"""
    return [
        as_column(k * v + extra if i == j else k * v for j, v in enumerate(row))
        for i, (row, extra) in enumerate(zip(A, diagonal))
    ]


def joined(blocks: "list[list[Grid]]") -> "list[Column]":
    """One matrix, from rows of blocks."""
    return [as_column(v for part in parts for v in part) for row in blocks for parts in zip(*row)]


def norm(v: "Iterable[float]") -> float:
    return sqrt(dot(v, v))
