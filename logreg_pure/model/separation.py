"""Separation: data for which the cost has no lowest point.

    hours   1  2  3  4          group   a  a  b  b  c
    passed  0  0  1  1          passed  0  1  0  1  1

On the left, a steeper curve through 2.5 hours always fits better: a whole class is set apart.
On the right, a larger weight for group c helps its one row and touches no other: some rows are
set apart. In both, the weights can go on for ever in a direction that helps some rows and hurts
none. That is the definition. Newton's steps settle on such a direction if there is one, so we
test each step.

The cure is a penalty of l2=1 on standardised weights: on all of them if a whole class is set
apart, and otherwise only along the directions that run away, so that the rest of the table
keeps its standard errors.
"""

from .._support.compat import transpose
from .._support.linalg import norm
from .._support.matrix import Matrix
from .._support.record import Record
from ..newton import TOLERANCE
from ..softmax import Data, by_class
from ..vector import Vector, dot
from .basis import find_basis
from .records import Examples
from .scaling import Scaled, in_units, within_one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Grid, Numbers

NEGLIGIBLE = 30 * TOLERANCE
SMALL = 0.003  # like NEGLIGIBLE, a share of the largest part of a step
RARE = 0.005  # a share of the rows
REFUSAL = (
    "the data are separated: a boundary sets some or all rows apart without a mistake, so "
    "larger weights always fit better and l2=0 has no answer. Leave l2 out, or make it positive"
)


class Runaway(Record):
    """What is known to be separated."""

    whole_class: bool
    rows: bytes  # if not: a 1 for each row that is set apart, if any is,
    terms: "set[int]"  # and the scaled columns whose weights run away


NOTHING = Runaway(whole_class=False, rows=b"", terms=set())
A_CLASS = NOTHING.but(whole_class=True)


def more_separation(
    known: Runaway, step: Vector, theta: Vector, data: Data, scaled: Scaled, recipes: Matrix
) -> "Runaway | None":
    """All that is known once Newton's method has gone by `step` to theta, if that is news."""
    # A rare category shows in the step's large parts long before the rest have died away.
    direction = cleaned(step, max(SMALL, NEGLIGIBLE))
    found = set_apart(direction, data)
    if not 0 < sum(found.rows) <= RARE * len(data.y):
        direction = cleaned(step)
        found = set_apart(direction, data)
    if found.whole_class or set_apart(theta, data).whole_class:
        return A_CLASS
    if not any(found.rows):
        return None
    terms = set(known.terms)
    for weights in by_class(direction, len(recipes.columns)):
        change = cleaned(recipes.times(weights))
        change[0] = cleaned([in_units(scaled, change)[0]] + change[1:])[0]  # the user's intercept
        terms.update(j for j, value in enumerate(change) if value)
    rows = bytes(map(max, known.rows or found.rows, found.rows))
    return None if (rows, terms) == (known.rows, known.terms) else found.but(rows=rows, terms=terms)


def set_apart(direction: "Numbers", data: Data) -> Runaway:
    """The rows that this direction helps, if it hurts none.

    A row is helped if its own class's score gains on a rival's. An outlier keeps Newton's steps
    going for a while too, but that direction hurts ordinary rows, however slightly. So each gain
    is judged against the rounding of the row's own terms.
    """
    n = len(data.X.columns)
    classes = [[0.0] * n] + by_class(direction, n)
    moving = [j for j in range(n) if any(w[j] for w in classes)]
    classes = [[w[j] for j in moving] for w in classes]
    X = Matrix([data.X.columns[j] for j in moving])
    magnitudes = [list(map(abs, w)) for w in classes]
    helped = bytearray(len(data.y))
    level = set()  # pairs of classes between which some row gains nothing
    untouched = set()  # classes with a row that gains on no rival
    for i, (row, own) in enumerate(zip(X.rows(), data.y)):
        if not any(row):  # as in most rows, when the direction is a rare category's
            untouched.add(own)
            continue
        sizes = list(map(abs, row))
        z, noise = [dot(w, row) for w in classes], [TOLERANCE * dot(w, sizes) for w in magnitudes]
        for rival in range(len(classes)):
            gain, least = z[own] - z[rival], noise[own] + noise[rival]
            if gain < -least:
                return NOTHING
            if gain > least:
                helped[i] = 1
            else:
                level.add((own, rival))
    level.update((own, rival) for own in untouched for rival in range(len(classes)))
    whole_class = any(helped) and len(level) < len(classes) ** 2
    return NOTHING.but(whole_class=whole_class, rows=bytes(helped))


def cleaned(values: "Numbers", share: float = NEGLIGIBLE) -> "list[float]":
    """The values, with zeros for those that are negligible beside the largest."""
    least = share * max(map(abs, values))
    return [v if abs(v) > least else 0.0 for v in values]


def runaway_axes(
    runaway: Runaway, scaled: Scaled, spreads: "list[float]", intercept: bool
) -> "Grid":
    """Unit directions, among the standardised weights that run away, that no other row can see.

    For a rare category that is just its own weight. If the rare one is the baseline, all the
    other levels run away together, but their differences are settled and need no penalty.
    """
    terms = sorted(runaway.terms - {0})
    if not terms:
        return []
    rows = Matrix([scaled.columns[j] for j in terms]).rows()
    columns = transpose(row for row, is_apart in zip(rows, runaway.rows) if not is_apart)
    rest = within_one(columns or [[0.0]] * len(terms), intercept)
    basis = find_basis(rest)
    axes: list[Vector] = []
    for k in range(1, len(terms) + 1):
        if k not in basis.independent:  # Its recipe is a mixture that is 0 in all the other rows.
            weights = [0.0] * len(spreads)
            for j, weight in zip(terms, in_units(rest, basis.recipes[k])[1:]):
                weights[j] = weight * spreads[j]
            axis = Vector(weights)
            for other in axes:
                axis = axis - (axis @ other) * other
            axes.append(axis / norm(axis))
    return [list(axis) for axis in axes]


def giveaways(examples: Examples) -> "list[int]":
    """The inputs that alone set some class apart from all the others."""
    return [
        j
        for j, (column, is_category) in enumerate(examples.inputs())
        if (has_own_levels if is_category else has_own_end)(column, examples)
    ]


def has_own_levels(column: "Numbers", examples: Examples) -> bool:
    """Whether some class shares none of its levels."""
    classes_of: dict[float, set[int]] = {}
    for level, k in zip(column, examples.y):
        classes_of.setdefault(level, set()).add(k)
    sharing = {k for classes in classes_of.values() if len(classes) > 1 for k in classes}
    return len(sharing) < len(examples.classes)


def has_own_end(column: "Numbers", examples: Examples) -> bool:
    """Whether all of some class's values are below, or above, those of every other."""
    lows, highs = [max(column)] * len(examples.classes), [min(column)] * len(examples.classes)
    for value, k in zip(column, examples.y):
        lows[k], highs[k] = min(lows[k], value), max(highs[k], value)
    return min(highs) < sorted(lows)[1] or max(lows) > sorted(highs)[-2]
