"""What `fit` takes from a table: the columns, the rows and the classes."""

from __future__ import annotations

import re
from array import array

from .._support.labels import MAX_CLASSES
from .cells import parse, value_of
from .columns import Column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

    from .._support.types import Label
    from .columns import Spec
    from .table import Table

MAX_CELLS = 10_000_000  # in the file, and again in X
TOTAL = re.compile(r"(?i)\s*((grand )?totals?\b|sum\W*$)")


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise ValueError(
            f"{rows:,} rows of {columns:,} columns are past the limit of {MAX_CELLS:,} cells: "
            "use a sample, or scikit-learn"
        )


class Dataset:
    def __init__(self, table: Table, args: Namespace) -> None:
        target = table.index(args.target)
        named = [table.index(name) for name in args.features]
        ignored = {table.index(name) for name in args.ignore}
        categorical = {table.index(name) for name in args.categorical}
        if target in named:
            raise ValueError(f"{args.target!r} is the target, so it cannot be in --features too")
        offered = named or range(len(table.names))
        columns = self._read(table, [j for j in offered if j not in ignored] + [target])

        self.target = columns.pop(target)
        if target not in categorical:
            self.target.check_strays(self.lines)
        self.columns: list[Column] = []
        self.left_out = {table.names[j]: "ignored" for j in sorted(ignored - {target})}
        for j, column in columns.items():
            chosen = bool(named) or j in categorical
            if not chosen and len(column.missing()) == len(self.lines):
                self.left_out[column.name] = "empty"
                continue
            if not chosen and table.has_header and column.is_id(table.header[j]):
                self.left_out[column.name] = "an id"
                continue
            if j not in categorical:
                column.check_strays(self.lines)
            if not chosen and column.is_free_text():
                self.left_out[column.name] = "free text"
            else:
                table.index(column.name)  # which refuses a name that two columns share
                self.columns.append(column)
        self.categorical = {table.names[j] for j in categorical}

        gaps = {column.name: column.missing() for column in self.columns + [self.target]}
        self.missing = {name: len(rows) for name, rows in gaps.items() if rows}
        incomplete = set().union(*gaps.values())
        self.rows = [i for i in range(len(self.lines)) if i not in incomplete]
        if not self.rows:
            raise ValueError(f"every row has a missing cell; by column: {self.missing}")
        self._find_classes(args.positive)

    def _read(self, table: Table, places: list[int]) -> dict[int, Column]:
        columns = {j: Column(table.names[j], table.decimal) for j in places}
        self.titles = table.titles
        self.lines = array("q")
        for lines, rows in table.batches():
            self.lines.extend(lines)
            check_cells(len(self.lines), len(table.names))
            for j, cells in enumerate(zip(*rows)):
                if j in columns:
                    columns[j].extend(cells)
        totals = [line for line, row in zip(lines, rows) if TOTAL.match(row[0])]
        if len(totals) == 1 and totals[0] in lines[-3:]:
            raise ValueError(f"line {totals[0]} looks like a row of totals, not data: delete it")
        return columns

    def _find_classes(self, positive: str | None) -> None:
        """Set `classes`, and `y`: each row's place among them."""
        name, labels = self.target.name, self.target.levels(self.rows)
        listed = ", ".join(repr(str(label)[:40]) for label in labels[:8]) + ", ..." * (
            len(labels) > 8
        )
        values = list(map(value_of, labels))
        if len(labels) == 1:
            raise ValueError(f"column {name!r} has only one class, {listed}, in the complete rows")
        if float in map(type, labels) or (len(labels) > MAX_CLASSES and positive is None):
            raise ValueError(
                f"column {name!r} looks continuous ({listed}): a target needs 2 to {MAX_CLASSES} "
                "classes, as text or whole numbers"
            )
        self.one_against_rest = positive is not None and len(labels) > 2
        places = {value: k for k, value in enumerate(values)}
        if positive is not None:
            wanted = parse(positive, self.target.decimal)
            if wanted not in places:
                raise ValueError(f"--positive {positive!r} is not in column {name!r}: {listed}")
            label = labels.pop(places[wanted])
            labels = [f"not {label}" if self.one_against_rest else labels[0], label]
            places = {value: int(value == wanted) for value in values}
        self.classes: list[Label] = list(map(str, labels)) if str in map(type, labels) else labels
        self.y = [places[self.target.values[i]] for i in self.rows]

    def specs(self, rows: list[int]) -> list[Spec]:
        """Each column's description, with the levels that occur in these rows."""
        return [
            {
                "name": column.name,
                "levels": column.levels(rows)
                if column.spellings or column.name in self.categorical
                else None,
            }
            for column in self.columns
        ]
