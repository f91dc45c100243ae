"""Which columns a fit learns from, and why it leaves out the others."""

from .._support.compat import picker
from .._support.record import Record
from .features import check_features, without_repeats
from .frame import Frame, check_settled, find_columns, has_one_value, origin
from .records import Counts, Wishes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Cell
    from .features import Term

    Named = tuple[str, Sequence[Cell]]


class Columns(Record):
    inputs: "list[str]"  # the columns that are used,
    categories: "dict[str, Cell]"  # those of them that are categories, with any baseline,
    terms: "list[Term]"  # and the products of them that are wanted
    left_out: "dict[str, str]"  # the others, and why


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


def screened(
    frame: Frame,
    columns: Columns,
    target: "str | None",
    labels: "Sequence[Cell]",
    given: Counts,
    judged: bool,
) -> Columns:
    """Refuse totals and unweighted counts. If `judged`, leave out what restates the counts."""
    from .suspects import check_target
    from .tables import check_margins, made_from_counts

    categories = set(columns.categories)
    claimed = set(columns.left_out) | categories | set(() if judged else columns.inputs)
    check_target(frame, target, given, categories, claimed)
    if not given.grouped:
        return columns
    check_margins(frame, labels, given, categories | {target or ""})
    derived = made_from_counts(frame, columns.inputs, labels, given) if judged else []
    return without(columns, dict.fromkeys(derived, "made from the counts"))


def check_any(frame: Frame, columns: Columns) -> None:
    if not columns.inputs:
        reasons = "".join([f"; {name} is {why}" for name, why in columns.left_out.items()])
        raise ValueError(
            f"{origin(frame)}there is no column to learn from{reasons}\n"
            "Name the columns to use with --features (in Python, features=[...])."
        )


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
    names = [name for term in terms for name, _ in term]
    inputs = without_repeats(names, str)
    return columns.but(inputs=inputs, terms=terms, left_out=dict(columns.left_out, **reasons))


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
