"""Any kind of rows, seen by column: a file, dicts, a pandas or polars frame, or plain rows."""

from math import isfinite

from .._support.checks import ROW_TYPES, check_lengths, check_list, check_table, is_named
from .._support.compat import picker
from .._support.record import Record
from .._support.text import listing
from .levels import loose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .._support.types import AnyRows, Cell

MAX_CELLS = 10_000_000


class Reading(Record):
    """One column of a file, and what was assumed in reading it."""

    values: "list[Cell]"
    spellings: "dict[str, Cell]"  # each cell as written, and its value, if there are few
    declared: "list[Cell]"  # what the user said is missing
    mark: "str | None"  # the decimal mark, if any cell showed it
    merged: "dict[str, str]"  # odd spellings, and the usual one that each became
    doubted: "set[Cell]"  # values that cannot be used until the user answers the question
    question: str


class File(Record):
    name: str
    lines: "Sequence[int]"  # of each row
    columns: "set[str]"
    unnamed: "set[str]"  # columns whose heading is blank
    remarks: "list[str]"
    reading: "Callable[[str], Reading]"


class Frame(Record):
    columns: "list[str]"
    cells: "Callable[[str], Sequence[Cell]]"  # of one column: numbers, strings and None
    places: "Sequence[int]"  # of each row, in the file or else in the user's X
    file: "File | None"
    categories: "list[str]"  # columns that pandas keeps as such
    dicts: "Sequence[Any]"  # the rows themselves, if they are dicts of the user's own


def frame_of(X: "AnyRows", names: "list[str]") -> Frame:
    """X as a frame. `names` are for the columns of plain rows."""
    X = check_table(X)
    if isinstance(X, Frame):
        return X
    if hasattr(type(X), "untouched_frame"):  # from read_csv
        return X.untouched_frame() or frame_of(list(X), names)
    if not len(X):
        raise ValueError("X has no rows")
    if type(X) is not list:
        keys = {str(key): key for key in X.columns}
        if len(keys) < len(X.columns):
            raise ValueError("two columns of X have the same name: rename one")
        frame = lazy_frame(list(keys), lambda name: X[keys[name]].to_list(), range(len(X)), None)
        kinds = zip(keys, map(str, getattr(X, "dtypes", ())))
        return frame.but(categories=[name for name, kind in kinds if kind == "category"])
    if is_named(X):
        return dict_frame(X)
    rows = [r if type(r) in ROW_TYPES else check_list(r, f"X[{i}]") for i, r in enumerate(X)]
    for i, row in enumerate(rows):
        if len(row) != len(names):
            raise ValueError(f"X[{i}] has {len(row)} values, but there are {len(names)} columns")
    return lazy_frame(names, lambda name: column(rows, names.index(name)), range(len(X)), None)


def dict_frame(rows: "list[Any]") -> Frame:
    keys: dict[str, Any] = {}
    for i, row in enumerate(rows):
        if not hasattr(row, "keys"):
            raise TypeError(f"X[0] is a dict, but X[{i}] is a {type(row).__name__}")
        keys.update(row)
    for key in keys:
        if not isinstance(key, str):
            raise TypeError(f"the keys of a dict row must be strings, not {key!r}")
    file = getattr(rows[0], "file", None)
    if not isinstance(file, File) or any(getattr(row, "file", None) is not file for row in rows):
        file = None
    places = [row.place for row in rows] if file else range(len(rows))
    frame = lazy_frame(list(keys), lambda name: column(rows, name), places, file)
    return frame if file else frame.but(dicts=rows)


def column(rows: "list[Any]", key: "Any") -> "list[Any]":
    for i, row in enumerate(rows) if isinstance(key, str) else ():
        if key not in row and not hasattr(row, "most_common"):  # which gives 0
            raise ValueError(
                f"X[{i}] has no {key!r}: write None for a missing cell, or make each row a Counter "
                "if absent keys are counts of 0"
            )
    return [row[key] for row in rows]


def lazy_frame(
    names: "list[str]",
    raw: "Callable[[str], list[Any]]",
    places: "Sequence[int]",
    file: "File | None",
) -> Frame:
    known: dict[str, Sequence[Cell]] = {}

    def cells(name: str) -> "Sequence[Cell]":
        if name not in known:
            known[name] = as_cells(raw(name))
        return known[name]

    return Frame(columns=names, cells=cells, places=places, file=file, categories=[], dicts=())


def as_cells(values: "list[Any]") -> "list[Cell]":
    """Finite numbers, text, and None for whatever means that a cell is missing."""
    if set(map(type, values)) <= {int, float} and sum(map(abs, values)) < 1e38:
        return values
    return [as_cell(value) for value in values]


def as_cell(value: "Any") -> "Cell":
    if value is None or type(value).__name__ in ("NAType", "NaTType"):  # those of pandas
        return None
    if isinstance(value, str):
        return str(value).strip() or None
    if hasattr(value, "tolist"):  # NumPy's numbers become Python's
        value = value.tolist()
    try:
        if isfinite(value):
            return value if isinstance(value, (int, float, bool)) else float(value)
        return str(value) if value == value else None
    except (TypeError, ValueError, OverflowError):
        return str(value)


def texts_in(cells: "Sequence[Cell]") -> "set[str]":
    return {cell for cell in cells if isinstance(cell, str)} if str in map(type, cells) else set()


def has_one_value(cells: "Sequence[Cell]") -> bool:
    """Whether the cells that are present are all alike."""
    present = [cell for cell in cells if cell is not None]
    return all(cell == present[0] for cell in present)


def take(frame: Frame, rows: "Sequence[int]") -> Frame:
    """Just these rows."""
    pick = picker(rows)
    return frame.but(
        cells=lambda name: pick(frame.cells(name)),
        places=pick(frame.places),
        dicts=frame.dicts and pick(frame.dicts),
    )


def column_finder(frame: Frame) -> "Callable[[str], str | None]":
    """A function that gives a column's own name, from that or one like it. None if it has none."""
    exact, alike = set(frame.columns), {}
    for name in frame.columns:
        alike[loose(name)] = None if loose(name) in alike else name
    return lambda name: name if name in exact else alike.get(loose(name))


def find_columns(frame: Frame, names: "Sequence[str]") -> "list[str]":
    found = list(map(column_finder(frame), names))
    for name, own in zip(names, found):
        if own is None:
            hint = "\nIf those are not its columns, set the delimiter or the header."
            raise ValueError(
                f"{origin(frame)}there is no column {name!r} among {listing(frame.columns, 15)}"
                + (hint if frame.file else "")
            )
    return found  # type: ignore[return-value]


def labels_of(frame: Frame, y: "Any") -> "Sequence[Cell]":
    """The cells of the column that y names, or else y's own."""
    if isinstance(y, str):
        return frame.cells(find_columns(frame, [y])[0])
    if hasattr(y, "columns") or any(type(label) in ROW_TYPES for label in check_list(y, "y")[:1]):
        raise ValueError("y must be one label for each row, or a column's name, and not a table")
    labels = as_cells(check_list(y, "y"))
    check_lengths(labels, frame.places, "X")
    return labels


def reading_of(frame: Frame, name: str) -> "Reading | None":
    """How a column was read, if it is from a file."""
    return frame.file.reading(name) if frame.file and name in frame.file.columns else None


def check_settled(frame: Frame, name: str) -> None:
    """Ask what the reading of a column left open, unless the user has since mended its cells."""
    reading = reading_of(frame, name)
    if reading and reading.doubted:
        for i, cell in enumerate(frame.cells(name)):
            if cell in reading.doubted:
                raise ValueError(f"{where(frame, i)}: {reading.question}")


def origin(frame: Frame) -> str:
    return frame.file.name + ": " if frame.file else ""


def where(frame: Frame, i: int) -> str:
    """Row i, for a message."""
    place = frame.places[i]
    return f"{origin(frame)}line {frame.file.lines[place]}" if frame.file else f"X[{place}]"


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise ValueError(
            f"{rows:,} rows of {columns:,} columns are past the limit of {MAX_CELLS:,} cells: "
            "use a sample, or scikit-learn"
        )
