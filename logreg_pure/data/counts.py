"""A row has a weight: the number of cases that it stands for, or of its successes and failures."""

from math import log

from .._support.checks import check_list, check_several, is_number
from .._support.record import Record
from .._support.special import log_gamma
from .._support.text import listing
from .frame import Frame, as_cells, check_settled, find_columns, where

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from .._support.types import Cell

    Case = tuple[int, Cell, float]  # a row, a label, and how many times the row has that label


class Counts(Record):
    """For each row. None marks a missing cell."""

    weights: "Sequence[Cell]"
    trials: "Sequence[Cell] | None"
    grouped: bool  # whether either was given
    columns: "list[str]"  # from which those came
    # The same arguments, if they would suit other rows too: a number, or names.
    weight_column: "str | None"
    trials_from: "int | list[str] | None"


def read_counts(frame: Frame, sample_weight: "Any", trials: "Any") -> Counts:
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
        weights=weights,
        trials=each,
        grouped=sample_weight is not None or trials is not None,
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


def cases_in(
    frame: Frame, rows: "Iterable[int]", labels: "Sequence[Cell]", counts: Counts
) -> "list[Case]":
    """The cases that these rows stand for. With trials, a label is a number of successes."""
    if counts.trials is None:
        return [(i, labels[i], float(counts.weights[i])) for i in rows if counts.weights[i]]
    check_amounts(frame, labels, "the count of successes", True)
    cases = []
    for i in rows:
        weight, successes, n = counts.weights[i], labels[i], counts.trials[i]
        if None in (weight, successes, n):
            continue
        if successes > n:
            raise ValueError(
                f"{where(frame, i)}: {successes:g} successes are more than its {n:g} trials"
            )
        cases += [(i, 0, float(weight * (n - successes))), (i, 1, float(weight * successes))]
    return [case for case in cases if case[2]]


def group_constants(
    rows: "Iterable[int]", labels: "Sequence[Cell]", counts: Counts
) -> "tuple[float, float]":
    """For R's figures on groups: (the least loss that a model could have, Σ log (n choose k))."""
    least = log_ways = 0.0
    if counts.trials is None:
        return least, log_ways
    for i in rows:
        weight, k, n = counts.weights[i], labels[i], counts.trials[i]
        if 0 < k < n:
            least -= weight * (k * log(k / n) + (n - k) * log((n - k) / n))
            log_ways += weight * (log_gamma(n + 1) - log_gamma(k + 1) - log_gamma(n - k + 1))
    return least, log_ways
