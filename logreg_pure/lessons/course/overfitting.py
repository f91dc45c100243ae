"""Lesson 8: overfitting."""

import logreg_pure as lp

SEED = 1

random = lp.Random(SEED)  # Invented parts: most pass near the centre, and most fail further out.
X = [(random.below(201) / 100 - 1, random.below(201) / 100 - 1) for _ in range(60)]
y = [int(a * a + b * b + random.below(100) / 100 < 1.1) for a, b in X]

print("""\
These 60 invented parts pass inside a rough circle, which no line can draw. With
degree=2 the model also gets x1^2, x1*x2 and x2^2, and its boundary can curve.
Why stop there? The loss on the training rows only falls as terms are added, so
it cannot say. Cross-validation can: it judges each fifth of the rows by a model
that has seen only the other four.
""")
print("degree     l2   training loss   cross-validated loss")
for degree, l2 in (1, 0.0001), (2, 0.0001), (4, 0.0001), (4, 1):
    model = lp.LogisticRegression(l2, degree=degree)
    unseen = lp.cross_validate(model, X, y, folds=5, seed=SEED).log_loss
    print(f"{degree:6d} {l2:6g} {model.fit(X, y).log_loss_:15.2f} {unseen:22.2f}")

print("""
Degree 1 is too simple, and does badly on both. Degree 4 bends to fit the noise:
it has the lowest training loss, yet is worse than degree 2 on rows that it has
not seen. That is overfitting. A penalty l2 on large weights smooths it again.
""")
smooth = lp.plot.decision_boundary(model, X, y)
model = lp.LogisticRegression(0.0001, degree=4)
wild = lp.plot.decision_boundary(model.fit(X, y), X, y)
wild.title, smooth.title = "Degree 4, with almost no penalty", "Degree 4, with l2 = 1"
print(wild, smooth, sep="\n\n")
print("\nTry: l2 = 100. Then use 600 parts: does degree 4 still overfit as badly?")
