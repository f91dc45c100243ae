"""Names for annotations. Only type checkers import this file."""

from collections.abc import Callable, Collection, Sequence
from os import PathLike
from typing import Any, Union

Numbers = Collection[float]  # a list, tuple, array, Vector or NumPy array
Rows = Collection[Numbers]
Column = Sequence[float]  # one number for each row
Grid = list[list[float]]
Label = Any  # an int, a whole float, a bool or a str
Labels = Collection[Label]
Cell = Any  # of a named row: a number, a string, or None if it is missing
AnyRows = Any  # rows of numbers, dict rows, or a pandas or polars frame
Path = Union[str, PathLike[str]]
Callback = Callable[[int, float], object]  # (step, cost)
