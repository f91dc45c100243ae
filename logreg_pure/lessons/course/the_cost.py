"""The cost. Try to find a b that beats -3."""

from ..._support.text import say
from ...logistic import cost, loss, predict_proba
from ...plot import Figure, between
from ..demo import X, y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show


def log_loss(b: float) -> float:
    return cost(X, y, [1, 1], b)


def squared_error(b: float) -> float:
    return sum([(p - label) ** 2 for p, label in zip(predict_proba(X, [1, 1], b), y)]) / len(y)


def run(show: "Show") -> "Findings":
    say(
        "The loss of one row is minus the log of the probability given to its true label.",
        "It is near 0 when the model is sure and right, and has no limit when sure and wrong.",
    )
    zs = between(-5, 5)
    figure = Figure("The loss of one row", "score z", "loss")
    for label in 0, 1:
        figure.line(zs, [loss(z, label) for z in zs], f"y = {label}")
    show("loss", figure)

    say("The cost is the mean loss. With w = [1, 1], on six invented points:")
    found: Findings = {b: log_loss(b) for b in (-3, -4)}
    figure = Figure("Two boundaries (invented data)", "x1", "x2")
    for label in 0, 1:
        rows = [row for row, other in zip(X, y) if other == label]
        figure.points([row[0] for row in rows], [row[1] for row in rows], f"y = {label}")
    for b in -3, -4:
        figure.line([0, -b], [-b, 0], f"b = {b}: cost {found[b]:.4f}")  # where x1 + x2 + b = 0
    show("boundaries", figure)

    say(
        "The boundary that parts the classes has the lower cost. But why not squared error?",
        "A convex cost is a bowl: between any two points it stays below the straight line",
        "that joins them. Test that at b = 2, halfway from b = -2 to b = 6:",
    )
    bs = between(-12, 6)
    figure = Figure("Each cost, as a share of its largest value", "b", "share")
    for name, J in ("log loss", log_loss), ("squared error", squared_error):
        curve, chord = found[name] = J(2), (J(-2) + J(6)) / 2
        side = "below" if curve <= chord else "ABOVE"
        print(f"{name:13}: {curve:.3f}, {side} the line's {chord:.3f}")
        costs = [J(b) for b in bs]
        figure.line(bs, [value / max(costs) for value in costs], name)
    print()
    show("convexity", figure)
    say(
        "Squared error through a sigmoid is not convex. It goes flat where the model is most",
        "wrong, and leaves descent no slope to follow. Log loss is convex everywhere.",
    )
    return found
