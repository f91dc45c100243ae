"""From examples to a fit."""

from math import isfinite, pi

from .._support.columns import at_stored, stored
from .._support.compat import products
from .._support.labels import class_indices
from ..vector import Vector, dot
from .separation import NOTHING, giveaways  # early: a board has little stack for imports

# isort: split
from .notes import write_notes
from .optimum import find_optimum
from .records import (
    MAX_NEWTON,
    Examples,
    Fit,
    Options,
    class_sizes,
    for_each_class,
    null_loss,
    whole,
)
from .scaling import Scaled, in_units, within_one
from .solving import Optimum
from .uncertainty import curvature_of, uncertainty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import Callback, Grid, Label

MAX_PARAMETERS = 200_000
MAX_WORK = 50_000_000  # cells that are not zero, times classes, in a fit past MAX_NEWTON


def train(examples: Examples, given: Options, callback: "Callback | None") -> Fit:
    n, classes = len(examples.names), len(examples.classes)
    parameters, options = (n + 1) * (classes - 1), given
    if parameters > MAX_NEWTON:
        check_wide(parameters, examples.cells * (classes - 1), given.l2)
        options = given.but(l2=given.l2 or 1.0)
    sizes = class_sizes(examples.y, examples.counts, classes)
    factors = class_factors(options.class_weight or {}, examples.classes, sizes)
    if options.class_weight:
        examples = examples.but(weights=products(examples.counts, (factors[k] for k in examples.y)))
    scaled = within_one(examples.columns(), options.fit_intercept)
    optimum, weights = run_solver(examples, scaled, options, callback)

    ridge = optimum.ridge
    penalized = set(range(n + 1)) if ridge.axes is None else optimum.runaway.terms
    has_errors = optimum.converged and not options.class_weight
    tested = [j for j in optimum.terms if has_errors and j not in penalized]
    std_err, directions = uncertainty(optimum, scaled, tested)
    fit = Fit(
        classes=examples.classes,
        class_counts=list(map(whole, sizes)),
        feature_names=examples.names,
        coef=[row[1:] for row in weights],
        intercept=[row[0] for row in weights],
        std_err=std_err,
        directions=directions,
        curvature=curvature_of(optimum, scaled, sum(sizes), factors),
        fingerprints=fingerprints(examples, scaled) if tested else None,
        l2=ridge.l2,
        spreads=list(products(ridge.units, scaled.sizes))[1:] if ridge.standardised else None,
        n_iter=optimum.n_iter,
        converged=optimum.converged,
        separated=optimum.runaway is not NOTHING,
        penalized=[j - 1 for j in sorted(penalized) if j],
        redundant=[j - 1 for j in sorted(set(range(1, n + 1)) - set(optimum.terms))],
        giveaways=giveaways(examples) if optimum.runaway.whole_class else [],
        notes=[],
        source=examples.source,
        **likelihoods(examples, optimum, sizes, options),
    )
    return fit.but(notes=write_notes(fit, given))


def check_wide(parameters: int, work: int, l2: "float | None") -> None:
    if parameters > MAX_PARAMETERS or work > MAX_WORK:
        raise ValueError(
            f"{parameters:,} parameters and {work:,} cells times classes are past the limits of "
            f"{MAX_PARAMETERS:,} and {MAX_WORK:,}: use fewer, or scikit-learn"
        )
    if l2 == 0:
        raise ValueError(
            f"{parameters:,} parameters are past the limit of {MAX_NEWTON:,} for a fit without a "
            "penalty: leave l2 out, or make it positive"
        )


def run_solver(
    examples: Examples, scaled: Scaled, options: Options, callback: "Callback | None"
) -> "tuple[Optimum, Grid]":
    """(the optimum, each class's [b, w₁, w₂, ...] in the user's units)"""
    if options.solver == "newton":
        optimum = find_optimum(examples, scaled, options, callback)
    else:
        from .descents import check_suits, descend, standardised

        check_suits(examples, options.solver)
        newton = find_optimum(examples, scaled, options.but(max_iter=None), None)
        scaled = standardised(examples, scaled, options, newton.runaway is not NOTHING)
        optimum = descend(examples, scaled, newton, options, callback)
    return optimum, for_each_class([in_units(scaled, w) for w in optimum.weights])


def likelihoods(
    examples: Examples, optimum: Optimum, sizes: "list[float]", options: Options
) -> "dict[str, Any]":
    """The fields of a Fit that come from its loss. A reweighted one has no deviance or AIC."""
    loss, (least, log_ways) = optimum.loss, examples.group_constants
    fields = {
        "deviance": 2 * (loss - least),
        "null_deviance": 2 * (null_loss(sizes, options.fit_intercept) - least),
        "aic": 2 * (loss - log_ways + len(optimum.terms) * (len(sizes) - 1)),
    }
    return dict(
        dict.fromkeys(fields) if options.class_weight else fields,
        log_likelihood=log_ways - loss,
        log_loss=loss / sum(examples.weights),
    )


def class_factors(
    class_weight: "Any", classes: "list[Label]", sizes: "list[float]"
) -> "list[float]":
    if class_weight == "balanced":
        return [sum(sizes) / (len(sizes) * size) for size in sizes]
    class_indices(list(class_weight), classes)  # which refuses an unknown label
    return [class_weight.get(label, 1.0) for label in classes]


def fingerprints(examples: Examples, scaled: Scaled) -> "list[float] | None":
    """For each column, a sum that changes with its cells and their labels, but not their order."""
    marks = products(examples.counts, (pi + k for k in examples.y))
    sums = [dot(stored(column), at_stored(column, marks)) for column in scaled.columns]
    offsets = sum(marks) * Vector(scaled.centres)
    totals = list(offsets + products(sums, scaled.sizes))[1:]
    return totals if isfinite(sum(totals)) else None
