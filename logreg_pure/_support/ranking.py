"""Values in order, and what happens as a threshold falls through them: the root of every curve."""

from .compat import sorted_places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    Sweep = list[tuple[float, float, float]]


def ties(values: "Sequence[Any]") -> "Iterator[tuple[Any, list[int]]]":
    """Each distinct value, from the highest, with the places that have it.

    A dict would not do. A board hashes a float to its whole part, so measurements all collide.

    >>> list(ties([0.2, 0.7, 0.2]))
    [(0.7, [1]), (0.2, [0, 2])]
    """
    places = sorted_places(values)
    end = len(places)
    for start in range(end - 1, -1, -1):
        value = values[places[start]]
        if not start or values[places[start - 1]] != value:
            yield value, places[start:end]
            end = start


def sweep(
    is_positive: "Sequence[int]", scores: "Sequence[float]", counts: "Sequence[float]"
) -> "Sweep":
    """(threshold, true positives, false positives), at each distinct score from the highest."""
    points, tp, fp = [], 0.0, 0.0
    for score, rows in ties(scores):
        for i in rows:
            if is_positive[i]:
                tp += counts[i]
            else:
                fp += counts[i]
        points.append((score, tp, fp))
    return points


def area_under(points: "Sweep") -> float:
    """The area under the ROC curve, by trapezoids."""
    twice_area = last_tp = last_fp = 0.0
    for _, tp, fp in points:
        twice_area += (fp - last_fp) * (tp + last_tp)
        last_tp, last_fp = tp, fp
    return twice_area / (2 * last_tp * last_fp)
