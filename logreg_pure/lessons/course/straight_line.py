"""Lesson 1: why not a straight line."""

import logreg_pure as lp

SIZES = [1.0, 1.4, 1.8, 2.2, 2.5, 3.1, 2.9, 3.4, 3.7, 4.0, 4.8]  # in cm; invented
MALIGNANT = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]
LARGE = 25


def least_squares(xs: "list[float]", ys: "list[int]") -> "tuple[float, float]":
    """The slope and intercept of the line with the least squared error."""
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    slope = sum([(x - mean_x) * y for x, y in zip(xs, ys)]) / sum([(x - mean_x) ** 2 for x in xs])
    return slope, mean_y - slope * mean_x


print(f"""\
Here are eleven invented tumours, each benign (0) or malignant (1). We could fit
a straight line and say malignant wherever it passes 0.5. Let us try that beside
logistic regression, then add one obvious case: a malignant tumour of {LARGE} cm.
""")
for sizes, y in (SIZES, MALIGNANT), (SIZES + [LARGE], MALIGNANT + [1]):
    X = [[size] for size in sizes]
    slope, intercept = least_squares(sizes, y)
    model = lp.LogisticRegression().fit(X, y, ["size in cm (invented)"])
    straight, logistic = (0.5 - intercept) / slope, -model.intercept_[0] / model.coef_[0][0]
    for name, boundary in ("line", straight), ("logistic", logistic):
        mistakes = len([1 for size, label in zip(sizes, y) if int(size >= boundary) != label])
        print(f"{len(y)} tumours, {name:8}: boundary at {boundary:.2f} cm, {mistakes} wrong")
    print()

line = lp.plot.fitted_curve(model, X, y)
line.line([1, LARGE], [intercept + slope * size for size in (1, LARGE)], "straight line")
print(line)
print("""
The line is punished for rising far above 1 at the large tumour, so it tilts,
and its boundary slides past malignant cases. The logistic curve levels off at
1. A case that it already gets right costs it almost nothing, and its boundary
stays put.

Try: make the large tumour benign. Why does the logistic boundary move now?""")
