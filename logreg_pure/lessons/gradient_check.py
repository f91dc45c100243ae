"""For exercises: does a hand-written gradient match the slope of a hand-written cost?"""

from .. import logistic
from .._support.checks import check_number, check_numbers, check_problem
from .._support.compat import EPSILON
from .._support.record import Record
from .._support.text import table, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .._support.types import Numbers, Rows

STEP = EPSILON ** (1 / 3)  # balances a central difference's own error against rounding
TOLERANCE = EPSILON**0.25


class GradientCheck(Record):
    """True if the gradient is the slope of the cost. Print it for what that shows."""

    rows: "list[tuple[str, float, float, bool]]"  # name, their slope, the measured, if they agree
    wrong: "dict[str, float]"
    costs: "tuple[float, float]"  # theirs, and the mean log loss
    is_usual_gradient: bool

    def __bool__(self) -> bool:
        return not self.wrong

    def __repr__(self) -> str:
        cells = [["", "your gradient", "your cost's slope", ""]]
        for name, given, slope, agree in self.rows:
            verdict = "agree" if agree else f"differ by {given - slope:+.4g}"
            cells.append([name, f"{given:.5g}", f"{slope:.5g}", verdict])
        return "\n".join([line.rstrip() for line in table(cells)] + wrap(conclusion(self)))


def conclusion(check: GradientCheck) -> str:
    theirs, usual = check.costs
    is_usual_cost = abs(theirs - usual) <= TOLERANCE * usual
    cost = f"your cost is {theirs:.5g}, where the mean log loss is {usual:.5g}"
    if check and is_usual_cost:
        return (
            "At this point they agree, and your cost is the mean log loss. Other points may differ."
        )
    if check:
        return (
            f"They agree, but two functions that share a mistake would too, and {cost}. Unless you "
            "meant another cost, both are wrong: is a 1/m missing?"
        )
    if check.is_usual_gradient:
        return f"Look at the cost. Your gradient is that of the mean log loss; {cost}."
    if is_usual_cost:
        return "Your cost is the mean log loss here, so look at the gradient."
    return f"One of them is wrong, and this cannot say which: {cost}."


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

    >>> check = check_gradient(lambda X, y, w, b: w[0] ** 2 + b, lambda X, y, w, b: ([w[0]], 1),
    ...                        [[1]], [1], w=[3], b=1)
    >>> bool(check), list(check.wrong)
    (False, ['dw[0]'])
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
    usual_dw, usual_db = logistic.gradient(X, y, w, b)
    return GradientCheck(
        rows=rows,
        wrong={name: theirs - slope for name, theirs, slope, agree in rows if not agree},
        costs=(nudged(0, 0), logistic.cost(X, y, w, b)),
        is_usual_gradient=all(
            abs(theirs - usual) <= TOLERANCE * abs(usual) + EPSILON
            for theirs, usual in zip(given, list(usual_dw) + [usual_db])
        ),
    )
