"""The encoding that the training rows call for: levels, fills and terms."""

from .._support.compat import picker, sorted_places
from .._support.text import listing
from .counts import totals
from .encoding import Encoding, Input
from .features import higher_products, identity, without_repeats
from .frame import reading_of
from .levels import as_level, find_levels, in_order, level_table, written
from .records import Wishes
from .selection import Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Cell
    from .features import Term

MAX_TERMS = 100_000


def learn_encoding(selection: Selection, wishes: Wishes, named: bool) -> Encoding:
    columns = selection.columns
    inputs = [learn_input(selection, name, wishes.fill) for name in columns.inputs]
    terms = list(columns.terms)
    numeric = [name for name in columns.inputs if name not in columns.categories]
    for term in higher_products(numeric, wishes.degree):
        terms.append(term)
        check_terms(len(terms))
    terms = without_repeats(terms, identity)
    places = {name: j for j, name in enumerate(columns.inputs)}
    present = set(map(identity, terms))
    expanded = []
    for term in terms:
        expanded += expand(term, inputs, places, present)
        check_terms(len(expanded))
    words = None
    if selection.words is not None:
        from .words import vocabulary

        words = vocabulary(selection.frame, selection.words)
    return Encoding(
        named=named,
        target=selection.target,
        rest=selection.classes.rest,
        weight_column=selection.given.weight_column,
        trials=selection.given.trials_from,
        inputs=inputs,
        terms=expanded,
        words=words,
    )


def check_terms(count: int) -> None:
    if count > MAX_TERMS:
        raise ValueError(f"there are over {MAX_TERMS:,} terms: use fewer, or a lower degree")


def expand(
    term: "Term",
    inputs: "list[Input]",
    places: "dict[str, int]",
    present: "set[tuple[tuple[str, int], ...]]",
) -> "list[list[list[int]]]":
    """A term as products of [input, power or level], one for each mixture of levels.

    A category spares its baseline if the rest of the term stands in for that, as in R: beside
    `age`, `sex:age` is the difference in slope, but alone it is a slope for each sex.
    """
    products: list[list[list[int]]] = [[]]
    for name, power in term:
        j, choices = places[name], range(power, power + 1)
        levels = inputs[j].levels
        if levels is not None:
            if power > 1:
                raise ValueError(f"column {name!r} is a category, so it has no powers")
            rest = [factor for factor in term if factor[0] != name]
            choices = range(1 if not rest or identity(rest) in present else 0, len(levels))
        check_terms(len(products) * len(choices))
        products = [product + [[j, k]] for k in choices for product in products]
    return products


def learn_input(selection: Selection, name: str, fill: bool) -> Input:
    cells, reading = selection.frame.cells(name), reading_of(selection.frame, name)
    numeric = Input(
        name=name,
        levels=None,
        spellings={},
        declared=reading.declared if reading else [],
        fill=None,
    )
    if name not in selection.columns.categories:
        return numeric.but(fill=median(cells, selection.counts)) if fill else numeric

    levels = distinct_levels(cells) + ([None] if None in cells else [])
    baseline = selection.columns.categories[name]
    (first,) = find_levels(level_table(levels, {}), [baseline])
    if baseline is not None and first is None:
        raise ValueError(f"the baseline {baseline!r} is not in column {name!r}: {listing(levels)}")
    levels.insert(0, levels.pop(first or 0))
    table, spellings = level_table(levels, {}), {}
    if reading:
        places = find_levels(table, list(reading.spellings.values()))
        for cell, k in zip(reading.spellings, places):
            if k is not None and table.get(cell.strip()) != k:
                spellings[cell.strip()] = k
    category = numeric.but(levels=levels, spellings=spellings)
    if None in levels:
        return category.but(fill=levels.index(None))
    if fill:  # No training row lacked it, so there is no level for that: take the commonest.
        sizes = totals(find_levels(table, cells), selection.counts)
        return category.but(fill=max(range(len(levels)), key=lambda k: sizes[k]))
    return category


def distinct_levels(cells: "Sequence[Cell]") -> "list[Cell]":
    """The levels in order. Where 3.10 and 3.1 both occur, the padded one stays text."""
    ways: dict[Cell, list[Cell]] = {}
    for key, cell in dict(zip(written(cells), cells)).items():
        if cell is not None:
            ways.setdefault(as_level(cell), []).append(as_level(key))
    return in_order(v for level, keys in ways.items() for v in (keys if keys[1:] else [level]))


def median(cells: "Sequence[Cell]", counts: "Sequence[float]") -> float:
    """The middle value, with each row taken as often as it counts."""
    pick = picker([i for i, cell in enumerate(cells) if cell is not None])
    values, counts = pick(cells), pick(counts)
    places, half, below = sorted_places(values), sum(counts) / 2, 0.0
    for rank, i in enumerate(places):
        below += counts[i]
        if below >= half:
            return float(values[i] if below > half else (values[i] + values[places[rank + 1]]) / 2)
    return 0.0  # There are no values, so the column is constant whatever fills it.
