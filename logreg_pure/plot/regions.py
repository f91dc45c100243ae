"""The region in which each class's score is highest, whatever its shape.

We take the scores on a grid. A cell whose corners disagree is cut into two triangles, over each
of which the scores are taken as flat. So a straight boundary comes out exact, and a curve smooth.
"""

from .drawing import Axis, between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .drawing import Scores

    Polygon = list[list[float]]  # each corner is [score₀, score₁, ..., x, y]

ACROSS, UP = 61, 41  # lines of the grid


def pieces(scores: "Scores", across: Axis, up: Axis) -> "Iterator[tuple[int, Polygon]]":
    """(a class, a polygon that it owns), until the axes are covered."""
    xs, below = between(across.low, across.high, ACROSS), None
    for y in between(up.low, up.high, UP):
        above = [z + [x, y] for z, x in zip(scores(xs, y), xs)]
        if below:
            yield from strip(below, above)
        below = above


def strip(below: "Polygon", above: "Polygon") -> "Iterator[tuple[int, Polygon]]":
    """The pieces between two lines of the grid. A run of cells with one owner is one piece."""
    start = 0
    for j in range(ACROSS - 1):
        a, b, c, d = below[j], below[j + 1], above[j + 1], above[j]
        owners = sorted(set(map(owner, (a, b, c, d))))
        if len(owners) > 1:
            if start < j:
                yield owner(a), [below[start], a, d, above[start]]
            start = j + 1
            for k in owners:
                yield k, owned([a, b, c], k, owners)
                yield k, owned([a, c, d], k, owners)
    if start < ACROSS - 1:
        yield owner(below[-1]), [below[start], below[-1], above[-1], above[start]]


def owner(corner: "list[float]") -> int:
    return corner.index(max(corner[:-2]))


def owned(polygon: "Polygon", k: int, rivals: "list[int]") -> "Polygon":
    """The part of a convex polygon where the score of class k is the highest."""
    for rival in rivals:
        kept = []
        for p, q in edges(polygon):
            lead, next_lead = p[k] - p[rival], q[k] - q[rival]
            if lead >= 0:
                kept.append(p)
            if (lead >= 0) != (next_lead >= 0):
                tie = [u + (v - u) * lead / (lead - next_lead) for u, v in zip(p, q)]
                tie[rival] = tie[k]
                kept.append(tie)
        polygon = kept
    return polygon


def borders(polygon: "Polygon", k: int) -> "list[Polygon]":
    """The edges of class k's polygon along which a later class ties with it."""
    return [
        [p, q]
        for p, q in edges(polygon)
        if any(p[j] == p[k] and q[j] == q[k] for j in range(k + 1, len(p) - 2))
    ]


def edges(polygon: "Polygon") -> "Iterator[tuple[list[float], list[float]]]":
    return zip(polygon, polygon[1:] + polygon[:1])
