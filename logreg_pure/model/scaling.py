"""Centring and scaling the columns, and the way back to the user's units.

From here on, column 0 belongs to the intercept: it is all ones, or zeros if there is none.
"""

from math import sqrt

from .._support.columns import at_stored, restored, stored
from .._support.compat import EPSILON, as_column, products, repeated
from .._support.record import Record
from ..vector import dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .._support.types import Column, Numbers


class Scaled(Record):
    """columns[j] = (xⱼ - centres[j]) / sizes[j]"""

    columns: "list[Numbers]"
    centres: "list[float]"
    sizes: "list[float]"


def rescaled(
    columns: "Iterable[Numbers]", centres: "list[float]", sizes: "list[float]", intercept: bool
) -> Scaled:
    """The user's columns, on a scale that is already chosen."""
    scaled = list(map(rescale, columns, centres[1:], sizes[1:]))
    return Scaled(columns=with_intercept(scaled, intercept), centres=centres, sizes=sizes)


def within_one(columns: "Iterable[Numbers]", intercept: bool) -> Scaled:
    """The user's columns, brought within ±1, where arithmetic is safe. A constant becomes zeros."""
    scaled, centres, sizes = [], [0.0], [1.0]
    for column in columns:
        # Unlike the mean, the median ignores outliers and leaves a sparse column sparse.
        values = stored(column)
        centre = typical(values) if intercept and values is column else 0.0
        reach = float(max(max(values) - centre, centre - min(values))) if values else 0.0
        if reach <= 2 * EPSILON * abs(centre):
            column, reach = repeated(centre, len(column)), 1.0
        scaled.append(rescale(column, centre, reach))
        centres.append(centre)
        sizes.append(reach)
    return Scaled(columns=with_intercept(scaled, intercept), centres=centres, sizes=sizes)


def moments(scaled: Scaled, counts: "Column") -> "tuple[list[float], list[float]]":
    """The mean of each scaled column, and its standard deviation, or 1 if it is constant."""
    means, spreads, total = [], [], sum(counts)
    for column in scaled.columns:
        values, own = stored(column), at_stored(column, counts)
        mean = dot(own, values) / total
        deviations = as_column(value - mean for value in values)
        squares = dot(own, products(deviations, deviations)) + (total - sum(own)) * mean * mean
        means.append(mean)
        spreads.append(sqrt(squares / total) or 1.0)
    return means, spreads


def in_units(scaled: Scaled, weights: "Numbers") -> "list[float]":
    """[b, w₁, w₂, ...] for the user's columns, from the weights of the scaled ones."""
    w = [weight / size for weight, size in zip(weights, scaled.sizes)]
    return [w[0] - dot(w, scaled.centres)] + w[1:]


def typical(values: "Column") -> float:
    """The median of up to 100 evenly spaced values."""
    sample = sorted([values[i] for i in range(0, len(values), len(values) // 100 + 1)])
    return sample[len(sample) // 2]


def rescale(column: "Numbers", centre: float, size: float) -> "Numbers":
    values = column if centre else stored(column)
    scaled = as_column((v - centre) / size if v != centre else 0.0 for v in values)
    return scaled if centre else restored(column, scaled)


def with_intercept(columns: "list[Numbers]", intercept: bool) -> "list[Numbers]":
    first: Numbers = repeated(1.0 if intercept else 0.0, len(columns[0]))
    return [first] + columns
