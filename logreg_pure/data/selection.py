"""What a fit takes from named rows: which columns, which rows, which classes."""

from .._support.compat import picker
from .._support.record import Record
from .._support.text import listing, option
from .counts import cases_in
from .features import check_features, without_repeats
from .frame import Frame, check_settled, find_columns, has_one_value, labels_of, origin, take
from .records import Counts, Wishes
from .remarks import assumptions, omissions, tally, word_remarks
from .target import Classes, class_places, find_classes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .._support.types import Cell
    from .features import Term

    Named = tuple[str, Sequence[Cell]]


class Columns(Record):
    inputs: "list[str]"  # the columns that are used,
    categories: "dict[str, Cell]"  # those of them that are categories, with any baseline,
    terms: "list[Term]"  # and the products of them that are wanted
    left_out: "dict[str, str]"  # the others, and why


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
    groups: (
        "tuple[Sequence[int], Sequence[Cell]] | None"  # with trials: the rows, and all successes
    )
    missing: "dict[str, int]"  # how many cells each used column lacks
    remarks: "list[str]"


def select(frame: Frame, y: "Any", given: Counts, wishes: Wishes, screen: bool) -> Selection:
    """Choose from the frame. With `screen`, leave out columns that are no measurement."""
    frame, wishes, words = without_words(frame, wishes)
    target, labels = find_target(frame, y, screen and wishes.features is None)
    needed = [(target or "y", labels), (given.weight_column or "sample_weight", given.weights)]
    needed += [("trials", given.trials)] if given.trials else []
    columns = asked_for(frame, target, given, wishes)
    if screen:
        from .suspects import check_target

        claimed = set(columns.left_out) | set(columns.categories)
        claimed.update(columns.inputs if wishes.features else ())
        check_target(frame, target, given, set(columns.categories), claimed)
    if screen and given.grouped:
        from .tables import check_margins, made_from_counts

        check_margins(frame, labels, given, set(columns.categories) | {target or ""})
        if wishes.features is None:
            derived = made_from_counts(frame, columns.inputs, labels, given)
            columns = without(columns, dict.fromkeys(derived, "made from the counts"))
    columns = usable(frame, columns, needed, screen and wishes.features is None, wishes.fill, given)
    if not columns.inputs and not words:
        reasons = "".join([f"; {name} is {why}" for name, why in columns.left_out.items()])
        raise ValueError(
            f"{origin(frame)}there is no column to learn from{reasons}\n"
            "Name the columns to use with --features (in Python, features=[...])."
        )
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


def asked_for(frame: Frame, target: "str | None", given: Counts, wishes: Wishes) -> Columns:
    """The columns that the user names, or else all that have no other job."""
    terms = check_features(frame, wishes.features, [target or ""] + given.columns)
    baselines = wishes.baseline or {}
    categories: dict[str, Cell] = dict.fromkeys(
        frame.categories + find_columns(frame, wishes.categorical)
    )
    categories.update(zip(find_columns(frame, list(baselines)), baselines.values()))
    ignored = {name: "ignored" for name in find_columns(frame, wishes.ignore) if name != target}
    return without(Columns(inputs=[], categories=categories, terms=terms, left_out={}), ignored)


def usable(
    frame: Frame, columns: Columns, needed: "list[Named]", judged: bool, fill: bool, given: Counts
) -> Columns:
    """Those columns that can be learnt from, with each that has text as a category."""
    reasons, categories = {}, dict(columns.categories)
    for name in columns.inputs:
        is_category = name in categories
        reason = judge_column(frame, name, is_category, judged and not is_category, fill, given)
        if reason:
            reasons[name] = reason
        elif str in map(type, frame.cells(name)):
            categories[name] = categories.get(name)
    columns = without(columns.but(categories=categories), reasons)
    # A category's other levels may all be in rows that are left out.
    pick = picker(complete_rows(frame, [] if fill else columns.inputs, needed))
    lone = [n for n in columns.inputs if n in categories and len(set(pick(frame.cells(n)))) == 1]
    return without(columns, dict.fromkeys(lone, "one value"))


def without(columns: Columns, reasons: "dict[str, str]") -> Columns:
    """Leave these columns out, and every term that has one of them."""
    terms = [term for term in columns.terms if not any(name in reasons for name, _ in term)]
    inputs = [
        name for ((name, _),) in without_repeats([[(n, 1)] for term in terms for n, _ in term])
    ]
    return columns.but(inputs=inputs, terms=terms, left_out=dict(columns.left_out, **reasons))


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


def judge_column(
    frame: Frame, name: str, is_category: bool, judged: bool, fill: bool, given: Counts
) -> "str | None":
    """Why a column is left out, if it is. One that cannot be read is an error."""
    cells = frame.cells(name)
    has_text, gaps = str in map(type, cells), cells.count(None)
    if not (judged or has_text or gaps or frame.file):
        return None  # Plain numbers need no more, and spare a board the next import.
    from .screening import check_strays, is_free_text, why_not_a_measurement

    reason = why_not_a_measurement(frame, name, given.grouped) if judged else None
    if reason:
        return reason
    check_settled(frame, name)
    if has_text and not is_category:
        check_strays(frame, name, cells, is_target=False)
    if judged and has_text and is_free_text(cells, None if given.grouped else len(cells) - gaps):
        return "free text"
    if gaps == len(cells):
        return "empty"
    if gaps and has_one_value(cells) and not (fill and (has_text or is_category)):
        return "one value"  # as a tick box has: it must not cost the rows that leave it blank
    return None


def complete_rows(frame: Frame, names: "list[str]", needed: "list[Named]") -> "Sequence[int]":
    m, incomplete = len(frame.places), set()
    for cells in [cells for _, cells in needed] + [frame.cells(name) for name in names]:
        if None in cells:
            incomplete.update([i for i, cell in enumerate(cells) if cell is None])
    return [i for i in range(m) if i not in incomplete] if incomplete else range(m)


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
