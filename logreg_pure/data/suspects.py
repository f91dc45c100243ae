"""Rows that are not data, and targets that are not classes: found before they are fitted."""

import re

from .._support.text import listing, option
from .counts import totals
from .frame import Frame, check_settled, texts_in, where
from .levels import as_level
from .records import Counts
from .screening import check_strays
from .tables import check_frequencies, check_successes, leave_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .._support.types import Cell

TOTAL = re.compile(r"(grand |sub-? ?)?totals?([^a-z]|$)|sum[^a-z0-9]*$")
LARGE = 5  # rows in a class
EDGE = 10  # rows at each end of a file


def check_target(
    frame: Frame, target: "str | None", given: Counts, categories: "set[str]", claimed: "set[str]"
) -> None:
    """Refuse what would make classes, or single cases, of things that are not."""
    if frame.columns and frame.columns[0] not in categories:
        check_total(frame, target)
    if not target:
        return
    check_settled(frame, target)
    if given.trials is None and target not in categories:
        check_successes(frame, target)
        check_edges(frame, target, frame.cells(target))
        check_strays(frame, target, frame.cells(target), is_target=True)
    if not given.grouped:
        check_frequencies(frame, target, claimed)


def check_edges(frame: Frame, name: str, cells: "Sequence[Cell]") -> None:
    """Refuse a class of one or two rows at an end of a file: it is likely a header or a total."""
    sizes = totals(cells, [1] * len(cells))
    large = [cell for cell, n in sizes.items() if n >= LARGE]
    if not frame.file or len(large) < 2:
        return
    edge = edge_rows(frame, lambda i: cells[i] is None or sizes[cells[i]] <= 2)
    labels = [cells[i] for i in edge]
    odd = [i for i in edge if cells[i] is not None and labels.count(cells[i]) == sizes[cells[i]]]
    if not odd:
        return
    label = as_level(cells[odd[0]])
    other_way = f"If it really is a class, pass {option('categorical', [name])}."
    if isinstance(label, str) and str not in map(type, large):
        other_way = f"Or mark the cell as missing, with {option('missing', [label])}."
    # No total would be at the top, but the one large value in a count of successes may be.
    is_count = not isinstance(label, str) and frame.places[odd[0]] < EDGE
    trials = "If the column counts successes, pass --trials and their number. " if is_count else ""
    raise ValueError(
        f"{where(frame, odd[0])}: {listing([label])} in column {name!r} would be a tiny class at "
        "the edge of the file, as a header, a total or a note would\n"
        f"{trials}{leave_out(frame, odd)} {other_way}"
    )


def edge_rows(frame: Frame, is_odd: "Callable[[int], bool]") -> "list[int]":
    """The unbroken runs of odd rows at the top and the bottom of the frame's file."""
    last = len(frame.file.lines) - 1 if frame.file else 0
    rows = {place: i for i, place in enumerate(frame.places) if min(place, last - place) < EDGE}
    found = set()
    for places in range(EDGE), range(last, last - EDGE, -1):
        for place in places:
            if place not in rows or not is_odd(rows[place]):
                break
            found.add(rows[place])
    return sorted(found)


def check_total(frame: Frame, target: "str | None") -> None:
    """Refuse rows that begin with Total, if they end the table or have labels all of their own."""
    name, m = frame.columns[0], len(frame.file.lines) if frame.file else len(frame.places)
    cells = frame.cells(name)
    marks = {text for text in texts_in(cells) if TOTAL.match(text.lower())}
    if not marks:
        return
    rows = [i for i, cell in enumerate(cells) if cell in marks]
    labels = frame.cells(target) if target and target != name else [0] * len(cells)
    usual = {label for cell, label in zip(cells, labels) if cell not in marks}
    at_the_end = len(rows) == len(marks) and all(frame.places[i] >= m - 3 for i in rows)
    if at_the_end or not any(labels[i] in usual for i in rows):
        raise ValueError(
            f"{where(frame, rows[0])} looks like a row of totals, not data\n"
            + leave_out(frame, rows)
            + f" If it is data, pass {option('categorical', [name])}."
        )
