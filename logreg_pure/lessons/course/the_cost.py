"""Lesson 3: the cost."""

import logreg_pure as lp

X = [[0.5, 1.5], [1.0, 1.0], [1.5, 0.5], [3.0, 0.5], [2.0, 2.0], [1.0, 2.5]]  # invented
y = [0, 0, 0, 1, 1, 1]
LEFT, RIGHT = -2, 6


def log_loss(b: float) -> float:
    return lp.cost(X, y, [1, 1], b)


def squared_error(b: float) -> float:
    return sum([(p - label) ** 2 for p, label in zip(lp.predict_proba(X, [1, 1], b), y)]) / len(y)


print("""\
The loss of one row is minus the log of the probability given to its true label.
It is near 0 when the model is sure and right, and has no limit when it is sure
and wrong.
""")
zs = lp.plot.between(-5, 5)
loss = lp.plot.Figure("The loss of one row", "score z", "loss")
for label in 0, 1:
    loss.line(zs, [lp.loss(z, label) for z in zs], f"y = {label}")
print(loss)

print("\nThe cost is the mean loss. With w = [1, 1], on six invented points:\n")
boundaries = lp.plot.Figure("Two boundaries (invented data)", "x1", "x2")
for label in 0, 1:
    rows = [row for row, other in zip(X, y) if other == label]
    boundaries.points([row[0] for row in rows], [row[1] for row in rows], f"y = {label}")
for b in -3, -4:
    boundaries.line([0, -b], [-b, 0], f"b = {b}: cost {log_loss(b):.4f}")  # x1 + x2 + b = 0
print(boundaries)

middle = (LEFT + RIGHT) / 2
print(f"""
Here the boundary that parts the classes has the lower cost. But why not squared
error? A convex cost is a bowl: between any two points it stays below the line
that joins them. Test that at b = {middle:g}, halfway from b = {LEFT} to b = {RIGHT}:
""")
bs = lp.plot.between(-12, 6)
convexity = lp.plot.Figure("Each cost, as a share of its largest value", "b", "share")
for name, J in ("log loss", log_loss), ("squared error", squared_error):
    chord = (J(LEFT) + J(RIGHT)) / 2
    side = "below" if J(middle) <= chord else "ABOVE"
    print(f"{name:13}: {J(middle):.3f}, {side} the line's {chord:.3f}")
    costs = [J(b) for b in bs]
    convexity.line(bs, [value / max(costs) for value in costs], name)
print()
print(convexity)
print("""
One point above such a line shows that squared error through a sigmoid is not
convex. It goes flat where the model is most wrong, and leaves descent no slope
to follow. Log loss is convex everywhere.

Try: find a b that beats -3.""")
