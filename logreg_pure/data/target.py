"""The classes that a target's cells stand for, and rows that are not data at all."""

import re

from .._support.labels import MAX_CLASSES
from .._support.record import Record
from .._support.text import listing, option
from .frame import Frame, where
from .levels import as_level, find_levels, in_order, level_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .._support.types import Cell, Label

TOTAL = re.compile(r"(grand )?totals?([^a-z]|$)|sum[^a-z0-9]*$")
LARGE = 5  # rows in a class
EDGE = 10  # rows at each end of a file


class Classes(Record):
    labels: "list[Label]"
    rest: bool  # whether the first stands for every label but the second


def find_classes(name: str, cells: "Sequence[Cell]", positive: "Label", as_given: bool) -> Classes:
    """The labels of plain rows stay `as_given`: in Python's own order, and with 1.0 not 1."""
    labels = sorted(set(cells)) if as_given else in_order(map(as_level, set(cells)))
    if float in map(type, map(as_level, labels)) or (
        len(labels) > MAX_CLASSES and positive is None
    ):
        raise ValueError(
            f"column {name!r} looks continuous ({listing(labels)}): a target needs 2 to "
            f"{MAX_CLASSES} classes, as text or whole numbers, or --trials if it is a count"
        )
    rest = positive is not None and len(labels) > 2
    if positive is not None:
        (k,) = find_levels(level_table(labels, {}), [positive])
        if k is None:
            raise ValueError(f"positive {positive!r} is not in column {name!r}: {listing(labels)}")
        labels = [f"not {labels[k]}" if rest else labels[1 - k], labels[k]]
    return Classes(labels=list(map(str, labels)) if str in map(type, labels) else labels, rest=rest)


def class_places(classes: Classes, cells: "Sequence[Cell]") -> "list[int | None]":
    """Each cell's place among the classes, or None if it is missing or none of them."""
    places = find_levels(level_table(classes.labels, {}), cells)
    if classes.rest:
        return [None if cell is None else k or 0 for cell, k in zip(cells, places)]
    return places


def check_edges(frame: Frame, name: str, cells: "Sequence[Cell]") -> None:
    """Refuse a class of one or two rows at an end of a file: it is likely a header or a total."""
    sizes: dict[Cell, int] = {}
    for cell in cells:
        sizes[cell] = sizes.get(cell, 0) + 1
    large = [cell for cell, n in sizes.items() if cell is not None and n >= LARGE]
    if not frame.file or len(large) < 2:
        return
    edge = edge_rows(frame, lambda i: cells[i] is None or sizes[cells[i]] <= 2)
    labels = [cells[i] for i in edge]
    odd = [i for i in edge if cells[i] is not None and labels.count(cells[i]) == sizes[cells[i]]]
    if not odd:
        return
    label, lines = as_level(cells[odd[0]]), [frame.file.lines[frame.places[i]] for i in odd]
    other_way = f"If it really is a class, pass {option('categorical', [name])}."
    if isinstance(label, str) and str not in map(type, large):
        other_way = f"Or mark the cell as missing, with {option('missing', [label])}."
    # No total would be at the top, but the one large value in a count of successes may be.
    is_count = not isinstance(label, str) and frame.places[odd[0]] < EDGE
    trials = "If the column counts successes, pass --trials and their number. " if is_count else ""
    raise ValueError(
        f"{where(frame, odd[0])}: {listing([label])} in column {name!r} would be a tiny class at "
        "the edge of the file, as a header, a total or a note would\n"
        f"{trials}To leave such lines out, pass {option('skip', lines)}. {other_way}"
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


def check_total(frame: Frame) -> None:
    """Refuse a row that begins with Total near the end of a file, unless others do too."""
    if not frame.file:
        return
    cells, end = frame.cells(frame.columns[0]), len(frame.file.lines) - 3
    totals = {cell for cell in set(cells) if isinstance(cell, str) and TOTAL.match(cell.lower())}
    rows = [i for i, cell in enumerate(cells) if cell in totals] if totals else []
    if rows and len(rows) == len(totals) and all(frame.places[i] >= end for i in rows):
        lines = [frame.file.lines[frame.places[i]] for i in rows]
        raise ValueError(
            f"{where(frame, rows[0])} looks like a row of totals, not data\n"
            f"To leave it out, pass {option('skip', lines)}. If it is data, reword its first cell."
        )
