"""The records that pass between the parts of a fit."""

from math import log

from .._support.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from .._support.types import Column, Grid, Label, Numbers
    from ..data.encoding import Encoding


class Options(Record):
    """The arguments of LogisticRegression, checked."""

    l2: "float | None"
    solver: str
    standardize: bool
    fit_intercept: bool
    threshold: float
    alpha: "float | None"
    max_iter: "int | None"
    features: "list[str] | None"
    ignore: "list[str]"
    categorical: "list[str]"
    baseline: "dict[str, Any] | None"
    degree: int
    fill: bool
    positive: "Label"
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
    inputs: "Callable[[], Iterable[tuple[Numbers, bool]]]"  # behind them, and if each is a category
    classes: "list[Label]"
    y: "list[int]"  # each row's place among the classes
    counts: "Column"  # how many times each row counts
    weights: "Column"  # the same in the loss, where class weights may change it
    group_constants: "tuple[float, float]"  # for trials: see data/counts.py
    source: "Source | None"


class Fit(Record):
    """What was learnt. Each field is an attribute of the model, less its final underscore."""

    classes: "list[Label]"
    class_counts: "list[float]"
    feature_names: "list[str]"
    coef: "Grid"
    intercept: "list[float]"
    std_err: "list[list[float | None]]"  # for each class against the first; intercept first
    covariance: "list[list[float | None]] | None"
    log_likelihood: float
    log_loss: float  # the mean, over the training cases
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


def null_loss(class_counts: "list[float]", intercept: bool) -> float:
    """The loss of a model that knows only the classes' shares, or with no intercept, nothing."""
    total = sum(class_counts)
    return sum([n * log(total / n if intercept else len(class_counts)) for n in class_counts])


def contrasts(fit: Fit) -> "Grid":
    """[b, w₁, w₂, ...] for each class against the first: the layout of `std_err`."""
    rows = [[b] + w for b, w in zip(fit.intercept, fit.coef)]
    return rows if len(rows) == 1 else [[v - u for v, u in zip(row, rows[0])] for row in rows[1:]]
