"""Intervals and tests, from a fit's covariance and its likelihood."""

from collections import namedtuple

from .._support.checks import check_number
from .._support.compat import EPSILON
from .._support.linalg import Cholesky, norm
from .._support.matrix import mirrored
from .._support.special import chi_square_tail, normal_width
from .._support.text import listing
from ..vector import dot
from .records import Fit, contrasts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NamedTuple

    class Test(NamedTuple):
        statistic: float
        df: int
        p: float
else:
    Test = namedtuple("Test", ("statistic", "df", "p"))

NO_TEST = "it is penalised, reweighted or unconverged, or from partial_fit or version 0.1.0"


def chi_square_test(statistic: float, df: int) -> Test:
    return Test(max(statistic, 0.0), df, chi_square_tail(statistic, df))


def covariance(fit: Fit) -> "list[list[Any]] | None":
    """For each two weights: their standard errors times their correlation."""
    if not fit.directions:
        return None
    weights: list[Any] = list(zip([error for row in fit.std_err for error in row], fit.directions))
    return mirrored(
        [
            [u and v and s * dot(u, v) * t for t, v in weights[: i + 1]]
            for i, (s, u) in enumerate(weights)
        ]
    )


def conf_int(fit: Fit, level: float) -> "list[tuple[float, float] | None]":
    """Wald's interval, weight ± z × standard error."""
    if not 0 < check_number(level, "level") < 1:
        raise ValueError(f"level must be between 0 and 1, such as 0.95, not {level!r}")
    z = normal_width(level)
    return [
        None if error is None else (weight - z * error, weight + z * error)
        for row, errors in zip(contrasts(fit), fit.std_err)
        for weight, error in zip(row, errors)
    ]


def factors(fit: Fit) -> "list[dict[str, int]]":
    """For each term: its columns, each with its power, or with 0 if it is a category."""
    if not fit.source:
        return [{name: 1} for name in fit.feature_names]
    inputs, terms = fit.source.encoding.inputs, fit.source.encoding.terms
    words = [{name: 1} for name in fit.feature_names[len(terms) :]]
    return [{inputs[j].name: 0 if inputs[j].levels else k for j, k in t} for t in terms] + words


def family(term: "dict[str, int]") -> str:
    """A term's name without its levels: `rank` for `rank=2`."""
    return ":".join([name if k < 2 else f"{name}^{k}" for name, k in term.items()])


def terms_named(fit: Fit, name: str) -> "list[int]":
    """The term of that name; or else its family; or else every term that has that column."""

    def parts(text: str) -> "list[str]":
        return sorted(text.split(":"))

    terms = list(enumerate(factors(fit)))
    found = (
        [j for j, own in enumerate(fit.feature_names) if parts(own) == parts(name)]
        or [j for j, term in terms if parts(family(term)) == parts(name)]
        or [j for j, term in terms if name in term]
    )
    if not found:
        raise ValueError(f"there is no term {name!r} among {listing(fit.feature_names, 15)}")
    return found


def wald_test(fit: Fit, terms: "list[int]") -> Test:
    """Whether these terms' weights could all be 0, in every class.

    That is zᵀ (their correlations)⁻¹ z, where each z is a weight over its standard error.
    """
    estimable = sorted(set(terms) - set(fit.redundant))
    if not estimable:
        raise ValueError("name at least one column or term that is not redundant")
    z, directions = [], []
    for k, (weights, errors) in enumerate(zip(contrasts(fit), fit.std_err)):
        for j in estimable:
            error, direction = (
                errors[j + 1],
                fit.directions and fit.directions[k * len(errors) + j + 1],
            )
            if not error or not direction:
                raise ValueError(f"there is no test for {fit.feature_names[j]!r}: {NO_TEST}")
            z.append(weights[j + 1] / error)
            directions.append(direction)
    correlations = ([dot(u, v) for v in directions[: i + 1]] for i, u in enumerate(directions))
    return chi_square_test(norm(Cholesky(correlations).forward(z)) ** 2, len(z))


def is_maximum_likelihood(fit: Fit) -> bool:
    return fit.converged and not fit.l2 and fit.deviance is not None


def parameters(fit: Fit) -> int:
    """How many weights a maximum-likelihood fit has estimated."""
    return sum([1 for errors in fit.std_err for error in errors if error is not None])


def likelihood_ratio_test(smaller: Fit, larger: Fit) -> Test:
    for name, fit in ("smaller", smaller), ("larger", larger):
        if not is_maximum_likelihood(fit) or not fit.fingerprints:
            raise ValueError(f"there is no test for the {name} model: {NO_TEST}")
    counts = zip(smaller.class_counts, larger.class_counts)
    if smaller.classes != larger.classes or not all(alike(a, b) for a, b in counts):
        raise ValueError(
            f"the models were fitted to different rows: one has {smaller.class_counts} in the "
            f"classes {smaller.classes}, and the other {larger.class_counts} in {larger.classes}. "
            "If missing cells are the cause, fit both to the rows that are complete"
        )
    df = parameters(larger) - parameters(smaller)
    if df <= 0:
        raise ValueError("the models are not nested: the first must have fewer weights")
    for name in lacking(smaller, larger):
        raise ValueError(f"the models are not nested on the same rows: the larger lacks {name!r}")
    gain = (smaller.log_loss or 0.0) - (larger.log_loss or 0.0)
    return chi_square_test(2 * sum(larger.class_counts) * gain, df)


def lacking(smaller: Fit, larger: Fit) -> "list[str]":
    """The terms of one fit that the other neither has nor can make of its categories."""
    named = all(fit.source and fit.source.encoding.named for fit in (smaller, larger))
    known = dict(zip(larger.feature_names, larger.fingerprints or ()))
    own_terms, other_terms = factors(smaller), factors(larger)
    lost = ["(intercept)"] if smaller.std_err[0][0] and not larger.std_err[0][0] else []
    for name, term, mark in zip(smaller.feature_names, own_terms, smaller.fingerprints or ()):
        if any(alike(mark, other) for other in known.values()):
            continue
        # A category covers itself under another baseline, and any curve through its values.
        covering = [
            other
            for other in other_terms
            if set(other) == set(term) and 0 in other.values()
            if all(other[column] in (0, k) for column, k in term.items())
        ]
        if not named or name in known or len(covering) < own_terms.count(term):
            lost.append(name)
    return lost


def alike(a: float, b: float) -> bool:
    return bool(abs(a - b) <= EPSILON ** (2 / 3) * (abs(a) + abs(b)))
