"""Wide fits, sparse columns and word counts, against Newton's method on plain rows."""

import random
import re
from collections import Counter

import pytest
from helpers import DATA, exported, fit, flat, needs_data, problem, weights
from pytest import approx

from logreg_pure import LogisticRegression, newton
from logreg_pure._support.columns import matrix_of
from logreg_pure._support.matrix import Matrix
from logreg_pure.model import optimum

quietly = pytest.mark.filterwarnings("ignore:(The data are separated|There are .* parameters)")


@pytest.fixture
def both_ways(monkeypatch):
    """(Newton's fit, the fit if it were wide, the Hessians that the second took)."""

    def run(X, y, **options):
        narrow, hessians, real = LogisticRegression(**options).fit(X, y), [], newton.loss_hessian
        monkeypatch.setattr(optimum, "WIDE", 0)
        monkeypatch.setattr(newton, "loss_hessian", lambda *a: hessians.append(1) or real(*a))
        return narrow, LogisticRegression(**options).fit(X, y), len(hessians)

    return run


@pytest.mark.parametrize("seed", range(20))
def test_a_sparse_matrix_gives_the_plain_products(seed):
    rng = random.Random(seed)
    shares = [rng.choice([0, 0.1, 0.2, 1]) for _ in range(10)]
    columns = [
        [rng.gauss(0, 1) if rng.random() < share else 0.0 for _ in range(30)] for share in shares
    ]
    w, v = ([rng.gauss(0, 1) for _ in range(size)] for size in (10, 30))
    sparse, plain = matrix_of(columns), Matrix(columns)
    assert type(sparse) is not Matrix and list(sparse.rows()) == list(plain.rows())
    assert sparse.times(w) == approx(plain.times(w))
    assert sparse.transposed_times(v) == approx(plain.transposed_times(v))
    assert flat(sparse.gram(v)) == approx(flat(plain.gram(v)))


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("options", [{}, {"standardize": False}, {"fit_intercept": False}])
def test_a_penalised_wide_fit_needs_no_hessian(both_ways, classes, options):
    X, y = problem(classes, m=200, n=50, classes=classes)
    X = [[5 * x[0] + 1, x[1] / 9, 7, *x[3:]] for x in X]
    narrow, wide, hessians = both_ways(X, y, l2=3, **options)
    assert wide.converged_ and weights(wide) == approx(weights(narrow), abs=1e-6)
    assert hessians == 0 or options.get("fit_intercept") is False


def test_newton_takes_over_where_the_penalty_is_too_weak_for_lbfgs(both_ways):
    X, y = problem(0, m=200, n=1)
    narrow, wide, hessians = both_ways([[x + 9] for (x,) in X], y, l2=1e-6, degree=6)
    assert hessians and wide.converged_ and weights(wide) == approx(weights(narrow))


@pytest.mark.parametrize("classes", [2, 3])
def test_an_unpenalised_wide_fit_needs_one_hessian(both_ways, classes):
    narrow, wide, hessians = both_ways(*problem(1, m=600, n=60, classes=classes))
    assert hessians == 1 and weights(wide) == approx(weights(narrow))
    assert flat(wide.std_err_) == approx(flat(narrow.std_err_))


@quietly
def test_a_separated_wide_fit_learns_so_with_no_hessian(both_ways):
    X, y = problem(2, m=200, n=40, classes=3)
    narrow, wide, hessians = both_ways(X, [3 if x[0] + x[1] > 1.5 else k for x, k in zip(X, y)])
    assert hessians == 0 and wide.separated_ and weights(wide) == approx(weights(narrow), abs=1e-6)
    with pytest.raises(ValueError, match="no curvature"):
        wide.partial_fit(X, y)


@quietly
@pytest.mark.parametrize("rare", [0, 1], ids=["rare baseline", "rare level"])
def test_a_head_start_does_not_hide_a_rare_category(both_ways, rare):
    X, y = problem(3, m=500, n=100)
    X = [[*x, i % 2, 1 - i % 2] if i else [*x, rare, rare] for i, x in enumerate(X)]
    narrow, wide, _ = both_ways(X, y)
    assert wide.separated_ and wide.penalized_ == narrow.penalized_ != list(range(102))
    assert weights(wide) == approx(weights(narrow))


@quietly
def test_a_head_start_finds_classes_that_are_apart_only_in_pairs(both_ways):
    X, _ = problem(4, m=300, n=20)
    narrow, wide, hessians = both_ways(X, [max(range(5), key=x.__getitem__) for x in X])
    assert hessians <= 1 and wide.separated_ and weights(wide) == approx(weights(narrow), abs=1e-6)


def test_past_1000_parameters_the_default_is_a_penalty():
    X, y = problem(0, m=30, n=1000)
    model = fit(X, y, "1,001 parameters.*l2=1")
    assert model.converged_ and weights(model) == weights(fit(X, y, l2=1))
    with pytest.raises(ValueError, match="past the limits of 200,000"):
        fit([[0] * 7000] * 30, range(30))


def messages(classes=2, vocabulary=40):
    rng = random.Random(0)
    y = [i % classes for i in range(150)]
    words = [[f"w{rng.randrange(vocabulary - 9 * k)}" for _ in range(6)] for k in y]
    return [Counter(message) for message in words], y


@quietly
@pytest.mark.parametrize(("classes", "vocabulary"), [(2, 40), (3, 40), (3, 3000)])
def test_word_counts_are_unstandardised_columns(classes, vocabulary, tmp_path):
    X, y = messages(classes, vocabulary)
    LogisticRegression(l2=1).fit(X, y).save(tmp_path / "m")
    model, words = LogisticRegression.load(tmp_path / "m"), sorted(set(flat(X)))
    table = [[x[word] for word in words] for x in X]
    plain = LogisticRegression(l2=1, standardize=False).fit(table, y)
    assert model.feature_names_ == words and weights(model) == approx(weights(plain), abs=1e-6)
    new = [{**x, "unseen": 2} for x in X[:5]] + [{}]
    wanted = flat(plain.predict_proba([*table[:5], [0] * len(words)]))
    for got in model.predict_proba(new), map(exported(model)["predict_proba"], new):
        assert flat(got) == approx(wanted, abs=1e-6)


def test_a_key_that_every_row_has_is_required():
    X, y = messages()
    with pytest.warns(UserWarning, match="an absent key is 0"):
        model = LogisticRegression(l2=1).fit([{**x, "size": len(x)} for x in X], y)
    assert model.decision_function([Counter()]) == model.intercept_
    with pytest.raises(ValueError, match=r"X\[0\] has no 'size'"):
        model.predict([{"w1": 1}])
    with pytest.raises(ValueError, match=r"X\[0\]: the count of 'w1' is 'two'"):
        model.predict([{"size": 1, "w1": "two"}])


@needs_data
def test_lab_11_spam():
    lines = [
        line.split("\t", 1) for line in (DATA / "sms.tsv").read_text("utf-8").split("\n") if line
    ]
    X, y = (
        [Counter(re.findall("[a-z0-9']+", text.lower())) for _, text in lines],
        [k for k, _ in lines],
    )
    model = fit(*([v for i, v in enumerate(values) if i % 4] for values in (X, y)), "l2=1")
    txt = model.coef_[0][model.feature_names_.index("txt")]
    assert len(model.feature_names_) == 7655 and model.converged_
    assert [model.intercept_[0], txt] == approx([-4.687223, 1.631214], abs=5e-7)
    assert model.score(X[::4], y[::4]) == 1369 / 1394 and "spam: call" in model.summary()
