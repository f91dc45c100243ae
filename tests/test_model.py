"""LogisticRegression: reference answers, invariances, hard data and bad input."""

import math
import random
import warnings
from contextlib import nullcontext

import pytest
from helpers import SIX_X, SIX_Y, each_case, flat, load_case, needs_data, problem
from pytest import approx

from logreg_pure import LogisticRegression, gradient

# A 2 by 2 table, for which everything has a closed form: 3 of 10 against 8 of 12.
TABLE_X, TABLE_Y = [[0]] * 10 + [[1]] * 12, [1] * 3 + [0] * 7 + [1] * 8 + [0] * 4


def fit(X, y, note=None, **options):
    """A fit that warns exactly once if a note is expected, and otherwise not at all."""
    with pytest.warns(UserWarning, match=note) if note else nullcontext([0]) as caught:
        model = LogisticRegression(**options).fit(X, y)
    assert len(caught) == 1 and bool(model.notes_) == bool(note)
    return model


def weights(model):
    return model.intercept_ + flat(model.coef_)


def expected(answer):
    return approx(answer["intercept"] + flat(answer["coef"]), rel=1e-6, abs=0)


@needs_data
@each_case
def test_reference_answers(case):
    X, y = load_case(case["id"])
    model, answer = fit(X, y, "separated" if case["separated"] else None), case["default"]
    assert model.converged_ and model.separated_ == case["separated"]
    assert weights(model) == expected(answer)
    assert -model.log_likelihood_ / case["rows"] == approx(answer["log_loss"], rel=1e-6)
    if case["separated"]:
        assert set(flat(model.std_err_)) == {None}
    else:
        errors = answer.get("std_err") or flat(answer["contrast_std_err"])
        assert flat(model.std_err_) == approx(errors, rel=1e-6, abs=0)
    assert weights(fit(X, y, l2=1, standardize=False)) == expected(case["l2_1_unstandardized"])


def test_summary_of_a_two_by_two_table():
    model = fit(TABLE_X, TABLE_Y)
    slope, error = math.log(8 / 4 * 7 / 3), math.sqrt(1 / 3 + 1 / 7 + 1 / 8 + 1 / 4)
    assert weights(model) == approx([math.log(3 / 7), slope], rel=1e-12)
    assert model.std_err_[0] == approx([math.sqrt(1 / 3 + 1 / 7), error], rel=1e-7)
    summary = model.summary(["treated"])
    printed = next(line for line in summary.splitlines() if line.startswith("treated")).split()
    interval = [math.exp(slope + side * 1.96 * error) for side in (0, -1, 1)]
    z = slope / error
    wanted = [slope, error, z, math.erfc(z / math.sqrt(2)), *interval]
    assert list(map(float, printed[1:])) == approx(wanted, rel=2e-3)
    fitted = sum(k * math.log(k / n) for k, n in [(3, 10), (7, 10), (8, 12), (4, 12)])
    assert f"Rows: 22   Log-likelihood: {fitted:.3f}   AIC: {4 - 2 * fitted:.3f}" in summary
    assert f"R^2: {1 - fitted / (22 * math.log(0.5)):.4f}" in summary
    assert repr(summary) == summary


def test_softmax_reproduces_the_shares_in_each_group():
    model = fit([[0]] * 6 + [[1]] * 8, list("abbccc" + "aaaabbcc"))
    shares = [1 / 6, 2 / 6, 3 / 6, 4 / 8, 2 / 8, 2 / 8]
    assert flat(model.predict_proba([[0], [1]])) == approx(shares)
    assert model.predict([[0], [1]]) == ["c", "a"]
    assert [sum(flat(model.coef_)), sum(model.intercept_)] == approx([0, 0], abs=1e-12)
    assert "b against a" in model.summary() and "c against a" in model.summary()
    assert sum(model.predict_proba([[1e6]])[0]) == 1


@pytest.mark.filterwarnings("ignore:The data are separated")
@pytest.mark.parametrize("seed", range(40))
def test_predictions_ignore_row_order_units_and_label_names(seed):
    rng = random.Random(seed)
    X, y = problem(seed, m=rng.choice([8, 60, 150]), classes=rng.choice([2, 2, 3]))
    X = [[round(v * 64) / 64 for v in row] for row in X]  # so that a shift loses no digits
    model = LogisticRegression().fit(X, y)
    order = rng.sample(range(len(y)), len(y))
    shift, scale = rng.choice([-1e9, 1e3, 1e9]), rng.choice([1e-9, -3, 1e9])
    moved = [[a + shift, b * scale, c] for a, b, c in X]
    other = LogisticRegression().fit([moved[i] for i in order], ["zyx"[y[i]] for i in order])
    assert other.converged_ and other.separated_ == model.separated_
    assert flat(p[::-1] for p in other.predict_proba(moved)) == approx(
        flat(model.predict_proba(X)), abs=1e-5
    )


@pytest.mark.parametrize("pair", [(0.0, 1.0), (-1, 1), (1, 2), (False, True), ("no", "yes")])
def test_labels_keep_their_type(pair):
    y = [pair[label] for label in TABLE_Y]
    model = fit(TABLE_X, y)
    assert repr(model.classes_) == repr(model.predict([[0], [1]])) == repr(list(pair))
    assert model.score(TABLE_X, y) == 15 / 22
    assert model.decision_function([[1]]) == approx([math.log(2)])


def test_threshold():
    assert fit(TABLE_X, TABLE_Y, threshold=0.8).predict([[0], [1]]) == [0, 0]
    assert fit(TABLE_X, TABLE_Y, threshold=0.2).predict([[0], [1]]) == [1, 1]


@pytest.mark.parametrize("shift", [0, 1e7])
def test_without_an_intercept_a_column_of_ones_is_kept(shift):
    model = fit([[1, x + shift] for (x,) in TABLE_X], TABLE_Y, fit_intercept=False)
    slope = math.log(14 / 3)
    assert weights(model) == approx([0, math.log(3 / 7) - shift * slope, slope])
    assert "intercept" not in model.summary()


# Separation


@pytest.mark.parametrize("solver", ["newton", "gd"])
def test_separated_data_get_a_ridge_on_standardised_columns(solver, capsys):
    model = fit(SIX_X, SIX_Y, "separated.*all columns", solver=solver)
    assert model.separated_ and model.converged_ and model.predict(SIX_X) == SIX_Y
    variances = [2 / 3, 5 / 9]  # the penalty's slope must cancel the loss's
    dw, db = gradient(SIX_X, SIX_Y, model.coef_[0], model.intercept_[0])
    slopes = [d + v * w / 6 for d, v, w in zip(dw, variances, model.coef_[0])]
    assert [*slopes, db] == approx([0, 0, 0], abs=1e-7)
    assert "separated" in model.summary() and capsys.readouterr().out == ""
    with pytest.raises(ValueError, match=r"separated.*l2=0"):
        LogisticRegression(l2=0, solver=solver).fit(SIX_X, SIX_Y)


@pytest.mark.parametrize("seed", range(60))
def test_one_feature_is_separated_exactly_when_the_classes_do_not_overlap(seed):
    rng = random.Random(seed)
    low, high = ([rng.randint(a, a + 5) for _ in range(4)] for a in (0, 3))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model = LogisticRegression().fit([[x] for x in low + high], [0] * 4 + [1] * 4)
    assert model.converged_
    assert model.separated_ == (max(low) <= min(high) or max(high) <= min(low))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("rare", [1, 0], ids=["rare level", "rare baseline"])
def test_only_a_runaway_column_is_penalised(classes, rare):
    X, y = problem(3, m=300, classes=classes)
    rest = fit(X[1:], y[1:])
    model = fit([[*x, rare if i == 0 else 1 - rare] for i, x in enumerate(X)], y, r"to x4\.")
    assert model.separated_ and model.penalized_ == [3]
    assert flat(w[:3] for w in model.coef_) == approx(flat(rest.coef_), abs=2e-3)
    assert model.std_err_[0][1:4] == approx(rest.std_err_[0][1:], rel=1e-2)
    assert model.std_err_[0][4] is None and (model.std_err_[0][0] is None) == (not rare)


@pytest.mark.filterwarnings("ignore:The data are separated")
@pytest.mark.parametrize("solver", ["gd", "sgd"])
def test_descents_also_penalise_only_a_runaway_column(solver):
    X, y = [[x, 0] for (x,) in TABLE_X] + [[1, 1]], [*TABLE_Y, 1]
    newton, model = (LogisticRegression(solver=name).fit(X, y) for name in ("newton", solver))
    assert model.penalized_ == [1] and weights(model) == approx(weights(newton), rel=1e-3)


def test_a_rare_baseline_leaves_the_other_levels_differences_alone():
    X, y = [[1 - x, x] for (x,) in TABLE_X * 20], TABLE_Y * 20
    model = fit([*X, [0, 0]], [*y, 1], "separated")
    assert model.predict_proba([[1, 0], [0, 1]]) == [
        approx([7 / 10, 3 / 10], abs=2e-3),
        approx([4 / 12, 8 / 12], abs=2e-3),
    ]
    assert model.coef_[0][1] - model.coef_[0][0] == approx(math.log(14 / 3), rel=1e-3)


@needs_data
def test_banknote_with_dummies():
    X, y = load_case("banknote")
    plain = fit(X, y)
    one = fit([[*x, i == 0] for i, x in enumerate(X)], y, r"to x5\.")
    assert one.coef_[0][:4] == approx(plain.coef_[0], rel=1e-3)
    assert not fit([[*x, i in (0, 1371)] for i, x in enumerate(X)], y).separated_  # both classes


def test_a_weight_that_floats_cannot_pin_down_is_penalised():
    X, y = [[x, 0] for (x,) in TABLE_X], list(TABLE_Y)
    model = fit([*X, [80, 1], [-120, 5]], [*y, 1, 0], r"to x2\.")
    assert model.converged_ and model.coef_[0][0] == approx(math.log(14 / 3))


@pytest.mark.parametrize("size", [1e3, 1e9, 1e15])
def test_an_outlier_is_not_separation(size):
    model = fit([*TABLE_X, [size]], [*TABLE_Y, 1])
    assert weights(model) == approx([math.log(3 / 7), math.log(14 / 3)])


def test_ill_conditioning_is_neither_separation_nor_redundancy():
    rng = random.Random(0)
    years = [rng.randint(1990, 2020) for _ in range(200)]
    y = [rng.random() < 0.5 + math.sin(t / 4) / 3 for t in years]
    raw = fit([[t, t**2, t**3] for t in years], y)
    centred = fit([[t - 2005, (t - 2005) ** 2, (t - 2005) ** 3] for t in years], y)
    assert raw.coef_[0][2] == approx(centred.coef_[0][2], rel=1e-6)
    assert raw.std_err_[0][3] == approx(centred.std_err_[0][3], rel=1e-6)


def test_more_columns_than_rows():
    X, y = problem(0, m=6, n=12)
    model = fit(X, y, "separated")
    assert model.predict(X) == y and all(model.coef_[0])


# Redundant columns


@pytest.mark.parametrize("solver", ["newton", "gd"])
@pytest.mark.parametrize(
    "extra",
    [
        lambda a, b, d: 7,
        lambda a, b, d: 0.3 if d else 0.1 + 0.2,
        lambda a, b, d: a,
        lambda a, b, d: a + 1e9,
        lambda a, b, d: round(a / 3 - b, 10),
        lambda a, b, d: 1 - d,
    ],
)
def test_a_redundant_column_changes_nothing(extra, solver):
    X, y = problem(5)
    X = [[a, b, c > 0] for a, b, c in X]
    plain = fit(X, y)
    model = fit([[*x, extra(*x)] for x in X], y, r"Redundant.*x4", solver=solver)
    assert model.coef_[0][3] == 0 and not model.separated_
    assert weights(model)[:4] == approx(weights(plain), rel=1e-5)
    assert model.std_err_[0][:4] == approx(plain.std_err_[0])
    assert "not estimable" in model.summary()
    assert plain.summary().splitlines()[-1] in model.summary()  # the same AIC


def test_a_penalty_shares_the_weight_between_twins():
    twins = fit([[x, x] for (x,) in TABLE_X], TABLE_Y, l2=2)
    assert twins.coef_[0] == approx([fit(TABLE_X, TABLE_Y, l2=1).coef_[0][0] / 2] * 2)
    assert twins.std_err_ == [[None] * 3]


# Solvers


@pytest.mark.parametrize("options", [{}, {"l2": 3}, {"fit_intercept": False}])
@pytest.mark.parametrize("solver", ["gd", "sgd"])
def test_descents_agree_with_newton_by_default(solver, options):
    X, y = problem(2, m=150)
    X = [[100 * a + 20, b, c / 50] for a, b, c in X]
    model = fit(X, y, solver=solver, **options)
    assert weights(model) == approx(weights(fit(X, y, **options)), rel=0.02, abs=1e-3)


def test_the_second_articles_weights():
    options = {"alpha": 0.001, "max_iter": 1000, "standardize": False, "fit_intercept": False}
    model = fit(SIX_X, SIX_Y, "stopped short", solver="sgd", **options)
    assert weights(model) == approx([0, 0.2972193792744563, 0.08830426177622792], rel=1e-12)


@pytest.mark.parametrize(
    "options",
    [
        {"max_iter": 1},
        {"solver": "gd", "max_iter": 3},
        {"solver": "gd", "alpha": 1e-12, "max_iter": 50},
        {"solver": "sgd", "alpha": 50, "max_iter": 50},
    ],
)
def test_stopping_short_is_reported_and_withholds_errors(options):
    model = fit(*problem(0), "stopped short", **options)
    assert not model.converged_ and set(model.std_err_[0]) == {None}


def test_callback_hears_a_falling_cost():
    heard = []
    model = LogisticRegression().fit(*problem(0), callback=lambda _, cost: heard.append(cost))
    assert len(heard) == model.n_iter_ and heard[0] > heard[-1]
    assert heard[-1] == approx(-model.log_likelihood_ / 80)


# Bad input


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[1], [2]], [1, 1], "only one class"),
        ([[1], [2]], [0, 0.5], r"y\[1\].*continuous"),
        ([[i] for i in range(31)], range(31), "31 distinct.*continuous"),
        *[([[1], [2]], [0, v], r"y\[1\].*missing") for v in (None, math.nan, " ")],
        ([[1], [2]], [0, "1"], "mix text and numbers"),
        ([[1], [2]], [[0], [1]], r"y\[0\] is \[0\]"),
        ([[1], [2]], [0, 1, 1], "X has 2 rows, but y has 3"),
        ([[1], [2, 3]], [0, 1], r"X\[1\] has 2 values, but X\[0\] has 1"),
        ([[], []], [0, 1], "at least one feature"),
        ([[1] * 1000] * 2, [0, 1], "limit of 1,000"),
        (SIX_X, SIX_Y, "separated"),
    ],
)
def test_a_failed_fit_explains_and_changes_nothing(X, y, message):
    model = fit(TABLE_X, TABLE_Y, l2=0)
    before = repr(vars(model))
    with pytest.raises(ValueError, match=message):
        model.fit(X, y)
    assert repr(vars(model)) == before


@pytest.mark.parametrize(
    "options",
    [
        {"l2": -1},
        {"solver": "x"},
        {"threshold": 2},
        {"alpha": 0},
        {"max_iter": 0},
        {"standardize": "no"},
    ],
)
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        LogisticRegression(**options)


def test_misuse():
    with pytest.raises(ValueError, match="not fitted"):
        LogisticRegression().predict([[1]])
    with pytest.raises(ValueError, match=r"X\[0\] has 2 values, but the weights are for 1"):
        fit(TABLE_X, TABLE_Y).predict([[1, 2]])
    with pytest.raises(ValueError, match="2 names"):
        fit(TABLE_X, TABLE_Y).summary(["a", "b"])
    with pytest.raises(ValueError, match="takes two"):
        fit(*problem(0, classes=3), solver="gd")
