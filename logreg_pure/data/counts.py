"""A row has a weight: the number of cases that it stands for, or of its successes and failures."""

from .frame import Frame
from .records import Counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from .._support.types import Cell
    from .records import Case


def read_counts(frame: Frame, sample_weight: "Any", trials: "Any") -> Counts:
    if sample_weight is None and trials is None:
        ones = [1.0] * len(frame.places)
        return Counts(
            weights=ones,
            trials=None,
            grouped=False,
            columns=[],
            weight_column=None,
            trials_from=None,
        )
    from .weights import checked_counts

    return checked_counts(frame, sample_weight, trials)


def cases_in(
    frame: Frame, rows: "Iterable[int]", labels: "Sequence[Cell]", counts: Counts
) -> "list[Case]":
    """The cases that these rows stand for. With trials, a label is a number of successes."""
    if counts.trials is None:
        return [(i, labels[i], counts.weights[i]) for i in rows if counts.weights[i]]
    from .weights import successes_and_failures

    return successes_and_failures(frame, rows, labels, counts)


def totals(cells: "Sequence[Cell]", counts: "Sequence[float]") -> "dict[Cell, float]":
    """How many cases have each value."""
    sizes: dict[Cell, float] = {}
    for cell, count in zip(cells, counts):
        if cell is not None:
            sizes[cell] = sizes.get(cell, 0.0) + count
    return sizes
