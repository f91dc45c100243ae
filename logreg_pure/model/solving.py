"""One run of Newton's method on the scaled columns, under one penalty."""

from .._support.columns import matrix_of
from .._support.matrix import Matrix
from .._support.record import Record
from ..newton import Penalty, newton_steps
from ..softmax import Data, by_class, total_loss
from ..vector import Vector
from .basis import Basis
from .records import Examples, Options
from .ridge import Ridge, penalty_matrix
from .scaling import Scaled
from .separation import Runaway, more_separation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.linalg import Symmetric
    from .._support.types import Callback, Grid


class Task(Record):
    examples: Examples
    scaled: Scaled
    options: Options
    progress: "Callback"  # hears of (step, total cost)


class Optimum(Record):
    theta: Vector  # for the columns that the solver saw
    weights: "Grid"  # of the scaled columns, for each class after the first
    loss: float
    cost: float  # the loss and the penalty
    n_iter: int
    converged: bool
    runaway: Runaway
    ridge: Ridge
    terms: "list[int]"  # the scaled columns that were fitted: the others are redundant
    recipes: "Grid"  # for every column of the basis. Newton's method saw those of `terms`,
    H: "Symmetric | None"  # and this is its last Hessian


def data_of(examples: Examples, X: Matrix) -> Data:
    return Data(X=X, y=examples.y, counts=examples.weights)


def run_newton(
    task: Task, basis: Basis, ridge: Ridge, runaway: Runaway, start: "Vector | None"
) -> Optimum:
    """Fit under one penalty. Stop early, with a wider `runaway`, if that proves too narrow."""
    terms, X = basis.independent, basis.X
    if not terms:
        raise ValueError("X is all zeros and there is no intercept: there is nothing to fit")
    if ridge.axes is None:  # A ridge on every column can tell redundant ones apart, so keep them.
        terms = every_term(task)
        X = matrix_of([basis.columns[j] for j in terms])
    recipes = [basis.recipes[j] for j in terms]
    data = data_of(task.examples, X)
    P = penalty_matrix(ridge, recipes, len(task.examples.classes))
    zeros, to_scaled = Vector([0.0] * len(P)), Matrix(recipes)

    steps = newton_steps(data, Penalty(P=P, theta0=zeros), start or zeros)
    for n_iter, (point, step, H, converged) in enumerate(steps, 1):  # noqa: B007
        task.progress(n_iter - 1, point.cost)
        news = None
        if ridge.axes is not None and not converged:
            news = more_separation(runaway, -step, point.theta, data, task.scaled, to_scaled)
        if news or n_iter == (task.options.max_iter or 100):
            break
    return Optimum(
        theta=point.theta,
        weights=[list(to_scaled.times(w)) for w in by_class(point.theta, len(terms))],
        loss=total_loss(data, point.z),
        cost=point.cost,
        n_iter=n_iter,
        converged=converged,
        runaway=news or runaway,
        ridge=ridge,
        terms=terms,
        recipes=basis.recipes,
        H=H,
    )


def every_term(task: Task) -> "list[int]":
    return list(range(0 if task.options.fit_intercept else 1, len(task.scaled.columns)))
