"""Logistic regression from scratch. Read vector.py, logistic.py and descent.py, in that order.

Importing the package loads only that core. The rest arrives on first use, to spare a
microcontroller's memory.
"""

from .descent import gradient_descent, stochastic_descent
from .logistic import cost, gradient, loss, predict, predict_proba, sigmoid
from .vector import Vector

__all__ = [
    "LogisticRegression",
    "Vector",
    "cost",
    "gradient",
    "gradient_descent",
    "loss",
    "metrics",
    "predict",
    "predict_proba",
    "sigmoid",
    "stochastic_descent",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import metrics
    from .model import LogisticRegression
else:
    _HOMES = {"LogisticRegression": "model", "metrics": "metrics"}

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'logreg_pure' has no attribute {name!r}")
        module = __import__("logreg_pure." + _HOMES[name], None, None, ["__name__"])
        return module if name == _HOMES[name] else getattr(module, name)
