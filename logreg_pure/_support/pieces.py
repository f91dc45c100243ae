"""Columns for a board: arrays of a few numbers each.

A board's collector never moves anything, so its free memory is often in small gaps. And
CircuitPython has no room on its stack for the arguments of `zip(*rows)`.
"""

import gc
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

# CircuitPython cannot be made to collect early, so the user's rows lie strewn over its heap.
STREWN = not hasattr(gc, "threshold")
PIECE = 24 if STREWN else 32  # Fewer fit the gaps between those rows, but cost more overhead.
KIND = "d" if 1.0 + 1e-10 > 1.0 else "f"


class Pieces:
    def __init__(self, arrays: "list[array[float]]") -> None:
        self.arrays = arrays

    def __len__(self) -> int:
        return sum(map(len, self.arrays))

    def __iter__(self) -> "Iterator[float]":
        for piece in self.arrays:
            yield from piece

    def __getitem__(self, i: int) -> float:
        return self.arrays[i // PIECE][i % PIECE]


def batches(items: "Iterable[Any]") -> "Iterator[list[Any]]":
    items, count = iter(items), 0
    while batch := [item for _, item in zip(range(PIECE), items)]:
        count += 1
        if STREWN and count % 8 == 2:
            gc.collect()  # so that a long column fills the gaps, and spares what is in one piece
        yield batch


def whole(arrays: "list[array[float]]") -> "Any":
    return arrays[0] if len(arrays) == 1 else Pieces(arrays)


def as_column(values: "Iterable[float]") -> "Any":
    return whole([array(KIND, batch) for batch in batches(values)])


def transpose(rows: "Iterable[Iterable[float]]") -> "list[Any]":
    blocks = [[array(KIND, column) for column in zip(*batch)] for batch in batches(rows)]
    return [whole([block[j] for block in blocks]) for j in range(len(blocks[0]) if blocks else 0)]
