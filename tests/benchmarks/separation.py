"""Our verdicts on separation against linear programming, on seeded hard problems."""

import random
from collections import Counter

import numpy as np
from scipy.optimize import linprog

from logreg_pure import LogisticRegression


def hard_problem(seed):
    """8 to 400 rows of 2 to 4 classes, with heavy tails, rare categories and outliers."""
    rng = random.Random(seed)
    m, n, classes = rng.choice([8, 15, 30, 80, 400]), rng.randint(1, 5), rng.choice([2, 2, 3, 4])
    kinds = [
        lambda: rng.gauss(0, 1),
        lambda: rng.lognormvariate(0, 1.5),
        lambda: float(rng.random() < 0.1),
        lambda: float(rng.randint(0, 3)),
    ]
    columns = rng.choices(kinds, k=n)
    X = [[round(kind(), 3) for kind in columns] for _ in range(m)]
    strength = rng.choice([0.3, 1, 3])
    W = [[rng.gauss(0, strength) for _ in range(n)] for _ in range(classes)]
    y = [int(np.argmax([np.dot(w, x) + rng.gauss(0, 1.5) for w in W])) for x in X]
    if rng.random() < 0.2:
        X[rng.randrange(m)][rng.randrange(n)] = rng.choice([-1e3, 1e3])
    return X, y


def is_separated(X, y):
    """Whether some direction helps a row's class against a rival, and hurts none."""
    classes, y = np.unique(y, return_inverse=True)
    unit, rows = np.eye(len(classes))[:, 1:], np.c_[np.ones(len(X)), X]
    gains = np.array(
        [np.kron(unit[k] - unit[j], x) for x, k in zip(rows, y) for j in range(len(unit)) if j != k]
    )
    total = gains.sum(axis=0)
    limits = np.r_[np.zeros(len(gains)), 1]  # No gain is negative, and they sum to at most 1.
    return -linprog(-total, np.r_[-gains, [total]], limits, bounds=(None, None)).fun > 0.5


def compare(count=3000):
    outcomes = Counter()
    for seed in range(count):
        X, y = hard_problem(seed)
        if len(set(y)) > 1:
            model = LogisticRegression().fit(X, y)
            truth = "separated" if is_separated(X, y) else "not separated"
            verdict = "separated" if model.separated_ else "not separated"
            outcomes[truth, verdict + ("" if model.converged_ else ", stopped short")] += 1
    for (truth, verdict), number in sorted(outcomes.items()):
        print(f"{number:6} are {truth}, and we say {verdict}")
