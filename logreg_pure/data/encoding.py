"""How named columns become a model's terms: the same for a fit, a prediction and an export."""

from math import isfinite

from .._support.compat import as_column, products
from .._support.record import Record
from .._support.text import listing, option
from .frame import Frame, check_settled, find_columns, reading_of, where
from .levels import find_levels, level_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from .._support.types import Cell, Numbers
    from .words import Cells

MISSING, UNSEEN, STRAY = "missing", "an unseen level", "not a number"


class Input(Record):
    """A column that a model reads."""

    name: str
    levels: "list[Cell] | None"  # None for numbers. The baseline is first; a level None is a gap.
    spellings: "dict[str, int]"  # other ways in which the training file wrote the levels
    declared: "list[Cell]"  # values that mean a missing cell
    fill: "Any"  # the number, or the place of the level, that stands in for a missing cell


class Encoding(Record):
    named: bool  # whether it was learnt from named rows. If so, plain rows are taken as terms.
    target: "str | None"
    rest: bool  # whether the first class stands for every label but the second
    weight_column: "str | None"
    trials: "int | list[str] | None"  # their number, or the columns that add up to it
    inputs: "list[Input]"
    terms: "list[list[list[int]]]"  # each a product of [input, its power or its level's place]
    words: "dict[str, int] | None"  # for word counts: the place of each word, after those terms


class Values(Record):
    """The inputs of some rows, as numbers and places of levels. A skipped row has zeros."""

    rows: int
    columns: "list[Sequence[Any]]"
    words: "list[Cells]"  # for word counts: each row's
    faults: "dict[int, tuple[str, str]]"  # for a row: the kind of fault, and the column with it
    skipped: "set[int]"  # the rows whose fault cannot be filled


def plain_encoding(names: "list[str]") -> Encoding:
    """Each column is a term, just as it is."""
    inputs = [Input(name=n, levels=None, spellings={}, declared=[], fill=None) for n in names]
    terms = [[[j, 1]] for j in range(len(names))]
    return Encoding(
        named=False,
        target=None,
        rest=False,
        weight_column=None,
        trials=None,
        inputs=inputs,
        terms=terms,
        words=None,
    )


def term_names(encoding: Encoding) -> "list[str]":
    def factor(j: int, k: int) -> str:
        name, levels = encoding.inputs[j].name, encoding.inputs[j].levels
        if levels is None:
            return name if k == 1 else f"{name}^{k}"
        return f"{name}={'(missing)' if levels[k] is None else levels[k]}"

    return [":".join([factor(j, k) for j, k in term]) for term in encoding.terms]


def read_values(encoding: Encoding, frame: Frame) -> Values:
    columns: list[Sequence[Any]] = []
    faults, skipped = {}, set()
    names, words = [spec.name for spec in encoding.inputs], []
    if encoding.words is not None:
        from .words import read_words

        words = read_words(frame, encoding.words)
    if encoding.words is None or not frame.dicts:  # A Counter has every key, if only as a 0.
        names = find_columns(frame, names)
    for spec, name in zip(encoding.inputs, names):
        cells = frame.cells(name)
        if spec.declared:
            cells = [None if cell in spec.declared else cell for cell in cells]
        if spec.levels is None:
            values = numbers_in(frame, name, cells)
        else:
            values = levels_in(frame, name, cells, spec)
        gaps = [i for i, value in enumerate(values) if value is None] if None in values else []
        for i in gaps:
            kind = MISSING if cells[i] is None else STRAY if spec.levels is None else UNSEEN
            unfilled = spec.fill is None or kind == STRAY
            values[i] = 0 if unfilled else spec.fill
            if kind == STRAY or (i not in skipped and (unfilled or kind == UNSEEN)):
                faults[i] = kind, name
            if unfilled:
                skipped.add(i)
        columns.append(values)
    return Values(
        rows=len(frame.places), columns=columns, words=words, faults=faults, skipped=skipped
    )


def numbers_in(frame: Frame, name: str, cells: "Sequence[Cell]") -> "Any":
    """The cells, with None for text. If it has any None, the list is a new one."""
    kinds = set(map(type, cells))
    if str in kinds:
        check_settled(frame, name)
    elif type(None) not in kinds:
        return cells
    return [None if isinstance(cell, str) else cell for cell in cells]


def levels_in(frame: Frame, name: str, cells: "Sequence[Cell]", spec: Input) -> "list[int | None]":
    table, reading = level_table(spec.levels or [], spec.spellings), reading_of(frame, name)
    for odd, usual in reading.merged.items() if reading else ():
        if len(set(find_levels(table, [odd, usual])) - {None}) > 1:
            raise ValueError(
                f"the model tells {odd!r} from {usual!r} in column {name!r}, but they were read "
                f"as one: pass {option('spellings', 'keep')}"
            )
    return find_levels(table, cells)


def describe(frame: Frame, i: int, fault: "tuple[str, str]") -> str:
    kind, name = fault
    cell = "" if kind == MISSING else listing([frame.cells(name)[i]]) + " in column "
    return f"{where(frame, i)}: {cell}{name!r} is {kind}"


def term_columns(encoding: Encoding, values: Values) -> "Iterator[Numbers]":
    """A column of numbers for each term but the words. One that involves a level is sparse."""
    m = values.rows
    rows_of: dict[int, list[list[int]]] = {}  # for each category, the rows that have each level
    for j, spec in enumerate(encoding.inputs):
        if spec.levels is not None:
            rows_of[j] = [[] for _ in spec.levels]
            for i, k in enumerate(values.columns[j]):
                rows_of[j][k].append(i)
    for term, name in zip(encoding.terms, term_names(encoding)):
        levels = [(j, k) for j, k in term if j in rows_of]
        rows = rows_of[levels[0][0]][levels[0][1]] if levels else None
        for j, k in levels[1:]:
            rows = [i for i in rows or () if values.columns[j][i] == k]
        powers = [(values.columns[j], k) for j, k in term if j not in rows_of]
        if rows is None:
            yield product(powers, m, name)
        else:
            from .._support.sparse import Sparse, compact

            powers = [([column[i] for i in rows], k) for column, k in powers]
            yield compact(Sparse(m, rows, product(powers, len(rows), name)))


def product(powers: "list[tuple[Sequence[float], int]]", m: int, name: str) -> "Sequence[float]":
    if len(powers) == 1 and powers[0][1] == 1:
        return as_column(map(float, powers[0][0]))
    result: Sequence[float] = [1.0] * m
    try:
        for column, power in powers:
            result = products(result, (value**power for value in map(float, column)))
        if isfinite(sum(result)):
            return result
    except OverflowError:
        pass
    raise ValueError(f"the term {name} is too large for a float: rescale its columns")
