"""From X and y to examples. Plain rows take a short way, which spares a board the rest."""

from .._support.checks import check_lengths, check_rows, check_table, is_named
from .._support.compat import as_column, repeated, transpose
from .._support.labels import check_labels, class_indices, find_classes
from .options import column_names, shapes_columns
from .records import Examples, Fit, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import AnyRows, Column, Numbers


def gather(
    X: "AnyRows",
    y: "Any",
    names: "Iterable[str] | None",
    sample_weight: "Any",
    trials: "Any",
    options: Options,
) -> Examples:
    X, counted = check_table(X), sample_weight is not None or trials is not None
    if is_named(X) or shapes_columns(options) or isinstance(y, str) or counted:
        from .named import choose, encoded

        return encoded(choose(X, y, names, sample_weight, trials, options), options, is_named(X))
    rows, labels = check_rows(X), check_labels(y)
    check_lengths(labels, rows, "X")
    classes, n = find_classes(labels), len(rows[0])
    if len(classes) == 1:
        raise ValueError(f"y has only one class, {classes[0]!r}: a fit needs at least two")

    def columns() -> "Iterable[Column]":
        return (as_column(row[j] for row in rows) for j in range(n))

    ones = repeated(1.0, len(rows))
    return Examples(
        columns=columns,
        inputs=lambda: ((column, False) for column in columns()),
        cells=n * len(rows),
        names=column_names(names, n),
        classes=classes,
        y=bytes(map(classes.index, labels)),
        counts=ones,
        weights=ones,
        group_constants=(0.0, 0.0),
        source=None,
    )


def more_examples(fit: Fit, X: "AnyRows", y: "Any") -> "tuple[list[Numbers], list[int], Column]":
    """(columns, classes, counts) of more rows for a fitted model."""
    X = check_table(X)
    if fit.source or is_named(X):
        from .applying import readable_cases

        return readable_cases(fit, X, y)
    rows, labels = check_rows(X, len(fit.feature_names)), check_labels(y)
    check_lengths(labels, rows, "X")
    return list(transpose(rows)), class_indices(labels, fit.classes), repeated(1.0, len(rows))
