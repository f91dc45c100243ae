"""How well some predictions did."""

from math import log

from .._support.record import Record
from .._support.text import table
from .prediction import guess
from .records import Fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import Label


class Evaluation(Record):
    """Print it for the report."""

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

    def __repr__(self) -> str:
        names = [str(label) for label in self.classes]
        cut = f", at threshold {self.threshold:g}" if len(names) == 2 else ""
        counts = [
            ["actual " + c] + [f"{n:.10g}" for n in row] for c, row in zip(names, self.confusion)
        ]
        lines = [f"On the {self.rows:.10g} {self.on} rows{cut}:"]
        lines += table([["predicted:"] + names] + counts)
        lines.append(
            f"Accuracy: {self.accuracy:.1%}   "
            + f"Baseline (always guess {self.majority}): {self.baseline:.1%}"
        )
        if self.unseen:
            lines.append(
                f"Not scored, for want of a prediction or a known label: {self.unseen:.10g}"
            )
        return "\n".join(lines)


def whole(count: float) -> float:
    return int(count) if count == int(count) else count


def judge(
    fit: Fit, threshold: float, cases: "Iterable[tuple[int | None, Any, float]]", on: str
) -> "Evaluation | None":
    """Judge cases of (the true class's place, the probabilities, how many times it counts).

    None if no case has both a class and probabilities.
    """
    confusion = [[0.0] * len(fit.classes) for _ in fit.classes]
    loss = unseen = 0.0
    for k, p, count in cases:
        if k is None or p is None:
            unseen += count
        else:
            confusion[k][guess(p, threshold)] += count
            loss += -count * log(p[k]) if p[k] else float("inf")
    rows = sum(map(sum, confusion))
    if not rows:
        return None
    majority = fit.class_counts.index(max(fit.class_counts))
    return Evaluation(
        on=on,
        classes=fit.classes,
        threshold=threshold,
        rows=whole(rows),
        unseen=whole(unseen),
        confusion=[list(map(whole, row)) for row in confusion],
        accuracy=sum([row[k] for k, row in enumerate(confusion)]) / rows,
        majority=fit.classes[majority],
        baseline=sum(confusion[majority]) / rows,
        log_loss=loss / rows,
    )


def required(evaluation: "Evaluation | None", fit: Fit) -> Evaluation:
    if evaluation is None:
        raise ValueError(f"no row to judge has both a prediction and a label among {fit.classes}")
    return evaluation
