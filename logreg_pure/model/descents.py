"""The solvers "gd" and "sgd": the core's descents, run until the gradient vanishes."""

from math import sqrt

from .._support.checks import check_problem
from .._support.compat import EPSILON, products, transpose
from ..descent import gradient_descent, stochastic_descent
from ..logistic import cost, gradient
from ..vector import Vector, dot
from .records import Examples, Options, counts_words
from .scaling import Scaled, moments, rescaled
from .solving import Optimum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Callback

ROUND = 20  # steps between looks at the gradient
VANISHED = max(1e-8, 10 * EPSILON)  # Stop when no slope is above this.
NEAR = max(1e-8, 100 * EPSILON)  # A mean cost this near to Newton's has converged.


def check_suits(examples: Examples, solver: str) -> None:
    if len(examples.classes) > 2:
        raise ValueError(f'y has {len(examples.classes)} classes, but solver "{solver}" takes two')
    if any(weight != 1 for weight in examples.weights):
        raise ValueError(f'solver "{solver}" takes no weights or trials: use solver="newton"')


def standardised(examples: Examples, scaled: Scaled, options: Options, separated: bool) -> Scaled:
    """The user's columns with a mean of 0 and a deviation of 1, if they are to have those."""
    centres, sizes = [0.0] * len(scaled.sizes), [1.0] * len(scaled.sizes)
    if (options.standardize or separated) and not counts_words(examples.source):
        means, spreads = moments(scaled, examples.counts)
        sizes = list(products(spreads, scaled.sizes))
        if options.fit_intercept:
            centres[1:] = list(Vector(products(means, scaled.sizes)) + scaled.centres)[1:]
    return rescaled(examples.columns(), centres, sizes, options.fit_intercept)


def descend(
    examples: Examples, seen: Scaled, newton: Optimum, options: Options, callback: "Callback | None"
) -> Optimum:
    """Newton's fit, found again on the columns `seen`. It says which to drop or to penalise."""
    m = len(examples.y)
    columns = [u if j in newton.terms else [0.0] * m for j, u in enumerate(seen.columns)][1:]
    X, y, w, b, _ = check_problem(transpose(columns), list(examples.y), [0] * len(columns), 0, 0)

    # The core penalises every column or none. A penalty along some axes is a step of our own.
    l2 = newton.ridge.l2 if newton.ridge.axes is None else 0.0
    axes = [Vector(axis[1:]) for axis in newton.ridge.axes or []]

    def pull(w: Vector) -> Vector:
        return sum([(axis @ w) / m * axis for axis in axes], 0 * w)

    def J(w: Vector, b: float) -> float:
        return cost(X, y, w, b, l2=l2) + w @ pull(w) / 2

    squares = [dot(column, column) / m for column in columns]
    safe_rate = 1 / ((sum(squares) + 1) / 4 + newton.ridge.l2 / m)  # 1 / the most curvature
    batch = options.solver == "gd"
    method = gradient_descent if batch else stochastic_descent
    limit = options.max_iter or (10_000 if batch else 1000)
    rows, labels = list(X), list(y)
    if not batch and not options.alpha:  # Going there and back cancels the sway of the last rows.
        rows, labels = rows + rows[::-1], labels + labels[::-1]
    done, slope = 0, 1.0
    while done < limit and slope > VANISHED:
        # At a fixed rate, single rows jostle the weights for ever. So ours falls steadily.
        alpha = options.alpha or safe_rate * (1 if batch else 0.5 * (0.005 / m) ** (done / limit))
        steps = 1 if axes else min(ROUND, limit - done)
        shrinkage = alpha * (1 if batch else len(rows)) * pull(w)
        w, b, _ = method(
            rows, labels, w, b, alpha, steps, l2=l2 * len(rows) / m,
            fit_intercept=options.fit_intercept, record_every=0, warn=False,
        )  # fmt: skip
        w, done = w - shrinkage, done + steps
        dw, db = gradient(X, y, w, b, l2=l2)
        slopes = [d / sqrt(s) for d, s in zip(dw + pull(w), squares) if s]  # free of units
        slope = max(map(abs, slopes + [db if options.fit_intercept else 0.0]))
        if callback:
            callback(done - 1, J(w, b))

    # A small slope proves little: along nearly collinear columns, the bottom may be far away.
    converged = newton.converged and J(w, b) - newton.cost / m <= NEAR
    loss = m * cost(X, y, w, b)
    return newton.but(weights=[[b] + list(w)], loss=loss, n_iter=done, converged=converged)
