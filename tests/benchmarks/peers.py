"""The same jobs, done with other tools."""

import math

import m2cgen
import numpy as np
from river import linear_model, optim


def clipped_sigmoid(z, bound):
    return 1 / (1 + np.exp(-np.clip(z, -bound, bound)))


def numpy_by_rows(X, y, rate, steps):
    """The first article's method: NumPy calls for each row, and the cost after each step."""
    (m, n), costs = X.shape, []
    w, b = np.zeros(n), 0.0
    for _ in range(steps):
        slope, offset = np.zeros(n), 0.0
        for i in range(m):
            miss = clipped_sigmoid(np.dot(X[i], w) + b, 500) - y[i]
            for j in range(n):
                slope[j] += miss * X[i, j]
            offset += miss
        w, b = w - rate * slope / m, b - rate * offset / m
        total = 0.0
        for i in range(m):
            p = clipped_sigmoid(np.dot(X[i], w) + b, 500)
            total -= y[i] * np.log(p) + (1 - y[i]) * np.log(1 - p)
        costs.append(total / m)
    return [b, *w, *costs]


def numpy_stochastic(X, y, rate, epochs):
    """The second article's method: one row at a time, with no intercept."""
    w = np.zeros(X.shape[1])
    for _ in range(epochs):
        for i in range(len(y)):
            w -= rate * ((clipped_sigmoid(np.dot(w, X[i]), 300) - y[i]) * X[i])
    return [0, *w]


def numpy_vectorised(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        misses = 1 / (1 + np.exp(-(X @ w + b))) - y
        w, b = w - rate * (misses @ X) / len(y), b - rate * misses.mean()
    return [b, *w]


def river(records, y, rate, epochs):
    model = linear_model.LogisticRegression(optim.SGD(rate), intercept_lr=rate)
    for _ in range(epochs):
        for record, label in zip(records, y):
            model.learn_one(record, label)
    return [model.intercept, *(model.weights[j] for j in records[0])]


def m2cgen_predictor(estimator):
    module = {}
    exec(m2cgen.export_to_python(estimator), module)
    score = module["score"]

    def probabilities(row):
        p = 1 / (1 + math.exp(-score(row)))
        return [1 - p, p]

    return probabilities


# Whole processes. Arguments: file, target, a column to drop or "", whether it has a header.
READ = """
import sys, pandas
path, target, drop, header = sys.argv[1:]
frame = pandas.read_csv(path, header=0 if header else None)
if not header:
    frame.columns = [f"col{j + 1}" for j in frame.columns]
y = frame.pop(target).astype("category").cat.codes
X = frame.drop(columns=[drop] if drop else [])
X = pandas.get_dummies(X, drop_first=True).astype(float)
"""
SCRIPTS = {
    "scikit-learn": READ
    + """
from sklearn.linear_model import LogisticRegression
model = LogisticRegression(C=float("inf"), solver="newton-cholesky", tol=1e-10).fit(X, y)
print(sorted(model.coef_[0].tolist()))
""",
    "statsmodels": READ
    + """
from statsmodels.discrete.discrete_model import Logit
print(sorted(Logit(y, X.assign(const=1.0)).fit(disp=0).params.tolist()[:-1]))
""",
}
