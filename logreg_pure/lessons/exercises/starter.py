"""The command `exercise`, and the file that it writes."""

import os

from ..._support.compat import write_file

USAGE = "usage: python -m logreg_pure exercise FILE.py"

STARTER = '''\
"""Logistic regression from scratch: nine functions to write, from the top down.

Run this file after each one. It stops at the first that is not right yet, and says why.

X is a list of m rows, each a list of n numbers. y is a list of m labels, 0 or 1.
w is a list of n weights, and b is a number. The score of a row x is

    z = w[0] * x[0] + w[1] * x[1] + ... + b

Later functions may call earlier ones. Return your answer, and do not change the arguments.
"""

import math
import sys

sys.path.append({home!r})  # where logreg_pure is, if it is not installed


def sigmoid(z):
    """g(z) = 1 / (1 + exp(-z)), for one number z. It must work for z = -1000 too.

    sigmoid(0) is 0.5, and sigmoid(2) is about 0.8808.
    """
    raise NotImplementedError


def predict_proba(X, w, b):
    """A list with p = g(z) for each row: the probability that its label is 1.

    predict_proba([[1, 1], [2, 2]], [1, 1], -3) is about [0.2689, 0.7311].
    """
    raise NotImplementedError


def predict(X, w, b):
    """A list with 1 for each row whose p is at least 0.5, and 0 for the others.

    predict([[1, 1], [2, 2]], [1, 1], -3) is [0, 1].
    """
    raise NotImplementedError


def cost(X, y, w, b):
    """J = -(1/m) * the sum over the rows of (y * log(p) + (1 - y) * log(1 - p)).

    The log is the natural one. cost([[1, 1], [2, 2]], [0, 1], [1, 1], -3) is about 0.3133.
    """
    raise NotImplementedError


def gradient(X, y, w, b):
    """The pair (dw, db): a list with the slope of J along each weight, and its slope along b.

        dw[j] = (1/m) * the sum over the rows of (p - y) * x[j]
        db    = (1/m) * the sum over the rows of (p - y)

    gradient([[1, 1], [2, 3]], [0, 1], [0, 0], 0) is ([-0.25, -0.5], 0.0).
    """
    raise NotImplementedError


def gradient_descent(X, y, w, b, alpha, num_iters):
    """The pair (w, b) after num_iters steps. Each step takes one gradient, and then sets

        w[j] = w[j] - alpha * dw[j]   for each j (work on a copy of w)
        b    = b - alpha * db

    gradient_descent([[1, 1], [2, 3]], [0, 1], [0, 0], 0, 2, 1) is ([0.5, 1.0], 0.0).
    """
    raise NotImplementedError


def cost_l2(X, y, w, b, l2):
    """J + (l2 / (2 * m)) * the sum of each w[j] squared: the cost, with large weights penalised.

    cost_l2([[1, 1], [2, 2]], [0, 1], [1, 1], -3, 4) is about 2.3133.
    """
    raise NotImplementedError


def gradient_l2(X, y, w, b, l2):
    """The pair (dw, db) for cost_l2: each dw[j] gains (l2 / m) * w[j].

    gradient_l2([[1, 1], [2, 2]], [0, 1], [1, -1], 0, 4) is ([1.75, -2.25], 0.0).
    """
    raise NotImplementedError


def softmax(z):
    """For a list of scores, one for each class: a list of exp(z[k]) / the sum of them all.

    It must work for scores of 1000 too. softmax([0, 1, 2]) is about [0.0900, 0.2447, 0.6652].
    """
    raise NotImplementedError


if __name__ == "__main__":
    from logreg_pure import check_work

    verdict = check_work(globals())
    print(verdict)
    if not verdict:
        sys.exit(1)
'''


def main(arguments: "list[str]") -> None:
    if arguments in (["-h"], ["--help"]):
        return print(USAGE)
    if len(arguments) != 1 or not arguments[0].endswith(".py"):
        raise ValueError(USAGE)
    (path,) = arguments
    if exists(path):
        raise ValueError(f"{path} is there already, and will not be overwritten: name a new file")
    home = __file__[: -len("logreg_pure/lessons/exercises/starter.py")]
    if not (home.startswith("/") or ":" in home):  # A board gives a relative path.
        home = os.getcwd() + "/" + home
    write_file(path, lambda file: file.write(STARTER.format(home=home)))
    print(f"Wrote {path}. Fill in its first function, then run it with Python to have it checked.")


def exists(path: str) -> bool:
    try:
        return bool(os.stat(path))
    except OSError:
        return False
