"""The maximum-likelihood fit if there is one, and otherwise the fit with the penalty it needs."""

from .._support.compat import as_column, products
from .._support.matrix import Matrix, matrix_of
from .._support.record import Record
from ..newton import Penalty, newton_steps
from ..softmax import Data, by_class, total_loss
from ..vector import Vector
from .basis import Basis, find_basis
from .records import Examples, Options
from .scaling import Scaled, moments
from .separation import NOTHING, REFUSAL, Runaway, more_separation, runaway_axes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Callback, Column, Grid


class Ridge(Record):
    """The penalty l2 Σ (axis · v)² / 2, for vⱼ = units[j] × the weight of scaled column j."""

    l2: float
    units: "list[float]"
    standardised: bool  # whether those are the standard deviations
    axes: "Grid | None"  # None is an axis for every column but the intercept's


class Optimum(Record):
    weights: "Grid"  # of the scaled columns, for each class after the first
    loss: float
    cost: float  # the loss and the penalty
    n_iter: int
    converged: bool
    runaway: Runaway
    ridge: Ridge
    terms: "list[int]"  # the scaled columns that were fitted: the others are redundant
    recipes: "Grid"  # for every column of the basis. Newton's method saw those of `terms`,
    H: "list[Column]"  # and this is its last Hessian


def find_optimum(
    examples: Examples, scaled: Scaled, options: Options, callback: "Callback | None"
) -> Optimum:
    """Run Newton's method, and again under a wider penalty each time that weights run away."""
    basis = find_basis(scaled)
    if not basis.independent:
        raise ValueError("X is all zeros and there is no intercept: there is nothing to fit")
    runaway = NOTHING
    while True:
        optimum = run_newton(examples, scaled, basis, runaway, options, callback)
        if optimum.runaway is runaway:
            return optimum
        if options.l2 == 0:
            raise ValueError(REFUSAL)
        runaway = optimum.runaway


def choose_ridge(examples: Examples, scaled: Scaled, runaway: Runaway, options: Options) -> Ridge:
    """The user's penalty, or else the one that separation calls for, which may have no axes."""
    if options.l2 and not options.standardize:
        return Ridge(
            l2=options.l2, units=[1 / size for size in scaled.sizes], standardised=False, axes=None
        )
    if not options.l2 and runaway is NOTHING:
        return Ridge(l2=0.0, units=[], standardised=False, axes=[])
    _, spreads = moments(scaled, examples.counts)
    if options.l2 or runaway.whole_class:
        return Ridge(l2=options.l2 or 1.0, units=spreads, standardised=True, axes=None)
    axes = runaway_axes(runaway, scaled, spreads, options.fit_intercept)
    return Ridge(l2=1.0, units=spreads, standardised=True, axes=axes)


def penalty_matrix(ridge: Ridge, recipes: "Grid", classes: int) -> "Sequence[Column]":
    """The ridge as Newton's P, for columns that have these recipes."""
    size = len(recipes) * (classes - 1)
    if ridge.axes == []:
        return [[0.0] * size] * size
    loads = [products(recipe, ridge.units) for recipe in recipes]
    if ridge.axes is None:
        loads = [load[1:] for load in loads]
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


def run_newton(
    examples: Examples,
    scaled: Scaled,
    basis: Basis,
    runaway: Runaway,
    options: Options,
    callback: "Callback | None",
) -> Optimum:
    """Fit under one penalty. Stop early, with a wider `runaway`, if that proves too narrow."""
    ridge = choose_ridge(examples, scaled, runaway, options)
    terms = basis.independent
    if ridge.axes is None:  # A ridge on every column can tell redundant ones apart, so keep them.
        terms = list(range(0 if options.fit_intercept else 1, len(basis.columns)))
    recipes = [basis.recipes[j] for j in terms]
    data = Data(
        X=matrix_of([basis.columns[j] for j in terms]), y=examples.y, counts=examples.weights
    )
    P = penalty_matrix(ridge, recipes, len(examples.classes))
    zeros, total, to_scaled = Vector([0.0] * len(P)), sum(data.counts), Matrix(recipes)

    steps = newton_steps(data, Penalty(P=P, theta0=zeros), zeros)
    for n_iter, (point, step, H, converged) in enumerate(steps, 1):  # noqa: B007
        if callback:
            callback(n_iter - 1, point.cost / total)
        news = None
        if ridge.axes is not None and not converged:
            news = more_separation(runaway, -step, point.theta, data, scaled, to_scaled)
        if news or n_iter == (options.max_iter or 100):
            break
    return Optimum(
        weights=[list(to_scaled.times(w)) for w in by_class(point.theta, len(terms))],
        loss=total_loss(data, point.z),
        cost=point.cost,
        n_iter=n_iter,
        converged=converged,
        runaway=news or runaway,
        ridge=ridge,
        terms=terms,
        recipes=basis.recipes,
        H=H,
    )
