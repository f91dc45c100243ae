"""The usual figures. A `model` is a LogisticRegression, or (w, b), or what a descent returns."""

from math import log

from .._support.checks import check_count, check_numbers
from .drawing import between
from .figure import Figure
from .view import View, view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .._support.types import AnyRows, Grid, Label, Labels, Numbers
    from .drawing import Series


def cost_history(history: "Numbers", record_every: int = 1) -> Figure:
    """The cost against the step at which it was recorded."""
    every = check_count(record_every, "record_every", 1)
    history = check_numbers(history, "history")
    steps = range(0, len(history) * every, every)
    return Figure("The cost during training", "step", "cost").line(steps, history, "cost")


def fitted_curve(
    model: "Any",
    X: "AnyRows",
    y: "Labels | str",
    span: "tuple[float, float] | None" = None,
    *,
    sample_weight: "Any" = None,
    trials: "Any" = None,
) -> Figure:
    """For one input column: the probability curve over the data, or over a (low, high) span."""
    from ..softmax import softmax

    view = view_of(model, X, y, sample_weight, trials)
    check_inputs(view, 1)
    ends = check_numbers(view.columns[0] if span is None else span, "span")
    if span is not None and (len(ends) != 2 or view.levels[0]):
        raise ValueError(f"span must be (low, high), for a column of numbers, not {span!r}")
    figure = Figure("The fitted curve", view.names[0], "probability")
    figure.levels[0], xs = view.levels[0], between(min(ends), max(ends))
    grouped = view.levels[0] or any(count != 1 for count in view.counts)
    for label, places, heights in (proportions if grouped else rug)(view):
        figure.points(places, heights, label)
    probabilities = [softmax(z) for z in view.scores([xs])]
    for k in drawn_classes(view):
        figure.line(xs, [p[k] for p in probabilities], f"P({view.classes[k]})")
    return figure


def drawn_classes(view: View) -> range:
    return range(1 if len(view.classes) == 2 else 0, len(view.classes))


def rug(view: View) -> "Iterator[Series]":
    """Each class's rows: at heights 0 and 1, or with more classes just below the axis."""
    for k, label in enumerate(view.classes):
        own = [x for x, other in zip(view.columns[0], view.y) if other == k]
        yield label, own, [k if len(view.classes) == 2 else -0.04 * (k + 1)] * len(own)


def proportions(view: View) -> "Iterator[Series]":
    """Each class's share of the cases at each value."""
    from .._support.ranking import ties

    groups = list(ties(view.columns[0]))[::-1]
    for k in drawn_classes(view):
        shares = [
            sum([view.counts[i] for i in rows if view.y[i] == k])
            / sum([view.counts[i] for i in rows])
            for _, rows in groups
        ]
        yield f"share of {view.classes[k]}", [x for x, _ in groups], shares


def decision_boundary(
    model: "Any", X: "AnyRows", y: "Labels | str", *, trials: "Any" = None
) -> Figure:
    """For two input columns: the data, over the region in which each class is predicted."""
    view = view_of(model, X, y, None, trials)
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


def roc(
    y: "Labels", scores: "Numbers", positive: "Label" = None, sample_weight: "Numbers | None" = None
) -> Figure:
    """The true positive rate against the false one, as the threshold moves."""
    from ..metrics import roc_auc, roc_curve

    points = roc_curve(y, scores, positive, sample_weight)
    area = roc_auc(y, scores, positive, sample_weight)
    figure = Figure("The ROC curve", "false positive rate", "true positive rate")
    figure.line(
        [point.fpr for point in points], [point.tpr for point in points], f"model: AUC {area:.3f}"
    )
    return figure.line([0, 1], [0, 1], "guessing")


def precision_recall(
    y: "Labels", scores: "Numbers", positive: "Label" = None, sample_weight: "Numbers | None" = None
) -> Figure:
    """Precision against recall, as the threshold moves."""
    from ..metrics import precision_recall_curve

    points = precision_recall_curve(y, scores, positive, sample_weight)
    figure = Figure("Precision against recall", "recall", "precision")
    figure.line([point.recall for point in points], [point.precision for point in points], "model")
    return figure.line([0, 1], [points[0].precision] * 2, "guessing")


def check_inputs(view: View, wanted: int) -> None:
    if len(view.names) != wanted:
        raise ValueError(
            f"the model reads {len(view.names)} columns, but this figure is for {wanted}"
        )
