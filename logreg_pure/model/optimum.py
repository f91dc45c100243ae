"""The maximum-likelihood fit if there is one, and otherwise the fit with the penalty it needs."""

from .._support.columns import matrix_of
from .basis import find_basis
from .records import MAX_NEWTON, Examples, Options
from .ridge import choose_ridge
from .scaling import Scaled
from .separation import A_CLASS, NOTHING, REFUSAL
from .solving import Optimum, Task, data_of, run_newton

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Callback

WIDE = 200  # parameters: past this, Hessians are dear enough to be worth avoiding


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
    if is_wide:
        from .shortcuts import run_wide, with_head_start
        from .wide import a_class_is_apart

        if not options.l2:
            data = data_of(examples, matrix_of(scaled.columns))
            runaway = A_CLASS if a_class_is_apart(data, len(examples.classes)) else NOTHING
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
