"""The table that `summary()` returns."""

from math import erfc, exp, log, sqrt

from .._support.compat import unquoted
from .._support.text import table, wrap
from .notes import write_notes
from .records import Fit, Options

Z_95 = 1.959963984540054  # 95% of a normal distribution lies within this many deviations
HEADER = ["", "coef", "std err", "z", "p", "odds ratio", "95% low", "95% high"]


def odds_ratio(coefficient: float) -> str:
    if abs(coefficient) > 69.1:  # `exp` would soon overflow in single precision
        return ">1e+30" if coefficient > 0 else "<1e-30"
    return f"{exp(coefficient):.4g}"


def cells(coefficient: float, error: "float | None") -> "list[str]":
    """One term's numbers, with Wald's test and interval if it has a standard error."""
    if not error:
        return [f"{coefficient:.5g}", "-", "-", "-", odds_ratio(coefficient), "-", "-"]
    z = coefficient / error
    p = erfc(abs(z) / sqrt(2))
    return [
        f"{coefficient:.5g}",
        f"{error:.4g}",
        f"{z:.2f}",
        f"{p:.3g}" if p >= 2e-16 else "<2e-16",
    ] + [odds_ratio(coefficient + side * Z_95 * error) for side in (0, -1, 1)]


def heading(fit: Fit) -> "list[str]":
    """For named rows: what is modelled, from which columns, and what was left out."""
    if not fit.source or not (fit.source.encoding.named or fit.source.remarks):
        return []
    encoding, classes = fit.source.encoding, [str(label) for label in fit.classes]
    used = [s.name + (f" (against {s.levels[0]})" if s.levels else "") for s in encoding.inputs]
    target = encoding.target or "y"
    facts = [
        f"Model: P({target} = {classes[1]})"
        if len(classes) == 2
        else f"Model: {target} is one of {', '.join(classes)}",
        "Columns used: " + ", ".join(used),
    ]
    return [line for fact in facts + fit.source.remarks for line in wrap(fact)] + [""]


def summarize(fit: Fit, options: Options) -> str:
    names = fit.feature_names
    weights = [[b] + w for b, w in zip(fit.intercept, fit.coef)]
    if len(weights) > 1:
        weights = [[v - first for v, first in zip(row, weights[0])] for row in weights[1:]]

    lines = heading(fit)
    for label, row, errors in zip(fit.classes[1:], weights, fit.std_err):
        rows = [HEADER]
        if options.fit_intercept:
            rows.append(["(intercept)"] + cells(row[0], errors[0]))
        for j, name in enumerate(names):
            redundant = j in fit.redundant
            rows.append(
                [name] + (["not estimable"] if redundant else cells(row[j + 1], errors[j + 1]))
            )
        lines += [f"Log odds of {label} against {fit.classes[0]}"] + table(rows) + [""]

    m, counts, fitted = sum(fit.class_counts), fit.class_counts, fit.log_likelihood
    # The null model knows only each class's share of the rows; without an intercept, not even that.
    null = sum([c * log(c / m if options.fit_intercept else 1 / len(counts)) for c in counts])
    parameters = len(weights) * (int(options.fit_intercept) + len(names) - len(fit.redundant))
    lines.append(
        f"Rows: {m}   Log-likelihood: {fitted:.3f}   AIC: {2 * parameters - 2 * fitted:.3f}   "
        f"McFadden's R^2: {1 - fitted / null:.4f}"
    )
    notes = write_notes(fit, options)[len(fit.source.remarks) if fit.source else 0 :]
    if fit.penalized:
        notes.append(f"Penalised terms (l2={options.l2 or 1:g}) have no standard errors.")
    for note in notes:
        lines += wrap("Note: " + note)
    return unquoted("\n".join(lines))
