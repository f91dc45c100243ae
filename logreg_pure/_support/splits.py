"""Which rows are held out: seeded, and in like shares from every class."""

from .checks import check_count, check_number
from .labels import find_classes
from .random import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Label


def shuffled_classes(y: "list[Label]", seed: int) -> "list[list[int]]":
    """The rows of each class, with both the rows and the classes in random order."""
    random = Random(seed)
    classes = [[i for i, other in enumerate(y) if other == label] for label in find_classes(y)]
    return random.shuffled([random.shuffled(rows) for rows in classes])


def held_out(y: "list[Label]", test_size: float, seed: int) -> "list[bool]":
    """Whether each row is held out. What one class rounds up, the next rounds down."""
    if not 0 < check_number(test_size, "test_size") < 1:
        raise ValueError(f"test_size must be a share between 0 and 1, not {test_size!r}")
    per_10k = round(test_size * 10_000)  # whole numbers round alike at every precision
    held, seen, taken = [False] * len(y), 0, 0
    for rows in shuffled_classes(y, seed):
        seen += len(rows)
        due = (seen * per_10k + 5000) // 10_000 - taken
        for i in rows[: min(due, len(rows) - 1)]:
            held[i] = True
            taken += 1
    if not taken:
        raise ValueError(f"a share of {test_size} holds out none of these {len(y)} rows")
    return held


def fold_numbers(y: "list[Label]", folds: int, seed: int) -> "list[int]":
    """The fold in which each row is held out. Each class is dealt round the folds, like cards."""
    if check_count(folds, "folds", 2) > len(y):
        raise ValueError(f"there are {folds} folds, but only {len(y)} rows")
    numbers = [0] * len(y)
    for dealt, i in enumerate(i for rows in shuffled_classes(y, seed) for i in rows):
        numbers[i] = dealt % int(folds)
    return numbers
