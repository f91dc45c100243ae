"""From examples to a fit."""

from math import isfinite

from .._support.linalg import Cholesky, norm
from .notes import write_notes
from .optimum import Optimum, find_optimum
from .records import Examples, Fit, Options
from .scaling import Scaled, in_units, within_one
from .separation import NOTHING, giveaways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Callback, Grid

MAX_PARAMETERS = 1000  # each step of Newton's method costs the cube of this


def check_size(features: int, classes: int) -> None:
    parameters = (features + 1) * (classes - 1)
    if parameters > MAX_PARAMETERS:
        raise ValueError(
            f"{features:,} features and {classes} classes make {parameters:,} parameters, "
            f"past the limit of {MAX_PARAMETERS:,}: use fewer, or scikit-learn"
        )


def train(examples: Examples, options: Options, callback: "Callback | None") -> Fit:
    n, classes = len(examples.names), len(examples.classes)
    if classes > 2 and options.solver != "newton":
        raise ValueError(f'y has {classes} classes, but solver "{options.solver}" takes two')
    check_size(n, classes)
    scaled = seen = within_one(examples.columns(), options.fit_intercept)
    if options.solver == "newton":
        optimum = find_optimum(examples, scaled, options, callback)
    else:
        from .descents import descend, standardised

        optimum = find_optimum(examples, scaled, options.but(max_iter=None), None)
        wanted = options.standardize or optimum.runaway is not NOTHING
        seen = standardised(examples, scaled, options, wanted)
        optimum = descend(examples, seen, optimum, options, callback)

    weights = for_each_class([in_units(seen, w) for w in optimum.weights])
    penalized = set(range(n + 1)) if optimum.ridge.axes is None else optimum.runaway.terms
    fit = Fit(
        classes=examples.classes,
        class_counts=[examples.y.count(k) for k in range(classes)],
        feature_names=examples.names,
        coef=[row[1:] for row in weights],
        intercept=[row[0] for row in weights],
        std_err=standard_errors(optimum, scaled, penalized),
        log_likelihood=-optimum.loss,
        n_iter=optimum.n_iter,
        converged=optimum.converged,
        separated=optimum.runaway is not NOTHING,
        penalized=[j - 1 for j in sorted(penalized) if j],
        redundant=[j - 1 for j in sorted(set(range(1, n + 1)) - set(optimum.terms))],
        giveaways=giveaways(examples) if optimum.runaway.whole_class else [],
        notes=[],
        source=examples.source,
    )
    return fit.but(notes=write_notes(fit, options))


def for_each_class(weights: "Grid") -> "Grid":
    """With more than two classes, give the first its row too, and make the rows sum to zero."""
    if len(weights) > 1:
        means = [sum(column) / (len(weights) + 1) for column in zip(*weights)]
        rows = [[0.0] * len(means)] + weights
        weights = [[v - mean for v, mean in zip(row, means)] for row in rows]
    if not all(isfinite(v) for row in weights for v in row):
        raise ValueError("the weights are too large for a float: rescale the columns of X")
    return weights


def standard_errors(
    optimum: Optimum, scaled: Scaled, penalized: "set[int]"
) -> "list[list[float | None]]":
    """Each weight is r · θ for some r, and so has the variance rᵀ H⁻¹ r."""
    table: list[list[float | None]] = [[None] * len(scaled.sizes) for _ in optimum.weights]
    factor = Cholesky(optimum.H)
    for j, r in enumerate(zip(*[in_units(scaled, recipe) for recipe in optimum.recipes])):
        if optimum.converged and j in optimum.terms and j not in penalized:
            size = max(map(abs, r))  # taken out, so that squaring cannot overflow
            for k, errors in enumerate(table):
                padded = [v / size if c == k else 0.0 for c in range(len(table)) for v in r]
                errors[j] = size * norm(factor.forward(padded))
    return table
