"""When descent fails. Try to find a rate that works on the raw columns."""

from math import sqrt

from ..._support.random import Random
from ..._support.text import say
from ...descent import gradient_descent
from ...model import LogisticRegression
from ...plot import Figure
from ...vector import Vector
from ..demo import X as SIX_X
from ..demo import y as SIX_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show


def standardised(column: "tuple[float, ...]") -> Vector:
    """The column with a mean of 0 and a standard deviation of 1."""
    deviations = Vector([value - sum(column) / len(column) for value in column])
    return deviations / sqrt(deviations @ deviations / len(column))


def run(show: "Show") -> "Findings":
    random = Random(3)  # Invented loans: years in a job, income, and whether it was repaid.
    X = [[random.below(10), 20_000 + 1000 * random.below(60)] for _ in range(40)]
    y = [int(years + income // 10_000 + random.below(8) > 12) for years, income in X]
    say(
        "First, unscaled columns. In 40 invented loans, years in a job run to 9 and income to",
        "79,000. A rate that suits one is hopeless for the other. Here are costs after 200 steps:",
    )
    scaled = list(zip(*[standardised(column) for column in zip(*X)]))
    found: Findings = {}
    for name, rows, alpha in (
        ("raw, 0.9", X, 0.9),
        ("raw, 1e-9", X, 1e-9),
        ("scaled, 0.9", scaled, 0.9),
    ):
        found[name] = gradient_descent(rows, y, [0, 0], 0, alpha, 200, warn=False).history[-1]
        print(f"{name:12} {found[name]:.4g}")
    model = LogisticRegression().fit(X, y)
    found["newton"], found["steps"] = model.log_loss_, model.n_iter_
    print()
    say(
        "Scaling mends it. Newton's method needs no rate at all, because it measures how the",
        "cost curves in each direction.",
        f"It reaches {found['newton']:.4g} in {model.n_iter_} steps.",
    )

    say(
        "Second, separable data. A line parts the six invented points without a mistake, so",
        "doubling w and b always lowers the cost. There is no optimum, and the weights grow",
        "for ever. A penalty l2 on their size gives the cost a lowest point.",
    )
    figure = Figure("Weights on separable data", "step", "length of w")
    for l2 in 0, 0.1:
        w, b, lengths = Vector([0, 0]), 0.0, [0.0]
        for _ in range(30):
            w, b, _history = gradient_descent(SIX_X, SIX_Y, w, b, 0.9, 100, l2=l2, record_every=0)
            lengths.append(sqrt(w @ w))
        print(f"l2 = {l2:3g}: |w| is {lengths[15]:.2f} at step 1500 and {lengths[30]:.2f} at 3000")
        figure.line(range(0, 3001, 100), lengths, f"l2 = {l2:g}")
        found[l2] = lengths
    print()
    show("weights", figure)

    try:
        LogisticRegression(l2=0).fit(SIX_X, SIX_Y)
    except ValueError as error:
        found["refusal"] = str(error)
        say(f"Newton's method can tell when there is no optimum. With l2=0 it stops: {error}.")
    return found
