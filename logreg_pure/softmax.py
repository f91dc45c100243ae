"""Any number of classes: the model, its loss, and the slope and curvature of that loss.

softmax         turns one row's scores into probabilities
cross_entropy   how badly those scores fit the row's label
class_scores    the scores of all the rows
total_loss      what a fit makes small
loss_gradient   its slope along each parameter
loss_hessian    how each of those slopes changes along each parameter

The classes are 0, 1, 2, ... Each has its own weights wₖ, and gives a row x the score zₖ = wₖ · x.
(The first feature is always 1, so its weight is the intercept.) Adding one number to all of a
row's scores changes no probability, so we hold class 0 at a score of 0. The parameters θ are
then w₁ followed by w₂ and so on. With two classes there is only w₁: the model of logistic.py.

X is a Matrix, which is made from a list of its columns and offers three products:

    X.times(w)              X w             for each row x:             w · x
    X.transposed_times(e)   Xᵀ e            for each column u:          Σ eᵢ uᵢ
    X.gram(c)               Xᵀ diag(c) X    for each two columns u, v:  Σ cᵢ uᵢ vᵢ

Read `as_column` as `list`, `products(u, v)` as the list of each uᵢvᵢ, and `Record` as a dataclass.
"""

from math import exp

from ._support.compat import as_column, log1p, products, transpose
from ._support.linalg import joined  # one matrix, from a grid of blocks
from ._support.matrix import Matrix
from ._support.record import Record
from .logistic import loss, sigmoid
from .vector import Vector, dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ._support.types import Column, Grid, Numbers


class Data(Record):
    X: Matrix
    y: "Sequence[int]"  # each row's class
    counts: "Column"  # how many times each row counts: usually 1


# One row


def softmax(z: "Numbers") -> "list[float]":
    """pₖ = exp(zₖ) / Σ exp(z).

    We take the top score from them all first, so that `exp` cannot overflow, and clip as the
    sigmoid does.

    >>> [round(p, 3) for p in softmax([0, 1, 2])]
    [0.09, 0.245, 0.665]
    """
    top = max(z)
    exps = [exp(-500.0 if top - score > 500.0 else score - top) for score in z]
    total = sum(exps)
    return [value / total for value in exps]


def cross_entropy(z: "Column", label: int) -> float:
    """L = -log p_label = log Σ exp(z) - z_label.

    With the top score taken out, its own term of the sum is 1, and log1p adds the others.

    >>> round(cross_entropy([0, 1, 2], label=2), 3)  # -log 0.665
    0.408
    """
    others = sorted(z)
    top = others.pop()
    return top - z[label] + log1p(sum([exp(score - top) for score in others]))


def row_errors(z: "Numbers", label: int) -> "list[float]":
    """∂L/∂zₖ = pₖ - 1 for the row's own class, and pₖ for the others.

    In a well-fitted row, pₖ - 1 would round to 0. Minus the sum of the others is equal, and exact.

    >>> [round(error, 3) for error in row_errors([0, 1, 2], label=2)]
    [0.09, 0.245, -0.335]
    """
    errors = softmax(z)
    errors[label] = 0.0
    errors[label] = -sum(errors)
    return errors


# All the rows. From here on, z holds a column of scores for each class after class 0.


def by_class(theta: "Numbers", n: int) -> "Grid":
    """[w₁, w₂, ...], of n weights each.

    >>> by_class([1, 2, 3, 4], n=2)
    [[1, 2], [3, 4]]
    """
    values = list(theta)
    return [values[start : start + n] for start in range(0, len(values), n)]


def class_scores(X: Matrix, theta: "Numbers") -> "list[Column]":
    """zₖ = X wₖ"""
    return [X.times(w) for w in by_class(theta, len(X.columns))]


def by_row(z: "list[Column]") -> "Iterator[Column]":
    """Each row's scores, with the 0 of class 0 in front. Here are three classes and two rows:

    >>> list(by_row([[1, 2], [3, 4]]))
    [(0.0, 1, 3), (0.0, 2, 4)]
    """
    return ((0.0,) + scores for scores in zip(*z))


def total_loss(data: Data, z: "list[Column]") -> float:
    """Σ countᵢ L(zᵢ, yᵢ)"""
    if len(z) == 1:  # With two classes, the loss of logistic.py is the same, and quicker.
        return dot(data.counts, map(loss, z[0], data.y))
    return dot(data.counts, map(cross_entropy, by_row(z), data.y))


def class_errors(data: Data, z: "list[Column]") -> "list[Column]":
    """The rows' errors: like z, a column eₖ for each class after class 0."""
    if len(z) == 1:  # With two classes the softmax is the sigmoid, and g(z) - 1 = -g(-z).
        return [as_column(-sigmoid(-zi) if yi else sigmoid(zi) for zi, yi in zip(z[0], data.y))]
    return transpose(map(row_errors, by_row(z), data.y))[1:]


def loss_gradient(data: Data, errors: "list[Column]") -> Vector:
    """∂/∂wₖ = Xᵀ (counts eₖ), for each class in turn.

    >>> X = Matrix([[1.0, 1.0], [2.0, 4.0]])  # two columns: the rows are (1, 2) and (1, 4)
    >>> data = Data(X=X, y=[0, 1], counts=[1, 1])
    >>> loss_gradient(data, class_errors(data, class_scores(X, [0, 0])))
    Vector([0.0, -1.0])
    """
    slopes = [data.X.transposed_times(products(data.counts, e)) for e in errors]
    return Vector(slope for class_slopes in slopes for slope in class_slopes)


def loss_hessian(data: Data, errors: "list[Column]") -> "list[Column]":
    """A block Hₖⱼ = ∂²/∂wₖ∂wⱼ for each two classes k and j after class 0. With three classes:

        H₁₁ H₁₂      Hₖₖ = Xᵀ diag(counts pₖ (1 - pₖ)) X
        H₂₁ H₂₂      Hₖⱼ = Xᵀ diag(counts (-pₖ pⱼ)) X = Hⱼₖ

    >>> X = Matrix([[1.0, 1.0], [2.0, 4.0]])  # two columns: the rows are (1, 2) and (1, 4)
    >>> data = Data(X=X, y=[0, 1], counts=[1, 1])
    >>> loss_hessian(data, class_errors(data, class_scores(X, [0, 0])))
    [[0.5, 1.5], [1.5, 5.0]]
    """

    e = dict(enumerate(errors, 1))  # e[k] is the column of class k

    def p(k: int) -> "Iterator[float]":
        return (error + 1.0 if label == k else error for error, label in zip(e[k], data.y))

    def block(k: int, j: int) -> "Grid":
        if k == j:  # |error| is p or 1 - p, and either gives the same product.
            c = (size * (1.0 - size) for size in map(abs, e[k]))
        else:
            c = (-pk * pj for pk, pj in zip(p(k), p(j)))
        return data.X.gram(products(data.counts, c))

    classes = range(1, len(errors) + 1)
    H = {(k, j): block(k, j) for k in classes for j in classes if j <= k}
    return joined([[H[max(k, j), min(k, j)] for j in classes] for k in classes])
