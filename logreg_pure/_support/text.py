"""Plain-text layout, without `textwrap` or `str.ljust`, which MicroPython lacks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

WIDTH = 80


def table(rows: "list[list[str]]") -> "list[str]":
    """Lines with the first column set left and the others right. Rows may end early."""
    widths = [max([len(row[j]) for row in rows if j < len(row)]) for j in range(len(rows[0]))]
    lines = []
    for row in rows:
        gaps = [" " * (width - len(cell)) for cell, width in zip(row, widths)]
        rest = ["  " + gap + cell for gap, cell in zip(gaps[1:], row[1:])]
        lines.append(row[0] + gaps[0] + "".join(rest))
    return lines


def wrap(text: str) -> "list[str]":
    """The words of a paragraph, in lines that fit a terminal."""
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + len(word) < WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def listing(values: "Iterable[object]", most: int = 8) -> str:
    """The first few values, quoted and cut short, for a message."""
    quoted = [repr(str(value)[:40]) for value in values]
    return ", ".join(quoted[:most]) + (", ..." if len(quoted) > most else "")


def option(name: str, value: "Any") -> str:
    """An option in both of its forms, for a message that gives advice.

    >>> print(option("skip", [2, 3]), "or", option("missing", ["-"]))
    --skip 2,3 (in Python, skip=[2, 3]) or --missing=- (in Python, missing=['-'])
    """
    words = typed(value)
    gap = "=" if words.lstrip("'")[:1] == "-" else " "
    return f"--{name}{gap}{words} (in Python, {name}={value!r})"


def typed(value: "Any") -> str:
    """A value as it is typed in a shell. The command line reads a list as a row of CSV."""
    words = str(value)
    if isinstance(value, list):
        items = map(str, value)
        words = ",".join(
            ['"' + s.replace('"', '""') + '"' if "," in s or '"' in s else s for s in items]
        )
    if all(c.isalpha() or c.isdigit() or c in "-_.,/" for c in words):
        return words
    return "'" + words.replace("'", "'\\''") + "'"
