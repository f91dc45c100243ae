"""What a fit keeps of its last Hessian: the errors, and the curvature to go on learning."""

from .._support.columns import stored
from .._support.compat import as_column, repeated, transpose
from .._support.linalg import norm, plus_diagonal
from .._support.matrix import Matrix
from .records import Curvature
from .scaling import Scaled, in_units
from .solving import Optimum

TYPE_CHECKING = False
if TYPE_CHECKING:
    Errors = list[list[float | None]]
    Directions = list[list[float] | None]


def uncertainty(
    optimum: Optimum, scaled: Scaled, terms: "list[int]"
) -> "tuple[Errors, Directions | None]":
    """(the standard errors for each class, their directions), with None outside these terms.

    Each weight is r · θ for some r, so two of them have the covariance rᵀH⁻¹r′ = L⁻¹r · L⁻¹r′,
    where L Lᵀ = H. The length of L⁻¹r is thus a weight's standard error, and the dot product of
    two such directions is a correlation. Few are ever needed, so we keep the directions.
    """
    n, classes = len(scaled.sizes), len(optimum.weights)
    errors: Errors = [[None] * n for _ in range(classes)]
    if not terms or not optimum.H:
        return errors, None
    directions: Directions = [None] * (n * classes)
    recipes = [in_units(scaled, optimum.recipes[j]) for j in optimum.terms]
    for k in range(classes):
        before, after = [0.0] * (k * len(recipes)), [0.0] * ((classes - 1 - k) * len(recipes))
        L = optimum.H.factor.corner(len(before))
        for j in terms:
            size = max([abs(recipe[j]) for recipe in recipes])  # taken out, or squares overflow
            u = L.forward([recipe[j] / size for recipe in recipes] + after)
            length = norm(u)
            errors[k][j] = size * length
            directions[k * n + j] = before + [value / length for value in u]
    return errors, directions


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
