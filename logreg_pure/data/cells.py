"""What one cell means: a number, a level (text, in lower case), or nothing."""

from __future__ import annotations

import re
import unicodedata
from math import isfinite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Label

    Value = float | str | None

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "?", "."}
# The minus sign, and the full-width forms of East Asian keyboards
TO_ASCII = {ord("−"): ord("-"), **{code + 0xFEE0: code for code in range(0x21, 0x7F)}}

# By decimal mark. Digits may be grouped in threes by the other mark, a space or an apostrophe.
NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(?:\d*|[1-9]\d?\d?(?:[{other}\s'’]\d\d\d)+)(?:[{mark}]\d*)?(?:e[+-]?\d+)?"
    )
    for mark, other in (".,", ",.")
}
NUMBER_LIKE = re.compile(r"[-+($€£¥\s]*[.,]?\d[\d.,\s'’]*(?:[eE][+-]?\d+)?[%$€£¥)\s]*")
EITHER = re.compile(
    r"[+-]?[1-9]\d?\d?[.,]\d\d\d"
)  # 1,234 is a decimal to some, a thousand to others


def tidy(cell: str) -> str:
    """The cell without padding or single quotes, and with one way to write each character."""
    cell = cell.strip()
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).translate(TO_ASCII)
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell


def parse(cell: str, decimal: str) -> Value:
    text = tidy(cell).lower()
    if text in MISSING:
        return None
    if NUMBER[decimal].fullmatch(text):
        number = float(re.sub(rf"[^\de+\-{decimal}]", "", text).replace(",", "."))
        if isfinite(number):
            return number
    return value_of(text)


def plain_numbers(cells: tuple[str, ...], decimal: str) -> list[float] | None:
    """What `parse` would give, much sooner, if every cell is a number that `float` reads alike."""
    if "_" in "".join(cells) or (decimal == "," and "." in "".join(cells)):
        return None
    try:
        numbers = list(
            map(float, cells if decimal == "." else [c.replace(",", ".") for c in cells])
        )
    except ValueError:
        return None
    return numbers if isfinite(sum(numbers)) else None


def find_decimal(cells: list[str], delimiter: str) -> str:
    """The decimal mark that more cells can only be read with."""
    if delimiter == "," and "," not in "".join(cells):
        return "."
    votes, doubtful = {".": 0, ",": 0}, None
    for cell in {tidy(cell).lower() for cell in cells if "," in cell or "." in cell}:
        if EITHER.fullmatch(cell):
            if "," in cell or delimiter != ",":
                doubtful = max(doubtful or cell, cell)
        else:
            for mark in votes:
                votes[mark] += bool(NUMBER[mark].fullmatch(cell))
    if doubtful and votes["."] == votes[","]:
        raise ValueError(f"is {doubtful!r} a decimal or thousands? Pass --decimal . or --decimal ,")
    return max(votes, key=lambda mark: votes[mark])


def value_of(level: Label) -> Value:
    """What a level is compared by: its number, or its text without case or a final period."""
    return level.lower().rstrip(".") if isinstance(level, str) else float(level)
