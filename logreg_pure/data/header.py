"""Which of a file's first rows names the columns, if any does."""

from __future__ import annotations

import re
from collections import Counter

from .._support.text import option
from .cells import MISSING, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lines import Record

AMOUNT = re.compile(r"[-+($€£¥ .,]{0,4}\d[\d.,\s'’]{0,40}(?:e[+-]?\d+)?[%$€£¥) ]{0,4}")


def length(cells: list[str]) -> int:
    """How many cells there are, up to the last that is not empty."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return count


def find_header(head: list[Record], expected: list[str], known: bool | None) -> tuple[int, bool]:
    """(where in `head` the table starts, whether it starts with a header).

    The header is the row that holds an expected name, or else the fullest row above the data.
    Rows that fill no more than half of the table's width are titles, unless they look like data.
    """
    rows = [[tidy(cell).lower() for cell in cells] for _, cells in head[:60]]
    rows = [[] if row in rows[:i] else row for i, row in enumerate(rows)]  # A copy shows nothing.
    width = Counter(length(cells) for _, cells in reversed(head)).most_common(1)[0][0]
    filled = [sum(map(bool, row)) + (width == 2 and row[:1] == [""]) for row in rows]
    wide = [i for i, count in enumerate(filled) if 2 * count > width] or [0]
    names = {name.lower() for name in expected if not AMOUNT.fullmatch(name)}
    for i in wide if known is not False else []:
        if any(name not in below(rows, i, j) for j, name in enumerate(rows[i]) if name in names):
            return i, True

    data = next((i for i in wide if looks_like(rows, i, width) == "data"), len(rows))
    above = [i for i in wide if i < data]
    if above and known is not False:
        start = max(above, key=lambda i: filled[i])
    else:
        start = next((i for i in range(wide[0]) if looks_like(rows, i, width) != "names"), wide[0])
    if known is not None:
        return wide[0] if known and not above else start, known
    kind = looks_like(rows, start, width)
    unnamed = not above or (names and all(re.fullmatch(r"col\d+", name) for name in names))
    if kind == "either" or (kind == "text" and unnamed):
        raise ValueError(
            f"is line {head[start][0]} a header or data? Pass {option('header', 'yes')}, no, or "
            "the header's line number"
        )
    return start, bool(above)


def looks_like(rows: list[list[str]], i: int, width: int) -> str:
    """What row i seems to be: "data", "names", "either", or "text" that shows nothing.

    Data has numbers, or mostly text that recurs below. Names stand above numbers.
    """
    cells = {j: cell for j, cell in enumerate(rows[i]) if cell not in MISSING}
    words = {j: cell for j, cell in cells.items() if not AMOUNT.fullmatch(cell)}
    numbers = len(cells) - len(words)
    if len(rows[i]) < width or any(is_numeric(below(rows, i, j)) for j in words):
        return "either" if numbers and 2 * len(cells) > width else "names"
    if width > 2 and rows[i] in ([str(j + first) for j in range(width)] for first in (0, 1)):
        return "either"  # 0, 1, 2, ... is the header that pandas makes up
    recurring = sum(word in below(rows, i, j) for j, word in words.items())
    return "data" if numbers or 2 * recurring > len(words) else "text"


def below(rows: list[list[str]], i: int, j: int) -> list[str]:
    """The cells under that of row i and column j."""
    return [row[j] for row in rows[i + 1 :] if j < len(row)]


def is_numeric(cells: list[str]) -> bool:
    present = [cell for cell in cells if cell not in MISSING]
    return 2 * sum(bool(AMOUNT.fullmatch(cell)) for cell in present) > len(present)
