"""The usual mistakes. Each exercise is written here with switches that make it go wrong.

A student has likely made a mistake if, with that switch on, this file gives all of their answers.
"""

from math import exp, log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Slips = tuple[str, ...]

# In the order of the exercises. Where two fit, the later is likelier: the earlier has been tested.
WORDS = [
    ("exp sign", "The sign is flipped inside exp: the formula has exp(-z)."),
    ("brackets", "The brackets are missing: all of (1 + exp(-z)) is the divisor."),
    ("minus", "The divisor is 1 + exp(-z), with a plus."),
    ("no b", "You have forgotten b: the score is w . x + b."),
    ("minus b", "The score adds b; yours takes it away."),
    ("b each", "b is added once for every feature. Add it once to the whole score."),
    ("one feature", "Only the last feature counts. Add up the products with +=, not =."),
    ("two features", "Only two features count. Use all of w, however long it is."),
    ("running", "The score runs on from one row to the next. Start it afresh for each row."),
    ("no sigmoid", "The score is used where its probability belongs: pass it through sigmoid."),
    ("twice", "The sigmoid is taken twice. What predict_proba gives is a probability already."),
    ("rounded p", "The predicted label, 0 or 1, is used where the probability p belongs."),
    ("strict", "A probability of exactly 0.5 counts as 1: use >=, not > (nor round)."),
    ("reversed", "The labels are the wrong way round: 1 is for p >= 0.5."),
    ("no threshold", "These are the probabilities. Turn each into 0 or 1."),
    ("no mean", "There is no 1/m: divide the sum by the number of rows."),
    ("mean by n", "The sum is divided by the number of features. m is the number of rows."),
    ("halved", "The sum is divided by 2m, as for squared error. Divide by m."),
    ("last row", "Only the last row counts. Add up the rows with +=, not =."),
    ("first row", "Only the first row counts. Is your return inside the loop?"),
    ("mean each", "The division by m is inside the loop. Do it once, at the end."),
    ("cost sign", "The sign is flipped: the formula starts with a minus, and a cost is positive."),
    ("log10", "That is the wrong logarithm, to base 10. Use the natural one, math.log."),
    ("log2", "That is the wrong logarithm, to base 2. Use the natural one, math.log."),
    ("only 1s", "Rows with y = 0 add nothing. Their loss is -log(1 - p)."),
    ("second sign", "The sign is flipped for rows with y = 0: the minus applies to both terms."),
    ("swapped", "The two logs are swapped: log(p) goes with y, and log(1 - p) with 1 - y."),
    ("bare 1 - y", "The brackets around (1 - y) are missing."),
    ("squared", "This is the squared error, not the log loss."),
    ("error sign", "The sign is flipped: the error is p - y, not y - p."),
    ("db no mean", "db has no 1/m: divide it by the number of rows, as you do dw."),
    ("dw no mean", "dw has no 1/m: divide it by the number of rows, as you do db."),
    ("no x", "dw[j] lacks its x[j]: multiply each row's error by that row's feature j."),
    ("extra slope", "The error has an extra p * (1 - p). In log loss, that factor cancels."),
    ("db each", "db gains each error once for every feature. Add it outside the loop over j."),
    ("no db", "db is 0. It is the mean of the errors."),
    ("uphill", "The sign is flipped, so the steps go uphill: subtract alpha times the gradient."),
    ("no alpha", "The step lacks alpha."),
    ("b no alpha", "The step for b lacks alpha."),
    ("b stays", "b is never updated."),
    ("b from new w", "b is updated from the new w. Take one gradient, then update both from it."),
    ("w from new b", "w is updated from the new b. Take one gradient, then update both from it."),
    ("w stays", "The new weights never become w, so each step starts from the first w again."),
    ("stale", "The gradient is always that of the first w and b. Take it afresh at each step."),
    ("one step", "Only one step is taken. Is your return inside the loop?"),
    ("one short", "One step too few is taken. range(num_iters) gives them all."),
    ("one over", "One step too many is taken."),
    ("from zeros", "The steps start from zeros. Start from the w and b that you are given."),
    ("intercept", "The intercept is penalised. The penalty is on w alone: leave b out of it."),
    ("no penalty", "There is no penalty: this is the answer for l2 = 0."),
    ("penalty no m", "The penalty has no 1/m."),
    ("penalty times m", "The penalty is multiplied by m. Write l2 / (2 * m), with the brackets."),
    ("penalty by n", "The penalty is divided by the number of features. m is the number of rows."),
    ("penalty twice", "The penalty is twice too large: see where the formula has a 2."),
    ("penalty half", "The penalty is half of what it should be: see where the formula has a 2."),
    ("twelve", "You have typed the number 12. The argument is l2, with the letter L."),
    ("penalty sign", "The sign of the penalty is flipped: add it."),
    ("first weight", "w[0] is not penalised. Here b is the intercept, so all of w is."),
    ("no squares", "The penalty adds up the weights. It should add up their squares."),
    ("square of sum", "The penalty squares the sum of the weights. Square each one first."),
    ("no exp", "The scores are divided by their sum. Take exp of each first."),
    ("no total", "The exps are not divided by their sum, so they do not add up to 1."),
    ("each sigmoid", "This is the sigmoid of each score. Softmax divides by the sum over all."),
    ("softmax sign", "The sign is flipped: softmax has exp(z), with no minus."),
]


def choice(slips: "Slips", right: "Any", wrong: "dict[str, Any]") -> "Any":
    """The right value, or the wrong one for a slip that is switched on."""
    return ([wrong[slip] for slip in slips if slip in wrong] + [right])[0]


def sigmoid(slips: "Slips", z: float) -> float:
    e = exp(z if "exp sign" in slips else -z)
    divisor: float = choice(slips, 1 + e, {"brackets": 1 / (1 + e), "minus": 1 - e})
    return 1 / divisor


def predict_proba(slips: "Slips", X: "Any", w: "Any", b: float) -> "list[float]":
    b = choice(slips, b, {"no b": 0, "minus b": -b, "b each": b * len(w)})
    answers, total = [], 0.0
    for x in X:
        terms = [wj * xj for wj, xj in zip(w, x)]
        terms = choice(slips, terms, {"one feature": terms[-1:], "two features": terms[:2]})
        total = sum(terms, total if "running" in slips else 0.0)
        p = sigmoid(slips, total + b)
        wrong = {"no sigmoid": total + b, "twice": sigmoid((), p), "rounded p": int(p >= 0.5)}
        answers.append(choice(slips, p, wrong))
    return answers


def predict(slips: "Slips", X: "Any", w: "Any", b: float) -> "list[float]":
    return [
        choice(slips, p >= 0.5, {"strict": p > 0.5, "reversed": p < 0.5, "no threshold": p})
        for p in predict_proba(slips, X, w, b)
    ]


def mean(slips: "Slips", terms: "list[float]", n: int) -> float:
    m = len(terms)
    terms = choice(slips, terms, {"last row": terms[-1:], "first row": terms[:1]})
    if "mean each" in slips:
        terms = [term / m**i for i, term in enumerate(reversed(terms))]
    divisor: int = choice(slips, m, {"no mean": 1, "mean by n": n, "halved": 2 * m})
    return sum(terms) / divisor


def cost(slips: "Slips", X: "Any", y: "Any", w: "Any", b: float) -> float:
    losses = []
    for p, label in zip(predict_proba(slips, X, w, b), y):
        loss = -log(p if (label == 1) != ("swapped" in slips) else 1 - p)
        loss *= 1 if label else choice(slips, 1, {"only 1s": 0, "second sign": -1})
        if "bare 1 - y" in slips:
            loss = label * (log(1 - p) - log(p)) - 1
        losses.append(choice(slips, loss, {"squared": (p - label) ** 2}))
    unit: float = choice(slips, 1, {"log10": log(10), "log2": log(2)})
    return mean(slips, losses, len(w)) / unit * (-1 if "cost sign" in slips else 1)


def gradient(slips: "Slips", X: "Any", y: "Any", w: "Any", b: float) -> "Any":
    errors = [
        (p - label) * choice(slips, 1, {"error sign": -1, "extra slope": p * (1 - p)})
        for p, label in zip(predict_proba(slips, X, w, b), y)
    ]
    m, n = len(X), len(w)
    dw = [
        mean(slips, [e * (1 if "no x" in slips else x[j]) for e, x in zip(errors, X)], n)
        * (m if "dw no mean" in slips else 1)
        for j in range(n)
    ]
    factor = choice(slips, 1, {"db no mean": m, "no db": 0, "db each": n})
    return dw, factor * mean(slips, errors, n)


def gradient_descent(
    slips: "Slips", X: "Any", y: "Any", w: "Any", b: float, alpha: float, steps: int
) -> "Any":
    rate = choice(slips, alpha, {"uphill": -alpha, "no alpha": 1})
    b_rate = choice(slips, rate, {"b no alpha": 1, "b stays": 0})
    start = w, b = choice(slips, (w, b), {"from zeros": ([0] * len(w), 0)})
    steps = choice(slips, steps, {"one step": 1, "one short": steps - 1, "one over": steps + 1})
    for _ in range(steps):
        w = start[0] if "w stays" in slips else w
        dw, db = gradient(slips, X, y, *(start if "stale" in slips else (w, b)))
        if "w from new b" in slips:
            dw, _ = gradient(slips, X, y, w, b - rate * db)
        w = [wj - rate * slope for wj, slope in zip(w, dw)]
        if "b from new w" in slips:
            _, db = gradient(slips, X, y, w, b)
        b -= b_rate * db
    return w, b


def penalty(slips: "Slips", m: int, w: "Any", b: float, l2: float) -> "tuple[float, list[float]]":
    """(its strength, the weights and then the intercept as it sees them)."""
    divisors = {"penalty no m": 1, "penalty times m": 1 / m, "penalty by n": len(w)}
    factors = {"no penalty": 0, "penalty twice": 2, "penalty half": 0.5, "penalty sign": -1}
    strength = choice(slips, l2, {"twelve": 12}) / choice(slips, m, divisors)
    first, last = choice(slips, w[0], {"first weight": 0}), choice(slips, 0, {"intercept": b})
    return strength * choice(slips, 1, factors), [first] + w[1:] + [last]


def cost_l2(slips: "Slips", X: "Any", y: "Any", w: "Any", b: float, l2: float) -> float:
    strength, seen = penalty(slips, len(X), w, b, l2)
    wrong = {"no squares": sum(seen), "square of sum": sum(seen) ** 2}
    size: float = choice(slips, sum([v * v for v in seen]), wrong)
    return cost(slips, X, y, w, b) + strength * size / 2


def gradient_l2(slips: "Slips", X: "Any", y: "Any", w: "Any", b: float, l2: float) -> "Any":
    (dw, db), (strength, seen) = gradient(slips, X, y, w, b), penalty(slips, len(X), w, b, l2)
    return [slope + strength * wj for slope, wj in zip(dw, seen)], db + strength * seen[-1]


def softmax(slips: "Slips", z: "list[float]") -> "list[float]":
    exps = []
    for v in z:
        wrong = {"no exp": v, "softmax sign": exp(-v), "each sigmoid": 1 / (1 + exp(-v))}
        exps.append(choice(slips, exp(v), wrong))
    return [v / (1 if "no total" in slips or "each sigmoid" in slips else sum(exps)) for v in exps]
