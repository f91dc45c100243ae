"""A model with its data, as a figure needs them, whatever kind of model and rows they are."""

from .._support.checks import check_lengths, check_parameters, check_rows, check_table, is_named
from .._support.compat import transpose
from .._support.labels import check_labels, class_indices
from .._support.record import Record
from ..vector import dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .._support.types import AnyRows, Column, Grid, Label


class View(Record):
    names: "list[str]"  # of the input columns
    levels: "list[list[str] | None]"  # of each that is a category, whose values are then places
    columns: "list[Column]"
    classes: "list[Label]"
    y: "Sequence[int]"
    counts: "Column"
    threshold: float
    scores: "Callable[[list[Column]], Grid]"  # for rows given by column: every class's score


def view_of(model: "Any", X: "AnyRows", y: "Any", sample_weight: "Any", trials: "Any") -> View:
    """A `model` is a LogisticRegression, or (w, b), or what a descent returns."""
    X = check_table(X)
    counted = sample_weight is not None or trials is not None
    if isinstance(model, (tuple, list)):
        if counted:
            raise ValueError("weights and trials are for a LogisticRegression, not for (w, b)")
        w, b = check_parameters(model[0], model[1])
        rows = check_rows(X, len(w))
        names = [f"x{j + 1}" for j in range(len(w))]
        return plain_view(rows, y, names, [0, 1], [[b] + list(w)], 0.5)
    fit = model._fit()
    if fit.source or is_named(X) or counted:
        return named_view(fit, X, y, sample_weight, trials, model.threshold)
    rows = check_rows(X, len(fit.coef[0]))
    weights = [[b] + w for b, w in zip(fit.intercept, fit.coef)]
    return plain_view(rows, y, fit.feature_names, fit.classes, weights, model.threshold)


def plain_view(
    rows: "list[Column]",
    y: "Any",
    names: "list[str]",
    classes: "list[Label]",
    weights: "Grid",
    threshold: float,
) -> View:
    labels = check_labels(y)
    check_lengths(labels, rows, "X")
    if len(weights) == 1:
        weights = [[0.0] * len(weights[0])] + weights
    return View(
        names=names,
        levels=[None] * len(names),
        columns=transpose(rows),
        classes=classes,
        y=class_indices(labels, classes),
        counts=[1.0] * len(rows),
        threshold=threshold,
        scores=lambda columns: [[dot(w, (1.0,) + x) for w in weights] for x in zip(*columns)],
    )


def named_view(
    fit: "Any", X: "AnyRows", y: "Any", sample_weight: "Any", trials: "Any", threshold: float
) -> View:
    """The rows that the model can read, and whose labels it knows."""
    from ..data.encoding import Values
    from ..model.applying import cases_of, checked_values, framed
    from ..model.scoring import value_scores

    fit = fit.but(curvature=None, directions=None)  # which a figure need not keep alive
    encoding, frame = framed(fit, X)
    if encoding.words:
        raise ValueError("a model of word counts has too many columns to draw")
    values = checked_values(encoding, frame)
    cases = [
        (i, k, n)
        for i, k, n in cases_of(fit, frame, y, sample_weight, trials)
        if k is not None and i not in values.skipped
    ]
    if not cases:
        raise ValueError(f"no row is complete and has a label among {fit.classes}")

    def scores(columns: "list[Column]") -> "Grid":
        inputs = [list(map(round, u)) if s.levels else u for u, s in zip(columns, encoding.inputs)]
        points = Values(rows=len(inputs[0]), columns=inputs, words=[], faults={}, skipped=set())
        rows = value_scores(fit, encoding, points)
        return [[0.0, z] for z in rows] if len(fit.classes) == 2 else rows

    return View(
        names=[spec.name for spec in encoding.inputs],
        levels=[spec.levels and list(map(str, spec.levels)) for spec in encoding.inputs],
        columns=[[column[i] for i, _, _ in cases] for column in values.columns],
        classes=fit.classes,
        y=[k for _, k, _ in cases],
        counts=[count for _, _, count in cases],
        threshold=threshold,
        scores=scores,
    )
