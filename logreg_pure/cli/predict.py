"""The command `predict`, which streams: it holds one batch of rows at a time."""

from __future__ import annotations

import csv
import re
import sys
from collections import Counter

from ..data.cells import NUMBER, parse
from ..data.columns import Column, encode, faults
from ..data.table import open_table
from ..model import LogisticRegression

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

    from .._support.types import Label
    from ..data.table import Table

MAX_REPORTS = 10  # rows without a prediction that are named one by one
FORMULA = re.compile(
    r"(?=[\t\r]|\s*[-=+@－＝＋＠])"  # what makes a spreadsheet calculate
    rf"(?!\s*(?:{NUMBER['.'].pattern}|{NUMBER[','].pattern})\s*\Z)",  # unless it is just a number
    re.IGNORECASE,
)


def as_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would take it for a formula."""
    return "'" + cell if FORMULA.match(cell) else cell


class Predictor:
    def __init__(self, model: LogisticRegression, table: Table) -> None:
        self.model, self.table = model, table
        self.specs = model.columns()
        self.places = [table.index(spec["name"]) for spec in self.specs]
        self.rows = 0
        self.skipped: Counter[str] = Counter()  # by kind of fault
        self.stray = ""  # the first text found where a number belongs
        self.right = self.scored = 0
        self.meanings = {parse(str(label), "."): label for label in model.classes_}
        try:
            self.target = table.index(model.source_["target"]) if model.source_ else None
        except LookupError:
            self.target = None

    def extend(self, lines: list[int], rows: list[list[str]]) -> list[list[str]]:
        """Each row, followed by its label and probabilities, or by as many empty cells."""
        columns = [Column(spec["name"], self.table.decimal) for spec in self.specs]
        for column, j in zip(columns, self.places):
            column.extend(tuple(row[j] for row in rows))
        unreadable = faults(self.specs, columns)
        for i, (kind, column) in sorted(unreadable.items()):
            self.report(lines[i], kind, column, i)
        readable = [i for i in range(len(rows)) if i not in unreadable]
        answers = [[""] * (1 + len(self.model.classes_))] * len(rows)
        if readable:
            probabilities = self.model.predict_proba(encode(self.specs, columns, readable))
            labels = self.model.choose(probabilities)
            for i, label, p in zip(readable, labels, probabilities):
                answers[i] = [as_text(str(label)), *map(repr, p)]
            if self.target is not None:
                self.score(Counter(zip([rows[i][self.target] for i in readable], labels)))
        self.rows += len(rows)
        return [[*map(as_text, row), *answer] for row, answer in zip(rows, answers)]

    def report(self, line: int, kind: str, column: Column, i: int) -> None:
        """Count a row without a prediction. Quoting its cell is slow, so do that only if shown."""

        def message() -> str:
            cell = repr(column.name) if kind == "missing" else column.quote(i)
            return f"line {line}: {cell} is {kind}"

        if kind == "not a number" and not self.stray:
            self.stray = message()
        self.skipped[kind] += 1
        if sum(self.skipped.values()) <= MAX_REPORTS:
            print(f"{message()}: no prediction", file=sys.stderr)

    def score(self, pairs: Counter[tuple[str, Label]]) -> None:
        """Count (target cell, prediction) pairs, apart from labels that the model does not know."""
        source = self.model.source_
        rest = self.model.classes_[0] if source and source["one_against_rest"] else None
        for (cell, predicted), count in pairs.items():
            value = parse(cell, self.table.decimal)
            truth = self.meanings.get(value, rest)
            if value is not None and truth is not None:
                self.scored += count
                self.right += count * (truth == predicted)

    def conclude(self) -> None:
        if self.table.blank_rows:
            print(f"Blank rows skipped: {self.table.blank_rows}", file=sys.stderr)
        skipped = sum(self.skipped.values())
        if skipped:
            kinds = ", ".join(f"{kind}: {count}" for kind, count in self.skipped.items())
            print(f"No prediction for {skipped} of {self.rows} rows ({kinds})", file=sys.stderr)
        if self.scored:
            print(
                f"Accuracy: {self.right / self.scored:.1%} ({self.right} of the {self.scored} "
                "rows with a prediction and a known label)",
                file=sys.stderr,
            )
        elif self.target is not None:
            print("Not scored: no row has both a prediction and a known label", file=sys.stderr)
        if self.stray:
            raise ValueError(f"{self.stray}: mend it, or pass --decimal")


def run(args: Namespace) -> None:
    model = LogisticRegression.load(args.model)
    with open_table(args, [spec["name"] for spec in model.columns()]) as table:
        predictor = Predictor(model, table)
        if table.titles:
            print("Lines skipped above the table:", *table.titles, file=sys.stderr)
        writer = csv.writer(sys.stdout)
        added = ["predicted", *(f"P({label})" for label in model.classes_)]
        writer.writerow(map(as_text, (table.header if table.has_header else table.names) + added))
        for lines, rows in table.batches():
            writer.writerows(predictor.extend(lines, rows))
        sys.stdout.flush()
        predictor.conclude()
