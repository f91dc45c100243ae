"""Lesson 7: more than two classes."""

from math import exp, log

import logreg_pure as lp

CENTRES = [("apple", 7.0, 7.0), ("lemon", 5.8, 7.8), ("plum", 5.5, 5.8)]  # in cm; invented
SEED = 1


def softmax(z: "list[float]") -> "list[float]":
    exps = [exp(score - max(z)) for score in z]  # less the top score, so as not to overflow
    return [value / sum(exps) for value in exps]


random = lp.Random(SEED)
X, y = [], []
for fruit, width, height in CENTRES * 20:
    X.append([size + (random.below(150) - random.below(150)) / 100 for size in (width, height)])
    y.append(fruit)
model = lp.LogisticRegression(l2=1).fit(X, y, ["width in cm (invented)", "height in cm"])

print("""\
With several classes, each has its own weights and so its own score z. Softmax
makes probabilities of the scores:

    exps = [exp(score - max(z)) for score in z]
    p = [value / sum(exps) for value in exps]

The loss is still minus the log of the true class's probability, and is now
called cross-entropy. For an invented fruit of 6.3 by 7.0 cm:
""")
x = lp.Vector([6.3, 7.0])
z = [x @ w + b for w, b in zip(model.coef_, model.intercept_)]
for label, score, p, own in zip(model.classes_, z, softmax(z), model.predict_proba([x])[0]):
    print(f"{label:6} z = {score:5.2f}   p = {p:.3f} (the model's: {own:.3f})   loss {-log(p):.3f}")
print()
regions = lp.plot.decision_boundary(model, X, y)
print(regions)
print(f"""
Each class owns the region where its score is highest, so the borders are
straight. The mean loss is {model.log_loss_:.3f}, against {log(len(CENTRES)):.3f} for an even guess.

Try: add a fourth fruit to CENTRES. Then add 10 to every score: what changes?""")
