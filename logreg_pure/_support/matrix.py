"""A matrix that is kept by columns, and the three products that a fit takes of it."""

from ..vector import dot
from .compat import as_column, products

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .types import Column, Grid, Numbers


class Matrix:
    """X, given as a list of its columns.

    >>> X = Matrix([[1.0, 1.0], [2.0, 3.0]])
    >>> X.times([1, 10]), X.transposed_times([1, 10]), X.gram([1, 10])
    ([21.0, 31.0], [11.0, 32.0], [[11.0, 32.0], [32.0, 94.0]])
    """

    def __init__(self, columns: "Sequence[Numbers]") -> None:
        self.columns = columns
        self.kept_rows: list[Column] = []

    def rows(self) -> "Iterable[Column]":
        return self.kept_rows or zip(*self.columns)

    def keep_rows(self) -> None:
        """Spend memory on the rows too, where `times` will be called hundreds of times."""
        self.kept_rows = list(self.rows())

    def times(self, w: "Iterable[float]") -> "Column":
        """X w: a dot product with each row."""
        w = tuple(w)
        return as_column(dot(w, row) for row in self.rows())

    def transposed_times(self, v: "Column") -> "list[float]":
        """Xᵀ v: a dot product with each column."""
        return [dot(v, column) for column in self.columns]

    def gram(self, c: "Column") -> "Grid":
        """Xᵀ diag(c) X: Σ cᵢ uᵢ vᵢ for each two columns u and v."""
        lower = []
        for j, u in enumerate(self.columns):
            weighted = products(c, u)
            lower.append([dot(weighted, v) for v in self.columns[: j + 1]])
        return mirrored(lower)


def mirrored(lower: "Grid") -> "Grid":
    """The symmetric matrix that has this lower half."""
    return [row[: j + 1] + [other[j] for other in lower[j + 1 :]] for j, row in enumerate(lower)]
