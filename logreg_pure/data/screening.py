"""Columns that are no measurement, and columns of numbers that have text in them.

The patterns are short, to suit MicroPython's `re`, and are matched against lower case.
"""

import re

from .._support.text import listing, option
from .frame import Frame, origin, texts_in, where

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Cell

MAX_LEVELS = 100  # beyond this, text is free text
LONG = 20  # rows: in fewer, 1, 2, 3, ... may well be doses

OWNERS = (
    "account case client customer employee loan member order participant passenger patient "
    "person product record respondent row sample student subject transaction user uu gu"
)
ID = re.compile(r"((.*[-_ .])?id|id[-_ .].*|row[-_ .]?(names?|number)|unnamed: \d+)$")
CAMEL_CASE_ID = re.compile(".*[a-z]I[dD]$")  # StoreId, but not acid
COUNTERS = "index row no no. nr nr. # obs case student subject patient participant"
TRUTHS = "true false t f yes no y n"
YEAR_FIRST = re.compile(r"\d\d\d\d[-/.]\d\d?[-/.]\d\d?([ t]\d\d?:.*)?$")
YEAR_LAST = re.compile(r"\d\d?[-/.] ?\d\d?[-/.] ?\d\d(\d\d)?( \d\d?:.*)?$")
WORDED_DATE = re.compile(r"(\d+[-/ .]*)?([a-z][a-z][a-z]+)[-/ .,]*\d[-/ ,:0-9]+$")
MONTHS = " january february march april may june july august september october november december"
AMOUNT = re.compile(r"([-+<>=~≤≥($€£¥ ]*)(\.?[0-9][0-9.,]*)([^0-9]*| [^0-9].*)$")


def why_not_a_measurement(frame: Frame, name: str, grouped: bool) -> "str | None":
    cells = frame.cells(name)
    if is_id(frame, name) or (not grouped and is_row_number(frame, name)):
        return "an id"
    if str not in map(type, cells):
        return None
    distinct = set(cells) - {None}
    texts = [cell for cell in distinct if isinstance(cell, str) and len(cell) < 40]
    dates = sum([1 for text in texts if is_date(text.lower())])
    return "a date" if 2 * dates > len(distinct) else None


def is_date(text: str) -> bool:
    worded = WORDED_DATE.match(text)
    if worded:
        return " " + worded.group(2) in MONTHS
    return bool(YEAR_FIRST.match(text) or YEAR_LAST.match(text))


def is_id(frame: Frame, name: str) -> bool:
    cells = frame.cells(name)
    blank = not name or (frame.file is not None and name in frame.file.unnamed)
    owned = name.lower() in [owner + "id" for owner in OWNERS.split()]
    if blank or owned or ID.match(name.lower()) or CAMEL_CASE_ID.match(name):
        return len(set(cells) - {None}) > 2  # unlike has_id
    # These names are ids only if they do count upward.
    if name.lower() not in COUNTERS.split() or None in cells or str in map(type, cells):
        return False
    return all(cells[i - 1] < cells[i] for i in range(1, len(cells)))


def is_row_number(frame: Frame, name: str) -> bool:
    cells = frame.cells(name)
    return len(cells) >= LONG and any(
        all(cell == place + first for cell, place in zip(cells, frame.places)) for first in (0, 1)
    )


def is_free_text(cells: "Sequence[Cell]", cases: "int | None") -> bool:
    """Whether text has too many distinct values to be a category. Groups may have one each."""
    distinct = len(set(cells) - {None})
    share = 0.5 if distinct > 10 else 0.8
    return distinct > MAX_LEVELS or (cases is not None and distinct > max(3, share * cases))


def check_strays(frame: Frame, name: str, cells: "Sequence[Cell]", is_target: bool) -> None:
    """Refuse a column of numbers that has some text in it.

    That is one where words are rare, or where many amounts share a few words: units, signs such
    as <, or placeholders. Levels such as 2, 4 and "more" are neither.
    """
    texts = texts_in(cells)
    if not texts:
        return
    plain = set(cells) - texts - {None}
    if plain <= {0, 1} and plain and all(text.lower() in TRUTHS.split() for text in texts):
        raise ValueError(
            f"{origin(frame)}column {name!r} has both {listing(sorted(texts))} and 0 or 1\nWrite "
            f"them one way. If they are all different, pass {option('categorical', [name])}."
        )
    amounts, wording = set(plain), {}
    for text in texts:
        amount = AMOUNT.match(text) if len(text) < 40 else None
        wording[text] = amount.group(1) + amount.group(3) if amount else text
        if amount:
            amounts.add(amount.group(2))
    wordy = {text for text in texts if wording[text].strip("%$€£¥() -") or wording[text] == text}
    words, present = sum([1 for cell in cells if cell in wordy]), len(cells) - cells.count(None)
    kinds = len(set(wording.values()))
    rare = 10 * words <= present or (words == 1 and present > 3)
    shared = (len(plain) > 3 or len(amounts) > 6) and 2 * kinds <= min(len(amounts), 40)
    strays = {text for text in texts if wording[text]}
    if (rare or shared) and not strays and not frame.file:
        if not is_target:  # Labels may well be strings of digits.
            raise ValueError(
                f"column {name!r} has numbers as strings, such as {min(texts)!r}: convert them, "
                f"or use read_csv. If they are codes, pass categorical=[{name!r}]"
            )
    elif rare or shared:
        strays = strays or texts
        i = next(i for i, cell in enumerate(cells) if cell in strays)
        raise ValueError(
            f"{where(frame, i)}: {listing([cells[i]])} in column {name!r} is not a plain number\n"
            + advice(frame, name, sorted(strays), is_target)
        )


def advice(frame: Frame, name: str, strays: "list[str]", is_target: bool) -> str:
    ways = ["The column looks numeric, so write plain numbers in it."]
    # To drop amounts such as <5 would bias the fit.
    if frame.file and len(strays) <= 5 and not any(AMOUNT.match(text[:40]) for text in strays):
        ways.append(f"If such cells are missing, pass {option('missing', strays)}.")
    if not is_target:
        ways.append(f"To leave the column out, pass {option('ignore', [name])}.")
        ways.append(f"If each value is a category, pass {option('categorical', [name])}.")
    return " ".join(ways)
