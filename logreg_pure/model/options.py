"""The checks on a model's options."""

from .._support.checks import (
    check_count,
    check_number,
    check_probability,
    check_rate,
    check_several,
)
from .records import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULTS = Options(
    l2=None, solver="newton", standardize=True, fit_intercept=True, threshold=0.5, alpha=None,
    max_iter=None, features=None, ignore=[], categorical=[], baseline=None, degree=1, fill=False,
    positive=None, class_weight=None,
)  # fmt: skip


def check_options(given: Options) -> Options:
    if given.solver not in ("newton", "gd", "sgd"):
        raise ValueError(f'solver must be "newton", "gd" or "sgd", not {given.solver!r}')
    if given.baseline is not None and not isinstance(given.baseline, dict):
        raise TypeError(f"baseline must be a dict of column and level, not {given.baseline!r}")
    return Options(
        l2=None if given.l2 is None else check_number(given.l2, "l2", at_least=0),
        solver=given.solver,
        standardize=check_flag(given.standardize, "standardize"),
        fit_intercept=check_flag(given.fit_intercept, "fit_intercept"),
        threshold=check_probability(given.threshold, "threshold"),
        alpha=None if given.alpha is None else check_rate(given.alpha),
        max_iter=None if given.max_iter is None else check_count(given.max_iter, "max_iter", 1),
        features=None if given.features is None else check_names(given.features, "features"),
        ignore=check_names(given.ignore, "ignore"),
        categorical=check_names(given.categorical, "categorical"),
        baseline=given.baseline and {str(k): plain(v) for k, v in given.baseline.items()},
        degree=check_count(given.degree, "degree", 1),
        fill=check_flag(given.fill, "fill"),
        positive=plain(given.positive),
        class_weight=check_class_weight(given.class_weight),
    )


def check_flag(value: bool, name: str) -> bool:
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def check_class_weight(value: "Any") -> "Any":
    if value is None or value == "balanced":
        return value
    if not isinstance(value, dict):
        raise ValueError(f'class_weight must be "balanced" or a dict of labels, not {value!r}')
    for label, weight in value.items():
        if check_number(weight, f"class_weight[{label!r}]") <= 0:
            raise ValueError(f"class_weight[{label!r}] must be positive, not {weight!r}")
    return {plain(label): float(weight) for label, weight in value.items()}


def check_names(names: "Any", argument: str, n: "int | None" = None) -> "list[str]":
    checked = [str(name) for name in check_several(names, argument)]
    if n is not None and len(checked) != n:
        raise ValueError(f"{argument} has {len(checked)} names, but X has {n} columns")
    return checked


def column_names(names: "Any", n: int) -> "list[str]":
    """The names of plain rows' columns: as given, or x1, x2, ..."""
    return check_names(
        [f"x{j + 1}" for j in range(n)] if names is None else names, "feature_names", n
    )


def plain(value: "Any") -> "Any":
    """One of NumPy's numbers as Python's, which JSON can hold."""
    return value.tolist() if hasattr(value, "tolist") else value


def shapes_columns(options: Options) -> bool:
    """Whether any option asks for more than the columns and classes as they come."""
    asked = options.ignore, options.categorical, options.baseline, options.degree > 1, options.fill
    return any(asked) or options.features is not None or options.positive is not None
