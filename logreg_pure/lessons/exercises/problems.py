"""The inputs for each exercise, and its right answers, which are the package's own."""

from ... import descent, logistic
from ..._support.random import Random
from ...softmax import softmax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Each exercise's name, its arguments, and a function that is right.
EXERCISES: "list[tuple[str, str, Callable[..., Any]]]" = [
    ("sigmoid", "z", logistic.sigmoid),
    ("predict_proba", "X w b", logistic.predict_proba),
    ("predict", "X w b", logistic.predict),
    ("cost", "X y w b", logistic.cost),
    ("gradient", "X y w b", logistic.gradient),
    (
        "gradient_descent",
        "X y w b alpha num_iters",
        lambda X, y, w, b, alpha, steps: descent.gradient_descent(
            X, y, w, b, alpha, steps, record_every=0, warn=False
        )[:2],
    ),
    ("cost_l2", "X y w b l2", lambda X, y, w, b, l2: logistic.cost(X, y, w, b, l2=l2)),
    ("gradient_l2", "X y w b l2", lambda X, y, w, b, l2: logistic.gradient(X, y, w, b, l2=l2)),
    ("softmax", "z", softmax),
]
SHAPES = (3, 2), (2, 1), (4, 3), (2, 5), (1, 2), (12, 4)  # rows and features, the readable first


def ordinary_inputs(name: str, parameters: str) -> "list[list[Any]]":
    """Arguments of several shapes, in quarters and halves, which every interpreter prints alike."""
    random, inputs = Random(4), []

    def numbers(count: int, step: float) -> "list[float]":
        return [(1 + random.below(4)) * (step if random.below(2) else -step) for _ in range(count)]

    for i, (m, n) in enumerate(SHAPES):
        values = {
            "z": numbers(m, 0.75) if name == "softmax" else numbers(1, 0.75)[0],
            "X": [numbers(n, 0.5) for _ in range(m)],
            "y": [(k + 1) % 3 % 2 for k in range(m)],
            "w": numbers(n, 0.25),
            "b": (0.75, -1.25)[i % 2],
            "alpha": 0.5 + i / 4,
            "num_iters": 2 + i,
            "l2": 1.5 + i,
        }
        inputs.append([values[parameter] for parameter in parameters.split()])
    if name == "predict":  # scores of 0, and just either side of 0 and of 0.5
        inputs.append([[[1.0], [0.75], [1.25], [2.0], [-2.0]], [1.0], -1.0])
        inputs.append([[[0.75], [1.25], [3.0], [-3.0], [0.999]], [1.0], -1.0])
    if name in ("cost", "gradient"):  # one row twice, with both labels
        inputs.append([[[1.0], [1.0], [2.0]], [0, 1, 1], [0.5], 0.25])
    if name == "sigmoid":
        inputs += [[0], [12.0], [-12.0]]
    return inputs


def extreme_inputs(name: str) -> "list[list[Any]]":
    """Arguments whose scores are too large for `exp`."""
    inputs: dict[str, list[list[Any]]] = {
        "sigmoid": [[-1000], [1000]],
        "predict_proba": [[[[1000.0], [-1000.0]], [1.0], 0.0]],
        "softmax": [[[1000, 1001]], [[-1000, -1001]], [[-1000, 0, 1000]]],
    }
    return inputs.get(name, [])
