"""Input checks, made once at each public door so that the maths behind it stays bare."""

from array import array
from math import isfinite

from ..vector import Vector
from .compat import transpose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sized
    from typing import Any

    from .types import Column, Numbers, Rows

ROW_TYPES = {list, tuple, array}  # which need no converting


def is_number(value: "Any") -> bool:
    """Whether `value` is a finite real number."""
    try:
        return isfinite(value)
    except (TypeError, ValueError, OverflowError):
        return False


def check_number(value: "Any", name: str, at_least: "float | None" = None) -> float:
    if not is_number(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    if at_least is not None and value < at_least:
        raise ValueError(f"{name} must be at least {at_least}, not {value!r}")
    return float(value)


def check_count(value: "Any", name: str, at_least: int = 0) -> int:
    if check_number(value, name, at_least) != int(value):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return int(value)


def check_rate(alpha: float) -> float:
    if check_number(alpha, "alpha") <= 0:
        raise ValueError(f"alpha, the learning rate, must be positive, not {alpha!r}")
    return float(alpha)


def check_probability(value: float, name: str) -> float:
    if not 0 <= check_number(value, name) <= 1:
        raise ValueError(f"{name} must be between 0 and 1, not {value!r}")
    return float(value)


def check_list(values: "Any", name: str) -> "list[Any]":
    """Any ordered collection as a list, which may be the caller's own: never change it."""
    if type(values) is list:
        return values
    if hasattr(values, "columns") and hasattr(values, "to_numpy"):
        raise TypeError(f"{name} is a data frame: pass {name}.to_numpy()")
    if hasattr(values, "tolist"):  # NumPy's numbers become Python's
        values = values.tolist()
    if not isinstance(values, (str, bytes, dict, set)):
        try:
            return list(values)
        except TypeError:
            pass
    raise TypeError(f"{name} must be a sequence such as a list, not {type(values).__name__}")


def check_several(values: "Any", name: str) -> "list[Any]":
    """A list of names or numbers, of which one may come by itself."""
    values = values.tolist() if hasattr(values, "tolist") else values  # from NumPy
    return [values] if isinstance(values, (str, int, float)) else list(check_list(values, name))


def is_named(X: "Any") -> bool:
    """Whether X, a list or a frame, has names for its columns."""
    return bool(X) and hasattr(X[0], "keys") if type(X) is list else True


def check_table(X: "Any") -> "Any":
    """X as a frame, if it is one, or else as a list of rows."""
    return X if type(X) is list or hasattr(X, "columns") else check_list(X, "X")


def check_numbers(values: "Any", name: str) -> "list[float]":
    return [
        float(value) if is_number(value) else check_number(value, f"{name}[{j}]")
        for j, value in enumerate(check_list(values, name))
    ]


def check_rows(X: "Any", width: "int | None" = None) -> "list[Column]":
    """X as rows of finite numbers, all `width` long, or else all as long as the first."""
    rows = check_list(X, "X")
    if not rows:
        raise ValueError("X has no rows")
    try:  # One sum clears the usual case: any bad cell would spoil it.
        n, total = width or len(rows[0]), 0.0
        for row in rows:
            if len(row) != n or type(row) not in ROW_TYPES:
                break
            total = sum(row, total)
        else:
            if n and type(total) is float and isfinite(total):
                return rows
    except (TypeError, OverflowError):
        pass
    return _convert_rows(rows, width)


def _convert_rows(rows: "list[Any]", width: "int | None") -> "list[Column]":
    """Go through the cells one at a time, to convert each or to name the one at fault."""
    converted: list[Column] = []
    for i, row in enumerate(rows):
        if not hasattr(row, "__len__") and (row is None or is_number(row)):
            raise ValueError(
                f"X must be a list of rows, but X[{i}] is {row!r}: "
                "write [[1, 2]] for one row, or [[1], [2]] for one feature"
            )
        values = check_numbers(row, f"X[{i}]")
        if not values:
            raise ValueError(f"X[{i}] is empty: a row needs at least one feature")
        converted.append(values)
        if len(values) != (width or len(converted[0])):
            wanted = f"the weights are for {width}" if width else f"X[0] has {len(converted[0])}"
            raise ValueError(f"X[{i}] has {len(values)} values, but {wanted}")
    return converted


def check_lengths(y: "Sized", other: "Sized", name: str) -> None:
    if len(y) != len(other):
        raise ValueError(f"{name} has {len(other)} rows, but y has {len(y)} labels")


def check_parameters(w: "Numbers", b: float) -> "tuple[Vector, float]":
    weights = check_numbers(w, "w")
    if not weights:
        raise ValueError("w is empty: it needs one weight for each feature")
    return Vector(weights), check_number(b, "b")


def check_scores(
    scores: "Callable[..., list[float]]", X: "Rows", w: "Numbers", b: float
) -> "list[float]":
    """scores(X, w, b). A bad cell spoils its score, so only then need we go through the cells."""
    rows = check_list(X, "X")
    try:
        if set(map(type, rows)) <= ROW_TYPES and set(map(len, rows)) == {len(w)}:
            z = scores(rows, w, b)
            total = sum(z)
            if type(total) is float and isfinite(total):
                return z
    except (TypeError, OverflowError):
        pass
    return scores(check_rows(rows, len(w)), w, b)


class CheckedRows:
    """The X of a problem that has passed its checks. A descent hands it on, so they run once."""

    def __init__(self, rows: "list[Column]") -> None:
        self._rows = rows
        self._columns: list[Column] = []

    def columns(self) -> "list[Column]":
        self._columns = self._columns or transpose(self._rows)
        return self._columns

    def __iter__(self) -> "Iterator[Numbers]":
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, row: object) -> bool:
        return row in self._rows


def check_problem(
    X: "Rows", y: "Numbers", w: "Any", b: float, l2: float
) -> "tuple[CheckedRows, Numbers, Vector, float, float]":
    """Rows, their 0/1 labels, parameters that fit them, and a penalty."""
    if type(X) is CheckedRows:
        return X, y, w, b, l2
    w, b = check_parameters(w, b)
    rows = check_rows(X, len(w))
    labels = check_list(y, "y")
    check_lengths(labels, rows, "X")
    for i, label in enumerate(labels):
        if label not in (0, 1):
            raise ValueError(
                f"y[{i}] is {label!r}, but labels must be 0 or 1 (LogisticRegression takes any)"
            )
    return CheckedRows(rows), list(map(float, labels)), w, b, check_number(l2, "l2", at_least=0)
