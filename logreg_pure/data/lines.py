"""From the lines of a file to records: rows of cells, each with the line on which it starts."""

from __future__ import annotations

import csv
import re
from itertools import chain

from .._support.text import option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _csv import Reader
    from collections.abc import Container, Iterable, Iterator
    from typing import TextIO

    Record = tuple[int, list[str]]

MAX_LINE = 1_000_000  # characters
ALIGNED = "spaces"  # the delimiter of columns that are lined up by runs of spaces
GAPPED = "gaps"  # the same, where cells have single spaces in them


def read_lines(file: TextIO, skip: Container[int]) -> Iterator[str]:
    """Each line, with no byte-order mark. A line to skip is left empty, to keep the numbering."""
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise ValueError(f"line {number} is past the limit of {MAX_LINE:,} characters")
        if "\0" in line:
            raise ValueError(
                f"line {number} is not text: save the file as CSV, or pass "
                + option("encoding", "utf-16-le")
            )
        yield "\n" if number in skip else line.removeprefix("\ufeff")


def split(lines: Iterable[str], delimiter: str, quotes: bool | None) -> Reader:
    if delimiter == ALIGNED:
        lines = (line.expandtabs().strip() + "\n" for line in lines)
    elif delimiter == GAPPED:
        lines = (re.sub("  +", "\t", line.strip()) + "\n" for line in lines)
    return csv.reader(
        lines,
        delimiter={ALIGNED: " ", GAPPED: "\t"}.get(delimiter, delimiter),
        skipinitialspace=delimiter != " ",
        quoting=csv.QUOTE_NONE if quotes is False else csv.QUOTE_MINIMAL,
    )


def read_records(lines: Iterable[str], delimiter: str, quotes: bool | None) -> Iterator[Record]:
    """Each row that is not an empty line."""
    plain = f"if quotes are ordinary text here, pass {option('quotes', 'no')}"
    # The reader turns one more newline into an empty row, unless a quote is still open.
    reader = split(chain(lines, "\n"), delimiter, quotes)
    start, last = 1, None
    try:
        for cells in reader:
            if last:
                yield last
            last, end = (start, cells) if cells else None, reader.line_num
            if end > start and quotes is None and swallows_rows(cells, reader.dialect.delimiter):
                raise ValueError(
                    f"line {start}: a quote opens, and makes one row of the lines up to {end}\n"
                    f"If that is meant, pass {option('quotes', 'yes')}; {plain}."
                )
            start = end + 1
    except csv.Error as error:
        raise ValueError(f"line {start}: {error}, as if a quote were left open; {plain}") from None
    if last:
        raise ValueError(f"line {last[0]}: a quote opens and never closes; {plain}")


def swallows_rows(cells: list[str], delimiter: str) -> bool:
    """Whether most lines of a row that spans several would be whole rows by themselves."""
    widths = [line.count(delimiter) + 1 for line in delimiter.join(cells).splitlines() if line]
    return len(cells) > 1 and 2 * widths.count(len(cells)) > len(widths) > 1
