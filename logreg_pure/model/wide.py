"""Fits with so many weights that a Hessian costs as much as a hundred gradients.

A penalised one has no standard errors, so it needs no Hessian at all. An unpenalised one needs
the last, and a head start spares it the others.
"""

from math import log

from .._support.columns import matrix_of, restored, stored
from .._support.compat import EPSILON, products
from .._support.matrix import Matrix
from ..newton import hardly_differ
from ..softmax import Data, by_class, class_errors, class_scores, loss_gradient, total_loss
from ..vector import dot
from .lbfgs import lbfgs_steps, plus
from .records import class_sizes
from .separation import set_apart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .._support.types import Column
    from .lbfgs import Floats, Guess

    Details = tuple[list[Column], list[Column]]  # the scores and the errors
    Progress = Callable[[int, float], object]  # (step, total cost)

TOLERANCE = max(1e-7, 100 * EPSILON)  # of a step, as a share of the scores


def steps(
    data: Data, classes: int, ridge: "Floats"
) -> "Iterator[tuple[Floats, float, Floats, Details]]":
    """L-BFGS from the classes' shares, on the total loss plus Σ ridge[j] w[j]² / 2."""
    n, size = len(ridge), len(ridge) * (classes - 1)
    data.X.keep_rows()
    squares = matrix_of([restored(u, products(stored(u), stored(u))) for u in data.X.columns])

    def measure(theta: "Floats") -> "tuple[float, Floats, Details]":
        z, weights = class_scores(data.X, theta), by_class(theta, n)
        if classes > 2:  # The penalty is on each class's distance from the mean of all.
            total = [sum(column) for column in zip(*weights)]
            weights = [plus(w, -1 / classes, total) for w in weights]
        errors, pull = class_errors(data, z), [v for w in weights for v in products(w, ridge)]
        g = list(loss_gradient(data, errors) + pull)
        return total_loss(data, z) + dot(theta, pull) / 2, g, (z, errors)

    def guess_at(details: "Details") -> "Guess":
        """Treat each class by itself, class 0 included, and then set them against class 0."""
        errors = details[1]
        guesses = [class_guess(data, squares, e, ridge) for e in errors]
        if classes == 2:
            return guesses[0]
        first = class_guess(data, squares, list(map(sum, zip(*errors))), ridge)

        def guess(g: "Floats") -> "Floats":
            slopes = by_class(g, n)
            shift = first(list(map(sum, zip(*slopes))))
            return [v for own, u in zip(guesses, slopes) for v in plus(own(u), 1.0, shift)]

        return guess

    # Remember as many steps as cost less to go through than the data do.
    memory = min(40, max(3, cells(data) * (classes - 1) // (4 * size)))
    sizes = class_sizes(data.y, data.counts, classes)
    odds = [other / sizes[0] if has_intercept(data) else 1.0 for other in sizes[1:]]
    start = [v for ratio in odds for v in [log(ratio)] + [0.0] * (n - 1)]
    return lbfgs_steps(measure, guess_at, start, memory)


def has_intercept(data: Data) -> bool:
    return min(data.X.columns[0]) == 1


def cells(data: Data) -> int:
    return sum([len(stored(column)) for column in data.X.columns])


def class_guess(data: Data, squares: Matrix, errors: "Column", ridge: "Floats") -> "Guess":
    """One class's H⁻¹, if its columns had nothing in common but their means."""
    c = products(data.counts, (size * (1.0 - size) for size in map(abs, errors)))
    sums, diagonal = data.X.transposed_times(c), squares.transposed_times(c)
    share = 1 / (sums[0] or 1.0) if has_intercept(data) else 0.0
    means = [0.0] + [share * total for total in sums[1:]]
    inverse = [
        1 / (max(whole - mean * total, 8 * EPSILON * whole) + penalty + EPSILON)
        for whole, mean, total, penalty in zip(diagonal, means, sums, ridge)
    ]

    def guess(g: "Floats") -> "Floats":
        step = [(slope - mean * g[0]) * k for slope, mean, k in zip(g, means, inverse)]
        step[0] -= dot(step, means)
        return step

    return guess


def penalised_fit(
    data: Data, classes: int, l2: float, units: "Floats", limit: int, progress: "Progress"
) -> "tuple[Floats, float, int, bool]":
    """(θ, its cost, the steps taken, whether they converged), under l2 Σ (units[j] w[j])² / 2."""
    ridge = [0.0] + [l2 * unit * unit for unit in units[1:]]
    # A small step may only mean slow progress. But the penalty curves by l2 at least, so a slope
    # this small leaves no weight far from its best.
    level = [float("inf")] + [1000 * TOLERANCE * l2 * unit for unit in units[1:]]
    theta, cost, n_iter, last = [0.0] * (len(ridge) * (classes - 1)), 0.0, 0, None
    for theta, cost, g, (z, _) in steps(data, classes, ridge):
        progress(n_iter, cost)
        n_iter += 1
        settled = last and hardly_differ(last, z, TOLERANCE)
        if settled and all(abs(v) <= most for v, most in zip(g, level * classes)):
            return theta, cost, n_iter, True
        if n_iter == limit:
            break
        last = z
    return theta, cost, n_iter, False


def head_start(data: Data, classes: int, limit: int, progress: "Progress") -> "Floats | None":
    """A θ from which one Newton step will converge or prove separation, if one comes in time."""
    last, no_ridge = None, [0.0] * len(data.X.columns)
    for n_iter, (theta, cost, _, (z, _)) in zip(range(limit), steps(data, classes, no_ridge)):
        progress(n_iter, cost)
        if (last and hardly_differ(last, z, TOLERANCE / 100)) or set_apart(theta, data).whole_class:
            return theta
        last = z
    return None


def a_class_is_apart(data: Data, classes: int) -> bool:
    """Whether a quick look finds a boundary between some class and all the others."""
    for k in range(1 if classes == 2 else classes):
        alone, costs = data.but(y=bytes(label == k for label in data.y)), []
        for theta, cost, _, _ in steps(alone, 2, [0.0] * len(data.X.columns)):
            if set_apart(theta, alone).whole_class:
                return True
            costs.append(cost)
            if len(costs) > 2 and cost > 0.98 * costs[-3]:  # It is settling, not running away.
                break
    return False
