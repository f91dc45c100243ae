"""A model as the source of a stand-alone predictor.

It is written out from the model's encoding: its table of spellings, its fills and its terms.
Names and labels enter the source only through `repr`, so they stay data.
"""

from ..data.encoding import Encoding, Input
from ..data.levels import level_table
from .records import Fit
from .scoring import encoding_of

TOP = '''\
"""A logistic regression from logreg_pure. A row has one value for each of FEATURES."""

from math import exp, isfinite

FEATURES = {features!r}
CLASSES = {classes!r}
'''

LEVELS = '''

def level(value, j, fill):
    """The place of a value among the levels of column j."""
    text = str(value).strip()
    for form in text, value, text.lower().rstrip("."):
        if form in LEVELS[j]:
            return LEVELS[j][form]
    if fill is None:
        raise ValueError("unseen level of " + FEATURES[j] + ": " + repr(value))
    return fill
'''

SCORES = '''

def predict_proba(row):
    """The probability of each of CLASSES."""
    try:
        [{names}] = row
    except ValueError:
        raise ValueError("a row needs {width} values, not " + str(len(row)))
'''

WORD_SCORES = '''

def predict_proba(row):
    """The probability of each of CLASSES. A row is a dict, with any counts of WORDS too."""
    [{names}] = [row[name] for name in FEATURES]
    counts = [(WORDS[word], count) for word, count in row.items() if word in WORDS]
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
    encoding = encoding_of(fit)
    inputs, two = encoding.inputs, len(fit.classes) == 2
    tables = {j: level_table(s.levels, s.spellings) for j, s in enumerate(inputs) if s.levels}
    source = TOP.format(features=[spec.name for spec in inputs], classes=fit.classes)
    if two:
        source += f"THRESHOLD = {threshold!r}\n"
    if tables:
        source += f"LEVELS = {tables!r}\n" + LEVELS
    names = ", ".join([f"x{j}" for j in range(len(inputs))])
    if encoding.words is None:
        source += SCORES.format(width=len(inputs), names=names)
    else:
        source += word_table(fit, encoding) + WORD_SCORES.format(names=names)

    lines = [line for j, spec in enumerate(inputs) for line in reading(j, spec)]
    lines += [] if two else ["scores = []"]
    terms = [product(encoding, term) for term in encoding.terms]
    for k, (weights, intercept) in enumerate(zip(fit.coef, fit.intercept)):
        lines.append(f"z = {float(intercept)!r}")
        for weight, term, name in zip(weights, terms, fit.feature_names):
            lines.append(f"z += {float(weight)!r} * {term}  # {name!r}")
        if encoding.words:
            lines.append(f"z += sum([weights[{k}] * count for weights, count in counts])")
        lines += [] if two else ["scores.append(z)"]
    source += "".join(["    " + line + "\n" for line in lines])
    return source + (TWO_CLASSES if two else MORE_CLASSES)


def word_table(fit: Fit, encoding: Encoding) -> str:
    """Each word's weight in each class."""
    lines = ["WORDS = {}\n"]
    for j in range(len(encoding.terms), len(fit.feature_names)):
        lines.append(f"WORDS[{fit.feature_names[j]!r}] = {[float(w[j]) for w in fit.coef]!r}\n")
    return "".join(lines)


def reading(j: int, spec: Input) -> "list[str]":
    """The lines that turn the cell xⱼ into a number, or into the place of its level."""
    if spec.levels:
        return [f"x{j} = level(x{j}, {j}, {spec.fill!r})"]
    if spec.fill is None and not spec.declared:
        return []
    fill = 'float("nan")' if spec.fill is None else repr(spec.fill)
    return [f"if x{j} != x{j} or x{j} in {[None] + spec.declared!r}:", f"    x{j} = {fill}"]


def product(encoding: Encoding, term: "list[list[int]]") -> str:
    def factor(j: int, k: int) -> str:
        if encoding.inputs[j].levels:
            return f"(x{j} == {k})"
        return f"x{j}" if k == 1 else f"float(x{j}) ** {k}"

    return " * ".join([factor(j, k) for j, k in term])
