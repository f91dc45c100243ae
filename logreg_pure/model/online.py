"""Learning from more rows, in constant memory and with no learning rate.

Near the present weights θ₀, the cost of all the rows seen so far is the bowl
(θ - θ₀)ᵀH(θ - θ₀) / 2. So we let that stand in for them, as the penalty of newton.py, and fit
the new rows. Newton's last Hessian is then H plus the new rows' curvature: the next H.
"""

from math import isfinite

from .._support.columns import matrix_of
from .._support.compat import EPSILON, as_column, products
from .._support.linalg import plus_diagonal
from ..newton import Penalty, newton_steps
from ..softmax import Data, by_class
from ..vector import Vector, dot
from .records import Curvature, Fit, contrasts, for_each_class, whole
from .scaling import in_units, rescaled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Column, Numbers

MAX_STEPS = 100
FLOOR = 0.01  # A fading H keeps this much, so that a run of easy rows leaves no weight loose.


def update(
    fit: Fit,
    columns: "list[Numbers]",
    y: "list[int]",
    counts: "Column",
    intercept: bool,
    memory: "float | None",
) -> Fit:
    if fit.curvature is None:
        raise ValueError(
            "this model has no curvature to go on from, as it is a wide fit or was saved by "
            "version 0.1.0: fit it again, on the old rows and the new"
        )
    if not y:
        return fit
    class_counts = list(fit.class_counts)
    for k, count in zip(y, counts):
        class_counts[k] = whole(class_counts[k] + count)
    past = with_new_sizes(fit.curvature, columns)
    if memory is not None:
        past, counts = faded(past, counts, memory)

    scaled = rescaled(columns, past.centres, [size or 1.0 for size in past.sizes], intercept)
    weights = products(counts, (past.factors[k] for k in y))
    data = Data(X=matrix_of(scaled.columns), y=y, counts=weights)
    theta = Vector(
        value
        for w in contrasts(fit)
        for value in [w[0] + dot(w, past.centres)] + list(products(w, scaled.sizes))[1:]
    )
    steps = newton_steps(data, Penalty(P=past.H, theta0=theta), theta)
    for n_iter, (point, _, H, converged) in zip(range(1, MAX_STEPS + 1), steps):
        if converged and isfinite(sum(map(sum, H.rows))):
            rows = for_each_class(
                [in_units(scaled, w) for w in by_class(point.theta, len(past.sizes))]
            )
            return without_inference(fit).but(
                coef=[row[1:] for row in rows],
                intercept=[row[0] for row in rows],
                class_counts=class_counts,
                curvature=past.but(H=H.rows, rows=past.rows + sum(counts)),
                n_iter=n_iter,
                redundant=[j - 1 for j, size in enumerate(past.sizes) if not size],
            )
    raise ValueError("the model is unchanged: these rows are too far from all that it has seen")


def with_new_sizes(past: Curvature, columns: "list[Numbers]") -> Curvature:
    """A column that varies for the first time gets its scale. Its weight is still 0."""
    sizes = list(past.sizes)
    for j, column in enumerate(columns, 1):
        if not sizes[j]:
            reach = max([abs(value - past.centres[j]) for value in column])
            sizes[j] = reach if reach > 2 * EPSILON * abs(past.centres[j]) else 0.0
    return past.but(sizes=sizes)


def faded(past: Curvature, counts: "Column", memory: float) -> "tuple[Curvature, Column]":
    """The past and the new rows' counts, when each row makes all before it count 1/memory less."""
    kept, backwards = 1.0, []
    for i in range(len(counts) - 1, -1, -1):
        backwards.append(counts[i] * kept)
        kept *= (1 - 1 / memory) ** counts[i]
    kept *= min(1.0, memory / past.rows)
    floors = [(1 - kept) * (FLOOR if size else 1.0) for size in past.sizes]
    H = plus_diagonal(past.H, kept, floors * (len(past.factors) - 1))
    return past.but(H=H, rows=kept * past.rows), as_column(reversed(backwards))


def without_inference(fit: Fit) -> Fit:
    """The fit, less what was true only of its first rows."""
    gone = "directions log_likelihood log_loss deviance null_deviance aic fingerprints"
    return fit.but(
        std_err=[[None] * len(errors) for errors in fit.std_err],
        converged=True,
        separated=False,
        giveaways=[],
        notes=[],
        **dict.fromkeys(gone.split()),
    )
