"""Why not a straight line. Try a larger tumour, or a very small one."""

from ..._support.text import say
from ...model import LogisticRegression
from ...plot import fitted_curve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show

SIZES = [1.0, 1.4, 1.8, 2.2, 2.5, 3.1, 2.9, 3.4, 3.7, 4.0, 4.8]  # in cm; invented
MALIGNANT = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]
LARGE = 25.0


def least_squares(xs: "list[float]", ys: "list[int]") -> "tuple[float, float]":
    """The slope and intercept of the line with the least squared error."""
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    slope = sum([(x - mean_x) * y for x, y in zip(xs, ys)]) / sum([(x - mean_x) ** 2 for x in xs])
    return slope, mean_y - slope * mean_x


def run(show: "Show") -> "Findings":
    say(
        "Here are eleven invented tumours, each benign (0) or malignant (1). We could fit a",
        "straight line and say malignant wherever it passes 0.5. Let us try that beside",
        f"logistic regression, then add one obvious case: a malignant tumour of {LARGE:g} cm.",
    )
    found: Findings = {"line": [], "logistic": []}
    for sizes, y in (SIZES, MALIGNANT), (SIZES + [LARGE], MALIGNANT + [1]):
        X = [[size] for size in sizes]
        slope, intercept = least_squares(sizes, y)
        model = LogisticRegression().fit(X, y, ["size in cm (invented)"])
        line, logistic = (0.5 - intercept) / slope, -model.intercept_[0] / model.coef_[0][0]
        for name, boundary in ("line", line), ("logistic", logistic):
            mistakes = len([1 for size, label in zip(sizes, y) if int(size >= boundary) != label])
            print(f"{len(y)} tumours, {name:8}: boundary at {boundary:.2f} cm, {mistakes} wrong")
            found[name].append((boundary, mistakes))
        print()

    figure = fitted_curve(model, X, y)
    figure.line([1, LARGE], [intercept + slope * size for size in (1, LARGE)], "straight line")
    show("line", figure)
    say(
        "The line is punished for rising far above 1 at the large tumour, so it tilts, and its",
        "boundary slides past malignant cases. The logistic curve levels off at 1. A case that it",
        "already gets right costs it almost nothing, and its boundary stays put.",
    )
    return found
