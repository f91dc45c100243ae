"""Plain-text layout, without `textwrap` or `str.ljust`, which MicroPython lacks."""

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
