"""Newton's method: go to the bottom of the parabola that matches the cost where we stand.

The parameters theta are n weights for class 1, then n for class 2, and so on. The cost is
the total loss plus thetaᵀ P theta / 2, for a penalty matrix P.
"""

from math import sqrt

from .._support.compat import EPSILON, dot
from ..vector import Vector
from .likelihood import Binary, Softmax, curvature
from .linalg import Cholesky, combine, gram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._support.types import Matrix, Numbers

# Each step near the optimum doubles the correct digits, so one this small is the last.
TOLERANCE = sqrt(EPSILON)


class Newton:
    def __init__(self, columns: "Matrix", y: "list[int]", classes: int, penalty: "Matrix") -> None:
        """`penalty` is the n by n matrix for one class's weights."""
        self.columns = columns
        self.likelihood = Binary(y) if classes == 2 else Softmax(y)
        self.blocks, self.n = classes - 1, len(columns)
        # With more classes the penalty is on each one's distance from their mean.
        shared = 0.0 if classes == 2 else 1 / classes
        self.places = [(k, j) for k in range(self.blocks) for j in range(self.n)]
        self.P = [
            [(int(k == c) - shared) * penalty[j][i] for c, i in self.places] for k, j in self.places
        ]
        self.theta = Vector([0.0] * len(self.places))
        self.z = [[0.0] * len(y)] * self.blocks
        self.cost = self.likelihood.loss(self.z)
        self.iterations, self.converged = 0, False

    def steps(self, max_iter: int) -> "Iterator[Vector]":
        """Improve theta, yielding each step before any halving."""
        while not self.converged and self.iterations < max_iter:
            self.iterations += 1
            slopes = self.likelihood.slopes(self.z)
            self.factor = Cholesky(self.hessian(slopes))
            step = -Vector(self.factor.solve(self.gradient(slopes)))
            moves = [combine(weights, self.columns) for weights in self.split(step)]
            self.converged = all(
                abs(move) <= TOLERANCE * (1 + abs(zi))
                for column, column_moves in zip(self.z, moves)
                for zi, move in zip(column, column_moves)
            )
            if not self.advance(step, moves):
                return
            yield step

    def gradient(self, slopes: "Matrix") -> "list[float]":
        """Xᵀ slopes + P theta"""
        return [
            dot(self.columns[j], slopes[k]) + self.theta @ row
            for (k, j), row in zip(self.places, self.P)
        ]

    def hessian(self, slopes: "Matrix") -> "Iterator[list[float]]":
        """Xᵀ diag(curvature) X for each pair of classes, plus P: the lower triangle, by rows."""
        for k in range(self.blocks):
            grams = [gram(self.columns, curvature(slopes, k, c)) for c in range(k + 1)]
            for j in range(self.n):
                r = k * self.n + j
                yield [
                    grams[c][j][i] + entry for (c, i), entry in zip(self.places[: r + 1], self.P[r])
                ]

    def advance(self, step: Vector, moves: "Matrix") -> bool:
        """Take the step, halved until the cost does not rise. False if no size will do."""
        for halvings in range(60):
            size = 0.5**halvings
            theta = self.theta + size * step
            z = [[zi + size * move for zi, move in zip(*pair)] for pair in zip(self.z, moves)]
            cost = self.likelihood.loss(z) + theta @ [theta @ row for row in self.P] / 2
            if cost <= self.cost * (1 + TOLERANCE):  # a rise this small is rounding
                self.theta, self.z, self.cost = theta, z, cost
                return True
        return False

    def split(self, theta: "Numbers") -> "Matrix":
        """One list of n weights for each class after the first."""
        values = list(theta)
        return [values[k * self.n : (k + 1) * self.n] for k in range(self.blocks)]
