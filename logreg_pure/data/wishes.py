"""The user's options about columns and classes."""

from .._support.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Cell, Label


class Wishes(Record):
    features: "list[str] | None"
    ignore: "list[str]"
    categorical: "list[str]"
    baseline: "dict[str, Cell] | None"
    degree: int
    fill: bool
    positive: "Label"
