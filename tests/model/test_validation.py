"""Evaluations and cross-validation."""

import pytest
from helpers import TABLE_X, TABLE_Y, fit, flat, problem
from pytest import approx
from trial import CLEAN, FIT

from logreg_pure import LogisticRegression, cross_validate, metrics
from logreg_pure._support.splits import fold_numbers


def test_an_evaluation_of_a_two_by_two_table():
    result = fit(TABLE_X, TABLE_Y).evaluate(TABLE_X, TABLE_Y)
    assert result.confusion == [[7, 4], [3, 8]] and "Note" not in str(result)
    assert [result.precision, result.recall, result.auc] == approx([8 / 12, 8 / 11, 15 / 22])


def test_the_report_says_when_a_rare_class_is_overlooked():
    X, y = TABLE_X + [[0], [1]] * 20, TABLE_Y + [0] * 40
    assert "finds only 0 of the 11 cases" in str(fit(X, y).evaluate(X, y))
    assert "Note" not in str(fit(X, y, class_weight="balanced").evaluate(X, y))


@pytest.mark.filterwarnings("ignore:Missing cells")
def test_leaving_one_out_is_a_fit_to_the_other_rows_with_their_own_fills_and_scales():
    X, y = problem(0, m=20, n=2)
    rows = [{"a": a if i % 4 else None, "b": b, "y": k} for i, ((a, b), k) in enumerate(zip(X, y))]
    model = LogisticRegression(l2=1, fill=True)
    result = cross_validate(model, rows, "y", folds=20)
    assert not hasattr(model, "coef_")
    wanted = [
        model.fit(rows[:i] + rows[i + 1 :], "y").predict_proba([rows[i]])[0] for i in range(20)
    ]
    assert flat(result.probabilities) == approx(flat(wanted))
    assert result.log_loss == approx(metrics.log_loss(y, wanted))


@pytest.mark.filterwarnings("ignore:The data are separated")
def test_a_level_that_one_fold_has_never_seen_is_not_scored():
    rows = [{"g": "ab"[x], "y": k} for (x,), k in zip(TABLE_X, TABLE_Y)] + [{"g": "c", "y": 1}]
    result = cross_validate(LogisticRegression(), rows, "y")
    assert (result.rows, result.unseen, result.probabilities[-1]) == (22, 1, None)


@pytest.mark.parametrize("seed", range(10))
def test_folds_are_stratified_and_seeded(seed):
    y = ["a"] * 23 + ["b"] * 7
    numbers = fold_numbers(y, 5, seed)
    assert [numbers.count(k) for k in range(5)] == [6] * 5
    assert {numbers[23:].count(k) for k in range(5)} == {1, 2}
    assert numbers == fold_numbers(y, 5, seed) != fold_numbers(y, 5, seed + 1)


def test_folds_and_the_roc_curve_on_the_command_line(cli, tmp_path):
    out = cli(*FIT, "--folds", 4, "--roc", "roc.svg", text=CLEAN).out
    assert "On the 16 cross-validated cases" in out
    assert f"AUC {float(out.split('AUC ')[1][:6]):.3f}" in (tmp_path / "roc.svg").read_text()
