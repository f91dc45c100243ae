"""A student's answer: as plain values, beside the right one, and in a message."""

from ..._support.compat import EPSILON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TOLERANCE = max(2e-6, 300 * EPSILON)  # leaves room for a small number added inside a log


def plain(value: "Any") -> "Any":
    """A new copy, with a list for any sequence: a tuple, a Vector, or an array from NumPy."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (str, dict, set)):
        return value
    try:
        items = iter(value)
    except TypeError:
        return value
    return [plain(item) for item in items]


def shape(value: "Any") -> "Any":
    if isinstance(value, list):
        return [shape(item) for item in value]
    return "number" if isinstance(value, (int, float, bool)) else type(value).__name__


def agree(a: "Any", b: "Any", tolerance: float = TOLERANCE) -> bool:
    if shape(a) != shape(b):
        return False
    if isinstance(a, list):
        return all(agree(u, v, tolerance) for u, v in zip(a, b))
    return bool(abs(a - b) <= tolerance * (1 + abs(b)))


def shown(value: "Any") -> str:
    """The value to six digits. A list and a number together are shown as a pair."""
    if isinstance(value, list):
        inside = ", ".join([shown(item) for item in value[:12]]) + (", ..." if value[12:] else "")
        return f"({inside})" if len({isinstance(v, list) for v in value}) == 2 else f"[{inside}]"
    if not isinstance(value, float):
        return repr(value)[:60]
    return "0" if abs(value) < 1e-30 else f"{value:.6g}"  # which is where our clip leaves it


def wrong_shape(name: str, theirs: "Any", right: "Any") -> "str | None":
    """What is wrong with the answer's form, in words, if anything is."""
    if shape(theirs) == shape(right):
        return None
    if theirs is None:
        return (
            "Your function returns nothing. Is a return missing, or is there a print in its place?"
        )
    if not isinstance(right, list):
        return "The answer should be one number."
    if isinstance(right[0], list):
        first, second = ("w", "b") if name == "gradient_descent" else ("dw", "db")
        if isinstance(theirs, list) and shape(theirs[::-1]) == shape(right):
            return f"You return ({second}, {first}). The order is ({first}, {second})."
        return (
            f"The answer should be a pair ({first}, {second}): a list with a number for each "
            f"feature, here {len(right[0])}, and then one number."
        )
    each, hint = "score" if name == "softmax" else "row of X", ""
    if shape(theirs) in ("number", ["number"]):
        hint = " Is your return inside the loop?"
    elif isinstance(theirs, list) and len(theirs) == len(right):
        hint = " Yours has that many, but they are not plain numbers."
    elif isinstance(theirs, list) and len(theirs) > len(right):
        hint = " Do you append too often, or to a list that is made outside the function?"
    return f"The answer should be a list with one number for each {each}, here {len(right)}.{hint}"
