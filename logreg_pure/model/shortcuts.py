"""Runs that spare a wide fit its Hessians."""

from .._support.columns import matrix_of
from ..softmax import by_class, class_scores, total_loss
from ..vector import Vector
from .basis import Basis
from .records import MAX_NEWTON
from .ridge import Ridge
from .separation import NOTHING, Runaway
from .solving import Optimum, Task, data_of, every_term, run_newton
from .wide import head_start, penalised_fit


def run_wide(task: Task, ridge: Ridge, runaway: Runaway) -> Optimum:
    """Fit under a ridge, with no Hessian. If Newton's method could take over, give up sooner."""
    data = data_of(task.examples, matrix_of(task.scaled.columns))
    classes = len(task.examples.classes)
    size = len(ridge.units) * (classes - 1)
    limit = task.options.max_iter or (size if size <= MAX_NEWTON else 2000)
    theta, cost, n_iter, converged = penalised_fit(
        data, classes, ridge.l2, ridge.units, limit, task.progress
    )
    return Optimum(
        theta=Vector(theta),
        weights=by_class(theta, len(ridge.units)),
        loss=total_loss(data, class_scores(data.X, theta)),
        cost=cost,
        n_iter=n_iter,
        converged=converged,
        runaway=runaway,
        ridge=ridge,
        terms=every_term(task),
        recipes=[],
        H=None,
    )


def with_head_start(task: Task, basis: Basis, ridge: Ridge) -> "Optimum | None":
    """The unpenalised fit from a Hessian or two, if it is plain that there is one.

    A head start may have gone so far along a separating direction that it looks flat. So if the
    Hessian is nearly flat anywhere, we leave the verdict to Newton's method from zeros.
    """
    data, classes = data_of(task.examples, basis.X), len(task.examples.classes)
    theta = head_start(data, classes, len(basis.columns) * (classes - 1) // 2, task.progress)
    if not theta:
        return None
    trial = task.but(options=task.options.but(max_iter=3))
    optimum = run_newton(trial, basis, ridge, NOTHING, Vector(theta))
    is_firm = optimum.H is not None and min(optimum.H.factor.diagonal) > 0.01
    return optimum if (optimum.converged and is_firm) or optimum.runaway.whole_class else None
