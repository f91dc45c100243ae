"""Does logreg_pure give the right answers on this interpreter? Needs no pytest.

On a computer, from the top of a clone:   PYTHONPATH=. python3 tests/conformance.py
                                          MICROPYPATH=. micropython tests/conformance.py
On a board, with the package installed:   mpremote run tests/conformance.py

It writes one file in the current folder, and removes it. Two warnings are expected.
"""

import gc
import math
import os
import sys

import logreg_pure as lp

EPSILON = 1.0
while 1.0 + EPSILON / 2 > 1.0:
    EPSILON /= 2

X = [[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]]
y = [0, 0, 0, 1, 1, 1]
# A 2 by 2 table, for which the fit has a closed form: 3 of 10 against 8 of 12.
TABLE_X, TABLE_Y = [[0]] * 10 + [[1]] * 12, [1] * 3 + [0] * 7 + [1] * 8 + [0] * 4


def equal(got, wanted):
    if got != wanted:
        raise AssertionError(f"got {got!r}, wanted {wanted!r}")


def close(got, wanted, tolerance=100 * EPSILON):
    equal(len(got), len(wanted))
    for a, b in zip(got, wanted):
        if not abs(a - b) <= tolerance * abs(b):
            raise AssertionError(f"got {a!r}, wanted {b!r}")


def refuses(words, function, *arguments):
    try:
        function(*arguments)
    except ValueError as error:
        equal(words if words in str(error) else str(error), words)
    else:
        raise AssertionError("no error about: " + words)


def formulas():
    costs = [lp.cost(X, y, [1, 1], -3), lp.cost(X, y, [1, 1], -4), lp.cost(X, y, [100, 100], 0)]
    close(costs, [0.36686678640551745, 0.5036808636748461, 100])
    close([lp.sigmoid(-10), lp.loss(30, 1)], [4.5397868702434395e-05, 9.357622968839737e-14])
    equal([lp.sigmoid(1000), lp.sigmoid(-1000) < 1e-30, lp.loss(-1000, 1)], [1, True, 1000])
    equal(math.isnan(lp.sigmoid(float("nan"))), True)
    equal(lp.predict(X, [1, 1], -3), y)
    equal(repr(lp.Vector([1, 2]) @ [3, 4]), "11.0")
    equal([1, 2] + lp.Vector([3, 4]), lp.Vector([4, 6]))


def descents():
    w, b, history = lp.gradient_descent(X, y, [0, 0], 0, 0.9, 10000, record_every=9000)
    wanted = [8.213130327503041, 8.012250299741948, -22.305241709195236]
    close([w[0], w[1], b], wanted, 10000 * EPSILON)  # a rounding for each step
    close(history, [0.6509898706978229, 0.0020952495092537446], 50000 * EPSILON)
    w, b, _ = lp.stochastic_descent(
        X, y, [0, 0], 0, 0.001, 1000, fit_intercept=False, record_every=0
    )
    close(w, [0.2972193792744563, 0.08830426177622792], 6000 * EPSILON)


def newton():
    model = lp.LogisticRegression().fit(TABLE_X, TABLE_Y)
    equal([model.converged_, model.separated_], [True, False])
    close(model.intercept_ + model.coef_[0], [math.log(3 / 7), math.log(14 / 3)])
    variances = [1 / 3 + 1 / 7, 1 / 3 + 1 / 7 + 1 / 8 + 1 / 4]
    close([error**2 for error in model.std_err_[0]], variances, 2 * math.sqrt(EPSILON))
    equal("AIC: 31.494" in model.summary(), True)
    outlier = lp.LogisticRegression().fit(TABLE_X + [[1e6]], TABLE_Y + [1])
    close(outlier.coef_[0], [math.log(14 / 3)], math.sqrt(EPSILON))


def softmax():
    model = lp.LogisticRegression().fit([[0]] * 6 + [[1]] * 8, list("abbcccaaaabbcc"))
    first, second, far = model.predict_proba([[0], [1], [1000]])
    close(first + second + far[:1], [1 / 6, 2 / 6, 3 / 6, 4 / 8, 2 / 8, 2 / 8, 1])
    close([lp.metrics.log_loss(["c"], [first], model.classes_)], [math.log(2)])


def separation():
    model = lp.LogisticRegression().fit(X, y)
    equal([model.separated_, model.converged_, model.predict(X)], [True, True, y])
    refuses("separated", lp.LogisticRegression(l2=0).fit, X, y)
    rows = [[x, 0, 3 * x + 1] for (x,) in TABLE_X] + [[1, 1, 4]]  # a rare level, and a twin
    model = lp.LogisticRegression().fit(rows, TABLE_Y + [1])
    equal([model.penalized_, model.redundant_], [[1], [2]])


def many_rows():
    rows, labels = TABLE_X * 24, TABLE_Y * 24  # more than CircuitPython can pass as arguments
    close(lp.gradient(rows, labels, [0], 0)[0], [-2 / 22])
    model = lp.LogisticRegression().fit(rows, labels)
    close(model.coef_[0] + [model.score(rows, labels)], [math.log(14 / 3), 15 / 22], 1000 * EPSILON)


def going_on():
    model = lp.LogisticRegression().fit(TABLE_X, TABLE_Y)
    model.partial_fit(TABLE_X, TABLE_Y)  # The same rows again call for the same weights.
    close(model.coef_[0], [math.log(14 / 3)])
    for _ in range(10):
        model.partial_fit(TABLE_X, [1 - label for label in TABLE_Y], memory=44)
    equal(model.predict([[0], [1]]), [1, 0])


def named_rows():
    rows = [{"arm": "ab"[x], "cured": k, "n": n} for x, k, n in [(0, 3, 10), (1, 8, 12)]]
    model = lp.LogisticRegression().fit(rows, "cured", trials="n")
    close(model.predict_proba([{"arm": "b"}])[0], [1 / 3, 2 / 3])
    close([model.wald_test("arm").p], [0.09498300828709923], 100 * math.sqrt(EPSILON))


def metrics():
    equal(tuple(lp.metrics.confusion([0, 0, 1, 1], [0, 1, 1, 1])), (2, 1, 0, 1))
    equal(lp.metrics.roc_auc([0, 0, 1, 1], [1, 6, 6, 9]), 0.875)
    equal(lp.metrics.threshold_for_precision([0, 1, 0, 1, 1], [1, 3, 5, 8, 9], 0.95), 8)


def seeded_split():
    held = lp.metrics.train_test_split(range(20), [0] * 12 + [1] * 8, 0.25, 7)[1]
    equal(held, [0, 2, 9, 15, 19])  # from a separate implementation of the generator


def export():
    predictor = {}
    exec(lp.LogisticRegression().fit(TABLE_X, TABLE_Y).to_python(), predictor)
    close(predictor["predict_proba"]([1]), [1 / 3, 2 / 3])
    equal(predictor["predict"]([-1000]), 0)


def bad_input():
    refuses("no rows", lp.predict, [], [1], 0)
    refuses("list of rows", lp.predict, [1, 2], [1], 0)
    refuses("X[1] has 2", lp.predict, [[1], [1, 2]], [1], 0)
    for cell in None, "1", float("nan"), float("inf"):
        refuses("X[1][0]", lp.predict, [[1], [cell]], [1], 0)
    refuses("y[0]", lp.cost, [[1]], [-1], [1], 0)
    refuses("finite", lambda: lp.gradient_descent(X, y, [0, 0], 0, 1e30, 20, l2=1))
    refuses("one class", lp.LogisticRegression().fit, X, [1] * 6)
    refuses("continuous", lp.LogisticRegression().fit, [[1], [2]], [0, 0.5])


def save_and_load():
    path = "conformance-model.json"
    model = lp.LogisticRegression().fit(TABLE_X, [label == 1 for label in TABLE_Y], ["größe"])
    try:
        model.save(path)
        model.save(path)  # over the first
        loaded = lp.LogisticRegression.load(path)
        close(loaded.predict_proba([[1]])[0], model.predict_proba([[1]])[0], 8 * EPSILON)
        equal([repr(loaded.classes_), loaded.feature_names_], ["[False, True]", ["größe"]])
        with open(path, "w") as file:
            file.write('{"format": "logreg_pure", "coef": [[1')
        refuses("cannot load", lp.LogisticRegression.load, path)
    finally:
        os.remove(path)


def start_afresh():
    """Forget the parts that earlier checks loaded: a board has no room for them all at once."""
    global lp
    for name in [name for name in sys.modules if name.startswith("logreg_pure")]:
        del sys.modules[name]
    lp = None
    gc.collect()
    lp = __import__("logreg_pure")


def main():
    checks = [
        formulas,
        descents,
        newton,
        softmax,
        separation,
        many_rows,
        going_on,
        named_rows,
        metrics,
        seeded_split,
        export,
        bad_input,
    ]
    try:
        __import__("json")
        checks.append(save_and_load)
    except ImportError:
        print("skip save_and_load: there is no json module")
    for check in checks:
        start_afresh()
        check()
        print("ok", check.__name__)
    print(f"All {len(checks)} checks hold on {sys.implementation.name}, epsilon {EPSILON:.1e}")


if __name__ == "__main__":
    main()
