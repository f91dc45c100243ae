"""`read_csv`: a file as people really save it, as named rows."""

from __future__ import annotations

import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice

from .._support.compat import path_text
from .._support.text import option
from .cells import read_column
from .frame import File, Frame, Reading, check_cells
from .layout import Layout, find_layout
from .lines import ALIGNED, GAPPED
from .rules import Rules, check_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .._support.types import Cell, Path

    Piece = tuple[Layout, list[int], list[tuple[str, ...]]]  # with its lines, and cells by column

PIECE = 4000  # cells that are handled at a time


class Row(dict[str, "Cell"]):
    """A dict that remembers where it came from, so that a message can name its line."""

    __slots__ = ("file", "place")
    file: File
    place: int

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class Table(Sequence[Row]):
    """The rows of a file. They are made when first asked for: a fit needs only the columns."""

    def __init__(self, frame: Frame) -> None:
        self.columns, self._frame = frame.columns, frame

    def untouched_frame(self) -> Frame | None:
        return None if "_rows" in vars(self) else self._frame

    @cached_property
    def _rows(self) -> list[Row]:
        assert self._frame.file
        columns = map(self._frame.cells, self.columns)
        rows = [Row(zip(self.columns, cells)) for cells in zip(*columns)]
        for place, row in enumerate(rows):
            row.file, row.place = self._frame.file, place
        return rows

    def __len__(self) -> int:
        return len(self._frame.places)

    def __getitem__(self, index: Any) -> Any:
        return self._rows[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __eq__(self, other: object) -> bool:
        return self._rows == (other._rows if isinstance(other, Table) else other)

    def __repr__(self) -> str:
        return f"<{len(self)} rows of {', '.join(self.columns)}>"


def read_csv(path: Path, **options: Any) -> Table:
    """The rows of a file, as dicts of numbers, strings, and None for a missing cell.

    The options are encoding, delimiter, decimal, header, quotes, skip, missing, keep, spellings
    and expect: see docs/csv.md. Where a column's cells do not settle how to read it, they stay
    text, and a model that uses the column asks.
    """
    rules, lines = check_rules(**options), array("q")
    texts: list[list[str]] = []  # each column's cells, joined: a fifth of the memory
    for layout, numbers, columns in read_pieces(path, rules):  # noqa: B007
        lines.extend(numbers)
        check_cells(len(lines), len(columns))
        texts = texts or [[] for _ in columns]
        for text, cells in zip(texts, columns):
            text.append("\0".join(cells))

    def raw_cells(j: int) -> list[str]:
        text, texts[j] = "\0".join(texts[j]), []  # A column is read only once.
        return text.split("\0")

    return Table(file_frame(path, rules, layout, lines, raw_cells, {}))


def read_pieces(path: Path, rules: Rules) -> Iterator[Piece]:
    """The table in a file, or on standard input for "-", some rows at a time."""
    source = sys.stdin.fileno() if path == "-" else path_text(path)
    with open(source, encoding=rules.encoding, newline="", closefd=path != "-") as file:
        try:
            layout = find_layout(file, rules)
            records = list(islice(layout.rows, PIECE // len(layout.header) + 50))
            if not records:
                raise ValueError("there are no rows below the header")
            while records:
                yield layout, [line for line, _ in records], list(zip(*[c for _, c in records]))
                records = list(islice(layout.rows, len(records)))
        except UnicodeError:
            raise ValueError(
                f"{file_name(path)} is not {rules.encoding} text: save it as CSV UTF-8, or "
                f"name its encoding, such as utf-16 or {option('encoding', 'cp1252')}"
            ) from None
        except ValueError as error:
            raise ValueError(f"{file_name(path)}: {error}") from None


def file_name(path: Path) -> str:
    return "standard input" if path == "-" else path_text(path)


def file_frame(
    path: Path,
    rules: Rules,
    layout: Layout,
    lines: Sequence[int],
    raw_cells: Callable[[int], Sequence[str]],
    marks: dict[str, str | None],
) -> Frame:
    """Rows of a file, whose columns are read when needed. `marks` are known decimal marks."""
    times, places = Counter(layout.header), {}
    for j, heading in enumerate(layout.header):
        name = heading or f"col{j + 1}"
        places[f"{name} (col{j + 1})" if name in places else name] = j
    # Where cells are parted by commas or spaces, 1.234 is hardly ever a thousand.
    usual_mark = "." if layout.delimiter in (",", " ", ALIGNED, GAPPED) else None

    @cache
    def reading(name: str) -> Reading:
        mark = rules.decimal or marks.get(name)
        result = read_column(name, raw_cells(places[name]), rules, usual_mark, mark)
        if times[name] > 1:
            question = f"{times[name]} columns are named {name!r}: rename all but one"
            return result.but(doubted=set(result.values), question=question)
        return result

    file = File(
        name=file_name(path),
        lines=lines,
        columns=set(places),
        unnamed={name for name, j in places.items() if not layout.header[j]},
        remarks=layout.remarks,
        reading=reading,
    )
    return Frame(
        columns=list(places),
        cells=lambda name: reading(name).values,
        places=range(len(lines)),
        file=file,
        categories=[],
        dicts=(),
    )
