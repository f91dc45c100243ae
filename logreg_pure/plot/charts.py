"""The usual figures. A `model` is a LogisticRegression, or (w, b), or what a descent returns."""

from math import log

from .._support.checks import check_count, check_numbers
from .drawing import between
from .figure import Figure
from .view import View, view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import AnyRows, Grid, Label, Labels, Numbers


def cost_history(history: "Numbers", record_every: int = 1) -> Figure:
    """The cost against the step at which it was recorded."""
    every = check_count(record_every, "record_every", 1)
    history = check_numbers(history, "history")
    steps = range(0, len(history) * every, every)
    return Figure("The cost during training", "step", "cost").line(steps, history, "cost")


def fitted_curve(model: "Any", X: "AnyRows", y: "Labels | str") -> Figure:
    """For one input column: the probability curve over the data."""
    return curve(view_of(model, X, y))


def decision_boundary(model: "Any", X: "AnyRows", y: "Labels | str") -> Figure:
    """For two input columns: the data, over the region in which each class is predicted."""
    return boundary(view_of(model, X, y))


def precision_recall(y: "Labels", scores: "Numbers", positive: "Label" = None) -> Figure:
    """Precision against recall, as the threshold moves."""
    from ..metrics import precision_recall_curve

    points = precision_recall_curve(y, scores, positive)
    figure = Figure("Precision against recall", "recall", "precision")
    figure.line([point.recall for point in points], [point.precision for point in points], "model")
    return figure.line([0, 1], [points[0].precision] * 2, "guessing")


def figure_for(model: "Any", X: "AnyRows", y: "Labels | str", history: "Numbers") -> Figure:
    """Whichever of those shows the most about this model."""
    view = view_of(model, X, y)
    if len(view.names) <= 2:
        return curve(view) if len(view.names) == 1 else boundary(view)
    if len(view.classes) == 2:
        return precision_recall(view.y, [z for _, z in view.scores(view.columns)], 1)
    return cost_history(history)


def check_inputs(view: View, wanted: int) -> None:
    if len(view.names) != wanted:
        raise ValueError(
            f"the model reads {len(view.names)} columns, but this figure is for {wanted}"
        )


def curve(view: View) -> Figure:
    from ..softmax import softmax

    check_inputs(view, 1)
    figure = Figure("The fitted curve", view.names[0], "probability")
    figure.levels[0], (values,), two = view.levels[0], view.columns, len(view.classes) == 2
    for k, label in enumerate(view.classes):
        own = [x for x, other in zip(values, view.y) if other == k]
        figure.points(own, [k if two else -0.04 * (k + 1)] * len(own), label)
    xs = between(min(values), max(values))
    probabilities = [softmax(z) for z in view.scores([xs])]
    for k in range(1 if two else 0, len(view.classes)):
        figure.line(xs, [p[k] for p in probabilities], f"P({view.classes[k]})")
    return figure


def boundary(view: View) -> Figure:
    check_inputs(view, 2)
    figure = Figure("The decision boundary", view.names[0], view.names[1])
    for k, label in enumerate(view.classes):
        xs, ys = ([v for v, other in zip(u, view.y) if other == k] for u in view.columns)
        figure.points(xs, ys, label)

    p = view.threshold  # Of two classes, the second wins above the threshold's log odds.
    bar = log(p / (1 - p)) if 0 < p < 1 else (p - 0.5) * 1e30

    def scores(xs: "list[float]", y: float) -> "Grid":
        rows = view.scores([xs, [y] * len(xs)])
        return [[bar, z] for _, z in rows] if len(view.classes) == 2 else rows

    figure.regions, figure.levels = scores, view.levels
    return figure
