"""The sigmoid. Try to find the z at which the plain formula first fails."""

from math import exp

from ..._support.text import say
from ...logistic import sigmoid
from ...plot import Figure, between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show


def plain(z: float) -> float:
    return 1 / (1 + exp(-z))


def clipped(z: float) -> float:
    return plain(max(-500, min(500, z)))


def two_sided(z: float) -> float:
    return 1 / (1 + exp(-z)) if z >= 0 else exp(z) / (1 + exp(z))


def run(show: "Show") -> "Findings":
    say(
        "A score z can be any number, but a probability lies between 0 and 1. The sigmoid",
        "g(z) = 1 / (1 + exp(-z)) takes one to the other. Notice that g(-z) = 1 - g(z).",
    )
    found: Findings = {"table": {z: sigmoid(z) for z in range(-10, 11)}}
    for z in range(11):
        print(f"g({z:2d}) = {found['table'][z]:.6f}     g({-z:3d}) = {found['table'][-z]:.6f}")
    print()
    zs = between(-10, 10)
    show("sigmoid", Figure("The sigmoid", "z", "g(z)").line(zs, [sigmoid(z) for z in zs], "g(z)"))

    say("On a computer, exp(1000) is too large for a float. So at z = -1000:")
    for name, formula in ("plain", plain), ("clipped", clipped), ("two-sided", two_sided):
        try:
            found[name] = f"{formula(-1000):.3g}"
        except (OverflowError, ValueError):  # MicroPython raises the second
            found[name] = "overflows"
        print(f"{name:10} {found[name]}")
    print()
    say(
        "There are two guards. Clipping z to 500 either way is enough on a laptop, but not on",
        "a microcontroller, where exp(89) is already too large. The two-sided form gives exp",
        "only numbers that are not positive, and is safe anywhere. This package uses both.",
    )
    return found
