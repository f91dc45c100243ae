"""The usual figures. A `model` is a LogisticRegression, or (w, b), or what a descent returns."""

from math import log

from .._support.checks import check_count, check_lengths, check_model, check_numbers, check_rows
from .._support.labels import check_labels, class_indices
from ..logistic import predict_proba
from ..metrics import precision_recall_curve
from .figure import Figure, between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import Label, Labels, Numbers, Rows
    from ..model import LogisticRegression


def cost_history(history: "Numbers", record_every: int = 1) -> Figure:
    """The cost against the step at which it was recorded."""
    every = check_count(record_every, "record_every", 1)
    history = check_numbers(history, "history")
    steps = range(0, len(history) * every, every)
    return Figure("The cost during training", "step", "cost").line(steps, history, "cost")


def fitted_curve(model: "Any", X: "Rows", y: "Labels") -> Figure:
    """For one feature: the probability curve over the data."""
    view = _View(model, X, y, features=1)
    figure = Figure("The fitted curve", view.names[0], "probability")
    xs = between(min([x for (x,) in view.X]), max([x for (x,) in view.X]))
    grid, two = [[x] for x in xs], len(view.classes) == 2
    for k, label in enumerate(view.classes):
        own = [x for (x,) in view.rows_of(k)]
        figure.points(own, [k if two else -0.04 * (k + 1)] * len(own), label)
    if two:
        return figure.line(xs, predict_proba(grid, view.W[0], view.b[0]), f"P({view.classes[1]})")
    for label, curve in zip(view.classes, zip(*model.predict_proba(grid))):
        figure.line(xs, curve, f"P({label})")
    return figure


def decision_boundary(model: "Any", X: "Rows", y: "Labels") -> Figure:
    """For two features: the data, over the region in which each class is predicted."""
    view = _View(model, X, y, features=2)
    figure = Figure("The decision boundary", view.names[0], view.names[1])
    for k, label in enumerate(view.classes):
        rows = view.rows_of(k)
        figure.points([x for x, _ in rows], [x for _, x in rows], label)
    figure.planes = [[b] + w for b, w in zip(view.b, view.W)]
    if len(view.classes) == 2:  # The second class wins above the threshold's log odds.
        p = view.threshold
        figure.planes.insert(0, [log(p / (1 - p)) if 0 < p < 1 else (p - 0.5) * 1e30, 0.0, 0.0])
    return figure


def precision_recall(y: "Labels", scores: "Numbers", positive: "Label" = None) -> Figure:
    """Precision against recall, as the threshold moves."""
    curve = precision_recall_curve(y, scores, positive)
    figure = Figure("Precision against recall", "recall", "precision")
    figure.line([point.recall for point in curve], [point.precision for point in curve], "model")
    return figure.line([0, 1], [curve[0].precision] * 2, "guessing")


def figure_for(model: "LogisticRegression", X: "Rows", y: "Labels", history: "Numbers") -> Figure:
    """Whichever of those shows the most about this model."""
    features = len(model.feature_names_)
    if features <= 2:
        return (fitted_curve if features == 1 else decision_boundary)(model, X, y)
    if len(model.classes_) == 2:
        return precision_recall(y, model.decision_function(X), model.classes_[1])
    return cost_history(history)


class _View:
    """Either kind of model, checked against its data."""

    def __init__(self, model: "Any", X: "Rows", y: "Labels", features: int) -> None:
        self.X, labels = check_rows(X), check_labels(y)
        check_lengths(labels, self.X, "X")
        if len(self.X[0]) != features:
            raise ValueError(f"X has {len(self.X[0])} columns, but this figure is for {features}")
        if isinstance(model, (tuple, list)):
            _, w, b = check_model(X, model[0], model[1])
            self.W, self.b, self.threshold = [list(w)], [b], 0.5
            self.classes: list[Label] = [0, 1]
            self.names = ["x1", "x2"]
        else:
            model.predict(self.X[:1])  # which refuses if it is unfitted, or for other rows
            self.W, self.b, self.threshold = model.coef_, model.intercept_, model.threshold
            self.classes, self.names = model.classes_, model.feature_names_
        self.y = class_indices(labels, self.classes)

    def rows_of(self, k: int) -> "list[Numbers]":
        return [row for row, other in zip(self.X, self.y) if other == k]
