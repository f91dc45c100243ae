"""What a fit takes from named rows: which columns, which rows, which classes."""

from .._support.checks import check_lengths, check_list
from .._support.compat import picker
from .._support.record import Record
from .._support.text import listing, option
from .counts import Counts, cases_in, group_constants
from .features import check_features
from .frame import Frame, as_cells, check_settled, find_columns, origin, take
from .remarks import assumptions, omissions, tally, word_remarks
from .target import Classes, class_places, find_classes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .._support.types import Cell, Label
    from .features import Term

    Named = tuple[str, Sequence[Cell]]


class Wishes(Record):
    """The user's options about columns and classes."""

    features: "list[str] | None"
    ignore: "list[str]"
    categorical: "list[str]"
    baseline: "dict[str, Cell]"
    degree: int
    fill: bool
    positive: "Label"


class Selection(Record):
    frame: Frame  # just the rows that are used
    inputs: "list[str]"  # the columns that are used,
    categories: "dict[str, Cell]"  # those of them that are categories, with any baseline,
    terms: "list[Term]"  # and the products of them that are wanted
    words: "set[str] | None"  # for word counts: the keys that may be absent, and may be used
    target: "str | None"
    classes: Classes
    y: "list[int]"
    counts: "list[float]"  # how many times each row counts
    rows: "list[int]"  # where in X each came from: with trials, a row may give two
    given: Counts
    group_constants: "tuple[float, float]"
    left_out: "dict[str, str]"  # columns, and why
    missing: "dict[str, int]"  # how many cells each used column lacks
    remarks: "list[str]"


def select(frame: Frame, y: "Any", given: Counts, wishes: Wishes, screen: bool) -> Selection:
    """Choose from the frame. With `screen`, leave out columns that are no measurement."""
    frame, wishes, words = without_words(frame, wishes)
    target, labels = find_target(frame, y, screen and wishes.features is None)
    terms = check_features(frame, wishes.features, target)
    left_out = {name: "ignored" for name in find_columns(frame, wishes.ignore) if name != target}
    categories: dict[str, Cell] = dict.fromkeys(find_columns(frame, wishes.categorical))
    categories.update(zip(find_columns(frame, list(wishes.baseline)), wishes.baseline.values()))
    if screen:
        from .suspects import check_target

        claimed = (
            set(left_out) | set(categories) | set(in_use(terms, {}) if wishes.features else ())
        )
        check_target(frame, target, given, target in categories, claimed)
    if wishes.features is None:
        terms = [term for term in terms if term[0][0] not in given.columns]
    if target and not isinstance(y, str):
        left_out[target] = "the same as y"

    needed = [(target or "y", labels), (given.weight_column or "sample_weight", given.weights)]
    needed += [("trials", given.trials)] if given.trials else []
    for name in in_use(terms, left_out):
        judged = screen and wishes.features is None and name not in categories
        reason = judge_column(frame, name, name in categories, judged, wishes.fill, given)
        if reason:
            left_out[name] = reason
        elif str in map(type, frame.cells(name)):
            categories[name] = categories.get(name)
    rows = complete_rows(frame, [] if wishes.fill else in_use(terms, left_out), needed)
    for name in in_use(terms, left_out):  # A category's other levels may be in rows that are gone.
        if name in categories and len(set(picker(rows)(frame.cells(name)))) == 1:
            left_out[name] = "one value"
    terms = [term for term in terms if not any(name in left_out for name, _ in term)]
    inputs = in_use(terms, {})
    if not inputs and not words:
        reasons = "".join([f"; {name} is {why}" for name, why in left_out.items()])
        raise ValueError(
            f"{origin(frame)}there is no column to learn from{reasons}\n"
            "Name the columns to use with --features (in Python, features=[...])."
        )

    rows = complete_rows(frame, [] if wishes.fill else inputs, needed)
    gaps = count_gaps([(name, frame.cells(name)) for name in inputs])
    missing = dict(gaps, **count_gaps(needed))
    cases = cases_in(frame, rows, labels, given)
    used, places = [label for _, label, _ in cases], [i for i, _, _ in cases]
    check_enough(frame, target or "y", used, len(rows), missing, gaps)
    classes = find_classes(target or "y", used, wishes.positive, as_given=not screen)
    return Selection(
        frame=frame if places == list(range(len(labels))) else take(frame, places),
        inputs=inputs,
        categories={name: categories[name] for name in inputs if name in categories},
        terms=terms,
        words=words,
        target=target,
        classes=classes,
        y=[k or 0 for k in class_places(classes, used)],
        counts=[count for _, _, count in cases],
        rows=places,
        given=given,
        group_constants=group_constants(rows, labels, given),
        left_out=left_out,
        missing=missing,
        remarks=assumptions(frame, inputs + [target or ""] + given.columns)
        + word_remarks(frame, words)
        + omissions(left_out, missing, gaps if wishes.fill else {}, len(rows), len(labels)),
    )


def without_words(frame: Frame, wishes: Wishes) -> "tuple[Frame, Wishes, set[str] | None]":
    """For word counts: the frame and the wishes less the words, and the words that are wanted."""
    if not frame.dicts:
        return frame, wishes, None
    from .words import optional_keys

    words = optional_keys(frame)
    if words is None:
        return frame, wishes, None
    wanted = (words if wishes.features is None else words & set(wishes.features)) - set(
        wishes.ignore
    )
    others = wishes.but(
        features=wishes.features and [name for name in wishes.features if name not in words],
        ignore=[name for name in wishes.ignore if name not in words],
    )
    return frame.but(columns=[name for name in frame.columns if name not in words]), others, wanted


def find_target(frame: Frame, y: "Any", search: bool) -> "tuple[str | None, Sequence[Cell]]":
    """(the target's column, its cells). Labels in a list may be a copy of some column."""
    if isinstance(y, str):
        (name,) = find_columns(frame, [y])
        return name, frame.cells(name)
    labels = as_cells(check_list(y, "y"))
    check_lengths(labels, frame.places, "X")
    copies = [name for name in frame.columns if search and list(frame.cells(name)) == labels]
    return copies[0] if copies else None, labels


def in_use(terms: "list[Term]", left_out: "dict[str, str]") -> "list[str]":
    """The columns that the terms mention, each once and in order."""
    names, seen = [], set(left_out)
    for term in terms:
        for name, _ in term:
            if name not in seen:
                names.append(name)
                seen.add(name)
    return names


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
    if gaps and len(set(cells)) == 2 and not (fill and (has_text or is_category)):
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
    if gaps:
        emptiest = [name for name, n in gaps.items() if 2 * n >= max(gaps.values())]
        message += (
            f"\nMissing cells, by column: {tally(missing)}. Pass --fill (in Python, fill=True), "
            f"or leave the emptiest out, with {option('ignore', emptiest)}."
        )
    raise ValueError(message)
