"""Lesson 5: thresholds."""

import logreg_pure as lp

SEED = 2
WANTED = 0.95

random = lp.Random(SEED)  # Invented mail: spam tends to have more links and more capitals.
y = [int(i % 5 < 2) for i in range(400)]
X = [(random.below(6 + 5 * spam), random.below(30 + 25 * spam)) for spam in y]
X_train, X_test, y_train, y_test = lp.metrics.train_test_split(X, y, 0.5)
model = lp.LogisticRegression().fit(X_train, y_train)
probabilities = [p for _, p in model.predict_proba(X_test)]

print("""\
A spam filter, trained on 200 invented messages and judged on 200 others, gives
each a probability. The threshold turns that into a decision. Precision is the
share of blocked mail that is spam; recall is the share of spam that is blocked.
""")
curve = lp.plot.precision_recall(y_test, probabilities)
for threshold in 0.3, 0.5, 0.8:
    model.threshold = threshold
    blocked = model.predict(X_test)
    tp, fp, fn, tn = lp.metrics.confusion(y_test, blocked)
    precision, recall = lp.metrics.precision(y_test, blocked), lp.metrics.recall(y_test, blocked)
    print(f"At {threshold}:  spam {tp:3d} blocked, {fn:3d} passed    precision {precision:.3f}")
    print(f"         good {fp:3d} blocked, {tn:3d} passed    recall    {recall:.3f}\n")
    curve.points([recall], [precision], f"threshold {threshold}")
print(curve)

lowest = lp.metrics.threshold_for_precision(y_test, probabilities, WANTED)
print(f"""
A higher threshold blocks less good mail, and lets more spam through. Which
mistake is worse is for you to say, not the model. On these messages, the lowest
threshold with a precision of {WANTED} is {lowest:.2f}.

Try: ask for a precision of 0.99, and see what it costs in recall.""")
