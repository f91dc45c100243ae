"""A fit, applied to named rows."""

from .._support.checks import check_list, check_rows, is_named, is_number
from .._support.compat import warn
from ..data.counts import cases_in, read_counts
from ..data.encoding import (
    STRAY,
    Encoding,
    Values,
    describe,
    plain_encoding,
    read_values,
    term_columns,
)
from ..data.frame import Frame, column_finder, frame_of, labels_of, where
from ..data.target import Classes, class_places
from .evaluation import Evaluation, judge, required
from .prediction import probabilities
from .records import Fit
from .scoring import encoding_of, value_scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import AnyRows, Column, Numbers


def framed(fit: Fit, X: "AnyRows") -> "tuple[Encoding, Frame]":
    """X as a frame, with the encoding that turns its columns into the model's terms."""
    encoding = encoding_of(fit)
    if not is_named(X):
        width = len(check_list(X[0], "X[0]")) if X and not is_number(X[0]) else 0
        are_terms = width == len(fit.feature_names) and not any(isinstance(v, str) for v in X[0])
        if are_terms and (encoding.named or width != len(encoding.inputs)):
            encoding = plain_encoding(fit.feature_names)
        if not width or all(spec.levels is None and spec.fill is None for spec in encoding.inputs):
            X = check_rows(X, len(encoding.inputs))
        if encoding.words is not None:
            raise ValueError("this model counts words, so each row must be a dict or a Counter")
    return encoding, frame_of(X, [spec.name for spec in encoding.inputs])


def checked_values(encoding: Encoding, frame: Frame) -> Values:
    """The frame's values. Text where a number belongs is an error."""
    values = read_values(encoding, frame)
    strays = [i for i, (kind, _) in values.faults.items() if kind == STRAY]
    if strays:
        raise ValueError(describe(frame, min(strays), values.faults[min(strays)]))
    return values


def named_scores(fit: Fit, X: "AnyRows") -> "list[Any]":
    """Each row's scores, with one warning for the rows that the model cannot read."""
    encoding, frame = framed(fit, X)
    values = checked_values(encoding, frame)
    if values.faults:
        first, m = min(values.faults), len(frame.places)
        outcome = f"{len(values.faults)} of {m} rows are filled as if a cell were missing"
        if values.skipped:
            outcome = (
                f"{len(values.skipped)} of {m} rows get None; with fill=True, all get an answer"
            )
        warn(f"{describe(frame, first, values.faults[first])}. In all, {outcome}.", depth=3)
    return value_scores(fit, encoding, values)


def cases_of(
    fit: Fit, frame: Frame, y: "Any", sample_weight: "Any" = None, trials: "Any" = None
) -> "list[tuple[int, int | None, float]]":
    """(a row, its place among the classes or None if that is unknown, how many times it counts).

    Trials, and a column of weights if the rows have it, are by default those of training.
    """
    encoding, find = encoding_of(fit), column_finder(frame)
    labels = labels_of(frame, y)
    if sample_weight is None and encoding.weight_column:
        sample_weight = find(encoding.weight_column)
    trials = encoding.trials if trials is None else trials
    cases = cases_in(frame, range(len(labels)), labels, read_counts(frame, sample_weight, trials))
    classes = Classes(labels=fit.classes, rest=encoding.rest)
    places = class_places(classes, [label for _, label, _ in cases])
    return [(i, k, count) for (i, _, count), k in zip(cases, places)]


def evaluate(
    fit: Fit, threshold: float, X: "AnyRows", y: "Any", sample_weight: "Any", trials: "Any"
) -> Evaluation:
    encoding, frame = framed(fit, X)
    scores = value_scores(fit, encoding, checked_values(encoding, frame))
    answers = list(probabilities(scores, len(fit.classes)))
    cases = [(k, answers[i], n) for i, k, n in cases_of(fit, frame, y, sample_weight, trials)]
    return required(judge(fit.classes, fit.class_counts, threshold, cases, "given"), fit.classes)


def readable_cases(fit: Fit, X: "AnyRows", y: "Any") -> "tuple[list[Numbers], list[int], Column]":
    """(the terms' columns, classes, counts) of the rows that the model can read."""
    encoding, frame = framed(fit, X)
    values, labels = checked_values(encoding, frame), labels_of(frame, y)
    cases = cases_of(fit, frame, labels)
    for i, k, _ in cases:
        if k is None and labels[i] is not None:
            raise ValueError(
                f"{where(frame, i)}: {labels[i]!r} is not among the classes {fit.classes}"
            )
    usable = [(i, k, count) for i, k, count in cases if k is not None and i not in values.skipped]
    if len(usable) < len(cases):
        lost = len(cases) - len(usable)
        warn(
            f"{lost} of {len(cases)} rows are left out, for a missing cell or an unseen level.",
            depth=3,
        )
    rows = [i for i, _, _ in usable]
    chosen = values.but(rows=len(rows), columns=[[u[i] for i in rows] for u in values.columns])
    terms = list(term_columns(encoding, chosen)) if rows else []
    if rows and encoding.words:
        from ..data.words import word_columns

        terms += word_columns([values.words[i] for i in rows], len(encoding.words))
    return terms, [k for _, k, _ in usable], [count for _, _, count in usable]
