"""The labs that teachers give, each in a few lines. The figures are those of ../shared/labs.md."""

import json
import math

import pytest
from helpers import DATA, needs_data
from pytest import approx

from logreg_pure import LogisticRegression, compare, cross_validate, metrics, plot, read_csv

pytestmark = [needs_data, pytest.mark.filterwarnings("ignore:(Columns left out|Missing cells)")]


def test_1_exam_scores():
    rows = read_csv(DATA / "ex2data1.txt")
    model = LogisticRegression().fit(rows, "col3")
    assert ". boundary" in str(plot.decision_boundary(model, rows, "col3"))
    assert [model.log_loss_, model.predict_proba([[45, 85]])[0][1]] == approx(
        [0.203, 0.776], abs=5e-4
    )
    assert model.score(rows, "col3") == 0.89


@pytest.mark.parametrize(("l2", "accuracy"), [(1, 0.831), (100, 0.610)])
def test_2_chips(l2, accuracy, cli):
    rows = read_csv(DATA / "ex2data2.txt")
    model = LogisticRegression(l2=l2, degree=6, standardize=False).fit(rows, "col3")
    assert model.score(rows, "col3") == approx(accuracy, abs=5e-4)
    assert "The decision boundary" in plot.decision_boundary(model, rows, "col3").svg()
    options = ["--target", "col3", "--degree", 6, "--l2", l2, "--no-standardize"]
    assert f"Accuracy: {accuracy:.1%}" in cli("fit", DATA / "ex2data2.txt", *options).out


def test_3_stock_market():
    rows = read_csv(DATA / "Smarket.csv")
    model = LogisticRegression(features=["Lag1", "Lag2"])
    model.fit([row for row in rows if row["Year"] < 2005], "Direction")
    result = model.evaluate([row for row in rows if row["Year"] == 2005], "Direction")
    assert result.confusion == [[35, 76], [35, 106]]
    assert model.predict_proba([{"Lag1": 1.2, "Lag2": 1.1}])[0][1] == approx(0.479146, abs=5e-7)


def test_4_cross_validation():
    model = LogisticRegression(features=["balance", "income"])
    result = cross_validate(model, read_csv(DATA / "Default.csv"), "default", folds=10)
    assert 1 - result.accuracy == approx(0.026, abs=1e-3)


def test_5_rare_defaults():
    rows, columns = read_csv(DATA / "Default.csv"), ["balance", "income"]
    model = LogisticRegression(features=columns).fit(rows, "default")
    assert "AUC 0.949" in str(
        plot.roc([row["default"] for row in rows], model.decision_function(rows))
    )
    balanced = LogisticRegression(features=columns, class_weight="balanced").fit(rows, "default")
    before, after = model.evaluate(rows, "default"), balanced.evaluate(rows, "default")
    assert [before.auc, balanced.intercept_[0]] == approx([0.949051, -8.221317], abs=5e-7)
    assert [before.recall, after.recall] == approx([0.324, 0.898], abs=5e-4)
    assert metrics.recall([row["default"] for row in rows], balanced.predict(rows)) == after.recall


def test_6_admissions():
    rows = read_csv(DATA / "binary.csv")
    model = LogisticRegression(categorical=["rank"]).fit(rows, "admit")
    assert [model.deviance_, model.null_deviance_] == approx([458.517, 499.977], abs=5e-4)
    assert "likelihood ratio 41.459 on 5 df" in model.summary()
    assert "All of rank: Wald 20.895 on 3 df" in model.summary()
    assert model.wald_test("rank")[:2] == approx((20.895, 3), abs=5e-4)
    without = LogisticRegression(ignore=["rank"]).fit(rows, "admit")
    assert compare(without, model)[:2] == approx((21.826, 3), abs=5e-4)
    assert model.conf_int()[1] == approx((0.000120, 0.004409), abs=5e-7)
    typical = [{"gre": 587.7, "gpa": 3.3899, "rank": rank} for rank in (1, 2, 3, 4)]
    assert [p for _, p in model.predict_proba(typical)] == approx(
        [0.5166, 0.3523, 0.2186, 0.1847], abs=5e-5
    )


def test_7_o_rings():
    rows = read_csv(DATA / "orings.csv")
    model = LogisticRegression().fit(rows, "damage", trials=6)
    assert model.intercept_ + model.coef_[0] == approx([11.66299, -0.216234], rel=3e-6)
    assert model.std_err_[0] == approx([3.29626, 0.05318], rel=1e-4)
    assert [model.deviance_, model.null_deviance_, model.aic_] == approx(
        [16.912, 38.898, 33.675], abs=5e-4
    )
    ((_, xs, ps),) = plot.fitted_curve(model, rows, "damage", span=(31, 85)).lines
    assert (xs[0], ps[0]) == approx((31, 0.993), abs=5e-4)


def test_8_counts():
    rows = read_csv(DATA / "UCBAdmissions.csv")
    for features, ratio in (["Gender"], 1.84108), (["Gender", "Dept"], 0.90495):
        model = LogisticRegression(features=features, positive="Admitted")
        assert math.exp(model.fit(rows, "Admit", sample_weight="Freq").coef_[0][0]) == approx(
            ratio, abs=5e-6
        )
    heart = LogisticRegression(baseline={"snoring": "never"})
    heart.fit(read_csv(DATA / "Heart.dat"), "yes", trials=["yes", "no"])
    assert heart.feature_names_[0] == "snoring=every_night"
    assert heart.coef_[0][0] == approx(2.023054, abs=5e-7) and heart.aic_ == approx(
        28.253, abs=5e-4
    )
    assert heart.std_err_[0][1] == approx(0.2832, abs=5e-5)


@pytest.mark.parametrize(
    ("file", "target", "advice", "term", "ratio"),
    [
        ("UCBAdmissions.csv", "Admit", "--weights Freq", "Gender=Male", 1 / 0.90495),
        ("Heart.dat", "yes", "--trials yes,no", "snoring=never", math.exp(-2.023054)),
        ("../awkward/frequencies.csv", "ill", "--weights count", "exposed=yes", 12.667),
        ("../awkward/successes.csv", "dead", "--trials total", "dose", math.exp(1.057)),
    ],
)
def test_8_counts_stop_and_name_the_option(cli, file, target, advice, term, ratio):
    command = ["fit", DATA / file, "--target", target, "--json"]
    assert advice in cli(*command, fails=True).err
    result = json.loads(cli(*command, *advice.split()).out)
    assert math.exp(result["coef"][0][result["terms"].index(term)]) == approx(ratio, rel=5e-4)


def test_9_birth_weight():
    model = LogisticRegression(
        features=["age", "lwt", "race", "smoke", "age:lwt"], baseline={"race": 3}
    )
    model.fit(read_csv(DATA / "birthwt.csv"), "low")
    weights = dict(zip(model.feature_names_, model.coef_[0]))
    assert [weights[name] for name in ("race=1", "smoke", "age:lwt")] == approx(
        [-0.952346, 1.059342, -0.000216], abs=5e-7
    )
    assert model.deviance_ == approx(214.546, abs=5e-4)


@pytest.mark.filterwarnings("ignore:The data are separated")
def test_10_titanic():
    model = LogisticRegression(fill=True).fit(read_csv(DATA / "titanic_train.csv"), "Survived")
    predicted = model.predict(read_csv(DATA / "titanic_test.csv"))
    assert len(predicted) == 418 and set(predicted) == {0, 1}
