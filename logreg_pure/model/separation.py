"""Separation: data for which the cost has no lowest point.

That is so exactly when the weights can go on for ever in a direction that helps some rows
and hurts none. Newton's steps settle on such a direction if there is one, so we test each.
An outlier keeps the steps going for a while too, but that direction hurts ordinary rows,
however slightly. So each row is judged against the size of its own terms.
"""

from math import log

from .._support.compat import dot
from ..vector import Vector
from .design import Design, norm
from .newton import TOLERANCE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Matrix, Numbers

NEGLIGIBLE = 30 * TOLERANCE
CERTAIN = -log(TOLERANCE)  # a row whose class leads by this score has next to no loss

# A direction sets apart no rows; or some, at the expense of rows that are already certain;
# or some, at no row's expense; or the whole of one class from another.
NOTHING, ALMOST, SOME_ROWS, A_CLASS = range(4)


def cleaned(values: "Numbers") -> "list[float]":
    """The values, with zeros for those that are negligible beside the largest."""
    least = NEGLIGIBLE * max(map(abs, values))
    return [v if abs(v) > least else 0.0 for v in values]


def separates(
    direction: "Matrix", theta: "Matrix", columns: "Matrix", y: "list[int]"
) -> "tuple[int, set[int]]":
    """What going from theta in this direction sets apart, and which rows it moves."""
    zeros = [[0.0] * len(theta[0])]
    direction, theta = zeros + direction, zeros + theta
    verdict, ceiling, moved = NOTHING, A_CLASS, set()
    for own in range(len(theta)):
        for rival in range(len(theta)):
            if rival == own:
                continue
            lead = [a - b for a, b in zip(theta[own], theta[rival])]
            change = [a - b for a, b in zip(direction[own], direction[rival])]
            sizes = [abs(a) + abs(b) for a, b in zip(direction[own], direction[rival])]
            helped = 0
            for i, (row, label) in enumerate(zip(zip(*columns), y)):
                if label != own:
                    continue
                gain, noise = dot(change, row), TOLERANCE * dot(sizes, map(abs, row))
                if abs(gain) > noise:
                    moved.add(i)
                if gain > noise:
                    helped += 1
                elif gain < -noise:
                    if dot(lead, row) < CERTAIN:
                        return NOTHING, moved
                    ceiling = ALMOST
            if helped:
                verdict = max(verdict, A_CLASS if helped == y.count(own) else SOME_ROWS)
    return min(verdict, ceiling), moved


def unsettled(design: Design, terms: "list[int]", apart: "set[int]") -> "Matrix":
    """Unit directions, among these terms' standardised weights, that no other row can see.

    For a rare category that is just its own weight. If the rare one is the baseline, all the
    other levels run away together, but their differences are settled and need no penalty.
    """
    rest = [row for i, row in enumerate(zip(*[design.scaled[j] for j in terms])) if i not in apart]
    inner = Design(rest or [(0.0,) * len(terms)], 0 in design.estimable)
    axes: list[Vector] = []
    for k in range(1, len(terms) + 1):
        if k not in inner.estimable:
            weights = [0.0] * len(design.scaled)
            for j, weight in zip(terms, inner.in_units(inner.recipes[k])[1:]):
                weights[j] = weight * design.spread(j) / design.reaches[j]
            axis = Vector(weights)
            for other in axes:
                axis = axis - (axis @ other) * other
            axes.append(axis / norm(axis))
    return [list(axis) for axis in axes]
