"""The maximum-likelihood fit if there is one, and otherwise the fit with the penalty it needs."""

from .._support.columns import matrix_of
from .._support.matrix import Matrix
from .._support.record import Record
from ..newton import Penalty, newton_steps
from ..softmax import Data, by_class, class_scores, total_loss
from ..vector import Vector
from .basis import Basis, find_basis
from .records import MAX_NEWTON, Examples, Options
from .ridge import Ridge, choose_ridge, penalty_matrix
from .scaling import Scaled
from .separation import A_CLASS, NOTHING, REFUSAL, Runaway, more_separation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.linalg import Symmetric
    from .._support.types import Callback, Grid, Numbers

WIDE = 200  # parameters: past this, Hessians are dear enough to be worth avoiding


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


def find_optimum(
    examples: Examples, scaled: Scaled, options: Options, callback: "Callback | None"
) -> Optimum:
    """Run Newton's method, and again under a wider penalty each time that weights run away."""
    total, size = sum(examples.weights), len(scaled.columns) * (len(examples.classes) - 1)
    task = Task(
        examples=examples,
        scaled=scaled,
        options=options,
        progress=lambda step, cost: callback and callback(step, cost / total),
    )
    is_wide = size > MAX_NEWTON or (size > WIDE and not options.max_iter)
    runaway, basis, start = NOTHING, None, None
    if is_wide and not options.l2:
        from .wide import a_class_is_apart

        if a_class_is_apart(data_of(examples, scaled.columns), len(examples.classes)):
            runaway = A_CLASS
    while True:
        if runaway is not NOTHING and options.l2 == 0:
            raise ValueError(REFUSAL)
        ridge = choose_ridge(examples, scaled, runaway, options)
        optimum = run_wide(task, ridge, runaway) if is_wide and ridge.axes is None else None
        if optimum and (optimum.converged or size > MAX_NEWTON):
            return optimum
        basis = basis or find_basis(scaled)
        optimum = with_head_start(task, basis, ridge) if is_wide and not ridge.l2 else None
        optimum = optimum or run_newton(task, basis, ridge, runaway, start)
        if optimum.runaway is runaway:
            return optimum
        # A penalty on a few weights leaves the others nearly where they were.
        runaway, start = optimum.runaway, None if optimum.runaway.whole_class else optimum.theta


def data_of(examples: Examples, columns: "list[Numbers]") -> Data:
    return Data(X=matrix_of(columns), y=examples.y, counts=examples.weights)


def run_newton(
    task: Task, basis: Basis, ridge: Ridge, runaway: Runaway, start: "Vector | None"
) -> Optimum:
    """Fit under one penalty. Stop early, with a wider `runaway`, if that proves too narrow."""
    terms = basis.independent
    if not terms:
        raise ValueError("X is all zeros and there is no intercept: there is nothing to fit")
    if ridge.axes is None:  # A ridge on every column can tell redundant ones apart, so keep them.
        terms = every_term(task)
    recipes = [basis.recipes[j] for j in terms]
    data = data_of(task.examples, [basis.columns[j] for j in terms])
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


def run_wide(task: Task, ridge: Ridge, runaway: Runaway) -> Optimum:
    """Fit under a ridge, with no Hessian. If Newton's method could take over, give up sooner."""
    from .wide import penalised_fit

    data, classes = data_of(task.examples, task.scaled.columns), len(task.examples.classes)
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
    from .wide import head_start

    data, classes = (
        data_of(task.examples, [basis.columns[j] for j in basis.independent]),
        len(task.examples.classes),
    )
    theta = head_start(data, classes, len(basis.columns) * (classes - 1) // 2, task.progress)
    if not theta:
        return None
    trial = task.but(options=task.options.but(max_iter=3))
    optimum = run_newton(trial, basis, ridge, NOTHING, Vector(theta))
    is_firm = optimum.H is not None and min(optimum.H.factor.diagonal) > 0.01
    return optimum if optimum.converged and is_firm else None
