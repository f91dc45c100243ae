"""The options that say how to read a file. None leaves a matter to be worked out."""

from __future__ import annotations

from .._support.checks import check_count, check_several
from .._support.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Rules(Record):
    encoding: str
    delimiter: str | None
    decimal: str | None
    header: bool | int | None  # whether there is one, or its line
    quotes: bool | None  # whether they enclose cells
    skip: list[int]  # lines
    missing: list[str]  # more ways to write a missing cell, each perhaps as COLUMN=TEXT
    keep: list[str]  # usual ways that are not meant so here
    spellings: str | None  # whether to "merge" or "keep" those that differ in case
    expect: list[str]  # names that the header should have


def check_rules(
    encoding: str = "utf-8",
    delimiter: str | None = None,
    decimal: str | None = None,
    header: Any = None,
    quotes: Any = None,
    skip: Any = (),
    missing: Any = (),
    keep: Any = (),
    spellings: str | None = None,
    expect: Any = (),
) -> Rules:
    delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
    header, quotes = ({"yes": True, "no": False}.get(value, value) for value in (header, quotes))
    is_line = isinstance(header, int) and header > 0
    is_character = isinstance(delimiter, str) and len(delimiter) == 1 and delimiter not in '"\r\n'
    require(decimal in (".", ","), "decimal", decimal, '"." or ","')
    require(isinstance(quotes, bool), "quotes", quotes, '"yes" or "no"')
    require(spellings in ("merge", "keep"), "spellings", spellings, '"merge" or "keep"')
    require(header is False or is_line, "header", header, '"yes", "no" or a line number, from 1 up')
    require(is_character, "delimiter", delimiter, 'one character, or "tab"')
    return Rules(
        encoding=encoding,
        delimiter=delimiter,
        decimal=decimal,
        header=header,
        quotes=quotes,
        skip=[check_count(line, "a line to skip", 1) for line in listed(skip, "skip")],
        missing=list(map(str, listed(missing, "missing"))),
        keep=list(map(str, listed(keep, "keep"))),
        spellings=spellings,
        expect=list(map(str, check_several(expect, "expect"))),
    )


def require(is_allowed: bool, name: str, value: Any, wanted: str) -> None:
    if value is not None and not is_allowed:
        raise ValueError(f"{name} must be {wanted}, not {value!r}")


def listed(values: Any, name: str) -> list[Any]:
    """The values. A bare "-9,99" is refused, as it could be one number or two."""
    is_joined = isinstance(values, str) and "," in values
    require(not is_joined, name, values, "a list, such as [2, 3] or ['-99', 'refused']")
    return check_several(values, name)
