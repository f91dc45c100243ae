"""For exercises: does a hand-written gradient match the slope of a hand-written cost?"""

from .._support.checks import check_number, check_numbers, check_problem
from .._support.compat import EPSILON
from .._support.text import table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .._support.types import Numbers, Rows

STEP = EPSILON ** (1 / 3)  # balances a central difference's own error against rounding
TOLERANCE = EPSILON**0.25


class GradientCheck:
    """True if every component is right. Print it for the comparison."""

    def __init__(self, rows: "list[tuple[str, float, float, bool]]") -> None:
        self.rows = rows  # name, the given slope, the measured slope, whether they agree
        self.wrong = {name: given - slope for name, given, slope, agree in rows if not agree}

    def __bool__(self) -> bool:
        return not self.wrong

    def __repr__(self) -> str:
        cells = [["", "yours", "measured", "verdict"]]
        for name, given, slope, agree in self.rows:
            verdict = "ok" if agree else f"off by {given - slope:+.4g}"
            cells.append([name, f"{given:.5g}", f"{slope:.5g}", verdict])
        return "\n".join(table(cells))


def check_gradient(
    cost: "Callable[..., float]",
    gradient: "Callable[..., Any]",
    X: "Rows",
    y: "Numbers",
    w: "Numbers",
    b: float,
) -> GradientCheck:
    """Compare gradient(X, y, w, b), as (dw, db), with (J(θ + h) - J(θ - h)) / 2h for J = cost.

    Choose a w and b that are not zero: many mistakes vanish there.

    >>> check_gradient(lambda X, y, w, b: w[0] ** 2 + b, lambda X, y, w, b: ([w[0]], 1),
    ...                [[1]], [1], w=[3], b=1)
           yours  measured    verdict
    dw[0]      3         6  off by -3
    db         1         1         ok
    """
    data, _, w, b, _ = check_problem(X, y, w, b, 0)  # Their functions get X and y as given.
    answer = gradient(X, y, list(w), b)
    try:
        dw, db = answer
        fits = len(dw) == len(w)
    except (TypeError, ValueError):
        fits = False
    if not fits:
        raise ValueError(f"gradient must return (dw, db) with {len(w)} in dw, not {answer!r}")
    given = check_numbers(dw, "your dw") + [check_number(db, "your db")]

    def nudged(j: int, h: float) -> float:
        point = list(w) + [b]
        point[j] += h
        return check_number(cost(X, y, point[:-1], point[-1]), "your cost")

    rows = []
    for j, column in enumerate(data.columns() + [(1.0,)]):
        h = STEP / (max(map(abs, column)) or 1)  # so that no score moves by more than STEP
        above, below = nudged(j, h), nudged(j, -h)
        slope = (above - below) / (2 * h)
        allowed = TOLERANCE * abs(slope) + 20 * EPSILON * (1 + abs(above)) / h
        name = f"dw[{j}]" if j < len(w) else "db"
        rows.append((name, given[j], slope, abs(given[j] - slope) <= allowed))
    return GradientCheck(rows)
