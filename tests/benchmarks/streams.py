"""partial_fit against River: how far each one's log loss ends above that of one fit to all rows."""

import random

import numpy as np
from river import linear_model, preprocessing
from timing import DATA

import logreg_pure as lp

FIRST = 100  # rows that `fit` gets


def ours(X, y, batch):
    model = lp.LogisticRegression().fit(X[:FIRST], y[:FIRST])
    for i in range(FIRST, len(y), batch):
        model.partial_fit(X[i : i + batch], y[i : i + batch])
    return model.predict_proba(X)


def river(X, y):
    classes, rows = sorted(set(y)), [dict(enumerate(x)) for x in X]
    learner = (
        linear_model.LogisticRegression() if len(classes) == 2 else linear_model.SoftmaxRegression()
    )
    model = preprocessing.StandardScaler() | learner
    for row, label in zip(rows, y):
        model.learn_one(row, label)
    return [[p[k] for k in classes] for p in map(model.predict_proba_one, rows)]


def invented(classes, strength):
    rng = np.random.default_rng(classes)
    X = rng.normal(size=(2000, 6))
    y = (strength * X @ rng.normal(size=(6, classes)) + rng.gumbel(size=(2000, classes))).argmax(
        axis=1
    )
    return (X * [1, 10, 100, 1, 10, 100] + 50).tolist(), y.tolist()


def public(file, features, target):
    rows = list(lp.read_csv(DATA / file))
    random.Random(0).shuffle(rows)
    return [[row[name] for name in features] for row in rows], [
        int(row[target] in (1, "Yes")) for row in rows
    ]


def sorted_by_class(X, y):
    order = [*range(FIRST), *sorted(range(FIRST, len(y)), key=y.__getitem__)]
    return [X[i] for i in order], [y[i] for i in order]


def streams(_):
    problems = {
        "three classes": invented(3, 0.7),
        "the same, sorted by class": sorted_by_class(*invented(3, 0.7)),
        "nearly separable": invented(3, 10),
    }
    if DATA.is_dir():
        problems["pima"] = public(
            "pima-indians-diabetes.csv", [f"col{j}" for j in range(1, 9)], "col9"
        )
        problems["Default"] = public("Default.csv", ["balance", "income"], "default")
    print(f"{'':27}{'batches of 1':>14}{'10':>9}{'50':>9}{'River':>9}")
    for name, (X, y) in problems.items():
        best = lp.LogisticRegression().fit(X, y).log_loss_
        answers = [ours(X, y, batch) for batch in (1, 10, 50)] + [river(X, y)]
        print(
            f"{name:32}" + "".join(f"{lp.metrics.log_loss(y, p) / best - 1:9.2%}" for p in answers)
        )
