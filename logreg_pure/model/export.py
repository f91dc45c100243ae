"""A model as the source of a stand-alone predictor.

Names and labels enter the source only through `repr`, so they stay data.
"""

from .records import Fit

TOP = '''\
"""A logistic regression from logreg_pure. A row has one value for each of FEATURES."""

from math import exp, isfinite

FEATURES = {features!r}
CLASSES = {classes!r}
'''

LEVELS = '''

def key(value):
    """A level as a number if it is one, and otherwise without case, padding or a period."""
    text = str(value).strip().lower().rstrip(".")
    try:
        return float(text) if any(c.isdigit() for c in text) and "_" not in text else text
    except ValueError:
        return text


def dummies(value, j):
    """0 or 1 for each level of column j after the first."""
    wanted = key(value)
    found = [int(key(level) == wanted) for level in LEVELS[j]]
    if not any(found):
        raise ValueError("unseen level of " + FEATURES[j] + ": " + repr(value))
    return found[1:]
'''

SCORES = '''

def predict_proba(row):
    """The probability of each of CLASSES."""
    try:
        {names} = row
    except ValueError:
        raise ValueError("a row needs {width} values, not " + str(len(row)))
'''

TWO_CLASSES = '''\
    if not isfinite(z):
        raise ValueError("the row has a value that is not finite")
    e = exp(-z if z > 0.0 else z)  # which cannot overflow
    high = 1.0 / (1.0 + e)
    return [e * high, high] if z > 0.0 else [high, e * high]


def predict(row):
    """The row's label."""
    return CLASSES[1] if predict_proba(row)[1] >= THRESHOLD else CLASSES[0]
'''

MORE_CLASSES = '''\
    if not isfinite(sum(scores)):
        raise ValueError("the row has a value that is not finite")
    top = max(scores)
    odds = [exp(z - top) for z in scores]
    total = sum(odds)
    return [value / total for value in odds]


def predict(row):
    """The row's likeliest label."""
    p = predict_proba(row)
    return CLASSES[p.index(max(p))]
'''


def export(fit: Fit, threshold: float) -> str:
    plain = [{"name": name, "levels": None} for name in fit.feature_names]
    columns, two = fit.source["columns"] if fit.source else plain, len(fit.classes) == 2
    levels = {j: column["levels"] for j, column in enumerate(columns) if column["levels"]}
    source = TOP.format(features=[column["name"] for column in columns], classes=fit.classes)
    if two:
        source += f"THRESHOLD = {float(threshold)!r}\n"
    if levels:
        source += f"LEVELS = {levels!r}\n" + LEVELS
    names = [f"x{j}" for j in range(len(columns))]
    source += SCORES.format(width=len(names), names="[" + ", ".join(names) + "]")

    terms = []  # what each weight multiplies
    for j in range(len(columns)):
        if j in levels:
            source += f"    d{j} = dummies(x{j}, {j})\n"
            terms += [f"d{j}[{k}]" for k in range(len(levels[j]) - 1)]
        else:
            terms.append(names[j])
    if not two:
        source += "    scores = []\n"
    for weights, intercept in zip(fit.coef, fit.intercept):
        source += f"    z = {float(intercept)!r}\n"
        for weight, term, name in zip(weights, terms, fit.feature_names):
            source += f"    z += {float(weight)!r} * {term}  # {name!r}\n"
        if not two:
            source += "    scores.append(z)\n"
    return source + (TWO_CLASSES if two else MORE_CLASSES)
