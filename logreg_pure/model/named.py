"""Named rows, on their way into a fit."""

from .._support.checks import check_list, check_rows, is_named
from .._support.labels import check_labels
from ..data.counts import read_counts
from ..data.encoding import read_values, term_columns, term_names
from ..data.frame import check_cells, frame_of
from ..data.selection import Selection, select
from ..data.terms import learn_encoding
from .options import column_names
from .records import Examples, Options, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import AnyRows, Numbers


def choose(
    X: "AnyRows",
    y: "Any",
    names: "Iterable[str] | None",
    sample_weight: "Any",
    trials: "Any",
    options: Options,
) -> Selection:
    """The columns, rows and classes to learn from."""
    if trials is not None and options.positive is not None:
        raise ValueError("with trials, the target counts successes, so `positive` has no meaning")
    if is_named(X) and names is not None:
        raise ValueError("these rows have their own names: use `features` to choose among them")
    if not is_named(X):
        any_cells = options.categorical or options.baseline or options.fill or isinstance(y, str)
        if not (X and any_cells):
            X = check_rows(X)
        if trials is None and not isinstance(y, str):
            y = check_labels(y)
        names = column_names(names, len(check_list(X[0], "X[0]")))
    frame = frame_of(X, list(names or ()))
    return select(frame, y, read_counts(frame, sample_weight, trials), options, is_named(X))


def encoded(selection: Selection, options: Options, named: bool) -> Examples:
    """Examples, by an encoding that is learnt from these rows alone."""
    encoding = learn_encoding(selection, options, named)
    words = sorted(encoding.words or ())
    if not encoding.terms and not words:
        raise ValueError("there is no column to learn from: each category has just one level")
    dense = [term for term in encoding.terms if not any(encoding.inputs[j].levels for j, _ in term)]
    check_cells(len(selection.y), len(dense))
    values = read_values(encoding, selection.frame)

    constants = 0.0, 0.0
    if selection.groups:
        from ..data.weights import group_constants

        constants = group_constants(*selection.groups, selection.given)

    def columns() -> "Iterable[Numbers]":
        yield from term_columns(encoding, values)
        if words:
            from ..data.words import word_columns

            yield from word_columns(values.words, len(words))

    return Examples(
        columns=columns,
        cells=values.rows * max(len(dense), len(selection.columns.terms))
        + sum(map(len, values.words)),
        inputs=lambda: zip(values.columns, [bool(spec.levels) for spec in encoding.inputs]),
        names=term_names(encoding) + words,
        classes=selection.classes.labels,
        y=selection.y,
        counts=selection.counts,
        weights=selection.counts,
        group_constants=constants,
        source=Source(
            encoding=encoding,
            left_out=selection.columns.left_out,
            missing=selection.missing,
            remarks=selection.remarks,
        ),
    )
