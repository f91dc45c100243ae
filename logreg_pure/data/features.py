"""The terms that a user asks for: `age`, `age^2`, `sex:age`, or every product up to a degree."""

from .frame import Frame, column_finder, find_columns
from .levels import is_whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    T = TypeVar("T")
    Term = list[tuple[str, int]]  # a product of (column, power), with each column once


def check_features(frame: Frame, features: "list[str] | None", taken: "list[str]") -> "list[Term]":
    """`taken` is the target's column, and then any of weights or trials."""
    if features is None:
        return [[(name, 1)] for name in frame.columns if name not in taken]
    find = column_finder(frame)
    terms = [parse_term(frame, find, text) for text in features]
    if any(name == taken[0] for term in terms for name, _ in term):
        raise ValueError(f"{taken[0]!r} is the target, so it cannot be in the features too")
    return without_repeats(terms, identity)


def parse_term(frame: Frame, find: "Callable[[str], str | None]", text: str) -> "Term":
    """A real column's name wins over any other reading."""
    factors = []
    for part in [text] if find(text) else text.split(":"):
        name, power = part.strip(), "1"
        if "^" in name and not find(name):
            name, power = name.rsplit("^", 1)
        if not is_whole_number(power.strip()) or int(power) < 1:
            raise ValueError(f"the power in {text!r} must be a whole number from 1 up")
        factors.append((find(name) or find_columns(frame, [name])[0], int(power)))
    return multiplied(factors)


def multiplied(factors: "Term") -> "Term":
    """The same product, with each column once: a:b:a is a^2:b."""
    names = without_repeats([name for name, _ in factors], str)
    return [(name, sum([power for other, power in factors if other == name])) for name in names]


def higher_products(names: "list[str]", degree: int) -> "Iterator[Term]":
    """Every product of these columns from degree 2 up: a², ab, b², a³, a²b, ..."""
    last = [(j, [(name, 1)]) for j, name in enumerate(names)]
    for _ in range(degree - 1 if names else 0):
        earlier, last = last, []
        for first, term in earlier:
            for j in range(first, len(names)):
                last.append((j, multiplied(term + [(names[j], 1)])))
                yield last[-1][1]


def identity(term: "Term") -> "tuple[tuple[str, int], ...]":
    return tuple(sorted(term))


def without_repeats(items: "list[T]", key: "Callable[[T], object]") -> "list[T]":
    """The first item with each key, in order. A board's dicts keep no order."""
    firsts = {key(item): i for i, item in reversed(list(enumerate(items)))}
    return [item for i, item in enumerate(items) if firsts[key(item)] == i]
