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


def say(*sentences: str) -> None:
    """Print a paragraph."""
    print("\n".join(wrap(" ".join(sentences))) + "\n")


def listing(values: "Iterable[object]", most: int = 8) -> str:
    """The first few values, quoted and cut short, for a message."""
    quoted = [repr(str(value)[:40]) for value in values]
    return ", ".join(quoted[:most]) + (", ..." if len(quoted) > most else "")


def option(name: str, value: "Any") -> str:
    """An option as it is typed, for a message that gives advice.

    >>> print(option("skip", [2, 3]), "or", option("missing", ["-"]))
    --skip 2,3 (in Python, skip=[2, 3]) or --missing=- (in Python, missing=['-'])
    """
    items = [str(item) for item in (value if isinstance(value, list) else [value])]
    if isinstance(value, list):  # The command line reads a list as a row of CSV.
        items = ['"' + s.replace('"', '""') + '"' if "," in s or '"' in s else s for s in items]
    typed = ",".join(items)
    if not all(c.isalpha() or c.isdigit() or c in "-_.,/" for c in typed):
        typed = "'" + typed.replace("'", "'\\''") + "'"
    return f"--{name}{'=' if items[0][:1] == '-' else ' '}{typed} (in Python, {name}={value!r})"
