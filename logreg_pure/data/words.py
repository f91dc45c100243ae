"""Word counts: dict rows with different keys, in which an absent key is 0."""

from .._support.checks import is_number
from .frame import Frame, where

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .._support.types import Numbers

    Cells = list[tuple[int, float]]  # of one row: each word's place, and its count


def optional_keys(frame: Frame) -> "set[str] | None":
    """The keys that some rows lack, if the rows are counts. None if they are a table.

    Counters are counts. So are other dicts of numbers, if over half of their cells are absent.
    """
    rows = frame.dicts
    are_counters = all(hasattr(row, "most_common") for row in rows)
    if not are_counters and 2 * sum(map(len, rows)) > len(rows) * len(frame.columns):
        return None
    optional = set(frame.columns) - {key for key in rows[0] if all(key in row for row in rows)}
    if are_counters or all(is_number(row[key]) for row in rows for key in row if key in optional):
        return optional
    return None


def vocabulary(frame: Frame, allowed: "set[str]") -> "dict[str, int]":
    """The place of each allowed word that these rows have."""
    seen: set[str] = set()
    for row in frame.dicts:
        seen.update(row)
    return {word: j for j, word in enumerate(sorted(seen & allowed))}


def read_words(frame: Frame, words: "dict[str, int]") -> "list[Cells]":
    """Each row's counts of these words. It may have others, which are ignored."""
    rows: Iterable[Any] = frame.dicts
    if not rows:  # a table, with a column for each word
        names = [name for name in frame.columns if name in words]
        columns = list(map(frame.cells, names))
        rows = ({n: u[i] for n, u in zip(names, columns)} for i in range(len(frame.places)))
    result = []
    for i, row in enumerate(rows):
        counts = [(word, count) for word, count in row.items() if word in words]
        for word, count in counts:
            if not is_number(count):
                raise ValueError(f"{where(frame, i)}: the count of {word!r} is {count!r}")
        result.append([(words[word], float(count)) for word, count in counts if count])
    return result


def word_columns(rows: "list[Cells]", words: int) -> "Iterator[Numbers]":
    from .._support.sparse import Sparse, compact

    places: list[list[int]] = [[] for _ in range(words)]
    counts: list[list[float]] = [[] for _ in range(words)]
    for i, cells in enumerate(rows):
        for j, count in cells:
            places[j].append(i)
            counts[j].append(count)
    return (compact(Sparse(len(rows), at, values)) for at, values in zip(places, counts))
