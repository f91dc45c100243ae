"""Lesson 9: reading the table."""

from math import exp

import logreg_pure as lp

# Invented: who got a new drug, how ill they were, how many there were, and how many recovered.
GROUPS = [(0, 0, 400, 320), (1, 0, 100, 90), (0, 1, 100, 30), (1, 1, 400, 180)]

X = [[drug, severe] for drug, severe, _, _ in GROUPS]
patients, recovered = [group[2] for group in GROUPS], [group[3] for group in GROUPS]
crude = lp.LogisticRegression().fit([x[:1] for x in X], recovered, ["drug"], trials=patients)
ratio = exp(crude.coef_[0][0])
low, high = map(exp, crude.conf_int()[1] or ())

print("Of 1,000 invented patients, half got a new drug. Does it help them recover?\n")
print(crude.summary())
print(f"""
A coef is a change in log odds, so exp(coef) is an odds ratio: with the drug,
the odds of recovery are {ratio:.2f} times as high. Its 95% interval is {low:.2f} to {high:.2f};
intervals made in this way catch the true ratio in about 95% of studies. If the
true ratio were 1, p is the chance of a coef at least this far from 0.

So the drug looks harmful. But it went mostly to the severe cases, who recover
less often anyway. Severity is a confounder. Put it in the model:
""")
adjusted = lp.LogisticRegression().fit(X, recovered, ["drug", "severe"], trials=patients)
print(adjusted.summary())
ratio, test = exp(adjusted.coef_[0][0]), lp.compare(crude, adjusted)
print(f"""
Between patients who are equally ill, the odds ratio is {ratio:.2f}: the effect has
reversed. Adding severity lowered the deviance by {test.statistic:.0f}, where chance alone gives
about {test.df} for {test.df} more weight. That is the likelihood-ratio test.
""")
shares = lp.plot.Figure("Recovery (invented data)", "0: no drug, 1: drug", "share who recover")
for name, severe in ("mild", 0), ("severe", 1):
    shares.line([0, 1], [k / n for _, ill, n, k in GROUPS if ill == severe], name)
shares.line([0, 1], [p for _, p in crude.predict_proba([[0], [1]])], "all together")
print(shares)
print("""
A small p does not show cause. No table can tell you of a confounder that you
did not measure.

Try: give the drug to half of each group, with the same rates of recovery.""")
