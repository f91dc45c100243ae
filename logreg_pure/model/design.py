"""The columns of X, made safe for arithmetic, and the way back to the user's units.

Newton's method finds the same model from any columns that span the same space, so we
choose ones that lose little to rounding. Column 0 belongs to the intercept.
"""

from math import sqrt

from .._support.compat import EPSILON, dot
from .linalg import Cholesky, combine, dots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Matrix, Numbers, Rows

NEARLY_EXPLAINED = EPSILON**0.25  # as a share of a column's sum of squares


def typical(values: "Numbers") -> float:
    """The median of up to 100 evenly spaced values."""
    sample = sorted(list(values)[:: len(values) // 100 + 1])
    return sample[len(sample) // 2]


def norm(values: "Numbers") -> float:
    return sqrt(dot(values, values))


class Design:
    """columns[j] is Σₖ recipes[j][k] (xₖ - centres[k]) / reaches[k], or zeros if redundant."""

    def __init__(self, X: "Rows", fit_intercept: bool) -> None:
        self.centres, self.reaches = [0.0], [1.0]
        self.scaled = [[1.0 if fit_intercept else 0.0] * len(X)]
        for column in zip(*X):
            # Unlike the mean, the median ignores outliers and leaves a sparse column sparse.
            self._scale(column, typical(column) if fit_intercept else 0)
        self.columns: Matrix = []
        self.recipes: Matrix = []
        self.estimable: list[int] = []  # the columns that are not redundant
        self._factor = Cholesky([])  # of their dot products
        for j in range(len(self.scaled)):
            self._admit(j)

    def _scale(self, column: "Numbers", centre: float) -> None:
        """Bring a column within ±1."""
        reach = float(max(max(column) - centre, centre - min(column)))
        constant = reach <= 2 * EPSILON * abs(centre)
        self.centres.append(centre)
        self.reaches.append(1.0 if constant else reach)
        self.scaled.append(
            [0.0] * len(column)
            if constant
            else [(v - centre) / reach if v != centre else 0.0 for v in column]
        )

    def _admit(self, j: int) -> None:
        """Add column j or, if earlier columns nearly explain it, only the part they leave."""
        column, recipe = self.scaled[j], [float(k == j) for k in range(len(self.scaled))]
        earlier = [self.columns[k] for k in self.estimable]
        recipes = [self.recipes[k] for k in self.estimable]
        ones = [1.0] * len(column)
        products = dots(column, earlier + [column], ones)
        for _ in range(3):  # Each round of Gram-Schmidt clears the rounding of the one before.
            if norm(self._factor.forward(products)) ** 2 <= (1 - NEARLY_EXPLAINED) * products[-1]:
                break
            mixture = [-c for c in self._factor.solve(products)] + [1.0]
            column = combine(mixture, earlier + [column])
            recipe = combine(mixture, recipes + [recipe])
            products = dots(column, earlier + [column], ones)
        size = sqrt(products[-1] / len(column))
        if size == 0 or (column is not self.scaled[j] and size <= self._noise(j, recipe)):
            column = [0.0] * len(column)
        else:
            self.estimable.append(j)
            self._factor.append(products)
        self.columns.append(column)
        self.recipes.append(recipe)

    def _noise(self, j: int, recipe: "list[float]") -> float:
        """What may be left of a redundant column j: rounding, ours or that of a saved file."""
        sizes = [
            abs(centre) / reach + norm(column) / sqrt(len(column))
            for centre, reach, column in zip(self.centres, self.reaches, self.scaled)
        ]
        usual = typical([abs(v) for v in self.scaled[j] if v])
        return 8 * EPSILON * dot(map(abs, recipe), sizes) + sqrt(EPSILON) * usual

    def spread(self, j: int) -> float:
        """The population standard deviation of column j. A constant has its size, or 1."""
        mean = sum(self.scaled[j]) / len(self.scaled[j])
        deviations = [v - mean for v in self.scaled[j]]
        return self.reaches[j] * (norm(deviations) / sqrt(len(deviations)) or 1.0)

    def in_units(self, weights: "list[float]") -> "list[float]":
        """[b, w₁, w₂, ...] for X itself, from weights for the centred and scaled columns."""
        w = [weight / reach for weight, reach in zip(weights, self.reaches)]
        return [w[0] - dot(w, self.centres)] + w[1:]
