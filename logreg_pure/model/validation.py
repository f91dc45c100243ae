"""Fitting a model and judging it: on its own rows, or on rows that are kept from it."""

from .._support.checks import check_table, is_named
from .._support.compat import picker, warn
from .._support.splits import held_out
from ..data.encoding import read_values
from ..data.frame import take
from ..data.selection import Selection
from .applying import encoding_of, value_scores
from .estimator import LogisticRegression
from .evaluation import Evaluation, judge, required
from .named import choose, encoded
from .prediction import probabilities
from .records import Fit
from .training import train

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import AnyRows, Callback


def fit_and_evaluate(
    model: LogisticRegression,
    X: "AnyRows",
    y: "Any",
    holdout: "float | None" = None,
    seed: int = 0,
    callback: "Callback | None" = None,
) -> Evaluation:
    """Fit the model, and judge it on its training rows, or on a share that is held out."""
    X, options = check_table(X), model._options()
    training = test = choose(X, y, None, options)
    if holdout is not None:
        held = held_out(test.y, holdout, seed)
        training, test = (part(test, [h == wanted for h in held]) for wanted in (False, True))
    fit = train(encoded(training, options, is_named(X)), options, callback)
    cases = zip(test.y, predictions(fit, test), test.counts)
    on = "training" if holdout is None else "held-out"
    evaluation = required(judge(fit, options.threshold, cases, on), fit)
    if fit.notes:
        warn(" ".join(fit.notes), depth=1)
    model._adopt(fit)
    return evaluation


def part(selection: Selection, counts: "list[Any]") -> Selection:
    """The rows that have a count, each counting that many times."""
    rows = [i for i, count in enumerate(counts) if count]
    y, frame = list(picker(rows)(selection.y)), take(selection.frame, rows)
    return selection.but(frame=frame, y=y, counts=[float(counts[i]) for i in rows])


def predictions(fit: Fit, selection: Selection) -> "list[Any]":
    encoding = encoding_of(fit)
    scores = value_scores(fit, encoding, read_values(encoding, selection.frame))
    return list(probabilities(scores, len(fit.classes)))
