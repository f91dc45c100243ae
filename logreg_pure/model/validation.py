"""Fitting a model and judging it: on its own rows, or on rows that are kept from it."""

from .._support.checks import check_table, is_named
from .._support.compat import picker, warn
from .._support.splits import fold_numbers, held_out
from ..data.encoding import read_values
from ..data.frame import take
from ..data.selection import Selection
from .estimator import LogisticRegression
from .evaluation import Evaluation, judge, required
from .named import choose, encoded
from .prediction import probabilities
from .records import Fit, class_sizes
from .scoring import encoding_of, value_scores
from .training import train

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import AnyRows, Callback

MAX_CASES = 2_000_000  # that weighted rows may stand for, if they are to be split


def fit_and_evaluate(
    model: LogisticRegression,
    X: "AnyRows",
    y: "Any",
    holdout: "float | None" = None,
    seed: int = 0,
    callback: "Callback | None" = None,
    *,
    sample_weight: "Any" = None,
    trials: "Any" = None,
) -> Evaluation:
    """Fit the model, and judge it on its training rows, or on a share that is held out."""
    X, options = check_table(X), model._options()
    training = test = choose(X, y, None, sample_weight, trials, options)
    if holdout is not None:
        cases = single_cases(test)
        held = held_out([test.y[i] for i, _ in cases], holdout, seed)
        training, test = divided(test, cases, held)
    fit = train(encoded(training, options, is_named(X)), options, callback)
    judged = zip(test.y, predictions(fit, test), test.counts)
    on = "training" if holdout is None else "held-out"
    evaluation = required(
        judge(fit.classes, fit.class_counts, options.threshold, judged, on), fit.classes
    )
    if fit.notes:
        warn(" ".join(fit.notes), depth=1)
    model._adopt(fit)
    return evaluation


def cross_validate(
    model: LogisticRegression,
    X: "AnyRows",
    y: "Any",
    folds: int = 5,
    seed: int = 0,
    callback: "Callback | None" = None,
    *,
    sample_weight: "Any" = None,
    trials: "Any" = None,
) -> Evaluation:
    """Judge each row by a copy of the model that has learnt from the other folds alone."""
    X, options = check_table(X), model._options()
    everything = choose(X, y, None, sample_weight, trials, options)
    cases = single_cases(everything)
    labels = [everything.y[i] for i, _ in cases]
    for k, label in enumerate(everything.classes.labels):
        if labels.count(k) < 2:
            raise ValueError(f"the class {label!r} has one row, so one fold could not learn it")
    numbers, judged, notes = fold_numbers(labels, folds, seed), [], list(everything.remarks)
    answers: list[Any] = [None] * len(X)
    for fold in range(int(folds)):
        training, test = divided(everything, cases, [number == fold for number in numbers])
        fit = train(encoded(training, options, is_named(X)), options, callback)
        notes += [note for note in fit.notes if note not in notes]
        for row, k, p, count in zip(test.rows, test.y, predictions(fit, test), test.counts):
            judged.append((k, p, count))
            answers[row] = answers[row] or p
        del fit  # A board has no room for two.
    if notes:
        warn(" ".join(notes), depth=1)
    classes = everything.classes.labels
    sizes = class_sizes(everything.y, everything.counts, len(classes))
    evaluation = judge(classes, sizes, options.threshold, judged, "cross-validated")
    return required(evaluation, classes).but(probabilities=answers)


def single_cases(selection: Selection) -> "list[tuple[int, float]]":
    """(row, count) for each thing that a split keeps whole. Whole counts are repeated rows."""
    counts = selection.counts
    if any(count % 1 for count in counts):
        return list(enumerate(counts))
    if sum(counts) > max(MAX_CASES, len(counts)):
        raise ValueError(
            f"{sum(counts):,.0f} cases are past the limit of {MAX_CASES:,} for a split"
        )
    return [case for i, count in enumerate(counts) for case in [(i, 1.0)] * int(count)]


def divided(
    selection: Selection, cases: "list[tuple[int, float]]", held: "list[bool]"
) -> "tuple[Selection, Selection]":
    """(the cases that are not held out, those that are)."""
    counts = [0.0] * len(selection.y), [0.0] * len(selection.y)
    for (i, count), is_held in zip(cases, held):
        counts[int(is_held)][i] += count
    return part(selection, counts[0]), part(selection, counts[1])


def part(selection: Selection, counts: "list[float]") -> Selection:
    """The rows that have a count, each counting that many times."""
    rows = [i for i, count in enumerate(counts) if count]
    pick = picker(rows)
    return selection.but(
        frame=take(selection.frame, rows),
        y=list(pick(selection.y)),
        counts=list(pick(counts)),
        rows=pick(selection.rows),
        groups=None,  # They are broken up.
    )


def predictions(fit: Fit, selection: Selection) -> "list[Any]":
    encoding = encoding_of(fit)
    scores = value_scores(fit, encoding, read_values(encoding, selection.frame))
    return list(probabilities(scores, len(fit.classes)))
