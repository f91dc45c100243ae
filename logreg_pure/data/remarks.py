"""What was assumed, left out or filled in on the way to a fit, in words."""

from .._support.text import option
from .frame import Frame, reading_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def tally(notes: "dict[str, Any]") -> str:
    return ", ".join([f"{name} ({note})" for name, note in notes.items()])


def omissions(
    left_out: "dict[str, str]",
    missing: "dict[str, int]",
    filled: "dict[str, int]",
    used: int,
    rows: int,
) -> "list[str]":
    lost = {name: n for name, n in missing.items() if name not in filled}
    unasked = {name: why for name, why in left_out.items() if why != "ignored"}
    remarks = [f"Columns left out: {tally(unasked)}."] if unasked else []
    if lost:
        remarks.append(f"Rows used: {used} of {rows}. Missing cells, by column: {tally(lost)}.")
    if filled:
        remarks.append(f"Missing cells filled, by column: {tally(filled)}.")
    elif 2 * used < rows:
        remarks.append("That leaves out most rows: try fill, or ignore a column.")
    return remarks


def assumptions(frame: Frame, names: "list[str]") -> "list[str]":
    """What was assumed in reading these columns from a file, in words."""
    remarks, commas = list(frame.file.remarks) if frame.file else [], []
    for name in names:
        reading = reading_of(frame, name)
        if not reading:
            continue
        if reading.mark == ",":
            commas.append(name)
        if reading.merged:
            pairs = [f"{odd!r} as {usual!r}" for odd, usual in reading.merged.items()]
            more = ", ..." if len(pairs) > 6 else ""
            remarks.append(f"Spellings merged in {name}: {', '.join(pairs[:6])}{more}.")
        words = (v for v in reading.spellings.values() if isinstance(v, str))
        if reading.spellings.get("NA", "") is None and "".join(words).isupper():
            remarks.append(
                f"NA in {name} is missing. If it is a code, pass {option('keep', ['NA'])}."
            )
    return remarks + ([f"The decimal mark is a comma in {', '.join(commas)}."] if commas else [])


def word_remarks(frame: Frame, words: "set[str] | None") -> "list[str]":
    if words is None or hasattr(frame.dicts[0], "most_common"):
        return []
    return ["Most cells are absent, so the rows are taken as counts: an absent key is 0."]
