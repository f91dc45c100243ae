"""The checks on a model's options."""

from .._support.checks import check_count, check_number, check_probability, check_rate
from .records import Options


def check_options(given: Options) -> Options:
    if given.solver not in ("newton", "gd", "sgd"):
        raise ValueError(f'solver must be "newton", "gd" or "sgd", not {given.solver!r}')
    return Options(
        l2=None if given.l2 is None else check_number(given.l2, "l2", at_least=0),
        solver=given.solver,
        standardize=check_flag(given.standardize, "standardize"),
        fit_intercept=check_flag(given.fit_intercept, "fit_intercept"),
        threshold=check_probability(given.threshold, "threshold"),
        alpha=None if given.alpha is None else check_rate(given.alpha),
        max_iter=None if given.max_iter is None else check_count(given.max_iter, "max_iter", 1),
    )


def check_flag(value: bool, name: str) -> bool:
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return bool(value)
