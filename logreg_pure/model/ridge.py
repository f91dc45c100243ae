"""The penalty on a fit: the user's, or the one that separation calls for."""

from .._support.columns import matrix_of
from .._support.compat import as_column, products
from .._support.matrix import Matrix
from .._support.record import Record
from .records import Examples, Options, counts_words
from .scaling import Scaled, moments
from .separation import NOTHING, Runaway, runaway_axes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Column, Grid


class Ridge(Record):
    """The penalty l2 Σ (axis · v)² / 2, for vⱼ = units[j] × the weight of scaled column j."""

    l2: float
    units: "list[float]"
    standardised: bool  # whether those are the standard deviations
    axes: "Grid | None"  # None is an axis for every column but the intercept's


def choose_ridge(examples: Examples, scaled: Scaled, runaway: Runaway, options: Options) -> Ridge:
    if not options.l2 and runaway is NOTHING:
        return Ridge(l2=0.0, units=[], standardised=False, axes=[])
    standardised = (options.standardize or not options.l2) and not counts_words(examples.source)
    units = moments(scaled, examples.counts)[1] if standardised else [1 / s for s in scaled.sizes]
    on_all = options.l2 or runaway.whole_class
    axes = None if on_all else runaway_axes(runaway, scaled, units, options.fit_intercept)
    return Ridge(l2=options.l2 or 1.0, units=units, standardised=standardised, axes=axes)


def penalty_matrix(ridge: Ridge, recipes: "Grid", classes: int) -> "Sequence[Column]":
    """The ridge as Newton's P, for columns that have these recipes."""
    size = len(recipes) * (classes - 1)
    if ridge.axes == []:
        return [[0.0] * size] * size
    loads = [products(recipe, ridge.units) for recipe in recipes]
    if ridge.axes is None:
        loads = [as_column(list(load)[1:]) for load in loads]
    else:
        loads = [Matrix(ridge.axes).transposed_times(load) for load in loads]
    block = matrix_of(loads).gram([ridge.l2] * len(loads[0]))
    # With more than two classes, the penalty is on each one's distance from the mean of all.
    shared, others = 0.0 if classes == 2 else 1 / classes, range(1, classes)
    return [
        as_column((int(k == j) - shared) * entry for j in others for entry in row)
        for k in others
        for row in block
    ]
