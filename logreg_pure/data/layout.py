"""Where a file's table is: its delimiter, the names of its columns, and its rows."""

from __future__ import annotations

import csv
from collections import Counter
from functools import cache
from itertools import chain, islice

from .._support.record import Record
from .._support.text import option
from .cells import unwrapped
from .header import find_header, length
from .levels import loose
from .lines import ALIGNED, GAPPED, read_lines, read_records, split
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TextIO

    from .lines import Record as Numbered

HEAD = 500  # lines from which the layout is learnt


class Layout(Record):
    delimiter: str
    header: list[str]  # as written, or colN for each column if there is none
    remarks: list[str]
    rows: Iterator[Numbered]  # each as wide as the header


def find_delimiter(lines: list[str], rules: Rules) -> str:
    """The one that splits the most lines alike. Commas lose a tie: they may be decimal marks."""
    lines = [line for line in lines if line.strip()]

    @cache
    def agreement(delimiter: str) -> int:
        try:
            widths = Counter(map(len, split(lines, delimiter, rules.quotes)))
        except csv.Error:
            return 0
        return max((count for width, count in widths.items() if width > 1), default=0)

    def spaces() -> str:
        return max([GAPPED, ALIGNED, " "], key=agreement)  # With " ", a cell can be empty.

    if rules.delimiter:
        return spaces() if rules.delimiter == " " else rules.delimiter
    alone = [loose(unwrapped(line)) for line in lines[:1]] == list(map(loose, rules.expect))
    if lines and alone and not any(loose(rules.expect[0]) in loose(line) for line in lines[1:]):
        return "\t"  # There is one column, so any commas or spaces are within its cells.
    best = max("\t;,|", key=agreement)
    return spaces() if 2 * agreement(best) < len(lines) < 2 * agreement(spaces()) else best


def find_layout(file: TextIO, rules: Rules) -> Layout:
    lines = read_lines(file, set(rules.skip))
    first = list(islice(lines, HEAD))
    delimiter = find_delimiter(first[:100], rules)
    records = read_records(chain(first, lines), delimiter, rules.quotes)
    early = list(islice(records, HEAD))
    head = [record for record in early if length(record[1])]
    if not head:
        raise ValueError("the file is empty")
    if rules.header is None or isinstance(rules.header, bool):
        start, has_header = find_header(head, rules.expect, rules.header)
    elif rules.header in dict(head):
        start, has_header = list(dict(head)).index(rules.header), True
    else:
        raise ValueError(f"line {rules.header} is blank, or too far down to be the header")
    first_line, top = head[start]
    body = [cells for _, cells in head[start + has_header :]]
    if not body:
        raise ValueError(f"there are no rows below the header on line {first_line}")

    remarks = []
    if start:
        remarks.append(
            f"Lines skipped above the table: {', '.join(str(n) for n, _ in head[:start])}."
        )
    if has_header and has_row_names(top, body):
        top = ["", *top]
        remarks.append("The header is one cell short, so the first column is taken as row names.")
    width = max(length(cells[: len(top)]) for cells in [top, *body])  # less any empty columns
    below = (record for record in chain(early, records) if record[0] >= first_line + has_header)
    header = top[:width] if has_header else [f"col{j + 1}" for j in range(width)]
    rows = table_rows(below, top if has_header and width > 1 else None, width, first_line, body)
    return Layout(
        delimiter=delimiter, header=list(map(unwrapped, header)), remarks=remarks, rows=rows
    )


def has_row_names(header: list[str], body: list[list[str]]) -> bool:
    """Whether each row begins with a name of its own that the header leaves out, as R writes."""
    return (
        len(header) > 1
        and all(len(cells) == len(header) + 1 for cells in body)
        and any(cells[-1].strip() for cells in body)
        and len({cells[0] for cells in body}) == len(body) > 1
    )


def table_rows(
    records: Iterable[Numbered],
    header: list[str] | None,
    width: int,
    first_line: int,
    sample: list[list[str]],
) -> Iterator[Numbered]:
    """The records, less blank ones and repeats of the header. With one column, "" is a cell."""
    # Where the last column has gaps, one cell too many may mean that a row has slid into it.
    usual = Counter(map(len, sample)).most_common(1)[0][0], len(header or ())
    gaps = any(length(cells) < width for cells in sample)
    for line, cells in records:
        if cells == header or (width > 1 and not cells[0].strip() and not length(cells)):
            continue
        if len(cells) != width:
            slid = gaps and len(cells) not in usual and length(cells) == width
            if len(cells) < width or length(cells) > width or slid:
                raise ValueError(
                    f"line {line} has {len(cells)} cells, but line {first_line} has {width}\n"
                    f"Mend it, or pass {option('skip', [line])}. If the whole file is misread, "
                    "set the delimiter or the header."
                )
            del cells[width:]
        yield line, cells
