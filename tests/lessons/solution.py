"""A right answer to the exercises, in plain loops. The tests plant mistakes in it."""

import math


def sigmoid(z):
    if z < 0:
        return math.exp(z) / (1 + math.exp(z))
    return 1 / (1 + math.exp(-z))


def predict_proba(X, w, b):
    return [sigmoid(sum(x[j] * w[j] for j in range(len(w))) + b) for x in X]


def predict(X, w, b):
    return [1 if p >= 0.5 else 0 for p in predict_proba(X, w, b)]


def cost(X, y, w, b):
    total = 0
    for p, label in zip(predict_proba(X, w, b), y):
        total += label * math.log(p) + (1 - label) * math.log(1 - p)
    return -total / len(X)


def gradient(X, y, w, b):
    errors = [p - label for p, label in zip(predict_proba(X, w, b), y)]
    dw = [sum(e * x[j] for e, x in zip(errors, X)) / len(X) for j in range(len(w))]
    return dw, sum(errors) / len(X)


def gradient_descent(X, y, w, b, alpha, num_iters):
    w = list(w)
    for _ in range(num_iters):
        dw, db = gradient(X, y, w, b)
        for j in range(len(w)):
            w[j] -= alpha * dw[j]
        b -= alpha * db
    return w, b


def cost_l2(X, y, w, b, l2):
    return cost(X, y, w, b) + l2 / (2 * len(X)) * sum(v * v for v in w)


def gradient_l2(X, y, w, b, l2):
    dw, db = gradient(X, y, w, b)
    return [d + l2 / len(X) * v for d, v in zip(dw, w)], db


def softmax(z):
    exps = [math.exp(v - max(z)) for v in z]
    return [v / sum(exps) for v in exps]
