"""Lesson 6: when descent fails."""

from math import sqrt

import logreg_pure as lp

STEPS = 200
SEED = 3


def standardised(column: "tuple[float, ...]") -> lp.Vector:
    """The column with a mean of 0 and a standard deviation of 1."""
    deviations = lp.Vector([value - sum(column) / len(column) for value in column])
    return deviations / sqrt(deviations @ deviations / len(column))


print(f"""\
First, unscaled columns. In 60 invented loans, years in a job run to 9 and
income to 79,000. A rate that suits one is hopeless for the other. Here are the
costs after {STEPS} steps:
""")
random = lp.Random(SEED)
X = [(random.below(10), 20_000 + 1000 * random.below(60)) for _ in range(60)]
y = [int(years + income // 10_000 + random.below(12) > 14) for years, income in X]
scaled = list(zip(*[standardised(column) for column in zip(*X)]))
for name, rows, alpha in ("raw", X, 0.9), ("raw", X, 1e-9), ("scaled", scaled, 0.9):
    history = lp.gradient_descent(rows, y, [0, 0], 0, alpha, STEPS, warn=False).history
    print(f"{name:6} at {alpha:5g}: {history[-1]:.3g}")
model = lp.LogisticRegression().fit(X, y)
print(f"""
Scaling mends it. Newton's method needs no rate at all, because it measures how
the cost curves in each direction. It reaches {model.log_loss_:.3g} in {model.n_iter_} steps.

Second, separable data. A line parts our six points without a mistake, and then
doubling w and b always lowers the cost. There is no optimum, and the weights
grow for ever. A penalty l2 on their size gives the cost a lowest point.
""")
six = [[0.5, 1.5], [1.0, 1.0], [1.5, 0.5], [3.0, 0.5], [2.0, 2.0], [1.0, 2.5]]
y = [0, 0, 0, 1, 1, 1]
weights = lp.plot.Figure("Weights on separable data", "step", "length of w")
for l2 in 0, 0.1:
    w, b, lengths = lp.Vector([0, 0]), 0.0, [0.0]
    for _ in range(30):
        w, b, history = lp.gradient_descent(six, y, w, b, 0.9, STEPS, l2=l2, record_every=0)
        lengths.append(sqrt(w @ w))
    print(f"l2 = {l2:3g}: |w| is {lengths[15]:.2f} halfway, and {lengths[30]:.2f} at the end")
    weights.line([i * STEPS for i in range(31)], lengths, f"l2 = {l2:g}")
print()
print(weights)

try:
    lp.LogisticRegression(l2=0).fit(six, y)
except ValueError as error:
    print("\nNewton's method can tell. With l2=0 it stops:", str(error).split(":")[0] + ".")
print("\nTry: find a rate that works on the raw columns.")
