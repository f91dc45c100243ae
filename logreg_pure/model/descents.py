"""The solvers "gd" and "sgd": the core's descents, run in rounds until the gradient vanishes."""

from math import sqrt

from .._compat import EPSILON, dot
from ..descent import gradient_descent, stochastic_descent
from ..logistic import cost, gradient
from .design import Design

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._types import Callback, Numbers, Rows
    from .estimator import LogisticRegression

ROUND = 20  # steps between looks at the gradient
VANISHED = max(1e-8, 10 * EPSILON)  # stop here
NEAR_ZERO = max(1e-5, 100 * EPSILON)  # and count this as converged


def descend(
    model: "LogisticRegression",
    design: Design,
    X: "Rows",
    y: "list[int]",
    separated: bool,
    callback: "Callback | None",
) -> "tuple[list[float], int, bool, float]":
    """([b, w₁, w₂, ...] in the user's units, steps taken, whether converged, total loss)."""
    m = len(y)
    l2, standardize = (1.0, True) if separated else (model.l2 or 0.0, model.standardize)
    centres, scales, columns = [], [], []
    for j, column in enumerate(zip(*X), 1):
        centre = sum(column) / m if standardize and model.fit_intercept else 0.0
        scale = design.spread(j) if standardize else 1.0
        centres.append(centre)
        scales.append(scale)
        used = l2 or j in design.estimable
        columns.append([(v - centre) / scale if used else 0.0 for v in column])
    X = list(zip(*columns))
    squares = [dot(column, column) / m for column in columns]
    safe_rate = 1 / ((sum(squares) + 1) / 4 + l2 / m)  # one over a bound on the curvature

    batch = model.solver == "gd"
    method = gradient_descent if batch else stochastic_descent
    limit = model.max_iter or (10_000 if batch else 1000)
    rows, labels, penalty = X, y, l2
    if not batch and not model.alpha:  # Going there and back cancels the pull of the last rows.
        rows, labels, penalty = X + X[::-1], y + y[::-1], 2 * l2
    w: Numbers = [0.0] * len(columns)
    b, done, slope = 0.0, 0, 1.0
    while done < limit and slope > VANISHED:
        # At a fixed rate, single rows jostle the weights for ever. So ours falls steadily.
        alpha = model.alpha or safe_rate * (1 if batch else 0.5 * (0.005 / m) ** (done / limit))
        steps = min(ROUND, limit - done)
        w, b, _ = method(
            rows, labels, w, b, alpha, steps,
            l2=penalty, fit_intercept=model.fit_intercept, record_every=0, warn=False,
        )  # fmt: skip
        done += steps
        dw, db = gradient(X, y, w, b, l2=l2)
        slopes = [d / sqrt(square) for d, square in zip(dw, squares) if square]  # free of units
        slope = max(map(abs, slopes + [db if model.fit_intercept else 0.0]))
        if callback:
            callback(done - 1, cost(X, y, w, b, l2=l2))

    weights = [wj / scale for wj, scale in zip(w, scales)]
    return [b - dot(weights, centres)] + weights, done, slope <= NEAR_ZERO, m * cost(X, y, w, b)
