"""Newton's method: what `LogisticRegression` runs in place of gradient descent.

Descent knows only the gradient g of the cost, so it needs a rate. Newton's method measures the
curvature H too, and goes straight to the bottom of the bowl that has that slope and curvature:

    θ = θ - H⁻¹g        (In this file g is always the gradient, and never the sigmoid.)

For a cost J of one parameter, that is θ = θ - J'(θ) / J''(θ).

The cost is the total loss of softmax.py, not divided by m, plus a penalty (θ - θ₀)ᵀP(θ - θ₀) / 2.
Usually P is zeros. With θ₀ = 0, and l2 on P's diagonal for every weight but the intercept, it is
the penalty of logistic.py. To go on learning from new rows, θ₀ is the fit so far.

A whole fit is little more. `LogisticRegression` scales the columns, puts the ones in front, starts
from θ = 0, and takes these steps until they converge. If a boundary separates the classes
without a mistake, larger weights always fit better, so the steps cannot converge. The model
notices, and tries again with a penalty. It then predicts the likeliest class.
"""

from math import sqrt

from ._support.compat import EPSILON  # the rounding error of a float: 2e-16 on a laptop
from ._support.linalg import add, solve  # add(A, B) = A + B, and solve(A, v) = A⁻¹v
from ._support.record import Record
from .softmax import Data, class_errors, class_scores, loss_gradient, loss_hessian, total_loss
from .vector import Vector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ._support.linalg import Symmetric
    from ._support.types import Column, Rows

# Each step near the bottom doubles the correct digits, so one this small is the last.
TOLERANCE = sqrt(EPSILON)


class Penalty(Record):
    P: "Rows"
    theta0: Vector


class Point(Record):
    """A value of θ, and what follows from it."""

    theta: Vector
    z: "list[Column]"  # the scores
    cost: float
    pull: Vector  # the slope of the penalty


def point_at(theta: Vector, data: Data, penalty: Penalty) -> Point:
    z, away = class_scores(data.X, theta), theta - penalty.theta0
    pull = Vector(away @ row for row in penalty.P)  # P (θ - θ₀)
    return Point(theta=theta, z=z, cost=total_loss(data, z) + away @ pull / 2, pull=pull)


def newton_steps(
    data: Data, penalty: Penalty, theta: Vector
) -> "Iterator[tuple[Point, Vector, Symmetric, bool]]":
    """After each step from theta: (the new point, the step, its H, whether we have converged).

    One row in four is of class 1, so the best intercept is log(1/3):

    >>> from logreg_pure.softmax import Matrix
    >>> data = Data(X=Matrix([[1.0, 1.0]]), y=[0, 1], counts=[3, 1])  # one column, of ones
    >>> no_penalty = Penalty(P=[[0]], theta0=Vector([0]))
    >>> [round(point.theta[0], 5) for point, *_ in newton_steps(data, no_penalty, Vector([0]))]
    [-1.0, -1.09634, -1.09861, -1.09861, -1.09861]
    """
    here, converged = point_at(theta, data, penalty), False
    while not converged:
        errors = class_errors(data, here.z)
        g = loss_gradient(data, errors) + here.pull
        H = add(loss_hessian(data, errors), penalty.P)
        step = solve(H, g)
        there = point_at(here.theta - step, data, penalty)  # θ - H⁻¹g
        converged = hardly_differ(here.z, there.z, TOLERANCE)  # judged before any halving

        # Far from the bottom the bowl is a poor guide, so halve the step while the cost rises.
        for _ in range(60):
            if there.cost <= here.cost * (1 + TOLERANCE):  # a rise this small is rounding
                break
            step = step / 2
            there = point_at(here.theta - step, data, penalty)
        else:
            return  # No size of step will do.
        here = there
        yield here, step, H, converged


def hardly_differ(z: "list[Column]", new_z: "list[Column]", tolerance: float) -> bool:
    """Whether no score has moved by more than the tolerance."""
    return all(
        abs(new - old) <= tolerance * (1 + abs(old))
        for old_column, new_column in zip(z, new_z)
        for old, new in zip(old_column, new_column)
    )
