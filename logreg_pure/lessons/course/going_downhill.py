"""Gradient descent. Try to find the largest rate at which the cost never rises."""

from ..._support.text import say
from ...descent import gradient_descent, stochastic_descent
from ...logistic import predict
from ...plot import Figure, cost_history, decision_boundary
from ..demo import X, y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show


def run(show: "Show") -> "Findings":
    say(
        "The gradient points uphill, so step the other way: w = w - alpha * dw, and the same",
        "for b. Here are 10,000 steps from zeros, at alpha = 0.9, on six invented points.",
    )
    w, b, history = gradient_descent(X, y, [0, 0], 0, 0.9, 10_000, record_every=50)
    found: Findings = {"w": w, "b": b, "history": history, "predictions": predict(X, w, b)}
    print(f"w = [{w[0]:.2f}, {w[1]:.2f}], b = {b:.2f}, predictions {found['predictions']}\n")
    show("cost", cost_history(history, record_every=50))
    show("boundary", decision_boundary((w, b), X, y))

    say(
        "Too small a rate crawls. Too large a rate leaps across the valley and back, so that",
        "the cost jumps about and where it ends is luck.",
    )
    figure = Figure("Three rates", "step", "cost")
    for alpha in 0.01, 0.9, 4:
        costs = found[alpha] = gradient_descent(X, y, [0, 0], 0, alpha, 13, warn=False).history
        print(f"alpha = {alpha:4g}: cost {costs[-1]:.3f} after 13 steps, at worst {max(costs):.3f}")
        figure.line(range(13), costs, f"alpha = {alpha:g}")
    print()
    show("rates", figure)

    say(
        "Stochastic descent steps after every row, so one pass over these data is six steps",
        "and not one. At the same rate of 0.3 it gets further for the same reading, though",
        "its steps answer to single rows and so wander a little.",
    )
    found["batch"] = gradient_descent(X, y, [0, 0], 0, 0.3, 40).history
    found["one row"] = stochastic_descent(X, y, [0, 0], 0, 0.3, 40, seed=1).history
    figure = Figure("The whole batch, or one row at a time", "pass over the data", "cost")
    for name in "batch", "one row":
        print(f"{name:7}: cost {found[name][-1]:.3f} after 40 passes")
        figure.line(range(40), found[name], name)
    print()
    show("stochastic", figure)
    return found
