"""Training: walk downhill on the cost, in steps whose size is set by the rate alpha.

gradient_descent     looks at every row, then takes one step
stochastic_descent   takes a small step after each row

Both return (w, b, history). The history holds the cost after the first step and after
every `record_every`-th from there, or nothing for 0; `callback(step, cost)` hears of each
entry as it is made. A run that ends above its starting cost warns, unless `warn` is false.
"""

from ._support.checks import check_count, check_problem, check_rate
from ._support.compat import dot
from ._support.random import visiting_orders
from ._support.run import Descent, Run
from .logistic import cost_at, gradient_at, scores, sigmoid
from .vector import Vector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._support.types import Callback, Numbers, Rows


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
    """Starting from w and b, repeat `num_iters` times:

        w = w - alpha ∂J/∂w
        b = b - alpha ∂J/∂b

    >>> w, b, history = gradient_descent([[1], [3]], [0, 1], [0], 0, alpha=1, num_iters=3)
    >>> [round(J, 3) for J in history]
    [0.588, 0.546, 0.515]
    """
    X, y, w, b, l2 = check_problem(X, y, w, b, l2)  # From here on, w is a Vector.
    alpha, num_iters = check_rate(alpha), check_count(num_iters, "num_iters")
    columns = list(zip(*X))
    z = scores(X, w, b)
    run = Run(cost_at(z, y, w, l2), record_every, callback, warn)

    for step in range(num_iters):
        dw, db = gradient_at(z, columns, y, w, l2)
        w = w - alpha * dw
        if fit_intercept:
            b = b - alpha * db
        z = scores(X, w, b)
        if run.is_due(step):
            run.record(step, cost_at(z, y, w, l2))

    return run.finish(w, b, cost_at(z, y, w, l2))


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
    """Starting from w and b, go through the rows `epochs` times, and after each row x:

        error = g(w · x + b) - y
        w = (1 - alpha l2 / m) w        if there is a penalty
        w = w - alpha error x
        b = b - alpha error

    Rows come in order; with a `seed`, each epoch shuffles them. To learn from a stream,
    pass each new row with the w and b that the last call returned.

    >>> stochastic_descent([[2, 4]], [1], w=[0, 0], b=0, alpha=0.5, epochs=1).w
    Vector([0.5, 1.0])
    """
    X, y, w, b, l2 = check_problem(X, y, w, b, l2)
    alpha, epochs = check_rate(alpha), check_count(epochs, "epochs")
    orders = visiting_orders(list(zip(X, y)), seed)
    shrink = 1 - alpha * l2 / len(y)

    def cost_of(w: "Numbers", b: float) -> float:
        return cost_at(scores(X, w, b), y, Vector(w), l2)

    run = Run(cost_of(w, b), record_every, callback, warn)

    for epoch in range(epochs):
        for x, label in next(orders):
            error = sigmoid(dot(w, x) + b) - label
            nudge = alpha * error
            if l2:
                w = [shrink * wj for wj in w]
            w = [wj - nudge * xj for wj, xj in zip(w, x)]  # much quicker than Vectors, row by row
            if fit_intercept:
                b = b - nudge
        if run.is_due(epoch):
            run.record(epoch, cost_of(w, b))

    return run.finish(Vector(w), b, cost_of(w, b))
