"""The bookkeeping of a descent: its history, its progress reports and how it ended."""

from collections import namedtuple
from math import isfinite

from ..vector import Vector
from .checks import check_count
from .compat import EPSILON, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import NamedTuple

    from .types import Callback

    class Descent(NamedTuple):
        w: Vector
        b: float
        history: list[float]
else:
    Descent = namedtuple("Descent", ("w", "b", "history"))

ADVICE = "the rate alpha is too large, or the columns of X need scaling"


def follow(
    steps: "Iterator[tuple[Vector, float]]",
    count: int,
    cost: "Callable[[Vector, float], float]",
    start: "tuple[Vector, float]",
    record_every: int,
    callback: "Callback | None",
    warns: bool,
) -> Descent:
    """Take `count` steps, recording their cost, and judge where they end."""
    if callback is not None and not callable(callback):
        raise TypeError(f"callback must be a function of (step, cost), not {callback!r}")
    every, history = check_count(record_every, "record_every"), []
    w, b = start
    for step in range(count):
        w, b = next(steps)
        if every and step % every == 0:
            history.append(cost(w, b))
            if callback:
                callback(step, history[-1])
    last = cost(w, b)
    if not isfinite(sum(w) + b + last):
        raise ValueError(f"the parameters or their cost stopped being finite: {ADVICE}")
    first = cost(*start) if warns else last
    if last - first > 100 * EPSILON * (1 + first):  # not just rounding
        warn(f"the cost rose from {first:.6g} to {last:.6g}: {ADVICE}", depth=2)
    return Descent(w, b, history)
