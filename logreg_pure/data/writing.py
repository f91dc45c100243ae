"""Columns of cells as CSV, written so that a spreadsheet runs none of them as a formula."""

from __future__ import annotations

import re

from .cells import NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

STARTS_FORMULA = "-=+@－＝＋＠"
NEEDS_QUOTES = '",;\t\r\n'  # LibreOffice splits at semicolons and tabs too
PLAIN_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]*)?(?:e-[0-9]+)?")


def escaped(cell: str) -> str:
    """The cell, behind an apostrophe if it would be a formula, and in quotes if it needs them."""
    text = cell.strip()
    is_formula = cell[:1] in ("\t", "\r") or (text and text[0] in STARTS_FORMULA)
    if is_formula and not any(number.fullmatch(text) for number in NUMBER.values()):
        cell = "'" + cell
    if any(c in cell for c in NEEDS_QUOTES):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def escaped_column(cells: Sequence[str]) -> Sequence[str]:
    text = "".join(cells)
    if any(c in text for c in STARTS_FORMULA[1:] + NEEDS_QUOTES):
        return list(map({cell: escaped(cell) for cell in set(cells)}.__getitem__, cells))
    return [escaped(c) if "-" in c and not PLAIN_NUMBER.fullmatch(c) else c for c in cells]


def csv_text(columns: Sequence[Sequence[str]]) -> str:
    return "\r\n".join(map(",".join, zip(*map(escaped_column, columns)))) + "\r\n"
