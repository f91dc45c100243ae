"""A figure as text, within 80 columns."""

from .._support.text import wrap
from .drawing import Drawing, between

COLUMNS, ROWS = 58, 15
POINT_MARKS = "ox^v@&ABCDEFGHIJKLMNPQRSTUWYZ%"
LINE_MARKS = "*+#=~"


def draw(drawing: Drawing) -> str:
    grid = boundary(drawing)
    key = [". boundary"] if drawing.regions else []
    for k, (label, xs, ys) in enumerate(drawing.lines):
        mark = LINE_MARKS[k % len(LINE_MARKS)]
        key.append(mark + " " + label)
        cells = [cell(drawing, x, y) for x, y in zip(xs, ys)]
        for (c0, r0), (c1, r1) in zip(cells[:1] + cells, cells):
            steps = max(abs(c1 - c0), abs(r1 - r0), 1)
            for i in range(1, steps + 1):
                row, column = r0 + (r1 - r0) * i / steps, c0 + (c1 - c0) * i / steps
                grid[round(row)][round(column)] = ord(mark)
    for k, (label, xs, ys) in enumerate(drawing.groups):
        mark = POINT_MARKS[k % len(POINT_MARKS)]
        key.append(mark + " " + label)
        for x, y in zip(xs, ys):
            column, row = cell(drawing, x, y)
            grid[row][column] = ord(mark)
    lines = [line.rstrip() for line in framed(drawing, grid)]
    return "\n".join(lines + wrap("Key: " + ",  ".join(key)))


def cell(drawing: Drawing, x: float, y: float) -> "tuple[int, int]":
    across, down = drawing.across.share(x), 1 - drawing.up.share(y)
    return round(across * (COLUMNS - 1)), round(down * (ROWS - 1))


def boundary(drawing: Drawing) -> "list[bytearray]":
    """Blank rows, with a dot wherever the next cell across or down is in another region."""
    grid = [bytearray(b" " * COLUMNS) for _ in range(ROWS)]
    if drawing.regions:
        xs = between(drawing.across.low, drawing.across.high, COLUMNS)
        ys = between(drawing.up.high, drawing.up.low, ROWS)
        owners = [bytes([z.index(max(z)) for z in drawing.regions(xs, y)]) for y in ys]
        for marks, here, below in zip(grid, owners, owners[1:] + owners[-1:]):
            for j in range(COLUMNS):
                if not here[min(j + 1, COLUMNS - 1)] == here[j] == below[j]:
                    marks[j] = ord(".")
    return grid


def framed(drawing: Drawing, grid: "list[bytearray]") -> "list[str]":
    """The grid's rows, with the title and the axes around them."""
    across, up = drawing.across, drawing.up
    labels = {cell(drawing, across.low, y)[1]: text for y, text in up.ticks}
    margin = max(map(len, labels.values()))
    lines = [drawing.title, up.label]
    for row, marks in enumerate(grid):
        text = labels.get(row, "")
        lines.append(
            " " * (margin - len(text)) + text + (" +" if text else " |") + str(marks, "ascii")
        )
    rule, numbers = ["-"] * COLUMNS, ""
    for x, text in across.ticks:
        column = cell(drawing, x, up.low)[0]
        rule[column] = "+"
        gap = margin + 2 + column - len(text) // 2 - len(numbers)
        if gap > 0:
            numbers += " " * gap + text
    title = " " * (margin + 2 + (COLUMNS - len(across.label)) // 2) + across.label
    return lines + [" " * margin + " +" + "".join(rule), numbers, title]
