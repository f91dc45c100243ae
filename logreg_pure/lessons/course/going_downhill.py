"""Lesson 4: gradient descent."""

import logreg_pure as lp

STEPS = 100
SEED = 1

print("""\
The gradient points uphill, so step the other way: w = w - alpha * dw, and the
same for b. Here are 10,000 steps from zeros, at alpha = 0.9, on six points.
""")
X = [[0.5, 1.5], [1.0, 1.0], [1.5, 0.5], [3.0, 0.5], [2.0, 2.0], [1.0, 2.5]]  # invented
y = [0, 0, 0, 1, 1, 1]
w, b, history = lp.gradient_descent(X, y, [0, 0], 0, 0.9, 10_000, record_every=50)
print(f"w = [{w[0]:.2f}, {w[1]:.2f}], b = {b:.2f}, predictions {lp.predict(X, w, b)}\n")
cost = lp.plot.cost_history(history, record_every=50)
boundary = lp.plot.decision_boundary((w, b), X, y)
print(cost, boundary, sep="\n\n")

print("""
A line parts those points, so their cost has no bottom to overshoot (lesson 6).
Real classes overlap, as these 100 invented rows do. Now too small a rate
crawls, and too large a rate leaps across the valley and back, and never
settles.
""")
random = lp.Random(SEED)
X = [[random.below(41) / 10 - 2, random.below(41) / 10 - 2] for _ in range(100)]
y = [int(x1 + x2 + random.below(61) / 10 - 3 > 0) for x1, x2 in X]
rates = lp.plot.Figure("Three rates", "step", "cost")
for alpha in 0.01, 1, 40:
    history = lp.gradient_descent(X, y, [0, 0], 0, alpha, STEPS, warn=False).history
    print(f"alpha = {alpha:4g}: cost {history[-1]:.4f} after {STEPS} steps")
    rates.line(range(30), history[:30], f"alpha = {alpha:g}")
print()
print(rates)

print("""
Stochastic descent steps after every row, so one pass is 100 steps and not one.
At the same rate of 0.1 it gets much further in its first pass. But each step
answers to one row, so it wanders about the bottom, where batch descent settles.
""")
stochastic = lp.plot.Figure("The whole batch, or one row at a time", "pass over the data", "cost")
for name, history in (
    ("batch", lp.gradient_descent(X, y, [0, 0], 0, 0.1, 5 * STEPS).history),
    ("one row", lp.stochastic_descent(X, y, [0, 0], 0, 0.1, 5 * STEPS, seed=SEED).history),
):
    late = sum(history[-20:]) / 20
    print(f"{name:7}: cost {history[0]:.4f} after one pass, {late:.4f} over the last 20")
    stochastic.line(range(1, 101), history[:100], name)
print()
print(stochastic)
print("\nTry: find the largest rate at which the batch cost never rises.")
