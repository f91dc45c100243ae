"""What there is to draw, and the axes that it needs."""

from math import ceil, floor, log

from .._support.compat import EPSILON
from .._support.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .._support.types import Column, Grid

    Series = tuple[str, Column, Column]  # a label, the xs, the ys
    # For points at some xs and one y: each class's score. A class owns where its own is highest.
    Scores = Callable[[list[float], float], Grid]


class Axis(Record):
    label: str
    low: float
    high: float
    ticks: "list[tuple[float, str]]"

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


class Drawing(Record):
    title: str
    across: Axis
    up: Axis
    lines: "list[Series]"
    groups: "list[Series]"  # of points
    regions: "Scores | None"  # one for each group


def between(low: float, high: float, count: int = 101) -> "list[float]":
    """Evenly spaced numbers from low to high.

    >>> between(0, 1, 3)
    [0.0, 0.5, 1.0]
    """
    return [low + (high - low) * i / (count - 1) for i in range(count)]


def axis_for(label: str, columns: "list[Column]", levels: "list[str] | None") -> Axis:
    """A range a little wider than the values, with ticks at round numbers or at levels."""
    ends = [end(column) for column in columns if len(column) for end in (min, max)]
    if not ends:
        raise ValueError("the figure is empty: add a line or some points")
    if levels:
        ticks = [
            (float(k), level if len(level) < 13 else level[:10] + "..")
            for k, level in enumerate(levels)
        ]
        return Axis(label=label, low=-0.45, high=len(levels) - 0.55, ticks=ticks)
    low, high = min(ends), max(ends)
    flat = high - low <= 100 * EPSILON * abs(high)
    margin = (abs(high) / 10 or 1) if flat else (high - low) / 20
    low, high = low - margin, high + margin
    power = floor(log((high - low) / 7) / log(10))
    step = min([k * 10.0**power for k in (1, 2, 5, 10, 20) if 7 * k * 10.0**power >= high - low])
    digits = max(6, ceil(log(max(-low, high) / step) / log(10)) + 1)
    multiples = range(ceil(low / step), floor(high / step) + 1)
    ticks = [(i * step, "{:.{}g}".format(i * step, digits)) for i in multiples]
    return Axis(label=label, low=low, high=high, ticks=ticks)
