"""A figure, described once: text.py and svg.py draw it."""

from math import ceil, floor, log

from .._support.checks import check_numbers
from .._support.compat import EPSILON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike

    from .._support.types import Grid, Numbers

    Series = tuple[str, list[float], list[float]]  # a label, the xs, the ys


def between(low: float, high: float, count: int = 101) -> "list[float]":
    """Evenly spaced numbers from low to high.

    >>> between(0, 1, 3)
    [0.0, 0.5, 1.0]
    """
    return [low + (high - low) * i / (count - 1) for i in range(count)]


def printable(label: object) -> str:
    """A label cut to length, with spaces for characters that XML or a terminal would choke on."""
    allowed = (0x20, 0x7E), (0xA0, 0xD7FF), (0xE000, 0xFFFD), (0x10000, 0x10FFFF)
    text = "".join([c if any(a <= ord(c) <= b for a, b in allowed) else " " for c in str(label)])
    return text if len(text) <= 60 else text[:57] + "..."


class Axis:
    """A range a little wider than the values, with ticks at multiples of 1, 2 or 5."""

    def __init__(self, values: "list[float]") -> None:
        if not values:
            raise ValueError("the figure is empty: add a line or some points")
        low, high = min(values), max(values)
        flat = high - low <= 100 * EPSILON * abs(high)
        margin = (abs(high) / 10 or 1) if flat else (high - low) / 20
        self.low, self.high = low - margin, high + margin
        span = self.high - self.low
        power = floor(log(span / 7) / log(10))
        step = min([k * 10.0**power for k in (1, 2, 5, 10, 20) if 7 * k * 10.0**power >= span])
        digits = max(6, ceil(log(max(-self.low, self.high) / step) / log(10)) + 1)
        multiples = range(ceil(self.low / step), floor(self.high / step) + 1)
        self.ticks = [(i * step, "{:.{}g}".format(i * step, digits)) for i in multiples]

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


class Figure:
    """Lines, points and class regions on two labelled axes. `print` it, or `save` it as SVG."""

    def __init__(self, title: str, x_label: str, y_label: str) -> None:
        self.title, self.x_label, self.y_label = map(printable, (title, x_label, y_label))
        self.lines: list[Series] = []
        self.groups: list[Series] = []
        # [b, w₁, w₂] for each group of points, which owns the region where its score is highest
        self.planes: Grid = []

    def line(self, xs: "Numbers", ys: "Numbers", label: str) -> "Figure":
        self.lines.append(self._series(xs, ys, label))
        return self

    def points(self, xs: "Numbers", ys: "Numbers", label: str) -> "Figure":
        self.groups.append(self._series(xs, ys, label))
        return self

    def _series(self, xs: "Numbers", ys: "Numbers", label: str) -> "Series":
        xs, ys = check_numbers(xs, "xs"), check_numbers(ys, "ys")
        if len(xs) != len(ys):
            raise ValueError(f"xs has {len(xs)} values, but ys has {len(ys)}")
        return printable(label), xs, ys

    def axes(self) -> "tuple[Axis, Axis]":
        series = self.lines + self.groups
        across = Axis([x for _, xs, _ in series for x in xs])
        return across, Axis([y for _, _, ys in series for y in ys])

    def __repr__(self) -> str:
        from .text import draw

        return draw(self)

    def svg(self) -> str:
        from .svg import draw

        return draw(self)

    _repr_svg_ = svg

    def save(self, path: "str | PathLike[str]") -> None:
        drawing = self.svg()
        with open(str(path), "w", encoding="utf-8") as file:
            file.write(drawing)
