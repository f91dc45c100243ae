"""The one place that knows how interpreters differ.

A "board" is MicroPython or CircuitPython: little memory, and little of the standard library.
"""

import math
import sys

TYPE_CHECKING = False  # mypy takes this as true; MicroPython has no `typing` to import
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from .types import Column, Path

    Dot = Callable[[Iterable[float], Iterable[float]], float]

ON_BOARD = sys.implementation.name in ("micropython", "circuitpython")
CPYTHON = sys.implementation.name == "cpython"

# The gap between 1 and the next float: 2e-16 on a laptop, 1e-7 or more on most boards.
EPSILON = 1.0
while 1.0 + EPSILON / 2 > 1.0:
    EPSILON /= 2

if CPYTHON:
    from operator import itemgetter, mul


def quickest_dot(plain: "Dot") -> "Dot":
    """CPython runs a dot product sooner in C. The others do best with the plain loop."""
    if not CPYTHON:
        return plain
    return getattr(math, "sumprod", lambda u, v: sum(map(mul, u, v), 0.0))  # from 3.12


def picker(places: "Sequence[int]") -> "Callable[[Sequence[Any]], Sequence[Any]]":
    """A function that takes the entries at these places out of a list."""
    if CPYTHON and len(places) > 1:
        return itemgetter(*places)
    return lambda values: [values[i] for i in places]


def _log1p(x: float) -> float:
    """log(1 + x), accurate for tiny x: the factor x / (u - 1) undoes the rounding of u."""
    u = 1.0 + x
    return x if u == 1.0 else math.log(u) * (x / (u - 1.0))


log1p: "Callable[[float], float]" = getattr(math, "log1p", _log1p)


# A column is a list. On a board it is kept unboxed, at a fifth of the size, and in small pieces.
if TYPE_CHECKING or not ON_BOARD:

    def as_column(values: "Iterable[float]") -> "Column":
        return list(values)

    def transpose(rows: "Iterable[Iterable[float]]") -> "list[Column]":
        return list(zip(*rows))
else:
    from . import pieces

    as_column, transpose = pieces.as_column, pieces.transpose


def repeated(value: float, length: int) -> "Column":
    return as_column(value for _ in range(length)) if ON_BOARD else [value] * length


def products(u: "Iterable[float]", v: "Iterable[float]") -> "Column":
    """uᵢvᵢ, for each i."""
    return as_column(map(mul, u, v) if CPYTHON else (a * b for a, b in zip(u, v)))


def sorted_places(values: "Sequence[Any]") -> "list[int]":
    """The values' places, lowest first. A board's sort is quadratic on order, so mix them."""
    places = list(range(len(values)))
    for i in range(len(places) if ON_BOARD else 0):
        j = i * 104_729 % len(places)
        places[i], places[j] = places[j], places[i]
    places.sort(key=lambda i: values[i])
    return places


def fold(text: str) -> str:
    """One way to write each character. A board has no Unicode tables, and leaves text as it is."""
    if ON_BOARD or text.isascii():
        return text
    from unicodedata import normalize

    wide = range(0xFF01, 0xFF5F)  # the full-width forms of East Asian keyboards
    text = normalize("NFC", text).replace("−", "-")
    return "".join([chr(ord(c) - 0xFEE0) if ord(c) in wide else c for c in text])


def warn(message: str, depth: int) -> None:
    """Warn the user, whose own code is `depth` calls above our caller."""
    if ON_BOARD:
        print("Warning:", message, file=sys.stderr)
    else:
        import warnings

        warnings.warn(message, stacklevel=depth + 2)


class _Text(str):
    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return "<pre>" + self.replace("&", "&amp;").replace("<", "&lt;") + "</pre>"


def unquoted(text: str) -> str:
    """A string that shows as itself at a prompt. A board cannot add or join a subclass of str."""
    return text if ON_BOARD else _Text(text)


# Boards take neither option of json.dumps, and cannot read an emoji that is written as escapes.
JSON_STYLE: "dict[str, Any]" = {} if ON_BOARD else {"indent": 1, "ensure_ascii": False}

# On FAT, a rename first deletes its target, and a power cut in it can cross two files' blocks.
WRITES_IN_PLACE = ON_BOARD


def path_text(path: "Path") -> str:
    return "" + path if ON_BOARD else __import__("os").fsdecode(path)  # type: ignore[operator]


def write_file(path: "Path", job: "Callable[[Any], object]") -> None:
    """Have `job(file)` write a file's text: on a computer, whole or not at all."""
    if WRITES_IN_PLACE:
        file = open(path_text(path), "w")  # noqa: SIM115
        try:
            with file:
                job(file)
        finally:
            file.close()  # again: if that failed, the collector would write it out much later
    else:
        from .saving import replace_file

        replace_file(path, job)


def traceback_lines(error: BaseException) -> "list[str]":
    if hasattr(sys, "print_exception"):  # MicroPython
        text = __import__("io").StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue()).split("\n")
    parts = __import__("traceback").format_exception(type(error), error, error.__traceback__)
    return "".join(parts).split("\n")


def keep_heap_tidy() -> None:
    """Collect a board's garbage now, and early from now on, unless the user has seen to that.

    Left to wait until the heap is full, it strews whatever lasts, such as the user's rows, among
    dead floats from end to end. Then no gap will hold a list, however much is free.
    """
    if ON_BOARD:
        gc = __import__("gc")
        gc.collect()
        if hasattr(gc, "threshold") and gc.threshold() < 0:  # CircuitPython has none.
            free = gc.mem_free()  # Each collection takes time, so a large heap gets few.
            gc.threshold(free // (24 if free < 500_000 else 6))


keep_heap_tidy()  # before the rest of the package is loaded
