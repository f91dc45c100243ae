"""Columns of cells, and the numeric terms that they become.

A model keeps {"name": ..., "levels": ...} for each column that it uses. With levels of None
the column is one term; otherwise it is a 0/1 term for each level after the first.
"""

from __future__ import annotations

import re
from collections import Counter

from .cells import NUMBER_LIKE, parse, plain_numbers, tidy, value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .._support.types import Label
    from .cells import Value

    Spec = dict[str, Any]

MAX_LEVELS = 100  # beyond this, text is free text
OWNERS = (
    "account|case|client|customer|employee|loan|member|order|participant|passenger|patient|"
    "person|product|record|respondent|row|sample|student|subject|transaction|user"
)
ID = (
    rf"(?i:(.*[\W_]|{OWNERS}|uu|gu)?id|id[\W_].*)"  # id, Store ID, passengerid, id_number
    r"|.*[a-z]I[dD]"  # StoreId, but not acid
    r"|(?i:row[\W_]?(names?|number)|unnamed: \d+|)"  # what R and pandas write, or nothing
)
# These are ids only if they do count upward.
COUNTER = r"(?i)index|row|no\.?|nr\.?|#|obs|case|student|subject|patient|participant"


class Column:
    def __init__(self, name: str, decimal: str) -> None:
        self.name, self.decimal = name, decimal
        self.values: list[Value] = []
        self.spellings: Counter[str] = Counter()  # of the cells that are text
        self.all_numbers = True

    def extend(self, cells: tuple[str, ...]) -> None:
        numbers = plain_numbers(cells, self.decimal)
        if numbers is not None:
            self.values += numbers
            return
        self.all_numbers = False
        meanings = {}
        for cell, count in Counter(cells).items():
            meanings[cell] = parse(cell, self.decimal)
            if isinstance(meanings[cell], str):
                self.spellings[tidy(cell)] += count
        self.values += [meanings[cell] for cell in cells]

    def levels(self, rows: Sequence[int]) -> list[Label]:
        """The values in these rows: numbers in order, then text in its commonest spelling."""
        values = {self.values[i] for i in rows}
        spelled = {value_of(text): text for text, _ in reversed(self.spellings.most_common())}
        numbers = sorted(value for value in values if isinstance(value, float))
        words = sorted(value for value in values if isinstance(value, str))
        return [int(v) if v.is_integer() else v for v in numbers] + [spelled[w] for w in words]

    def quote(self, i: int) -> str:
        """The cell in row i, for a message."""
        return f"{str(self.levels([i])[0])[:60]!r} in column {self.name!r}"

    def missing(self) -> list[int]:
        return [] if self.all_numbers else [i for i, v in enumerate(self.values) if v is None]

    def is_id(self, header: str) -> bool:
        if re.fullmatch(COUNTER, header) and self.all_numbers:
            numbers: list[Any] = self.values
            return all(b > a for a, b in zip(numbers, numbers[1:]))
        return bool(re.fullmatch(ID, header)) and len(set(self.values)) > 2  # unlike has_id

    def is_free_text(self) -> bool:
        if not self.spellings:
            return False
        distinct, present = len(set(self.values) - {None}), len(self.values) - len(self.missing())
        return distinct > min(MAX_LEVELS, max(3, present * (0.5 if distinct > 10 else 0.8)))

    def check_strays(self, lines: Sequence[int]) -> None:
        """Refuse a column of numbers that has some text in it."""
        if not self.spellings:
            return
        present = len(self.values) - len(self.missing())
        words = sum(n for text, n in self.spellings.items() if not NUMBER_LIKE.fullmatch(text))
        distinct = set(self.values) - {None}
        texts = sum(isinstance(value, str) for value in distinct)
        placeholder = texts == 1 and len(distinct) > 4 and 2 * words < present  # such as "-"
        if 10 * words <= present or (words == 1 and present > 3) or placeholder:
            i, text = next((i, v) for i, v in enumerate(self.values) if isinstance(v, str))
            advice = (
                "check --decimal, remove any units" if NUMBER_LIKE.fullmatch(text) else "mend it"
            )
            raise ValueError(
                f"line {lines[i]}: {self.quote(i)} is not a plain number\n"
                f"The column looks numeric: {advice}, or name it in --categorical or --ignore."
            )


def term_names(specs: list[Spec]) -> list[str]:
    names = []
    for spec in specs:
        name, levels = spec["name"], spec["levels"]
        names += [name] if levels is None else [f"{name}={level}" for level in levels[1:]]
    return names


def faults(specs: list[Spec], columns: list[Column]) -> dict[int, tuple[str, Column]]:
    """For each row that a model cannot read: the kind of fault, and the column that has it."""
    found = {}
    for spec, column in zip(specs, columns):
        if spec["levels"] is not None:
            known = set(map(value_of, spec["levels"]))
            unknown = (i for i, value in enumerate(column.values) if value not in known)
            found.update(dict.fromkeys(unknown, ("an unseen level", column)))
        elif column.spellings:
            text = (i for i, value in enumerate(column.values) if isinstance(value, str))
            found.update(dict.fromkeys(text, ("not a number", column)))
        found.update(dict.fromkeys(column.missing(), ("missing", column)))
    return found


def encode(
    specs: list[Spec], columns: list[Column], rows: Sequence[int]
) -> list[tuple[float, ...]]:
    """X, for these rows, which must have no faults."""
    terms: list[list[Any]] = []
    for spec, column in zip(specs, columns):
        values = [column.values[i] for i in rows]
        if spec["levels"] is None:
            terms.append(values)
        else:
            for level in map(value_of, spec["levels"][1:]):
                terms.append([1.0 if value == level else 0.0 for value in values])
    return list(zip(*terms))
