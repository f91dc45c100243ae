"""The classes that a target's cells stand for."""

from .._support.labels import MAX_CLASSES
from .._support.record import Record
from .._support.text import listing
from .levels import as_level, find_levels, in_order, level_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Cell, Label


class Classes(Record):
    labels: "list[Label]"
    rest: bool  # whether the first stands for every label but the second


def find_classes(name: str, cells: "Sequence[Cell]", positive: "Label", as_given: bool) -> Classes:
    """The labels of plain rows stay `as_given`: in Python's own order, and with 1.0 not 1."""
    labels = sorted(set(cells)) if as_given else in_order(map(as_level, set(cells)))
    has_fraction = float in map(type, map(as_level, labels))
    if has_fraction or (len(labels) > MAX_CLASSES and positive is None):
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
