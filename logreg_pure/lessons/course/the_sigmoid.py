"""Lesson 2: the sigmoid."""

from math import exp

import logreg_pure as lp

FAR = -1000


def plain(z: float) -> float:
    return 1 / (1 + exp(-z))


def clipped(z: float) -> float:
    return plain(max(-500, min(500, z)))


def two_sided(z: float) -> float:
    return 1 / (1 + exp(-z)) if z >= 0 else exp(z) / (1 + exp(z))


print("""\
A score z can be any number, but a probability lies between 0 and 1. The sigmoid
g(z) = 1 / (1 + exp(-z)) takes one to the other. Notice that g(-z) = 1 - g(z).
""")
for z in range(11):
    print(f"g({z:2d}) = {lp.sigmoid(z):.6f}     g({-z:3d}) = {lp.sigmoid(-z):.6f}")
print()
zs = lp.plot.between(-10, 10)
sigmoid = lp.plot.Figure("The sigmoid", "z", "g(z)").line(zs, [lp.sigmoid(z) for z in zs], "g(z)")
print(sigmoid)

print(f"\nOn a computer, exp({-FAR}) is too large for a float. So at z = {FAR}:\n")
for name, formula in ("plain", plain), ("clipped", clipped), ("two-sided", two_sided):
    try:
        print(f"{name:10} {formula(FAR):.3g}")
    except (OverflowError, ValueError):  # MicroPython raises the second
        print(f"{name:10} overflows")
print("""
There are two guards. Clipping z to 500 either way is enough on a laptop, but
not on a microcontroller, where exp(89) is already too large. The two-sided form
gives exp only numbers that are not positive, and is safe anywhere. This package
uses both.

Try: find the z at which the plain formula first fails.""")
