"""What happens as a threshold falls through the scores: the root of every curve."""

from .compat import descending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Sweep = list[tuple[float, float, float]]


def sweep(
    is_positive: "Sequence[int]", scores: "Sequence[float]", counts: "Sequence[float]"
) -> "Sweep":
    """(threshold, true positives, false positives), at each distinct score from the highest."""
    positives, negatives = dict.fromkeys(scores, 0.0), dict.fromkeys(scores, 0.0)
    for positive, score, count in zip(is_positive, scores, counts):
        (positives if positive else negatives)[score] += count
    points, tp, fp = [], 0.0, 0.0
    for score in descending(positives):
        tp, fp = tp + positives[score], fp + negatives[score]
        points.append((score, tp, fp))
    return points


def area_under(points: "Sweep") -> float:
    """The area under the ROC curve, by trapezoids."""
    twice_area = last_tp = last_fp = 0.0
    for _, tp, fp in points:
        twice_area += (fp - last_fp) * (tp + last_tp)
        last_tp, last_fp = tp, fp
    return twice_area / (2 * last_tp * last_fp)
