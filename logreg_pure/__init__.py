"""Logistic regression from scratch.

Read vector.py, logistic.py and descent.py, then softmax.py and newton.py.

Importing the package loads only the first three. The rest arrives on first use, to spare a
microcontroller's memory.
"""

from .descent import gradient_descent, stochastic_descent
from .logistic import cost, gradient, loss, predict, predict_proba, sigmoid
from .vector import Vector

__all__ = [
    "LogisticRegression",
    "Vector",
    "check_gradient",
    "cost",
    "gradient",
    "gradient_descent",
    "loss",
    "metrics",
    "plot",
    "predict",
    "predict_proba",
    "sigmoid",
    "stochastic_descent",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import metrics, plot
    from .lessons.checker import check_gradient
    from .model import LogisticRegression
else:
    _HOMES = {"LogisticRegression": "model", "check_gradient": "lessons.checker"}
    # MicroPython asks here for `from logreg_pure import metrics` too.
    _PARTS = ("lessons", "metrics", "model", "plot")

    def __getattr__(name: str) -> object:
        if name not in _HOMES and name not in _PARTS:
            raise AttributeError(f"module 'logreg_pure' has no attribute {name!r}")
        module = __import__("logreg_pure." + _HOMES.get(name, name), None, None, ["__name__"])
        return getattr(module, name) if name in _HOMES else module
