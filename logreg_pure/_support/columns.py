"""Columns that may be sparse, handled without loading sparse.py unless it pays."""

from .compat import as_column
from .matrix import Matrix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .types import Column, Numbers

FEW = 8  # columns: with fewer, skipping zeros does not pay


def stored(column: "Any") -> "Column":
    """The column itself, or just the values that a sparse one keeps."""
    values: Column = getattr(column, "values", column)
    return values


def restored(column: "Any", values: "Column") -> "Numbers":
    """The column, with these in place of its stored values."""
    result: Numbers = values if stored(column) is column else column.with_values(values)
    return result


def at_stored(column: "Any", v: "Column") -> "Column":
    """The entries of v that go with a column's stored values."""
    return v if stored(column) is column else [v[i] for i in column.places]


def matrix_of(columns: "Sequence[Numbers]") -> Matrix:
    """A Matrix, or with many columns one that skips their zeros."""
    unboxed = not any(isinstance(u, list) or stored(u) is not u for u in columns)  # on a board
    if len(columns) < FEW or unboxed:
        return Matrix([u if stored(u) is u else as_column(u) for u in columns])
    from .sparse import skipping_zeros

    return skipping_zeros(columns)
