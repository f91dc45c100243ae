"""What a fit takes from named rows: its columns, which rows, which classes."""

from .._support.record import Record
from .._support.text import listing, option
from .counts import cases_in
from .frame import Frame, find_columns, labels_of, origin, take
from .inputs import Columns, asked_for, check_any, complete_rows, screened, usable, without
from .records import Counts, Wishes
from .remarks import assumptions, omissions, tally, word_remarks
from .target import Classes, class_places, find_classes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .._support.types import Cell
    from .inputs import Named

    Groups = tuple[Sequence[int], Sequence[Cell]]  # the rows that are used, and all successes


class Selection(Record):
    frame: Frame  # just the rows that are used
    columns: Columns
    words: "set[str] | None"  # for word counts: the keys that may be absent, and may be used
    target: "str | None"
    classes: Classes
    y: "list[int]"
    counts: "list[float]"  # how many times each row counts
    rows: "list[int]"  # where in X each came from: with trials, a row may give two
    given: Counts
    groups: "Groups | None"  # with trials
    missing: "dict[str, int]"  # how many cells each used column lacks
    remarks: "list[str]"


def select(frame: Frame, y: "Any", given: Counts, wishes: Wishes, screen: bool) -> Selection:
    """Choose from the frame. With `screen`, leave out columns that are no measurement."""
    frame, wishes, words = without_words(frame, wishes)
    judged = screen and wishes.features is None
    target, labels = find_target(frame, y, judged)
    needed = [(target or "y", labels), (given.weight_column or "sample_weight", given.weights)]
    needed += [("trials", given.trials)] if given.trials else []
    columns = asked_for(frame, target, given, wishes)
    if screen:
        columns = screened(frame, columns, target, labels, given, judged)
    columns = usable(frame, columns, needed, judged, wishes.fill, given)
    if not words:
        check_any(frame, columns)
    if target and not isinstance(y, str):
        columns = without(columns, {target: "the same as y"})

    rows = complete_rows(frame, [] if wishes.fill else columns.inputs, needed)
    gaps = count_gaps([(name, frame.cells(name)) for name in columns.inputs])
    missing = dict(gaps, **count_gaps(needed))
    cases = cases_in(frame, rows, labels, given)
    used, places = [label for _, label, _ in cases], [i for i, _, _ in cases]
    check_enough(frame, target or "y", used, len(rows), missing, gaps)
    classes = find_classes(target or "y", used, wishes.positive, as_given=not screen)
    return Selection(
        frame=frame if places == list(range(len(labels))) else take(frame, places),
        columns=columns,
        words=words,
        target=target,
        classes=classes,
        y=[k or 0 for k in class_places(classes, used)],
        counts=[count for _, _, count in cases],
        rows=places,
        given=given,
        groups=(rows, labels) if given.trials else None,
        missing=missing,
        remarks=assumptions(frame, columns.inputs + [target or ""] + given.columns)
        + word_remarks(frame, words)
        + omissions(columns.left_out, missing, gaps if wishes.fill else {}, len(rows), len(labels)),
    )


def without_words(frame: Frame, wishes: Wishes) -> "tuple[Frame, Wishes, set[str] | None]":
    """For word counts: the frame and the wishes less the words, and the words that are wanted."""
    if not frame.dicts:
        return frame, wishes, None
    from .words import optional_keys

    words = optional_keys(frame)
    if words is None:
        return frame, wishes, None
    wanted = words - set(wishes.ignore)
    if wishes.features is not None:
        wanted &= set(wishes.features)
    others = wishes.but(
        features=wishes.features and [name for name in wishes.features if name not in words],
        ignore=[name for name in wishes.ignore if name not in words],
    )
    return frame.but(columns=[name for name in frame.columns if name not in words]), others, wanted


def find_target(frame: Frame, y: "Any", search: bool) -> "tuple[str | None, Sequence[Cell]]":
    """(the target's column, its cells). Labels in a list may be a copy of some column."""
    labels = labels_of(frame, y)
    if isinstance(y, str):
        return find_columns(frame, [y])[0], labels
    copies = [name for name in frame.columns if search and list(frame.cells(name)) == labels]
    return copies[0] if copies else None, labels


def count_gaps(columns: "list[Named]") -> "dict[str, int]":
    return {name: cells.count(None) for name, cells in columns if None in cells}


def check_enough(
    frame: Frame,
    target: str,
    labels: "list[Cell]",
    rows: int,
    missing: "dict[str, int]",
    gaps: "dict[str, int]",
) -> None:
    """Refuse fewer than two classes. `gaps` are the cells that the inputs lack."""
    if len(set(labels)) > 1:
        return
    message = f"{origin(frame)}column {target!r} has only one class, {listing(labels[:1])}"
    if not labels:
        message = f"{origin(frame)}every row has a missing cell, or a weight of 0"
    elif missing:
        message += f", in the {rows} complete rows of {len(frame.places)}"
    if target in missing and not gaps:
        message += "\nIf its blank cells are the other class, write a label in them."
    if gaps:
        emptiest = [name for name, n in gaps.items() if 2 * n >= max(gaps.values())]
        message += (
            f"\nMissing cells, by column: {tally(missing)}. Pass --fill (in Python, fill=True), "
            f"or leave the emptiest out, with {option('ignore', emptiest)}."
        )
    raise ValueError(message)
