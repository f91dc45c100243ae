"""What the cells of one column mean: numbers, text or nothing. No other column has a say."""

from __future__ import annotations

import re
from collections import Counter

from .._support.compat import fold
from .._support.text import listing, option
from .frame import Reading
from .levels import loose
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence

    from .._support.types import Cell

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "#null!", "?", "."}
FEW = 1000  # distinct cells: a column with more is no category, so its spellings do not matter
EXACT = 2**53  # Past this, floats skip some whole numbers.

# By decimal mark. Digits may be grouped in threes by the other mark, a space or an apostrophe.
NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?[0-9])(?:[0-9]*|[1-9][0-9]?[0-9]?(?:[{other}\s'’][0-9]{{3}})+)"
        rf"(?:[{mark}][0-9]*)?(?:[eE][+-]?[0-9]+)?"
    )
    for mark, other in (".,", ",.")
}
# 007, 3.10 or 1E1, but not 1.0. A code is short enough for a float to hold.
PADDED = re.compile(
    r"(?!.{16}) *[+-]?(?:0[0-9][0-9.,]*|[0-9]*[.,][0-9]*[1-9]0+|[0-9]+[eE][0-9]+) *"
)


class Padded(float):
    """A number that is not in its plainest form. As a code, 3.10 may differ from 3.1."""

    text: str

    def __str__(self) -> str:
        return self.text


def unwrapped(cell: str) -> str:
    """The cell without padding or single quotes."""
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell


def tidy(cell: str) -> str:
    """The same, with one way to write each character, and each digit."""
    text = fold(unwrapped(cell))
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def number(cell: str, mark: str) -> float | None:
    """The number in a cell, if it holds one with this decimal mark."""
    text = tidy(cell)
    if len(text) > 400 or not NUMBER[mark].fullmatch(text):
        return None
    digits = re.sub(rf"[^0-9eE+\-{mark}]", "", text).replace(",", ".")
    whole, value = digits.partition(".")[0], float(digits)
    if abs(value) > 1e308:
        return None
    exact = whole == digits or abs(value) >= EXACT
    return int(whole) if exact and "e" not in digits.lower() else value


def plain_numbers(cells: Collection[str], mark: str) -> dict[str, Cell] | None:
    """What `number` would give for each cell, much sooner, if `int` or `float` reads them all."""
    text = "".join(cells)
    if "_" in text or (mark == "," and "." in text):
        return None
    spelled = cells if mark == "." else [cell.replace(",", ".") for cell in cells]
    try:
        numbers = list(map(float if mark in text or "e" in text.lower() else int, spelled))
    except ValueError:
        return None
    return dict(zip(cells, numbers)) if sum(map(abs, numbers)) < EXACT else None


def find_mark(cells: Iterable[str], usual: str | None) -> tuple[str | None, set[str]]:
    """(the decimal mark that more cells need, or else the cells that leave it in doubt).

    A cell such as 1,234 is a decimal to some and a thousand to others, and settles nothing.
    """
    votes, doubted = {".": 0, ",": 0}, set()
    for cell in cells:
        if "." in cell or "," in cell or not cell.isascii():
            point, comma = number(cell, "."), number(cell, ",")
            if (point is None) != (comma is None):
                votes["." if comma is None else ","] += 1
                if max(votes.values()) > 8 + 2 * min(votes.values()):
                    break  # The other side would only be stray text, which is found later.
            elif point != comma:
                doubted.add(cell)
    if votes["."] != votes[","]:
        return max(votes, key=lambda mark: votes[mark]), set()
    return None, doubted if not usual or "," in fold("".join(doubted)) else set()


def read_column(
    name: str, cells: Sequence[str], rules: Rules, usual_mark: str | None, mark: str | None
) -> Reading:
    """Read a column. `mark` is its decimal mark if that is known, and `usual_mark` a default."""
    distinct, doubted = dict.fromkeys(cells), set[str]()
    if not mark:
        mark, doubted = find_mark(distinct, usual_mark)
    meanings = meanings_of(distinct, mark or ".")
    meanings.update({cell: unwrapped(cell) for cell in doubted})
    declared = declared_missing(name, rules, mark or ".")
    meanings.update(dict.fromkeys(missing_cells(meanings, declared, rules.keep)))

    merged, question, doubted = {}, "", set(map(unwrapped, doubted))
    if doubted:
        question = (
            f"is {min(doubted)!r} in column {name!r} a decimal or thousands?\n"
            f"Name the decimal mark: {option('decimal', ',')} or {option('decimal', '.')}."
        )
    elif len(distinct) <= FEW:
        meanings.update(padded_numbers(meanings))
        groups = spelling_groups(cells, meanings) if rules.spellings != "keep" else []
        merged = {other: usual for usual, *others in groups for other in others}
        if groups and not rules.spellings and may_be_codes(groups, meanings):
            merged, doubted = {}, set(merged)
            question = (
                f"are {listing(groups[0])} in column {name!r} one value?\nIf so, pass "
                f"{option('spellings', 'merge')}, and if not, {option('spellings', 'keep')}."
            )
        if merged:
            meanings = {cell: merged.get(value, value) for cell, value in meanings.items()}
    return Reading(
        values=list(map(meanings.__getitem__, cells)),
        spellings=meanings if len(distinct) <= FEW else {},
        declared=declared,
        mark=None if rules.decimal else mark,
        merged=merged,
        doubted=doubted,
        question=question,
    )


def meanings_of(cells: Collection[str], mark: str) -> dict[str, Cell]:
    """The number in each cell that has one, and otherwise its text."""
    meanings = plain_numbers(cells, mark)
    if meanings is None:
        meanings = plain_numbers([cell for cell in cells if cell[-1:].isdigit()], mark) or {}
        for cell in cells:
            if cell not in meanings:
                value = number(cell, mark)
                meanings[cell] = unwrapped(cell) if value is None else value
    return meanings


def declared_missing(name: str, rules: Rules, mark: str) -> list[Cell]:
    """The numbers and text that the user says are missing, in this column or in all."""
    texts = [text.removeprefix(name + "=") for text in rules.missing]
    return list(meanings_of(texts, mark).values())


def missing_cells(meanings: dict[str, Cell], declared: list[Cell], keep: list[str]) -> list[str]:
    def key(value: Cell) -> Cell:
        return tidy(value).lower() if isinstance(value, str) else value

    absent = (MISSING - set(map(key, keep))) | set(map(key, declared))
    if not declared and str not in map(type, meanings.values()):
        return []
    return [cell for cell, value in meanings.items() if key(value) in absent]


def padded_numbers(meanings: dict[str, Cell]) -> dict[str, Padded]:
    padded = {}
    for cell in filter(PADDED.fullmatch, meanings):
        if type(meanings[cell]) in (int, float):
            padded[cell] = Padded(meanings[cell])
            padded[cell].text = cell.strip()
    return padded


def spelling_groups(cells: Sequence[str], meanings: dict[str, Cell]) -> list[dict[str, int]]:
    """For each text that is spelled in several ways: how often each occurs, commonest first."""
    words = {value for value in meanings.values() if type(value) is str}
    if len(set(map(loose, words))) == len(words):
        return []
    groups: dict[str, dict[str, int]] = {}
    for value, count in Counter(map(meanings.__getitem__, cells)).most_common():
        if value in words:
            groups.setdefault(loose(value), {})[value] = count
    return [group for group in groups.values() if len(group) > 1]


def may_be_codes(groups: list[dict[str, int]], meanings: dict[str, Cell]) -> bool:
    """Whether letter case may be the point, as in AA, Aa and aa, and not a slip.

    Slips are rare, or else show in whole words, beside other values.
    """
    common = any(4 * odd >= max(usual, 12) for usual, odd, *_ in map(dict.values, groups))
    short = all(len(loose(min(group))) <= 2 for group in groups)
    values = {loose(str(value)) for value in meanings.values() if value is not None}
    return common and (short or len(values) == 1)
