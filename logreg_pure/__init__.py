"""Logistic regression from scratch.

Read vector.py, logistic.py and descent.py, then softmax.py and newton.py.

Importing the package loads only the first three. The rest arrives on first use, to spare a
microcontroller's memory.
"""

from ._support import compat  # first, while a small heap has room to compile it
from .descent import gradient_descent, stochastic_descent
from .logistic import cost, gradient, loss, predict, predict_proba, sigmoid
from .vector import Vector

__version__ = "0.2.0"
__all__ = [
    "LogisticRegression",
    "Random",
    "Vector",
    "check_gradient",
    "check_work",
    "compare",
    "cost",
    "cross_validate",
    "fit_and_evaluate",
    "gradient",
    "gradient_descent",
    "loss",
    "metrics",
    "plot",
    "predict",
    "predict_csv",
    "predict_proba",
    "read_csv",
    "sigmoid",
    "stochastic_descent",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import metrics, plot
    from ._support.random import Random
    from .data.files import read_csv
    from .lessons.exercises.marking import check_work
    from .lessons.gradient_check import check_gradient
    from .model import LogisticRegression, compare
    from .model.predict_csv import predict_csv
    from .model.validation import cross_validate, fit_and_evaluate
else:
    _HOMES = {
        "LogisticRegression": "model",
        "Random": "_support.random",
        "check_work": "lessons.exercises.marking",
        "check_gradient": "lessons.gradient_check",
        "compare": "model",
        "cross_validate": "model.validation",
        "fit_and_evaluate": "model.validation",
        "predict_csv": "model.predict_csv",
        "read_csv": "data.files",
    }
    if compat.ON_BOARD:  # which has no `csv`
        __all__ = [name for name in __all__ if not name.endswith("_csv")]

    def __dir__() -> "list[str]":
        return __all__ + ["__version__"]

    def __getattr__(name: str) -> object:
        # MicroPython asks here for `from logreg_pure import metrics` too.
        if name not in __all__:
            raise AttributeError(f"module 'logreg_pure' has no attribute {name!r}")
        module = __import__("logreg_pure." + _HOMES.get(name, name), None, None, ["__name__"])
        return getattr(module, name) if name in _HOMES else module
