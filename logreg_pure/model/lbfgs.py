"""L-BFGS: Newton's method without the Hessian, for when that would be too large to form.

A step s that changes the gradient by d shows that H s ≈ d. From the last few such pairs, and a
rough guess at H⁻¹, the "two-loop recursion" of Nocedal (1980) works out H⁻¹g.
"""

from .._support.compat import EPSILON
from ..vector import dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Floats = list[float]
    Guess = Callable[[Floats], Floats]  # g -> roughly H⁻¹g
    Measure = Callable[[Floats], tuple[float, Floats, Any]]  # θ -> (cost, gradient, details)


def plus(u: "Floats", k: float, v: "Floats") -> "Floats":
    return [a + k * b for a, b in zip(u, v)]


def lbfgs_steps(
    measure: "Measure", guess_at: "Callable[[Any], Guess]", theta: "Floats", memory: int
) -> "Iterator[tuple[Floats, float, Floats, Any]]":
    """(θ, its cost, its gradient, its details) after each step. `guess_at` takes such details."""
    cost, g, details = measure(theta)
    pairs: list[tuple[Floats, Floats, float]] = []  # s, d, and s · d
    count = due = 0
    while True:
        if count == due:  # after 0, 2, 8, 32, ... steps, as the curvature settles
            guess, due = guess_at(details), 4 * count or 2
        step, size = inverse_times(g, pairs, guess), 1.0
        while True:
            new_theta = plus(theta, -size, step)
            new_cost, new_g, details = measure(new_theta)
            if new_cost <= cost * (1 + 1000 * EPSILON):
                break
            size /= 2
            if size < 1e-18:
                return
        s, d = plus(new_theta, -1.0, theta), plus(new_g, -1.0, g)
        if dot(s, d) > 0:  # as it is for a convex cost, unless rounding has the last word
            pairs = pairs[1 - memory :] + [(s, d, dot(s, d))]
        theta, cost, g, count = new_theta, new_cost, new_g, count + 1
        yield theta, cost, g, details


def inverse_times(
    g: "Floats", pairs: "list[tuple[Floats, Floats, float]]", guess: "Guess"
) -> "Floats":
    """Roughly H⁻¹g."""
    if not pairs:
        return guess(g)
    shares = []
    for s, d, curve in reversed(pairs):
        shares.append(dot(s, g) / curve)
        g = plus(g, -shares[-1], d)
    _, d, curve = pairs[-1]
    scale = curve / dot(d, guess(d))  # so that the guess is right along the last step
    step = [scale * value for value in guess(g)]
    for (s, d, curve), share in zip(pairs, reversed(shares)):
        step = plus(step, share - dot(d, step) / curve, s)
    return step
