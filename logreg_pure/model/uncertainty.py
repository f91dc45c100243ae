"""The covariance of the weights, in the user's units: the inverse of the last Hessian."""

from math import isfinite, sqrt

from .._support.linalg import Cholesky
from .optimum import Optimum
from .scaling import Scaled, in_units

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
    if not terms:
        return errors, None
    recipes = [in_units(scaled, recipe) for recipe in optimum.recipes]
    # Each r's size is taken out, so that squaring it cannot overflow.
    sizes = {j: max([abs(recipe[j]) for recipe in recipes]) for j in terms}
    places = [(k, j) for k in classes for j in terms]
    lower = Cholesky(optimum.H).inverse_between(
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
