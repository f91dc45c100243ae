"""The solvers "gd" and "sgd": the core's descents, run in rounds until the gradient vanishes."""

from math import sqrt

from .._support.compat import EPSILON, dot
from ..descent import gradient_descent, stochastic_descent
from ..logistic import cost, gradient
from ..vector import Vector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Callback, Rows
    from .estimator import LogisticRegression
    from .fitting import Fit

ROUND = 20  # steps between looks at the gradient
VANISHED = max(1e-8, 10 * EPSILON)  # stop here
NEAR_ZERO = max(1e-5, 100 * EPSILON)  # and count this as converged


def descend(
    model: "LogisticRegression", fit: "Fit", X: "Rows", callback: "Callback | None"
) -> "tuple[list[float], int, bool, float]":
    """([b, w₁, w₂, ...] in the user's units, steps taken, whether converged, total loss).

    `fit` is Newton's, and says which columns are redundant and which need a penalty.
    """
    y, m = fit.y, len(fit.y)
    standardize = model.standardize or fit.separated
    centres, scales, columns = [], [], []
    for j, column in enumerate(zip(*X), 1):
        centre = sum(column) / m if standardize and model.fit_intercept else 0.0
        scale = fit.design.spread(j) if standardize else 1.0
        centres.append(centre)
        scales.append(scale)
        columns.append([(v - centre) / scale if j in fit.terms else 0.0 for v in column])
    X = list(zip(*columns))

    # The core penalises every column or none. A penalty along some axes is a step of our own.
    partial = fit.separated and not fit.ridge
    l2 = model.l2 or (1.0 if fit.separated and not partial else 0.0)
    axes = [Vector(axis[1:]) for axis in fit.axes] if partial else []

    def pull(w: Vector) -> Vector:
        return sum([(axis @ w) / m * axis for axis in axes], 0 * w)

    squares = [dot(column, column) / m for column in columns]
    curvature_bound = (sum(squares) + 1) / 4 + max(l2, int(partial)) / m
    safe_rate = 1 / curvature_bound

    batch = model.solver == "gd"
    method = gradient_descent if batch else stochastic_descent
    limit = model.max_iter or (10_000 if batch else 1000)
    rows, labels, penalty = X, y, l2
    if not batch and not model.alpha:  # Going there and back cancels the sway of the last rows.
        rows, labels, penalty = X + X[::-1], y + y[::-1], 2 * l2
    w, b, done, slope = Vector([0.0] * len(columns)), 0.0, 0, 1.0
    while done < limit and slope > VANISHED:
        # At a fixed rate, single rows jostle the weights for ever. So ours falls steadily.
        alpha = model.alpha or safe_rate * (1 if batch else 0.5 * (0.005 / m) ** (done / limit))
        steps = 1 if partial else min(ROUND, limit - done)
        shrinkage = alpha * (1 if batch else len(rows)) * pull(w)
        w, b, _ = method(
            rows, labels, w, b, alpha, steps,
            l2=penalty, fit_intercept=model.fit_intercept, record_every=0, warn=False,
        )  # fmt: skip
        w, done = w - shrinkage, done + steps
        dw, db = gradient(X, y, w, b, l2=l2)
        slopes = [d / sqrt(s) for d, s in zip(dw + pull(w), squares) if s]  # free of units
        slope = max(map(abs, slopes + [db if model.fit_intercept else 0.0]))
        if callback:
            callback(done - 1, cost(X, y, w, b, l2=l2) + w @ pull(w) / 2)

    weights = [wj / scale for wj, scale in zip(w, scales)]
    return [b - dot(weights, centres)] + weights, done, slope <= NEAR_ZERO, m * cost(X, y, w, b)
