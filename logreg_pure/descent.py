"""Training: walk downhill on the cost, in steps whose size is set by the rate alpha.

batch_steps          looks at every row, then takes one step
stochastic_steps     takes a small step after each row
gradient_descent     runs the first of those for a while
stochastic_descent   runs the second

The first two are the methods, and go on for ever. The last two check their input and hand over
to `follow`, which takes `count` steps and returns (w, b, history). The history holds the cost J
after the first step and after every `record_every`-th from there, or nothing for 0;
`callback(step, cost)` hears of each entry. A run that ends above its starting cost warns, unless
`warn` is false.
"""

from ._support.checks import check_count, check_problem, check_rate
from ._support.random import visiting_orders
from ._support.run import Descent, follow
from .logistic import cost, gradient, sigmoid
from .vector import Vector, dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ._support.types import Callback, Numbers, Rows

    Steps = Iterator[tuple[Vector, float]]  # one (w, b) after another


def batch_steps(
    X: "Rows", y: "Numbers", w: Vector, b: float, alpha: float, l2: float, fit_intercept: bool
) -> "Steps":
    """w = w - alpha ∂J/∂w and b = b - alpha ∂J/∂b, again and again."""
    while True:
        dw, db = gradient(X, y, w, b, l2=l2)
        w = w - alpha * dw
        if fit_intercept:
            b = b - alpha * db
        yield w, b


def stochastic_steps(
    X: "Rows",
    y: "Numbers",
    w: "Numbers",
    b: float,
    alpha: float,
    l2: float,
    fit_intercept: bool,
    seed: "int | None",
) -> "Steps":
    """The same step, on the gradient of one row x at a time. Yields after each pass, or epoch.

    error = g(w · x + b) - y
    w = (1 - alpha l2 / m) w - alpha error x
    b = b - alpha error
    """
    shrink = 1 - alpha * l2 / len(y)  # one row's share of the penalty
    for epoch in visiting_orders(list(zip(X, y)), seed):
        for x, label in epoch:
            error = sigmoid(dot(w, x) + b) - label
            nudge = alpha * error
            if l2:
                w = [shrink * wj for wj in w]
            w = [wj - nudge * xj for wj, xj in zip(w, x)]  # row by row, lists beat Vectors
            if fit_intercept:
                b = b - nudge
        yield Vector(w), b


def gradient_descent(
    X: "Rows",
    y: "Numbers",
    w: "Numbers",
    b: float,
    alpha: float,
    num_iters: int,
    *,
    l2: float = 0.0,
    record_every: int = 1,
    fit_intercept: bool = True,
    callback: "Callback | None" = None,
    warn: bool = True,
) -> Descent:
    """Starting from w and b, take `num_iters` batch steps.

    >>> w, b, history = gradient_descent([[1], [3]], [0, 1], [0], 0, alpha=1, num_iters=3)
    >>> [round(J, 3) for J in history]
    [0.588, 0.546, 0.515]
    """
    X, y, w, b, l2 = check_problem(X, y, w, b, l2)
    steps = batch_steps(X, y, w, b, check_rate(alpha), l2, fit_intercept)
    count = check_count(num_iters, "num_iters")

    def J(w: Vector, b: float) -> float:
        return cost(X, y, w, b, l2=l2)

    return follow(steps, count, J, (w, b), record_every, callback, warn)


def stochastic_descent(
    X: "Rows",
    y: "Numbers",
    w: "Numbers",
    b: float,
    alpha: float,
    epochs: int,
    *,
    l2: float = 0.0,
    record_every: int = 1,
    fit_intercept: bool = True,
    seed: "int | None" = None,
    callback: "Callback | None" = None,
    warn: bool = True,
) -> Descent:
    """Starting from w and b, go through the rows `epochs` times: in order, or shuffled by `seed`.

    To learn from a stream, pass each new row with the w and b that the last call returned.
    Each call applies all of its `l2`, so for a stream of m rows, one a call, pass l2 / m.

    >>> stochastic_descent([[2, 4]], [1], w=[0, 0], b=0, alpha=0.5, epochs=1).w
    Vector([0.5, 1.0])
    """
    X, y, w, b, l2 = check_problem(X, y, w, b, l2)
    steps = stochastic_steps(X, y, w, b, check_rate(alpha), l2, fit_intercept, seed)
    count = check_count(epochs, "epochs")

    def J(w: Vector, b: float) -> float:
        return cost(X, y, w, b, l2=l2)

    return follow(steps, count, J, (w, b), record_every, callback, warn)
