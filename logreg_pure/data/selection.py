"""What a fit takes from named rows: which columns, which rows, which classes."""

from .._support.checks import check_lengths, check_list
from .._support.compat import picker
from .._support.record import Record
from .._support.text import listing, option
from .features import check_features
from .frame import Frame, as_cells, check_settled, find_columns, origin, take
from .remarks import assumptions, omissions, tally
from .screening import check_strays, is_free_text, why_not_a_measurement
from .target import Classes, check_edges, check_total, class_places, find_classes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .._support.types import Cell, Label
    from .features import Term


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
    target: "str | None"
    classes: Classes
    y: "list[int]"
    counts: "list[float]"  # how many times each row counts
    left_out: "dict[str, str]"  # columns, and why
    missing: "dict[str, int]"  # how many cells each used column lacks
    remarks: "list[str]"


def select(frame: Frame, y: "Any", wishes: Wishes, screen: bool) -> Selection:
    """Choose from the frame. With `screen`, leave out columns that are no measurement."""
    target, labels = find_target(frame, y, screen and wishes.features is None)
    categories: dict[str, Cell] = dict.fromkeys(find_columns(frame, wishes.categorical))
    categories.update(zip(find_columns(frame, list(wishes.baseline)), wishes.baseline.values()))
    check_total(frame)
    if target:
        check_settled(frame, target)
    if target and target not in categories:
        check_edges(frame, target, labels)
        check_strays(frame, target, labels, is_target=True)

    left_out = {name: "ignored" for name in find_columns(frame, wishes.ignore) if name != target}
    if target and not isinstance(y, str):
        left_out[target] = "the same as y"
    terms = check_features(frame, wishes.features, target)
    inputs = []
    for name in in_use(terms, left_out):
        judged = screen and wishes.features is None and name not in categories
        reason = judge_column(frame, name, name in categories, judged, wishes.fill)
        if reason:
            left_out[name] = reason
        else:
            inputs.append(name)
            if str in map(type, frame.cells(name)):
                categories[name] = categories.get(name)

    rows = complete_rows(frame, [] if wishes.fill else inputs, labels)
    for name in inputs:  # A category may have had its other levels only in rows that are gone.
        if name in categories and len(set(picker(rows)(frame.cells(name)))) == 1:
            left_out[name] = "one value"
    inputs = [name for name in inputs if name not in left_out]
    if not inputs:
        reasons = "".join([f"; {name} is {why}" for name, why in left_out.items()])
        raise ValueError(
            f"{origin(frame)}there is no column to learn from{reasons}\n"
            "Name the columns to use with --features (in Python, features=[...])."
        )
    rows = complete_rows(frame, [] if wishes.fill else inputs, labels)

    gaps = [(name, frame.cells(name).count(None)) for name in inputs]
    missing = {name: n for name, n in gaps + [(target or "y", labels.count(None))] if n}
    used = picker(rows)(labels)
    check_enough(frame, target or "y", used, missing)
    classes = find_classes(target or "y", used, wishes.positive)
    return Selection(
        frame=frame if len(rows) == len(labels) else take(frame, rows),
        inputs=inputs,
        categories={name: categories[name] for name in inputs if name in categories},
        terms=[term for term in terms if not any(name in left_out for name, _ in term)],
        target=target,
        classes=classes,
        y=[k or 0 for k in class_places(classes, used)],
        counts=[1.0] * len(rows),
        left_out=left_out,
        missing=missing,
        remarks=assumptions(frame, inputs + [target or ""])
        + omissions(left_out, missing, len(rows), len(labels), target or "y", wishes.fill),
    )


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
    frame: Frame, name: str, is_category: bool, judged: bool, fill: bool
) -> "str | None":
    """Why a column is left out, if it is. One that cannot be read is an error."""
    reason = why_not_a_measurement(frame, name) if judged else None
    if reason:
        return reason
    check_settled(frame, name)
    cells = frame.cells(name)
    if not is_category:
        check_strays(frame, name, cells, is_target=False)
    has_text, gaps = str in map(type, cells), cells.count(None)
    if judged and has_text and is_free_text(cells, len(cells) - gaps):
        return "free text"
    if gaps == len(cells):
        return "empty"
    if gaps and len(set(cells)) == 2 and not (fill and (has_text or is_category)):
        return "one value"  # as a tick box has: it must not cost the rows that leave it blank
    return None


def complete_rows(frame: Frame, names: "list[str]", labels: "Sequence[Cell]") -> "Sequence[int]":
    incomplete: set[int] = set()
    for cells in [labels] + [frame.cells(name) for name in names]:
        if None in cells:
            incomplete.update(i for i, cell in enumerate(cells) if cell is None)
    return (
        [i for i in range(len(labels)) if i not in incomplete] if incomplete else range(len(labels))
    )


def check_enough(
    frame: Frame, target: str, labels: "Sequence[Cell]", missing: "dict[str, int]"
) -> None:
    if len(set(labels)) > 1:
        return
    message = f"{origin(frame)}column {target!r} has only one class, {listing(labels[:1])}"
    if not labels:
        message = f"{origin(frame)}every row has a missing cell"
    elif missing:
        message += f", in the {len(labels)} complete rows of {len(frame.places)}"
    gaps = sorted([(n, name) for name, n in missing.items() if name != target])
    if gaps:
        message += (
            f"\nMissing cells, by column: {tally(missing)}. Pass --fill (in Python, fill=True), "
            f"or leave columns out, as with {option('ignore', [gaps[-1][1]])}."
        )
    raise ValueError(message)
