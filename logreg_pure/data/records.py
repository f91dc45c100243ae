"""What the user asks of the data."""

from .._support.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Cell, Label

    Case = tuple[int, Cell, float]  # a row, a label, and how many times the row has that label


class Wishes(Record):
    """The options about columns and classes."""

    features: "list[str] | None"
    ignore: "list[str]"
    categorical: "list[str]"
    baseline: "dict[str, Cell] | None"
    degree: int
    fill: bool
    positive: "Label"


class Counts(Record):
    """For each row. None marks a missing cell."""

    weights: "Sequence[Cell]"
    trials: "Sequence[Cell] | None"
    grouped: bool  # whether either was given
    columns: "list[str]"  # from which those came
    # The same arguments, if they would suit other rows too: a number, or names.
    weight_column: "str | None"
    trials_from: "int | list[str] | None"
