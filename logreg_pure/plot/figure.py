"""A figure, described once: text.py and svg.py draw it."""

from .._support.checks import check_numbers
from .._support.compat import as_column
from .drawing import Drawing, axis_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Numbers, Path
    from .drawing import Scores, Series


def printable(label: object) -> str:
    """A label cut to length, with spaces for characters that XML or a terminal would choke on."""
    allowed = (0x20, 0x7E), (0xA0, 0xD7FF), (0xE000, 0xFFFD), (0x10000, 0x10FFFF)
    text = "".join([c if any(a <= ord(c) <= b for a, b in allowed) else " " for c in str(label)])
    return text if len(text) <= 60 else text[:57] + "..."


def series(xs: "Numbers", ys: "Numbers", label: str) -> "Series":
    xs, ys = as_column(check_numbers(xs, "xs")), as_column(check_numbers(ys, "ys"))
    if len(xs) != len(ys):
        raise ValueError(f"xs has {len(xs)} values, but ys has {len(ys)}")
    return printable(label), xs, ys


class Figure:
    """Lines, points and class regions on two labelled axes. `print` it, or `save` it as SVG."""

    def __init__(self, title: str, x_label: str, y_label: str) -> None:
        self.title, self.x_label, self.y_label = title, x_label, y_label
        self.lines: list[Series] = []
        self.groups: list[Series] = []
        self.regions: Scores | None = None
        self.levels: list[list[str] | None] = [None, None]  # for an axis that is a category

    def line(self, xs: "Numbers", ys: "Numbers", label: str) -> "Figure":
        self.lines.append(series(xs, ys, label))
        return self

    def points(self, xs: "Numbers", ys: "Numbers", label: str) -> "Figure":
        self.groups.append(series(xs, ys, label))
        return self

    def drawing(self) -> Drawing:
        every = self.lines + self.groups
        x_levels, y_levels = (names and list(map(printable, names)) for names in self.levels)
        return Drawing(
            title=printable(self.title),
            across=axis_for(printable(self.x_label), [xs for _, xs, _ in every], x_levels),
            up=axis_for(printable(self.y_label), [ys for _, _, ys in every], y_levels),
            lines=self.lines,
            groups=self.groups,
            regions=self.regions,
        )

    def __repr__(self) -> str:
        from .text import draw

        return draw(self.drawing())

    def svg(self) -> str:
        from .svg import draw

        return draw(self.drawing())

    _repr_svg_ = svg

    def save(self, path: "Path") -> None:
        from .._support.compat import write_file

        drawing = self.svg()
        write_file(path, lambda file: file.write(drawing))
