"""The scores of rows whose values have been read."""

from .._support.columns import matrix_of
from ..data.encoding import Encoding, Values, plain_encoding, term_columns
from .records import Fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def encoding_of(fit: Fit) -> Encoding:
    return fit.source.encoding if fit.source else plain_encoding(fit.feature_names)


def value_scores(fit: Fit, encoding: Encoding, values: Values) -> "list[Any]":
    """Each row's scores, or None for a row that is skipped."""
    X = matrix_of(list(term_columns(encoding, values)))
    first_word, columns = len(encoding.terms), []
    for w, b in zip(fit.coef, fit.intercept):
        column = [z + b for z in X.times(w[:first_word])] or [b] * values.rows
        for i, cells in enumerate(values.words):
            column[i] += sum([w[first_word + j] * count for j, count in cells])
        columns.append(column)
    scores: list[Any] = columns[0] if len(columns) == 1 else [list(z) for z in zip(*columns)]
    for i in values.skipped:
        scores[i] = None
    return scores
