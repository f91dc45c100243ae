"""Six invented points, trained from zeros: what `python -m logreg_pure` shows."""

from ..descent import gradient_descent
from ..logistic import cost, predict

X: "list[list[float]]" = [[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]]
y = [0, 0, 0, 1, 1, 1]


def report(step: int, J: float) -> None:
    print(f"Iteration {step:4d}: cost {J:.10f}")


def main() -> None:
    for guess in (-3, -4):
        print(f"Cost at w = [1, 1], b = {guess}: {cost(X, y, [1, 1], guess):.10f}")
    print()
    w, b, _ = gradient_descent(X, y, [0, 0], 0, 0.9, 10_000, record_every=1000, callback=report)
    print()
    print(f"w = [{w[0]:.8f}, {w[1]:.8f}], b = {b:.8f}")
    print("Predictions:", predict(X, w, b))
    print("Labels:     ", y)
