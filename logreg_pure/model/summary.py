"""The report that `summary()` returns."""

from math import exp, floor, log

from .._support.compat import EPSILON, unquoted
from .._support.special import chi_square_tail
from .._support.text import table, wrap
from .inference import (
    Test,
    chi_square_test,
    factors,
    family,
    is_maximum_likelihood,
    parameters,
    wald_test,
)
from .notes import write_notes
from .records import Fit, Options, contrasts, null_loss

Z_95 = 1.959963984540054  # 95% of a normal distribution lies within this many deviations
HEADER = ["", "coef", "std err", "z", "p", "odds ratio", "95% low", "95% high"]
LONG = 60  # A fit with more weights than this, all penalised, shows only the strongest.


def summarize(fit: Fit, options: Options) -> str:
    is_long = not fit.directions and fit.l2 and len(fit.std_err) * len(fit.feature_names) > LONG
    body = strongest(fit) if is_long else tables(fit, options)
    notes = write_notes(fit, options)[len(fit.source.remarks) if fit.source else 0 :]
    footnotes = [line for note in notes + caveats(fit, options) for line in wrap("Note: " + note)]
    return unquoted("\n".join(heading(fit) + body + quality(fit, options) + footnotes))


def heading(fit: Fit) -> "list[str]":
    """For named rows: what is modelled, from which columns, and what was left out."""
    if not fit.source or not (fit.source.encoding.named or fit.source.remarks):
        return []
    encoding, classes = fit.source.encoding, [str(label) for label in fit.classes]
    target, trials = encoding.target or "y", encoding.trials
    model = f"{target} is one of {', '.join(classes)}"
    if trials:
        out_of = " + ".join(trials) if isinstance(trials, list) else trials
        model = f"P(1), a success, where {target} counts the successes out of {out_of}"
    elif len(classes) == 2:
        model = f"P({target} = {classes[1]})"
    if encoding.weight_column:
        model += f", with each row counted {encoding.weight_column} times"
    used = [s.name + (f" (against {s.levels[0]})" if s.levels else "") for s in encoding.inputs]
    if len(used) > LONG:
        used = used[:5] + [f"and {len(used) - 5:,} more"]
    if encoding.words:
        used.append(f"the counts of {len(encoding.words):,} words")
    facts = ["Model: " + model, "Columns used: " + ", ".join(used)] + fit.source.remarks
    return [line for fact in facts for line in wrap(fact)] + [""]


def tables(fit: Fit, options: Options) -> "list[str]":
    lines = []
    for label, row, errors in zip(fit.classes[1:], contrasts(fit), fit.std_err):
        rows = [HEADER]
        if options.fit_intercept:
            rows.append(["(intercept)"] + cells(row[0], errors[0]))
        for j, name in enumerate(fit.feature_names):
            numbers = ["not estimable"] if j in fit.redundant else cells(row[j + 1], errors[j + 1])
            rows.append([name] + numbers)
        lines += [f"Log odds of {label} against {fit.classes[0]}"] + table(rows) + [""]
    if any(map(any, fit.std_err)):
        lines.insert(-1, "The 95% interval is Wald's, and is for the odds ratio.")
    return lines


def cells(weight: float, error: "float | None") -> "list[str]":
    """One term's numbers, with Wald's test and interval if it has a standard error."""
    if not error:
        return [f"{weight:.5g}", "-", "-", "-", odds_ratio(weight, abs(weight)), "-", "-"]
    z = weight / error
    ratios = [odds_ratio(weight + side * Z_95 * error, error) for side in (0, -1, 1)]
    return [
        f"{weight:.5g}",
        f"{error:.4g}",
        f"{z:.2f}",
        p_value(chi_square_tail(z * z, 1)),
    ] + ratios


def p_value(p: float) -> str:
    return f"{p:.3g}" if p >= 2e-16 else "<2e-16"


def odds_ratio(weight: float, detail: float) -> str:
    """exp(weight), with enough digits to show a change of `detail` in the weight."""
    if abs(weight) > 69.1:  # `exp` would soon overflow in single precision
        return ">1e+30" if weight > 0 else "<1e-30"
    if 0 < detail < max(1e-8, 1000 * EPSILON) and abs(weight) < 1e-3:
        return f"1{weight:+.3g}"
    digits = 2 - floor(log(detail) / log(10)) if detail else 0
    return "{:.{}g}".format(exp(weight), min(max(4, digits), 12))


def strongest(fit: Fit) -> "list[str]":
    """The terms that most favour each class. Strength is judged as the penalty judges it."""
    names, two = fit.feature_names, len(fit.classes) == 2
    rows = [[-w for w in fit.coef[0]], fit.coef[0]] if two else fit.coef
    per = ", per standard deviation" if fit.spreads else ""
    lines = [f"The strongest of {len(names):,} terms for each class{per} (coef_ has them all)"]
    for label, row in zip(fit.classes, rows):
        strengths = [w * s for w, s in zip(row, fit.spreads or [1.0] * len(row))]
        ranked = sorted([(-w, j) for j, w in enumerate(strengths) if w > 0])[: 12 if two else 5]
        lines += wrap(f"{label}: " + ", ".join([f"{names[j]} ({-w:.3g})" for w, j in ranked]))
    return lines + [""]


def quality(fit: Fit, options: Options) -> "list[str]":
    """How good the fit is as a whole, and the tests of more than one weight."""
    rows = sum(fit.class_counts)
    lines = [f"Cases: {rows:.10g}"]
    if fit.deviance is None or fit.null_deviance is None or fit.log_loss is None:
        return lines
    r_squared = 1 - rows * fit.log_loss / null_loss(fit.class_counts, options.fit_intercept)
    lines[0] += f"   Log-likelihood: {fit.log_likelihood:.3f}   AIC: {fit.aic:.3f}"
    lines[0] += f"   McFadden's R^2: {r_squared:.4f}"
    lines.append(f"Deviance: {fit.deviance:.3f}   Null deviance: {fit.null_deviance:.3f}")
    df = parameters(fit) - (len(fit.std_err) if options.fit_intercept else 0)
    if is_maximum_likelihood(fit) and df:
        test = chi_square_test(fit.null_deviance - fit.deviance, df)
        lines.append("Against the null model: likelihood ratio " + worded(test))
    if not fit.directions:
        return lines
    names = [family(term) if 0 in term.values() else "" for term in factors(fit)]
    for first, name in enumerate(names):
        terms = [j for j, other in enumerate(names) if other == name] if name else []
        tested = [j for j in terms if j not in fit.redundant]
        if (
            terms[1:]
            and terms[0] == first
            and tested
            and all(fit.directions[j + 1] for j in tested)
        ):
            lines.append(f"All of {name}: Wald " + worded(wald_test(fit, terms)))
    return lines


def worded(test: Test) -> str:
    p = p_value(test.p)
    return f"{test.statistic:.3f} on {test.df} df, p " + ("< " + p[1:] if p[0] == "<" else "= " + p)


def caveats(fit: Fit, options: Options) -> "list[str]":
    notes = []
    if fit.l2:
        notes.append(f"Penalised terms (l2={fit.l2:g}) have no standard errors or tests.")
    if options.l2 and fit.spreads:
        notes[-1] += (
            " The penalty acted on standardised columns. For a textbook's lambda, on the columns "
            "as they are, pass --no-standardize (in Python, standardize=False)."
        )
    if fit.log_loss is None:
        notes.append("After partial_fit there are no standard errors or tests.")
    if options.class_weight:
        notes.append(
            "The classes are reweighted, so the probabilities are not those of the data, and "
            "there are no standard errors or tests."
        )
    return notes
