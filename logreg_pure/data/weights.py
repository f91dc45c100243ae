"""Reading and checking `sample_weight` and `trials`, for the rows that have them."""

from math import log

from .._support.checks import check_list, check_several, is_number
from .._support.special import log_gamma
from .._support.text import listing
from .frame import Frame, as_cells, check_settled, find_columns, where
from .records import Counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from .._support.types import Cell
    from .records import Case


def checked_counts(frame: Frame, sample_weight: "Any", trials: "Any") -> Counts:
    m, weight_columns, trial_columns = len(frame.places), [], []
    weights: Sequence[Cell] = [1.0] * m
    if isinstance(sample_weight, str):
        weight_columns = find_columns(frame, [sample_weight])
        weights = amounts_in(frame, weight_columns[0], False)
    elif sample_weight is not None:
        weights = given_amounts(frame, sample_weight, "sample_weight", False)

    each = None if trials is None else check_several(trials, "trials")
    if each and all(isinstance(name, str) for name in each):
        trial_columns = find_columns(frame, each)
        parts = [amounts_in(frame, name, True) for name in trial_columns]
        each = [None if None in row else sum(row) for row in zip(*parts)]
    elif each is not None:
        each = list(given_amounts(frame, each * m if is_number(trials) else each, "trials", True))
    return Counts(
        weights=[weight and float(weight) for weight in weights],
        trials=each,
        grouped=True,
        columns=weight_columns + trial_columns,
        weight_column=weight_columns[0] if weight_columns else None,
        trials_from=trial_columns or (int(each[0]) if each and is_number(trials) else None),
    )


def amounts_in(frame: Frame, name: str, whole: bool) -> "Sequence[Cell]":
    check_settled(frame, name)
    return check_amounts(frame, frame.cells(name), f"column {name!r}", whole)


def given_amounts(frame: Frame, values: "Any", name: str, whole: bool) -> "Sequence[Cell]":
    cells = as_cells(check_list(values, name))
    if len(cells) != len(frame.places):
        raise ValueError(f"X has {len(frame.places)} rows, but {name} has {len(cells)} values")
    return check_amounts(frame, cells, name, whole)


def check_amounts(
    frame: Frame, cells: "Sequence[Cell]", source: str, whole: bool
) -> "Sequence[Cell]":
    for i, cell in enumerate(cells):
        if cell is not None and (isinstance(cell, str) or cell < 0 or (whole and cell % 1)):
            kind = "a whole number" if whole else "a number"
            raise ValueError(
                f"{where(frame, i)}: {listing([cell])} in {source} must be {kind}, from 0 up"
            )
    return cells


def successes_and_failures(
    frame: Frame, rows: "Iterable[int]", labels: "Sequence[Cell]", counts: Counts
) -> "list[Case]":
    check_amounts(frame, labels, "the count of successes", True)
    cases, trials = [], counts.trials or ()
    for i in rows:
        weight, k, n = counts.weights[i], labels[i], trials[i]
        if None in (weight, k, n):
            continue
        if k > n:
            raise ValueError(f"{where(frame, i)}: {k:g} successes are more than its {n:g} trials")
        cases += [(i, 0, float(weight * (n - k))), (i, 1, float(weight * k))]
    return [case for case in cases if case[2]]


def group_constants(
    rows: "Iterable[int]", labels: "Sequence[Cell]", counts: Counts
) -> "tuple[float, float]":
    """For R's figures on groups: (the least loss that a model could have, Σ log (n choose k))."""
    least = log_ways = 0.0
    trials = counts.trials or ()
    for i in rows:
        weight, k, n = counts.weights[i], labels[i], trials[i]
        if 0 < k < n:
            least -= weight * (k * log(k / n) + (n - k) * log((n - k) / n))
            log_ways += weight * (log_gamma(n + 1) - log_gamma(k + 1) - log_gamma(n - k + 1))
    return least, log_ways
