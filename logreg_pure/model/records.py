"""The records that pass between the parts of a fit."""

from math import isfinite, log

from .._support.record import Record
from ..data.records import Wishes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from .._support.types import Column, Grid, Label, Numbers
    from ..data.encoding import Encoding

MAX_NEWTON = 1000  # parameters: each step of Newton's method costs the cube of this


class Options(Wishes):
    """The arguments of LogisticRegression, checked: those about the data, and these."""

    l2: "float | None"
    solver: str
    standardize: bool
    fit_intercept: bool
    threshold: float
    alpha: "float | None"
    max_iter: "int | None"
    class_weight: "Any"


class Source(Record):
    """Where the terms came from, if they are not just the columns of plain rows."""

    encoding: "Encoding"
    left_out: "dict[str, str]"  # columns, and why
    missing: "dict[str, int]"  # how many cells each used column lacked
    remarks: "list[str]"  # those, and what was assumed, in words


class Examples(Record):
    """What a fit learns from: all numbers, with nothing missing."""

    columns: "Callable[[], Iterable[Numbers]]"  # made one at a time, to spare a board's memory
    names: "list[str]"  # of the columns
    cells: int  # at most this many in them are not zero
    inputs: "Callable[[], Iterable[tuple[Numbers, bool]]]"  # behind them, and if each is a category
    classes: "list[Label]"
    y: "Sequence[int]"  # each row's place among the classes
    counts: "Column"  # how many times each row counts
    weights: "Column"  # the same in the loss, where class weights may change it
    group_constants: "tuple[float, float]"  # for trials: see data/weights.py
    source: "Source | None"


class Curvature(Record):
    """What stands in for the rows that a model has seen, when it goes on learning."""

    H: "list[Column]"  # the Hessian of their cost, for the columns (x - centre) / size
    centres: "list[float]"
    sizes: "list[float]"  # 0 for a column that has not varied yet
    rows: float  # how many rows H is worth
    factors: "list[float]"  # each class's weight in the loss


class Fit(Record):
    """What was learnt. Each field is an attribute of the model, less its final underscore."""

    classes: "list[Label]"
    class_counts: "list[float]"
    feature_names: "list[str]"
    coef: "Grid"
    intercept: "list[float]"
    std_err: "list[list[float | None]]"  # for each class against the first; intercept first
    directions: "list[list[float] | None] | None"  # of those errors: see uncertainty.py
    curvature: "Curvature | None"
    log_likelihood: "float | None"
    log_loss: "float | None"  # the mean, over the training cases
    deviance: "float | None"
    null_deviance: "float | None"
    aic: "float | None"
    fingerprints: "list[float] | None"  # of the terms' columns, by which `compare` knows them
    l2: float  # the penalty that was applied
    spreads: "list[float] | None"  # of the columns, if that penalty was on standardised weights
    n_iter: int
    converged: bool
    separated: bool
    penalized: "list[int]"  # columns of X
    redundant: "list[int]"
    giveaways: "list[int]"  # inputs that alone set a class apart
    notes: "list[str]"
    source: "Source | None"


def whole(count: float) -> float:
    """A count as an int, if it is one."""
    return int(count) if count == int(count) else count


def class_sizes(y: "Sequence[int]", counts: "Column", classes: int) -> "list[float]":
    sizes = [0.0] * classes
    for k, count in zip(y, counts):
        sizes[k] += count
    return sizes


def null_loss(class_counts: "list[float]", intercept: bool) -> float:
    """The loss of a model that knows only the classes' shares, or with no intercept, nothing."""
    total = sum(class_counts)
    return sum([n * log(total / n if intercept else len(class_counts)) for n in class_counts])


def contrasts(fit: Fit) -> "Grid":
    """[b, w₁, w₂, ...] for each class against the first: the layout of `std_err`."""
    rows = [[b] + w for b, w in zip(fit.intercept, fit.coef)]
    return rows if len(rows) == 1 else [[v - u for v, u in zip(row, rows[0])] for row in rows[1:]]


def for_each_class(weights: "Grid") -> "Grid":
    """With more than two classes, give the first its row too, and make the rows sum to zero."""
    if len(weights) > 1:
        means = [sum(column) / (len(weights) + 1) for column in zip(*weights)]
        rows = [[0.0] * len(means)] + weights
        weights = [[v - mean for v, mean in zip(row, means)] for row in rows]
    if not all(isfinite(v) for row in weights for v in row):
        raise ValueError("the weights are too large for a float: rescale the columns of X")
    return weights


def counts_words(source: "Source | None") -> bool:
    """Whether the rows are word counts, which are never standardised."""
    return source is not None and source.encoding.words is not None
