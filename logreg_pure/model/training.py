"""From X and y to a model's fitted attributes."""

from math import isfinite

from .._support.checks import check_lengths, check_rows
from .._support.labels import check_labels, class_indices, find_classes
from .design import Design
from .fitting import Fit
from .notes import check_names, write_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .._support.types import Callback, Labels, Rows
    from .estimator import LogisticRegression

MAX_PARAMETERS = 1000  # each step of Newton's method costs the cube of this


def check_size(features: int, classes: int) -> None:
    parameters = (features + 1) * (classes - 1)
    if parameters > MAX_PARAMETERS:
        raise ValueError(
            f"{features:,} features and {classes} classes make {parameters:,} parameters, "
            f"past the limit of {MAX_PARAMETERS:,}: use fewer, or scikit-learn"
        )


def train(
    model: "LogisticRegression",
    X: "Rows",
    y: "Labels",
    names: "Iterable[str] | None",
    callback: "Callback | None",
) -> None:
    X, labels = check_rows(X), check_labels(y)
    check_lengths(labels, X, "X")
    classes, n = find_classes(labels), len(X[0])
    if len(classes) == 1:
        raise ValueError(f"y has only one class, {classes[0]!r}: a fit needs at least two")
    if len(classes) > 2 and model.solver != "newton":
        raise ValueError(f'y has {len(classes)} classes, but solver "{model.solver}" takes two')
    check_size(n, len(classes))
    model.feature_names_ = check_names(
        [f"x{j + 1}" for j in range(n)] if names is None else names, n
    )
    indices = class_indices(labels, classes)

    design = Design(X, model.fit_intercept)
    if not design.estimable:
        raise ValueError("X is all zeros and there is no intercept: there is nothing to fit")
    if model.solver == "newton":
        fit = Fit(design, indices, model.max_iter or 100, callback)
        fit.run(model.l2, model.standardize)
        weights, loss = fit.weights(), fit.newton.likelihood.loss(fit.newton.z)
        model.n_iter_, model.converged_ = fit.newton.iterations, fit.newton.converged
    else:
        from .descents import descend

        fit = Fit(design, indices, 100, None)  # for the verdict on separation, and the errors
        fit.run(model.l2, model.standardize)
        row, model.n_iter_, model.converged_, loss = descend(model, fit, X, callback)
        weights = [row]

    if len(classes) > 2:  # Give the first class its row, and make the rows sum to zero.
        means = [sum(column) / len(classes) for column in zip(*weights)]
        weights = [[v - mean for v, mean in zip(row, means)] for row in [[0.0] * (n + 1)] + weights]
    if not all(isfinite(v) for row in weights for v in row):
        raise ValueError("the weights are too large for a float: rescale the columns of X")

    model.classes_, model.class_counts_ = classes, [indices.count(k) for k in range(len(classes))]
    model.intercept_, model.coef_ = [row[0] for row in weights], [row[1:] for row in weights]
    model.std_err_ = fit.std_err(model.converged_)
    model.log_likelihood_, model.separated_, model.source_ = -loss, fit.separated, None
    model.penalized_ = [j for j in range(n) if j + 1 in fit.penalized]
    model.redundant_ = [j for j in range(n) if j + 1 not in fit.terms]
    model.notes_ = write_notes(model, model.feature_names_)
