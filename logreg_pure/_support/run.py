"""The bookkeeping of a descent: its history, its progress reports and how it ended."""

from collections import namedtuple
from math import isfinite

from ..vector import Vector
from .checks import check_count
from .compat import EPSILON, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    from .types import Callback

    class Descent(NamedTuple):
        w: Vector
        b: float
        history: list[float]
else:
    Descent = namedtuple("Descent", ("w", "b", "history"))

ADVICE = "the rate alpha is too large, or the columns of X need scaling"


class Run:
    def __init__(
        self, start: float, record_every: int, callback: "Callback | None", warns: bool
    ) -> None:
        if callback is not None and not callable(callback):
            raise TypeError(f"callback must be a function of (step, cost), not {callback!r}")
        self.start = start
        self.record_every = check_count(record_every, "record_every")
        self.callback = callback
        self.warns = warns
        self.history: list[float] = []

    def is_due(self, step: int) -> bool:
        return self.record_every > 0 and step % self.record_every == 0

    def record(self, step: int, cost: float) -> None:
        self.history.append(cost)
        if self.callback is not None:
            self.callback(step, cost)

    def finish(self, w: Vector, b: float, end: float) -> Descent:
        if not isfinite(sum(w) + b + end):
            raise ValueError(f"the parameters or their cost stopped being finite: {ADVICE}")
        if self.warns and end - self.start > 100 * EPSILON * (1 + self.start):  # not just rounding
            warn(f"the cost rose from {self.start:.6g} to {end:.6g}: {ADVICE}", depth=2)
        return Descent(w, b, self.history)
