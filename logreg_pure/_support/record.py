"""Records of named fields. MicroPython has no `dataclasses`, nor types in a named tuple."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self, dataclass_transform
else:

    def dataclass_transform(**_: object) -> object:
        return lambda kind: kind


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """A subclass lists its fields. It is made whole, by keyword, and never changed."""

    def __init__(self, **fields: "Any") -> None:
        for name, value in fields.items():
            setattr(self, name, value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def but(self, **changes: "Any") -> "Self":
        """A copy with some fields changed."""
        return type(self)(**dict(self.__dict__, **changes))
