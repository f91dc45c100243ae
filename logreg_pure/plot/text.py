"""A figure as text, within 80 columns."""

from .._support.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .figure import Figure

COLUMNS, ROWS = 58, 15
POINT_MARKS = "ox^v@&ABCDEFGHIJKLMNPQRSTUWYZ%"
LINE_MARKS = "*+#=~"


def draw(figure: "Figure") -> str:
    across, up = figure.axes()
    grid = [[" "] * COLUMNS for _ in range(ROWS)]
    legend = []

    def cell(x: float, y: float) -> "tuple[int, int]":
        return round(across.share(x) * (COLUMNS - 1)), round((1 - up.share(y)) * (ROWS - 1))

    def owner(column: int, row: int) -> int:
        x = across.low + (across.high - across.low) * column / (COLUMNS - 1)
        y = up.high - (up.high - up.low) * row / (ROWS - 1)
        z = [b + w1 * x + w2 * y for b, w1, w2 in figure.planes]
        return z.index(max(z))

    if figure.planes:
        legend.append(". boundary")
        for row in range(ROWS):
            for column in range(COLUMNS):
                if not owner(column + 1, row) == owner(column, row) == owner(column, row + 1):
                    grid[row][column] = "."
    for k, (label, xs, ys) in enumerate(figure.lines):
        mark = LINE_MARKS[k % len(LINE_MARKS)]
        legend.append(mark + " " + label)
        cells = list(map(cell, xs, ys))
        for (c0, r0), (c1, r1) in zip(cells[:1] + cells, cells):
            steps = max(abs(c1 - c0), abs(r1 - r0), 1)
            for i in range(1, steps + 1):
                grid[round(r0 + (r1 - r0) * i / steps)][round(c0 + (c1 - c0) * i / steps)] = mark
    for k, (label, xs, ys) in enumerate(figure.groups):
        mark = POINT_MARKS[k % len(POINT_MARKS)]
        legend.append(mark + " " + label)
        for column, row in map(cell, xs, ys):
            grid[row][column] = mark

    labels = {cell(across.low, y)[1]: text for y, text in up.ticks}
    margin = max(map(len, labels.values()))
    lines = [figure.title, figure.y_label]
    for row, marks in enumerate(grid):
        text = labels.get(row, "")
        lines.append(" " * (margin - len(text)) + text + (" +" if text else " |") + "".join(marks))
    rule, numbers = ["-"] * COLUMNS, ""
    for x, text in across.ticks:
        column = cell(x, up.low)[0]
        rule[column] = "+"
        gap = margin + 2 + column - len(text) // 2 - len(numbers)
        if gap > 0:
            numbers += " " * gap + text
    lines += [" " * margin + " +" + "".join(rule), numbers]
    lines.append(" " * (margin + 2 + (COLUMNS - len(figure.x_label)) // 2) + figure.x_label)
    return "\n".join([line.rstrip() for line in lines] + wrap("Key: " + ",  ".join(legend)))
