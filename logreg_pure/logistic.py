"""Logistic regression: the model, its cost, and the slope of that cost.

sigmoid         turns a score into a probability
scores          z = w · x + b, for each row
predict_proba   the probability of class 1, for each row
predict         0 or 1, for each row
loss            how badly one score fits its label
cost            the mean loss: what training makes small
gradient        the direction in which the cost rises fastest

X holds m rows of features and y their labels, 0 or 1. The parameters are w, one weight
for each feature, and the intercept b. The score of a row x is z = w · x + b.
A line that calls `check_...` refuses bad input. `check_problem` also makes w a Vector, and gives
X a method `columns()`, for its transpose.
"""

from math import exp

from ._support.checks import check_parameters, check_probability, check_problem, check_scores
from ._support.compat import log1p  # log1p(x) = log(1 + x), exact even for tiny x
from .vector import Vector, dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._support.types import Numbers, Rows


def sigmoid(z: float) -> float:
    """g(z) = 1 / (1 + e⁻ᶻ), with z clipped to ±500.

    Below zero we use the equal form eᶻ / (1 + eᶻ). That way `exp` never sees a positive
    number and cannot overflow, as it would from 89 up in single precision. In double
    precision, the clip keeps a tiny probability from rounding to 0, in case you take its log.

    >>> sigmoid(0), round(sigmoid(2), 4), sigmoid(1000)
    (0.5, 0.8808, 1.0)
    """
    try:
        if z > 500.0:
            z = 500.0
        elif z < -500.0:
            z = -500.0
    except (TypeError, ValueError):
        raise TypeError("sigmoid takes one number: for several, [sigmoid(z) for z in zs]") from None
    if z >= 0.0:
        return 1.0 / (1.0 + exp(-z))
    odds = exp(z)
    return odds / (1.0 + odds)


def scores(X: "Rows", w: "Numbers", b: float) -> "list[float]":
    """z = w · x + b, for each row x of X.

    >>> scores([[1, 1], [2, 2]], w=[1.0, 1.0], b=-3.0)
    [-1.0, 1.0]
    """
    w = tuple(w)  # a plain tuple is the quickest to run through
    return [dot(w, x) + b for x in X]


def predict_proba(X: "Rows", w: "Numbers", b: float) -> "list[float]":
    """P(y = 1) = g(w · x + b), for each row x of X.

    >>> [round(p, 3) for p in predict_proba([[1, 1], [2, 2]], w=[1, 1], b=-3)]
    [0.269, 0.731]
    """
    w, b = check_parameters(w, b)
    z = check_scores(scores, X, w, b)  # scores(X, w, b), or an error that names a bad cell
    return list(map(sigmoid, z))


def predict(X: "Rows", w: "Numbers", b: float, threshold: float = 0.5) -> "list[int]":
    """1 where P(y = 1) ≥ threshold and 0 elsewhere, for each row of X.

    >>> predict([[1, 1], [2, 2]], w=[1, 1], b=-3)
    [0, 1]
    """
    check_probability(threshold, "threshold")
    return [1 if p >= threshold else 0 for p in predict_proba(X, w, b)]


def loss(z: float, y: float) -> float:
    """L = -log g(z) if y is 1, and -log(1 - g(z)) if y is 0.

    Both are log(1 + eᵗ), with t = -z or t = z. Working from the score keeps the loss
    exact where g(z) would round to 0 or 1. Above zero we use the equal form
    t + log(1 + e⁻ᵗ), so that `exp` cannot overflow.

    >>> round(loss(0, 1), 4), loss(200, 0)
    (0.6931, 200.0)
    """
    if y == 1:
        t = -z
    elif y == 0:
        t = z
    else:
        raise ValueError(f"y is {y!r}, but a label must be 0 or 1")
    return t + log1p(exp(-t)) if t > 0.0 else log1p(exp(t))


def cost(X: "Rows", y: "Numbers", w: "Numbers", b: float, *, l2: float = 0.0) -> float:
    """J = (1/m) Σ L(zᵢ, yᵢ) + l2 |w|² / 2m: the mean loss, plus any penalty on large weights.

    >>> round(cost([[1, 1], [2, 2]], [0, 1], w=[1, 1], b=-3), 4)
    0.3133
    """
    X, y, w, b, l2 = check_problem(X, y, w, b, l2)
    m = len(y)
    penalty = l2 * (w @ w) / 2 if l2 else 0.0
    return (sum(map(loss, scores(X, w, b), y)) + penalty) / m


def gradient(
    X: "Rows", y: "Numbers", w: "Numbers", b: float, *, l2: float = 0.0
) -> "tuple[Vector, float]":
    """(dw, db): the slope of the cost J along each weight, and along the intercept.

        errorᵢ = g(zᵢ) - yᵢ
        ∂J/∂wⱼ = (Σ errorᵢ xᵢⱼ + l2 wⱼ) / m
        ∂J/∂b  = (Σ errorᵢ) / m

    >>> gradient([[1, 1], [2, 3]], [0, 1], w=[0, 0], b=0)
    (Vector([-0.25, -0.5]), 0.0)
    """
    X, y, w, b, l2 = check_problem(X, y, w, b, l2)
    m = len(y)
    errors = [sigmoid(z) - label for z, label in zip(scores(X, w, b), y)]
    dw = Vector([(dot(errors, column) + l2 * wj) / m for column, wj in zip(X.columns(), w)])
    db = sum(errors) / m
    return dw, db
