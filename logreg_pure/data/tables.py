"""Tables of counts: those that would be misread as one case to a row, and what comes with them."""

from .._support.text import listing, option, typed
from .counts import cases_in, totals
from .frame import Frame, has_one_value, origin, texts_in, where
from .records import Counts
from .screening import is_id, is_row_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .._support.types import Cell

NAMES = "count counts freq frequency n num number cases total totals trials"
MAX_COLUMNS = 12  # in a table of counts
MAX_ROWS = 1000  # in one whose counts have no telling name
NO_CHANCE = 16  # rows: in fewer, single cases may well not repeat
MAX_CODES = 12  # levels that are written as numbers


def are_counts(cells: "Sequence[Cell]") -> bool:
    return all(c is None or (not isinstance(c, str) and c >= 0 and c % 1 == 0) for c in cells)


def check_frequencies(frame: Frame, target: str, claimed: "set[str]") -> None:
    """Refuse a table with one row for each mixture of levels and class, and its count beside it.

    Read as single cases, such rows say that nothing matters. `claimed` columns are no counts.
    """
    labels, names = frame.cells(target), [name for name in frame.columns if name != target]
    named = [name for name in names if name.lower() in NAMES.split()]
    if len(names) > MAX_COLUMNS or (len(labels) > MAX_ROWS and not named):
        return
    names = [name for name in names if not (is_id(frame, name) or is_row_number(frame, name))]
    for name in named + names[::-1]:
        cells = frame.cells(name)
        if name in claimed or not are_counts(cells) or len(set(cells)) < 2:
            continue
        others = [other for other in names if other != name]
        factors = [other for other in others if 2 * len(set(frame.cells(other))) <= len(labels)]
        # Without a telling name, it must be all that stands beside the levels, and pass 1.
        could_count = factors == others and max(set(cells) - {None}) > 1
        if is_tabulation(list(map(frame.cells, factors)), labels, name in named, could_count):
            raise ValueError(
                f"{origin(frame)}this looks like a table of counts, with the number of cases in "
                f"column {name!r}\nIf so, pass --weights {typed(name)} (in Python, "
                f"sample_weight={name!r}). If each row is one case, name the columns to use, "
                f"as with {option('features', factors + [name])}."
            )


def is_tabulation(
    factors: "list[Sequence[Cell]]", labels: "Sequence[Cell]", named: bool, could_count: bool
) -> bool:
    """Whether no row repeats, and the mixtures of levels recur, once with each class."""
    m, mixtures = len(labels), len(set(zip(*factors)))
    if mixtures < 2 or len(set(zip(labels, *factors))) < m:
        return False
    most_recur, all_recur = 4 * mixtures <= 3 * m, mixtures * len(set(labels)) == m
    if named and most_recur:
        return True
    # A long run of numbers is more likely to name matched pairs than levels.
    are_levels = all(len(set(cells)) <= MAX_CODES or texts_in(cells) for cells in factors)
    return could_count and are_levels and (all_recur or (most_recur and m >= NO_CHANCE))


def check_successes(frame: Frame, target: str) -> None:
    """Refuse a count of successes: it has its trials beside it, or few rows to each value."""
    labels = frame.cells(target)
    classes = set(labels) - {None}
    if len(classes) < 2 or not are_counts(labels):
        return
    trials = [
        name
        for name in frame.columns
        if name != target and name.lower() in NAMES.split() and are_counts(frame.cells(name))
        if all(k is None or n is None or k <= n for k, n in zip(labels, frame.cells(name)))
    ]
    scattered = max(classes) - min(classes) >= len(classes) and 2 * len(classes) > len(labels)
    if not scattered and not (trials and len(classes) > 2):
        return
    advice = "If so, pass --trials and their number, or their column."
    j = frame.columns.index(target)
    if trials:
        advice = f"If they are out of {trials[0]!r}, pass {option('trials', trials[0])}."
    else:
        for name in frame.columns[j + 1 : j + 2] or frame.columns[j - 1 : j]:
            if are_counts(frame.cells(name)):
                advice += (
                    f" If {name!r} counts the failures, pass {option('trials', [target, name])}."
                )
    raise ValueError(
        f"{origin(frame)}column {target!r} ({listing(sorted(classes), 5)}) looks like a count of "
        f"successes\n{advice} If each value is a class, pass {option('categorical', [target])}."
    )


def made_from_counts(
    frame: Frame, names: "list[str]", labels: "Sequence[Cell]", counts: Counts
) -> "list[str]":
    """The columns that only say again what the counts do: failures, shares and the like."""
    known: list[Any] = [counts.weights]
    total = sum([weight or 0 for weight in counts.weights])
    shares = [(weight, total) for weight in counts.weights]
    if counts.trials and are_counts(labels):
        shares = list(zip(labels, counts.trials))
        known += [counts.trials, [None if None in (k, n) else n - k for k, n in shares]]
    fractions = [k / n if n and k is not None else None for k, n in shares]

    def says(name: str, values: "Sequence[Cell]", scale: int, rounding: float) -> bool:
        pairs = [pair for pair in zip(frame.cells(name), values) if None not in pair]
        return not has_one_value(pairs) and all(
            not isinstance(cell, str) and abs(cell - scale * value) <= scale * rounding
            for cell, value in pairs
        )

    return [
        name
        for name in names
        if not has_one_value(frame.cells(name))
        if any(says(name, values, 1, 0) for values in known)
        or any(says(name, fractions, scale, 0.0051) for scale in (1, 100))
    ]


def check_margins(
    frame: Frame, labels: "Sequence[Cell]", counts: Counts, spared: "set[str]"
) -> None:
    """Refuse a level, such as All, whose cases in each class are those of the others together."""
    cases = cases_in(frame, range(len(labels)), labels, counts)
    sizes = totals([label for _, label, _ in cases], [n for _, _, n in cases])
    for name in frame.columns[:MAX_COLUMNS]:
        cells = frame.cells(name)
        levels = texts_in(cells)
        if name in spared or not levels or not 2 < len(set(cells)) <= 100:
            continue
        own = totals([(cells[i], label) for i, label, _ in cases], [n for _, _, n in cases])
        for level in levels:
            if cases and all(2 * own.get((level, label), 0) == n for label, n in sizes.items()):
                rows = [i for i, cell in enumerate(cells) if cell == level]
                raise ValueError(
                    f"{where(frame, rows[0])}: {level!r} in column {name!r} looks like the total "
                    f"of its other levels\n{leave_out(frame, rows)} If it is a level like them, "
                    f"pass {option('categorical', [name])}."
                )


def leave_out(frame: Frame, rows: "list[int]") -> str:
    if not frame.file:
        return "Leave such rows out of X."
    lines = [frame.file.lines[frame.places[i]] for i in rows]
    return f"To leave such lines out, pass {option('skip', lines)}."
