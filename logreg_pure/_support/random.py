"""Seeded shuffling that is alike on every interpreter, which `random` is not."""

from .checks import check_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeVar

    T = TypeVar("T")

MODULUS = 2147483647  # 2³¹ - 1


def scramble(seed: int) -> int:
    """MurmurHash3's finaliser. Without it, seeds 0, 1, 2, ... would begin with related numbers."""
    for shift, factor in (16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1):
        seed = (seed ^ seed >> shift) * factor % 2**32
    return seed


class Random:
    """The "minimal standard" generator of Park, Miller and Stockmeyer (1993)."""

    def __init__(self, seed: int) -> None:
        self.state = scramble(check_count(seed, "seed")) % (MODULUS - 1) + 1

    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1."""
        self.state = self.state * 48271 % MODULUS
        return self.state % n

    def shuffled(self, items: "Iterable[T]") -> "list[T]":
        """The items in a new order, by the Fisher-Yates method."""
        result = list(items)
        for i in range(len(result) - 1, 0, -1):
            j = self.below(i + 1)
            result[i], result[j] = result[j], result[i]
        return result


def visiting_orders(items: "list[T]", seed: "int | None") -> "Iterator[list[T]]":
    """The items again and again: as they are, or shuffled each time if there is a seed."""
    random = None if seed is None else Random(seed)
    while True:
        yield random.shuffled(items) if random else items
