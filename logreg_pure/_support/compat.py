"""The one place that knows how interpreters differ."""

import math
import sys

TYPE_CHECKING = False  # mypy takes this as true; MicroPython has no `typing` to import
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    dot: Callable[[Iterable[float], Iterable[float]], float]

ON_BOARD = sys.implementation.name in ("micropython", "circuitpython")
CPYTHON = sys.implementation.name == "cpython"
if CPYTHON:  # MicroPython has no `operator`, and PyPy compiles a plain loop best.
    from operator import itemgetter, mul

# The gap between 1 and the next float: 2e-16 on a laptop, 1e-7 or more on most boards.
EPSILON = 1.0
while 1.0 + EPSILON / 2 > 1.0:
    EPSILON /= 2

# dot(u, v) = Σ uⱼvⱼ, the hot spot of everything. The caller sees to equal lengths.
if hasattr(math, "sumprod"):  # CPython 3.12 and later
    dot = math.sumprod
elif CPYTHON:

    def dot(u: "Iterable[float]", v: "Iterable[float]") -> float:
        return sum(map(mul, u, v), 0.0)
else:

    def dot(u: "Iterable[float]", v: "Iterable[float]") -> float:
        total = 0.0
        for a, b in zip(u, v):
            total += a * b
        return total


if CPYTHON:

    def times(u: "Iterable[float]", v: "Iterable[float]") -> "list[float]":
        """The products uⱼvⱼ."""
        return list(map(mul, u, v))
else:

    def times(u: "Iterable[float]", v: "Iterable[float]") -> "list[float]":
        return [a * b for a, b in zip(u, v)]


def picker(places: "list[int]") -> "Callable[[list[float]], Iterable[float]]":
    """A function that takes the entries at these places out of a list."""
    if CPYTHON and len(places) > 1:
        return itemgetter(*places)
    return lambda values: [values[i] for i in places]


def _log1p(x: float) -> float:
    """log(1 + x), accurate for tiny x: the factor x / (u - 1) undoes the rounding of u."""
    u = 1.0 + x
    return x if u == 1.0 else math.log(u) * (x / (u - 1.0))


log1p: "Callable[[float], float]" = getattr(math, "log1p", _log1p)


class CompactHeap:
    """Within `with CompactHeap():`, MicroPython collects its garbage early.

    Left to wait until the heap is full, it strews the floats that last all over it, and then
    finds no room in one piece for a list. A threshold that the user has set is left alone.
    """

    def __enter__(self) -> None:
        self.gc: Any = __import__("gc")
        self.ours = ON_BOARD and hasattr(self.gc, "threshold") and self.gc.threshold() < 0
        if self.ours:
            self.gc.collect()
            self.gc.threshold(self.gc.mem_free() // 16)

    def __exit__(self, *error: object) -> None:
        if self.ours:
            self.gc.threshold(-1)


def warn(message: str, depth: int) -> None:
    """Warn the user, whose own code is `depth` calls above our caller."""
    try:
        import warnings
    except ImportError:
        print("Warning:", message, file=sys.stderr)
    else:
        warnings.warn(message, stacklevel=depth + 2)
