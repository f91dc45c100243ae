"""Figures that print as text, save as SVG, and show themselves in a notebook."""

from .charts import cost_history, decision_boundary, fitted_curve, precision_recall, roc
from .drawing import between
from .figure import Figure

__all__ = [
    "Figure",
    "between",
    "cost_history",
    "decision_boundary",
    "fitted_curve",
    "precision_recall",
    "roc",
]
