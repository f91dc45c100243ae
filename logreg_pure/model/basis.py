"""Columns that earlier ones explain, wholly or nearly.

Newton's method finds the same model from any columns that span the same space, so we choose
ones that lose little to rounding. Beside year and year², say, year³ is replaced by the small
part of it that those two leave. If nothing but rounding is left, the column is redundant.
"""

from math import sqrt

from .._support.columns import matrix_of, stored
from .._support.compat import EPSILON, as_column, repeated
from .._support.linalg import Cholesky, norm
from .._support.matrix import Matrix
from .._support.record import Record
from ..vector import dot
from .scaling import Scaled, typical

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Grid, Numbers

NEARLY_EXPLAINED = EPSILON**0.25  # as a share of a column's sum of squares


class Basis(Record):
    """columns[j] = Σₖ recipes[j][k] (scaled column k), or zeros if column j is redundant."""

    columns: "list[Numbers]"
    recipes: "Grid"
    independent: "list[int]"  # the columns that are not redundant
    X: Matrix  # of those


def find_basis(scaled: Scaled) -> Basis:
    X = matrix_of(scaled.columns)
    columns, n, m = list(X.columns), len(X.columns), len(X.columns[0])
    recipes = [[1.0 if k == j else 0.0 for k in range(n)] for j in range(n)]
    inner = X.gram(repeated(1.0, m))  # the dot products of each two columns
    kept: list[int] = []
    factor = Cholesky([])  # of the products of the kept columns
    for j in range(n):
        row = [inner[k][j] for k in kept + [j]]
        for _ in range(3):  # Each round of Gram-Schmidt clears the rounding of the one before.
            if norm(factor.forward(row)) ** 2 <= (1 - NEARLY_EXPLAINED) * row[-1]:
                break
            mixture = [-c for c in factor.solve(row)] + [1.0]
            earlier = matrix_of([columns[k] for k in kept + [j]])
            columns[j] = left = earlier.times(mixture)
            recipes[j] = list(Matrix([recipes[k] for k in kept + [j]]).times(mixture))
            row = earlier.transposed_times(left)[:-1] + [dot(left, left)]
            inner[j] = X.transposed_times(left)
        replaced = columns[j] is not X.columns[j]
        if row[-1] > (m * rounding(scaled, j, recipes[j]) ** 2 if replaced else 0):
            kept.append(j)
            factor.append(row)
        else:
            columns[j] = repeated(0.0, m)
    if any(new is not old for new, old in zip(columns, X.columns)):
        X = matrix_of([columns[j] for j in kept])
    return Basis(columns=columns, recipes=recipes, independent=kept, X=X)


def rounding(scaled: Scaled, j: int, recipe: "list[float]") -> float:
    """What may be left of a redundant column j: our own rounding, or that of a saved file."""
    magnitudes = [
        abs(centre) / size + norm(stored(column)) / sqrt(len(column)) if share else 0.0
        for share, centre, size, column in zip(recipe, scaled.centres, scaled.sizes, scaled.columns)
    ]
    usual = typical(as_column(abs(value) for value in stored(scaled.columns[j]) if value))
    return 8 * EPSILON * dot(map(abs, recipe), magnitudes) + sqrt(EPSILON) * usual
