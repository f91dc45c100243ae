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
from .uncertainty import curvature_of, uncertainty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import Callback, Label

MAX_PARAMETERS = 200_000
MAX_WORK = 50_000_000  # cells that are not zero, times classes, in a fit past MAX_NEWTON


def check_size(parameters: int, work: int, options: Options) -> Options:
    """Refuse a fit that is too large. One that is too wide for Newton's method needs a penalty."""
    if parameters <= MAX_NEWTON:
        return options
    if parameters > MAX_PARAMETERS or work > MAX_WORK:
        raise ValueError(
            f"{parameters:,} parameters and {work:,} cells times classes are past the limits of "
            f"{MAX_PARAMETERS:,} and {MAX_WORK:,}: use fewer, or scikit-learn"
        )
    if options.l2 == 0:
        raise ValueError(
            f"{parameters:,} parameters are past the limit of {MAX_NEWTON:,} for a fit without a "
            "penalty: leave l2 out, or make it positive"
        )
    return options.but(l2=options.l2 or 1.0)


def train(examples: Examples, given: Options, callback: "Callback | None") -> Fit:
    n, classes = len(examples.names), len(examples.classes)
    options = check_size((n + 1) * (classes - 1), examples.cells * (classes - 1), given)
    sizes = class_sizes(examples.y, examples.counts, classes)
    factors = class_factors(options.class_weight or {}, examples.classes, sizes)
    if options.class_weight:
        examples = examples.but(weights=products(examples.counts, (factors[k] for k in examples.y)))
    scaled = seen = within_one(examples.columns(), options.fit_intercept)
    if options.solver == "newton":
        optimum = find_optimum(examples, scaled, options, callback)
    else:
        from .descents import check_suits, descend, standardised

        check_suits(examples, options.solver)
        optimum = find_optimum(examples, scaled, options.but(max_iter=None), None)
        seen = standardised(examples, scaled, options, optimum.runaway is not NOTHING)
        optimum = descend(examples, seen, optimum, options, callback)

    weights, ridge = for_each_class([in_units(seen, w) for w in optimum.weights]), optimum.ridge
    penalized = set(range(n + 1)) if ridge.axes is None else optimum.runaway.terms
    has_errors = optimum.converged and not options.class_weight
    tested = [j for j in optimum.terms if has_errors and j not in penalized]
    std_err, directions = uncertainty(optimum, scaled, tested)
    least, log_ways = examples.group_constants
    parameters = len(optimum.terms) * (classes - 1)
    fit = Fit(
        classes=examples.classes,
        class_counts=list(map(whole, sizes)),
        feature_names=examples.names,
        coef=[row[1:] for row in weights],
        intercept=[row[0] for row in weights],
        std_err=std_err,
        directions=directions,
        curvature=curvature_of(optimum, scaled, sum(sizes), factors),
        log_likelihood=log_ways - optimum.loss,
        log_loss=optimum.loss / sum(examples.weights),
        deviance=2 * (optimum.loss - least),
        null_deviance=2 * (null_loss(sizes, options.fit_intercept) - least),
        aic=2 * (optimum.loss - log_ways + parameters),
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
    )
    if options.class_weight:  # A reweighted loss is no likelihood of the data.
        fit = fit.but(deviance=None, null_deviance=None, aic=None)
    return fit.but(notes=write_notes(fit, given))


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
