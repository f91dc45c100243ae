"""The records that pass between the parts of a fit."""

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
    source: "Source | None"


class Fit(Record):
    """What was learnt. Each field is an attribute of the model, less its final underscore."""

    classes: "list[Label]"
    class_counts: "list[float]"
    feature_names: "list[str]"
    coef: "Grid"
    intercept: "list[float]"
    std_err: "list[list[float | None]]"  # for each class against the first; intercept first
    log_likelihood: float
    n_iter: int
    converged: bool
    separated: bool
    penalized: "list[int]"  # columns of X
    redundant: "list[int]"
    giveaways: "list[int]"  # inputs that alone set a class apart
    notes: "list[str]"
    source: "Source | None"
