"""Which of a file's first rows names the columns, if any does."""

from __future__ import annotations

import re
from collections import Counter

from .cells import MISSING, NUMBER_LIKE, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    Record = tuple[int, list[str]]  # a line number and its cells


def length(cells: list[str]) -> int:
    """How many cells there are, up to the last that is not empty."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return count


def find_header(head: list[Record], wanted: list[str], option: str | None) -> tuple[int, bool]:
    """(where in `head` the table starts, whether it starts with a header).

    A title is narrower than the table. A row of data has numbers where the rows below have
    numbers, or repeats their text. A header does neither, or else holds a `wanted` name.
    """
    if option and option.isdigit():
        for i, (line, _) in enumerate(head):
            if line == int(option):
                return i, True
        raise ValueError(f"--header {option}: that line is blank, or not near the top of the file")

    rows = [[tidy(cell).lower() for cell in cells] for _, cells in head[:60]]
    width = Counter(map(length, reversed(rows))).most_common(1)[0][0]
    names = {name.lower() for name in wanted if not NUMBER_LIKE.fullmatch(name)}
    unnamed = all(re.fullmatch(r"col\d+", name) for name in names)
    candidate = None  # the last row so far that is wide but not data, and whether it is in doubt
    gappy: list[int] = []  # rows that, with no header below them, may be titles or may be data
    for i, row in enumerate(rows):
        numbers, words, repeats = compare(row, rows[i + 1 :])
        could_be_data = len(row) >= width and not words
        is_data = could_be_data and bool(numbers or repeats)
        wide = 2 * sum(map(bool, row)) + (width == 2 and not row[0]) > width
        if option:
            if wide or (option == "no" and could_be_data):
                return i, option == "yes"
        elif wide and names & set(row) and not (numbers and names & repeats):
            return i, True
        elif is_header(rows[i + 1 :], names):
            continue
        elif is_data and not (is_numbering(row) and candidate is None):
            if candidate is None and not gappy:
                return i, False
            candidate = candidate or (gappy[0], True)
            break
        elif wide:
            candidate = i, bool(numbers) or (unnamed and not words)
            if candidate[1] and not numbers:
                break
        elif could_be_data:
            gappy.append(i)
    start, in_doubt = candidate or (0, False)
    if in_doubt:
        raise ValueError(
            f"is line {head[start][0]} a header or data? Pass --header yes, no or a line number"
        )
    return start, True


def is_header(rows: list[list[str]], names: set[str]) -> bool:
    """Whether the first of these rows plainly is one, so that whatever is above it is a title."""
    if not rows or not names & set(rows[0]):
        return False
    numbers, _, repeats = compare(rows[0], rows[1:])
    return not numbers and not repeats and length(rows[0]) > 1


def is_numbering(row: list[str]) -> bool:
    """Whether the row is 0, 1, 2, ... or 1, 2, 3, ..., as a header from pandas may be."""
    return len(row) > 2 and row in ([str(j + k) for j in range(len(row))] for k in (0, 1))


def compare(row: list[str], below: list[list[str]]) -> tuple[int, int, set[str]]:
    """The row's (count of numbers, count of words above numbers, text that recurs below)."""
    numbers, words, repeats = 0, 0, set()
    for j, cell in enumerate(row):
        column = [cells[j] for cells in below if j < len(cells) and cells[j] not in MISSING]
        if NUMBER_LIKE.fullmatch(cell):
            numbers += 1
        elif cell in column:
            repeats.add(cell)
        elif cell not in MISSING:
            words += 2 * sum(bool(NUMBER_LIKE.fullmatch(c)) for c in column) > len(column)
    return numbers, words, repeats
