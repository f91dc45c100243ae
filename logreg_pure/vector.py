"""A vector of numbers, so that the code can say `w - alpha * dw` as the blackboard does."""

from ._support.compat import quickest_dot

# In each file, skip this block: it is for type checkers, as MicroPython has no `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator


def plain_dot(u: "Iterable[float]", v: "Iterable[float]") -> float:
    """u · v = Σ uⱼvⱼ

    >>> plain_dot([1, 2], [3, 4])
    11.0
    """
    total = 0.0
    for a, b in zip(u, v):
        total += a * b
    return total


dot = quickest_dot(plain_dot)  # the same sum, run in C where the interpreter can


class Vector:
    """An immutable sequence of numbers with +, -, scalar * and /, and the dot product @.

    >>> w = Vector([1.0, 2.0])
    >>> w - 0.5 * Vector([4.0, 2.0])
    Vector([-1.0, 1.0])
    >>> w @ [3.0, 4.0]
    11.0
    """

    __slots__ = ("_values",)

    def __init__(self, values: "Iterable[float]") -> None:
        self._values = tuple(values)

    def __add__(self, other: "Collection[float]") -> "Vector":
        return Vector([a + b for a, b in zip(self._values, self._alike(other))])

    __radd__ = __add__

    def __sub__(self, other: "Collection[float]") -> "Vector":
        return Vector([a - b for a, b in zip(self._values, self._alike(other))])

    def __rsub__(self, other: "Collection[float]") -> "Vector":
        return -self + other

    def __mul__(self, scalar: float) -> "Vector":
        k = float(scalar)
        return Vector([k * a for a in self._values])

    __rmul__ = __mul__

    def __truediv__(self, scalar: float) -> "Vector":
        return Vector([a / scalar for a in self._values])

    def __neg__(self) -> "Vector":
        return -1 * self

    def dot(self, other: "Collection[float]") -> float:
        return float(dot(self._values, self._alike(other)))

    __matmul__ = __rmatmul__ = dot

    def _alike(self, other: "Collection[float]") -> "Collection[float]":
        """The numbers in `other`, which must be as many as ours."""
        values = other._values if isinstance(other, Vector) else other
        if len(values) != len(self._values):
            raise ValueError(f"vectors differ in length: {len(self)} and {len(values)}")
        return values

    # The rest makes a Vector a read-only sequence.

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> "Iterator[float]":
        return iter(self._values)

    def __contains__(self, value: object) -> bool:
        return value in self._values

    def __getitem__(self, j: int) -> float:
        return self._values[j]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return f"Vector({list(self._values)})"
