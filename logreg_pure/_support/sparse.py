"""Columns that are mostly zeros, as categories and word counts are, at the cost of the rest."""

from ..vector import dot
from .compat import as_column, picker, products
from .matrix import Matrix, mirrored
from .ranking import ties

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from .types import Column, Grid, Numbers

    Cells = list[tuple[int, float]]  # of one row: (j, value), in order

DENSE = 0.3  # From this share of cells that are not zero, plain dot products are quicker.


class Sparse:
    """A column of some length that has these values at these places, in order, and else zeros."""

    def __init__(self, length: int, places: "list[int]", values: "Column") -> None:
        self.length, self.places, self.values = length, places, values

    def with_values(self, values: "Column") -> "Sparse":
        return Sparse(self.length, self.places, values)

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> "Iterator[float]":
        last = -1
        for place, value in zip(self.places, self.values):
            yield from [0.0] * (place - last - 1)
            yield value
            last = place
        yield from [0.0] * (self.length - last - 1)

    def __contains__(self, value: object) -> bool:
        return value in list(self)


def compact(column: "Any") -> "Numbers":
    """The column in whichever form suits it. A board's arrays are compact already."""
    if isinstance(column, Sparse):
        return column if len(column.places) < DENSE * len(column) else as_column(column)
    if not isinstance(column, list) or column.count(0.0) <= (1 - DENSE) * len(column):
        return column  # type: ignore[no-any-return]
    places = [i for i, value in enumerate(column) if value]
    return Sparse(len(column), places, picker(places)(column))


def skipping_zeros(columns: "Sequence[Numbers]") -> Matrix:
    columns = [compact(column) for column in columns]
    return (SparseMatrix if Sparse in map(type, columns) else Matrix)(columns)


class SparseMatrix(Matrix):
    """A Matrix for its dense columns, and for the others just the cells that are not zero."""

    def __init__(self, columns: "Sequence[Numbers]") -> None:
        super().__init__(columns)
        self.dense_at = [j for j, column in enumerate(columns) if not isinstance(column, Sparse)]
        self.dense = Matrix([columns[j] for j in self.dense_at])
        self.sparse = [
            (j, u, picker(u.places)) for j, u in enumerate(columns) if isinstance(u, Sparse)
        ]
        self.groups: list[tuple[Cells, list[int]]] = []

    def keep_rows(self) -> None:
        self.dense.keep_rows()

    def alike_rows(self) -> "list[tuple[Cells, list[int]]]":
        """Each set of sparse cells, and the rows that have it. Categories make few such sets."""
        if not self.groups:
            by_row: list[Any] = [()] * len(self.columns[0])
            for j, column, _ in self.sparse:
                for i, value in zip(column.places, column.values):
                    by_row[i] += (j, value)
            for row, places in ties(by_row):
                self.groups.append(([row[at : at + 2] for at in range(0, len(row), 2)], places))
        return self.groups

    def times(self, w: "Iterable[float]") -> "Column":
        w = tuple(w)
        totals = list(self.dense.times([w[j] for j in self.dense_at]))
        totals = totals or [0.0] * len(self.columns[0])  # if no column is dense
        for j, column, _ in self.sparse:
            weight = w[j]
            for i, value in zip(column.places, column.values):
                totals[i] += weight * value
        return totals

    def transposed_times(self, v: "Column") -> "list[float]":
        result = [0.0] * len(self.columns)
        for j, product in zip(self.dense_at, self.dense.transposed_times(v)):
            result[j] = product
        for j, column, pick in self.sparse:
            result[j] = dot(column.values, pick(v))
        return result

    def gram(self, c: "Column") -> "Grid":
        lower = [[0.0] * (j + 1) for j in range(len(self.columns))]
        for j, row in zip(self.dense_at, self.dense.gram(c)):
            for k, product in zip(self.dense_at, row):
                lower[max(j, k)][min(j, k)] = product
        dense_columns: Any = self.dense.columns
        for j, column, pick in self.sparse:
            weighted = products(column.values, pick(c))
            for k, other in zip(self.dense_at, dense_columns):
                lower[max(j, k)][min(j, k)] = dot(weighted, pick(other))
        for cells, rows in self.alike_rows():
            weight, so_far = sum([c[i] for i in rows]), []
            for cell in cells:
                so_far.append(cell)
                row, scaled = lower[cell[0]], weight * cell[1]
                for k, v in so_far:
                    row[k] += scaled * v
        return mirrored(lower)
