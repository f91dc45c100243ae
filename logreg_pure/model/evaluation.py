"""How well some predictions did."""

from math import log

from .._support.ranking import area_under, sweep
from .._support.record import Record
from .._support.text import table, wrap
from .prediction import guess
from .records import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import Grid, Label

    # For each: its true class's place, its probabilities, and how many times it counts.
    Cases = Iterable[tuple[int | None, Any, float]]
    Ranked = tuple[list[int], list[float], list[float]]  # of two classes: y, P(second), counts

MAX_EXACT = 200_000  # distinct probabilities; to bound memory, later ones get four digits
SPREAD = 2.0**30  # A board hashes a float to its whole part, which is 0 for a probability.


class Evaluation(Record):
    """Print it for the report. Precision, recall and AUC are those of the second of two classes."""

    on: str  # which rows these are
    classes: "list[Label]"
    threshold: float
    rows: float
    unseen: float  # rows that are not scored, for want of a prediction or of a known label
    confusion: "list[list[float]]"
    accuracy: float
    majority: "Label"  # the commonest class in training
    baseline: float  # the accuracy of always guessing it
    log_loss: float
    precision: "float | None"
    recall: "float | None"
    auc: "float | None"
    ranking: "tuple[list[int], list[float], int, list[float]]"  # the arguments of `plot.roc`
    probabilities: "list[Any] | None"  # for each row, from cross-validation

    def __repr__(self) -> str:
        names = [str(label) for label in self.classes]
        cut = f", at threshold {self.threshold:g}" if len(names) == 2 else ""
        counts = [
            ["actual " + c] + [f"{n:.10g}" for n in row] for c, row in zip(names, self.confusion)
        ]
        lines = [f"On the {self.rows:.10g} {self.on} cases{cut}:"]
        lines += table([["predicted:"] + names] + counts)
        lines.append(
            f"Accuracy: {self.accuracy:.1%}   "
            + f"Baseline (always guess {self.majority}): {self.baseline:.1%}   "
            + f"Log loss: {self.log_loss:.4f}"
        )
        if self.auc is not None:
            lines.append(
                f"For {names[1]}: precision {self.precision:.3f}   recall {self.recall:.3f}   "
                + f"AUC {self.auc:.4f}"
            )
            lines += overlooked(self)
        if self.unseen:
            lines.append(
                f"Not scored, for want of a prediction or a known label: {self.unseen:.10g}"
            )
        return "\n".join(lines)


def overlooked(result: Evaluation) -> "list[str]":
    """A note, if a class has under a third of the cases and at most a fifth of them are found."""
    for k, row in enumerate(result.confusion):
        if 3 * sum(row) < result.rows and 5 * row[k] <= sum(row):
            return wrap(
                f"Note: This threshold finds only {row[k]:.10g} of the {sum(row):.10g} cases of "
                f"the rare class, {result.classes[k]}. To find more, {'lower' if k else 'raise'} "
                'the threshold, or fit with --balanced (in Python, class_weight="balanced").'
            )
    return []


def judge(
    classes: "list[Label]", class_counts: "list[float]", threshold: float, cases: "Cases", on: str
) -> "Evaluation | None":
    """None if no case has both a class and probabilities."""
    confusion, loss, unseen, (y, scores, counts) = add_up(cases, len(classes), threshold)
    rows, majority = sum(map(sum, confusion)), class_counts.index(max(class_counts))
    if not rows:
        return None
    two, found = len(classes) == 2, confusion[1][1]
    return Evaluation(
        on=on,
        classes=classes,
        threshold=threshold,
        rows=whole(rows),
        unseen=whole(unseen),
        confusion=[list(map(whole, row)) for row in confusion],
        accuracy=sum([row[k] for k, row in enumerate(confusion)]) / rows,
        majority=classes[majority],
        baseline=sum(confusion[majority]) / rows,
        log_loss=loss / rows,
        precision=found / (found + confusion[0][1] or 1) if two else None,
        recall=found / (found + confusion[1][0] or 1) if two else None,
        auc=area_under(sweep(y, scores, counts)) if 0 in y and 1 in y else None,
        ranking=(y, scores, 1, counts),
        probabilities=None,
    )


def add_up(cases: "Cases", classes: int, threshold: float) -> "tuple[Grid, float, float, Ranked]":
    """In one pass: (the confusion table, the loss, the cases not scored, those to rank)."""
    confusion, loss, unseen = [[0.0] * classes for _ in range(classes)], 0.0, 0.0
    seen: list[dict[float, float]] = [{}, {}]  # for each of two classes: P(second), and how often
    for k, p, count in cases:
        if k is None or p is None:
            unseen += count
            continue
        confusion[k][guess(p, threshold)] += count
        loss += -count * log(p[k]) if p[k] else float("inf")
        if classes == 2:
            key = SPREAD * (p[1] if len(seen[k]) < MAX_EXACT else float(f"{p[1]:.4g}"))
            seen[k][key] = seen[k].get(key, 0.0) + count
    y = [k for k in (0, 1) for _ in seen[k]]
    scores = [key / SPREAD for keys in seen for key in keys]
    return confusion, loss, unseen, (y, scores, [n for keys in seen for n in keys.values()])


def required(evaluation: "Evaluation | None", classes: "list[Label]") -> Evaluation:
    if evaluation is None:
        raise ValueError(f"no row to judge has both a prediction and a label among {classes}")
    return evaluation
