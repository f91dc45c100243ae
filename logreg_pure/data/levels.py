"""Which level a cell is: the one that is spelled the same, or else the only one like it."""

from .._support.compat import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .._support.types import Cell


def loose(text: str) -> str:
    """The text without case, padding or a final period."""
    return fold(text).strip().lower().rstrip(".")


def as_level(cell: "Cell") -> "Cell":
    """The cell, with a number in its plainest form: 1.0 is 1."""
    if isinstance(cell, float):
        return int(cell) if cell == int(cell) else float(cell)
    return cell


def in_order(levels: "Iterable[Cell]") -> "list[Cell]":
    """Numbers, and then text in order regardless of case."""
    distinct = set(levels)
    words = sorted([(loose(level), level) for level in distinct if isinstance(level, str)])
    return sorted([v for v in distinct if not isinstance(v, str)]) + [word for _, word in words]


def level_table(levels: "list[Cell]", spellings: "dict[str, int]") -> "dict[Cell, int]":
    """Each known way to write a level, and that level's place."""
    exact = {str(level): k for k, level in enumerate(levels) if level is not None}
    exact.update(spellings)
    alike: dict[Cell, set[int]] = {}
    for text, k in exact.items():
        forms: list[Cell] = [loose(text)]
        if not isinstance(levels[k], str):
            forms += [levels[k], str(float(levels[k]))]
        elif is_whole_number(text):  # as is the class "1" beside the class "not 1"
            forms.append(int(text))
        for form in forms:
            alike.setdefault(form, set()).add(k)
    table = {form: min(places) for form, places in alike.items() if len(places) == 1}
    table.update(exact)
    return table


def is_whole_number(text: str) -> bool:
    digits = text[1:] if text[:1] == "-" else text
    return 0 < len(digits) < 40 and not digits.strip("0123456789")


def find_levels(table: "dict[Cell, int]", cells: "Sequence[Cell]") -> "list[int | None]":
    """Each cell's place among the levels, or None if it is missing or none of them."""
    found: dict[Cell, int | None] = {None: None}
    keys = written(cells)
    for key, cell in dict(zip(keys, cells)).items():
        if cell is not None:
            forms = str(cell).strip(), cell, loose(str(cell))
            places = [table[form] for form in forms if form in table]
            found[key] = places[0] if places else None
    return [found[key] for key in keys]


def written(cells: "Sequence[Cell]") -> "Sequence[Cell]":
    """The cells, with its text in place of a number that a file padded with zeros."""
    if set(map(type, cells)) <= {str, int, float, type(None)}:
        return cells
    return [getattr(cell, "text", cell) for cell in cells]
