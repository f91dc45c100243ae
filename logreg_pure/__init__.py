"""Logistic regression from scratch. Read vector.py, logistic.py and descent.py, in that order."""

from .descent import gradient_descent, stochastic_descent
from .logistic import cost, gradient, loss, predict, predict_proba, sigmoid
from .vector import Vector

__all__ = [
    "Vector",
    "cost",
    "gradient",
    "gradient_descent",
    "loss",
    "predict",
    "predict_proba",
    "sigmoid",
    "stochastic_descent",
]
