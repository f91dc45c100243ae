"""What a fit keeps of its last Hessian: the inverse, for tests, and itself, to go on learning."""

from math import isfinite, sqrt

from .._support.columns import stored
from .._support.compat import as_column, repeated, transpose
from .._support.linalg import plus_diagonal
from .._support.matrix import Matrix
from .records import Curvature
from .scaling import Scaled, in_units
from .solving import Optimum

TYPE_CHECKING = False
if TYPE_CHECKING:
    Table = list[list[float | None]]


def uncertainty(
    optimum: Optimum, scaled: Scaled, terms: "list[int]"
) -> "tuple[Table, Table | None]":
    """(the standard errors for each class, the covariance), with None outside these terms.

    Each weight is r · θ for some r. So two of them have the covariance rᵀ H⁻¹ r′.
    """
    n, classes = len(scaled.sizes), range(len(optimum.weights))
    errors: Table = [[None] * n for _ in classes]
    if not terms or not optimum.H:
        return errors, None
    recipes = [in_units(scaled, optimum.recipes[j]) for j in optimum.terms]
    # Each r's size is taken out, so that squaring it cannot overflow.
    sizes = {j: max([abs(recipe[j]) for recipe in recipes]) for j in terms}
    places = [(k, j) for k in classes for j in terms]
    lower = optimum.H.factor.inverse_between(
        [[r[j] / sizes[j] if c == k else 0.0 for c in classes for r in recipes] for k, j in places]
    )
    covariance: Table = [[None] * (n * len(classes)) for _ in range(n * len(classes))]
    for (k, j), row in zip(places, lower):
        errors[k][j] = sizes[j] * sqrt(row[-1])
        for (c, i), entry in zip(places, row):
            value = sizes[j] * entry * sizes[i]
            if isfinite(value):
                covariance[k * n + j][c * n + i] = covariance[c * n + i][k * n + j] = value
    return errors, covariance


def curvature_of(
    optimum: Optimum, scaled: Scaled, rows: float, factors: "list[float]"
) -> "Curvature | None":
    """The Hessian for the scaled columns themselves, where Newton's method saw mixtures of them."""
    if not optimum.H:
        return None
    n = len(scaled.sizes)
    size, starts = n * len(optimum.weights), range(0, n * len(optimum.weights), n)
    fitted = [start + j for start in starts for j in optimum.terms]
    H = optimum.H.rows
    for _ in "rows", "columns":
        rows_of, zeros = dict(zip(fitted, H)), repeated(0.0, len(H[0]))
        H = [rows_of.get(a, zeros) for a in range(size)]
        for j, recipe in enumerate(optimum.recipes):
            for start in starts if any(recipe[:j]) else ():
                mixed_in = Matrix(H[start : start + j]).times(recipe[:j])
                H[start + j] = as_column(a - b for a, b in zip(H[start + j], mixed_in))
        H = transpose(H)
    # Of a redundant column's weight the rows say nothing yet, so hold it gently.
    varies = [j == 0 or any(stored(column)) for j, column in enumerate(scaled.columns)]
    loose = [not varies[a % n] or a % n not in optimum.terms for a in range(size)]
    H = plus_diagonal(H, 1.0, list(map(float, loose)))
    sizes = [size if varied else 0.0 for size, varied in zip(scaled.sizes, varies)]
    return Curvature(H=H, centres=scaled.centres, sizes=sizes, rows=rows, factors=factors)
