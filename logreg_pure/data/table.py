"""A CSV file as column names and a stream of rows, whatever its delimiter and decimal mark."""

from __future__ import annotations

import csv
import sys
from collections import Counter
from contextlib import contextmanager
from itertools import chain, islice

from .cells import NUMBER_LIKE, find_decimal, tidy
from .header import find_header, length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from collections.abc import Iterable, Iterator
    from typing import TextIO

    from .header import Record

MAX_LINE = 1_000_000  # characters
BATCH = 500  # lines read to learn the layout, and rows handled at a time


def read_lines(file: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise ValueError(f"line {number} is past the limit of {MAX_LINE:,} characters")
        if "\0" in line:
            raise ValueError(f"line {number} is not text: save the file as CSV, or pass --encoding")
        yield line


def read_records(lines: Iterable[str], delimiter: str) -> Iterator[Record]:
    """Each row that is not an empty line, with the line on which it starts."""
    # The reader turns one more newline into an empty row, unless a quote is still open.
    reader = csv.reader(chain(lines, "\n"), delimiter=delimiter, skipinitialspace=True)
    start, last = 1, None
    try:
        for cells in reader:
            if last:
                yield last
            last = (start, cells) if cells else None
            start = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {start}: {error}; is a quote left open?") from None
    if last:
        raise ValueError(f"line {last[0]}: a quote opens and never closes")


def find_delimiter(lines: list[str], wanted: list[str]) -> str:
    """The one that splits the most lines alike. Commas lose a tie: they may be decimal marks."""

    def agreement(delimiter: str) -> int:
        try:
            widths = Counter(
                map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
            )
        except csv.Error:
            return 0
        return max((count for width, count in widths.items() if width > 1), default=0)

    texts = [line for line in lines if line.strip() and not NUMBER_LIKE.fullmatch(line.strip())]
    if [tidy(text).lower() for text in texts] == [name.lower() for name in wanted[:1]]:
        return ";"  # one column of numbers, so that any commas are within them
    return max("\t;,|", key=agreement)


class Table:
    def __init__(self, file: TextIO, args: Namespace, wanted: list[str]) -> None:
        lines = read_lines(file)
        first = list(islice(lines, BATCH))
        delimiter = args.delimiter or find_delimiter(first[:100], wanted)
        records = read_records(chain(first, lines), delimiter)
        early = list(islice(records, BATCH))
        head = [record for record in early if length(record[1])]
        if not head:
            raise ValueError("the file is empty")
        start, self.has_header = find_header(head, wanted, args.header)
        self.titles = [line for line, _ in head[:start]]
        self.first_line, top = head[start]
        body = head[start + self.has_header :]
        if not body:
            raise ValueError(f"there are no rows below the header on line {self.first_line}")

        # Empty columns at the right edge are not part of the table.
        width = max(length(cells[: len(top)]) for _, cells in head[start:])
        self.header = [tidy(cell) if self.has_header else "" for cell in top[:width]]
        self.names = [name or f"col{j}" for j, name in enumerate(self.header, 1)]
        sample = [cell for _, cells in body for cell in cells]
        self.decimal: str = args.decimal or find_decimal(sample, delimiter)
        self._records = self._data(chain(early, records), top)
        self.blank_rows = 0
        # Where the last column has gaps, one cell too many may mean that a row has slid into it.
        self._usual = Counter(len(cells) for _, cells in body).most_common(1)[0][0], len(top)
        self._gaps = any(length(cells) < width for _, cells in body)

    def _data(self, records: Iterable[Record], top: list[str]) -> Iterator[Record]:
        """The rows of data. In a table of one column, a row of "" is a missing cell."""
        for line, cells in records:
            if line < self.first_line + self.has_header:
                continue
            if len(self.names) > 1 and not "".join(cells).strip():
                self.blank_rows += 1
            elif len(self.names) == 1 or not (self.has_header and cells == top):  # pasted in again
                yield line, cells

    def index(self, name: str) -> int:
        """Where a column is: by its exact name, or else ignoring case."""
        places = [j for j, other in enumerate(self.names) if other == name] or [
            j for j, other in enumerate(self.names) if other.lower() == tidy(name).lower()
        ]
        if len(places) > 1:
            raise ValueError(f"{len(places)} columns are named {name!r}: rename all but one")
        if not places:
            listed = ", ".join(repr(other[:40]) for other in self.names[:15])
            raise LookupError(
                f"there is no column {name!r} among {listed}{', ...' * (len(self.names) > 15)}\n"
                "If those are not the file's columns, pass --delimiter or --header."
            )
        return places[0]

    def batches(self) -> Iterator[tuple[list[int], list[list[str]]]]:
        """The line numbers and cells of the rows, a few hundred at a time."""
        width = len(self.names)
        while batch := list(islice(self._records, BATCH)):
            for line, cells in batch:
                if len(cells) != width:
                    slid = self._gaps and len(cells) not in self._usual and length(cells) == width
                    if len(cells) < width or length(cells) > width or slid:
                        raise ValueError(
                            f"line {line} has {len(cells)} cells, but line {self.first_line} has "
                            f"{width}: mend the row, or pass --delimiter or --header"
                        )
                    del cells[width:]
            yield [line for line, _ in batch], [cells for _, cells in batch]


@contextmanager
def open_table(args: Namespace, wanted: list[str]) -> Iterator[Table]:
    """The table in `args.file`. Errors raised while it is open get the file's name."""
    source, name = (sys.stdin.fileno(), "standard input") if args.file == "-" else (args.file,) * 2
    with open(source, encoding=args.encoding, newline="", closefd=args.file != "-") as file:
        try:
            yield Table(file, args, wanted)
        except UnicodeError:
            raise ValueError(
                f"{name} is not {args.encoding.removesuffix('-sig')} text: save it as CSV UTF-8, "
                "or pass --encoding (such as cp1252 or utf-16)"
            ) from None
        except (ValueError, LookupError) as error:
            raise ValueError(f"{name}: {error}") from None
