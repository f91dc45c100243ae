"""Named rows in Python: reading them, their terms, and predictions for them."""

import copy
import math
import statistics

import pytest
from helpers import DATA, ROOT, each_case, exported, flat, needs_data, problem, weights
from pytest import approx
from trial import CLEAN, ROWS, WEIGHTS

from logreg_pure import LogisticRegression, metrics, read_csv

TRIAL = [{"dose": float(dose), "group": group, "passed": label} for dose, group, label in ROWS]
PENGUINS = ROOT / "docs" / "penguins.csv"
quietly = pytest.mark.filterwarnings("ignore::UserWarning")


def invented(seed=0):
    X, y = problem(seed, m=200)
    return [{"a": a, "b": b, "g": "pqr"[int(abs(c) * 9) % 3], "y": k} for (a, b, c), k in zip(X, y)]


@needs_data
@each_case
@quietly
def test_reference_answers(case):
    options = {name: case[name] for name in ("features", "categorical", "positive")}
    model = LogisticRegression(**options).fit(read_csv(DATA / case["file"]), case["target"])
    answer = case["default"]
    assert model.feature_names_ == case["terms"] and sum(model.class_counts_) == case["rows"]
    assert weights(model) == approx(answer["intercept"] + flat(answer["coef"]), rel=1e-6, abs=0)


def test_rows_are_dicts_that_can_be_filtered_and_changed(tmp_path):
    (tmp_path / "f.csv").write_text(CLEAN + "NA,a,No\n")
    rows = read_csv(tmp_path / "f.csv")
    assert rows == [*TRIAL, {"dose": None, "group": "a", "passed": "No"}] == copy.deepcopy(rows[:])
    for row in rows:
        row["dose"] = row["dose"] and 10 * row["dose"]
    with pytest.warns(UserWarning, match=r"Rows used: 16 of 17.*dose \(1\)"):
        model = LogisticRegression().fit(rows, "passed")
    assert model.coef_[0] == approx([math.log(2) / 10, math.log(3)])


class Series(list):
    def to_list(self):
        return list(self)


class DataFrame:
    """The little that we use of a pandas or polars frame."""

    def __init__(self, rows):
        self.rows, self.columns = rows, list(rows[0])

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, name):
        return Series(row[name] for row in self.rows)


def test_frames_and_dicts_and_plain_rows_agree():
    frame = DataFrame([*TRIAL, {"dose": math.nan, "group": "a", "passed": "No"}])
    with pytest.warns(UserWarning, match="dose"):
        model = LogisticRegression().fit(frame, "passed")
    assert weights(model) == approx(WEIGHTS) == weights(LogisticRegression().fit(TRIAL, "passed"))
    for X in DataFrame(TRIAL[-1:]), [{"GROUP": "B", "dose": 1.5}], [[1.5, 1]], [[1.5, "b"]]:
        assert model.predict_proba(X) == [approx([1 / 7, 6 / 7])]
    assert model.score(TRIAL, "passed") == 0.75
    with pytest.warns(UserWarning, match="Not scored.*: 1"):
        assert model.score(frame, "passed") == 0.75


def test_a_split_by_name_does_not_leak_the_target():
    X_train, X_test, y_train, y_test = metrics.train_test_split(invented(), "y")
    with pytest.warns(UserWarning, match=r"y \(the same as y\)"):
        model = LogisticRegression().fit(X_train, y_train)
    assert weights(model) == weights(LogisticRegression().fit(X_train, "y"))
    assert model.score(X_test, y_test) == metrics.accuracy(y_test, model.predict(X_test))


@pytest.mark.parametrize(
    ("options", "names", "terms"),
    [
        ({"features": ["a", "a^2", "b:a"]}, "a a^2 b:a", lambda a, b, g: [a, a * a, a * b]),
        (
            {"features": ["a", "b"], "degree": 2},
            "a b a^2 a:b b^2",
            lambda a, b, g: [a, b, a * a, a * b, b * b],
        ),
        (
            {"features": ["g"], "baseline": {"g": "r"}},
            "g=p g=q",
            lambda a, b, g: [g == "p", g == "q"],
        ),
        (
            {"features": ["a", "g:a"]},
            "a g=q:a g=r:a",
            lambda a, b, g: [a, a * (g == "q"), a * (g == "r")],
        ),
        ({"features": ["g:a"]}, "g=p:a g=q:a g=r:a", lambda a, b, g: [a * (g == k) for k in "pqr"]),
    ],
)
def test_terms_are_the_columns_that_one_would_write_by_hand(options, names, terms, tmp_path):
    rows = invented()
    X = [terms(row["a"], row["b"], row["g"]) for row in rows]
    by_hand = LogisticRegression().fit(X, [row["y"] for row in rows])
    LogisticRegression(**options).fit(rows, "y").save(tmp_path / "m")
    model, wanted = LogisticRegression.load(tmp_path / "m"), flat(by_hand.predict_proba(X))
    assert model.feature_names_ == names.split() and weights(model) == approx(weights(by_hand))
    predictor = exported(model)
    answers = [predictor["predict_proba"]([row[n] for n in predictor["FEATURES"]]) for row in rows]
    for got in model.predict_proba(rows), model.predict_proba(X), answers:
        assert flat(got) == approx(wanted)


def test_degree_works_on_plain_rows():
    X, y = problem(0, n=1)
    model, squares = LogisticRegression(degree=2).fit(X, y), [[x, x * x] for (x,) in X]
    assert model.decision_function(X) == approx(
        LogisticRegression().fit(squares, y).decision_function(squares)
    )


def test_a_real_column_wins_over_a_product():
    rows = [{**row, "a:b": row["a"] ** 3} for row in invented()]
    cubes = LogisticRegression(features=["a^3"]).fit(rows, "y")
    assert weights(LogisticRegression(features=["a:b"]).fit(rows, "y")) == approx(weights(cubes))


@quietly
def test_fill_takes_the_training_median_and_a_level_of_its_own():
    rows, names = read_csv(PENGUINS), ["bill_depth_mm", "sex", "island"]
    model = LogisticRegression(features=names, fill=True, positive="Adelie").fit(rows, "species")
    middle = statistics.median(row["bill_depth_mm"] for row in rows if row["bill_depth_mm"])
    assert sum(model.class_counts_) == 344 and "sex=(missing)" in model.feature_names_
    wanted = model.predict_proba([[middle, 0, 1, 0, 0]])  # Biscoe is the commonest island.
    assert model.predict_proba([dict.fromkeys(names)]) == [approx(wanted[0])]
    assert exported(model)["predict_proba"]([None] * 3) == approx(wanted[0])


def test_a_row_that_cannot_be_read_gets_none_and_one_warning():
    model = LogisticRegression().fit(TRIAL, "passed")
    rows = [{"dose": 1, "group": "c"}, {"dose": None, "group": "a"}, {"dose": 1, "group": "b"}]
    with pytest.warns(UserWarning, match=r"X\[0\]: 'c' .* unseen level.* 2 of 3 rows") as caught:
        assert model.predict(rows) == [None, None, "Yes"]
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.raises(ValueError, match=r"X\[0\]: 'low' in column 'dose' is not a number"):
        model.predict([{"dose": "low", "group": "a"}])
    with pytest.raises(ValueError, match="no column 'group'"):
        model.predict([{"dose": 1, "gruop": "a"}])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *[({name: ["dsoe"]}, "no column 'dsoe'") for name in ("features", "ignore", "categorical")],
        ({"features": ["dose:gruop"]}, "no column 'gruop'"),
        ({"features": ["dose^0.5"]}, "whole number"),
        ({"features": ["group^2"]}, "no powers"),
        ({"features": ["dose^9999"]}, "too large"),
        ({"baseline": {"group": "z"}}, "'z' is not in column 'group'"),
        ({"degree": 10**6}, "over 100,000 terms"),
    ],
)
def test_bad_terms(options, message):
    with pytest.raises(ValueError, match=message):
        LogisticRegression(**options).fit(TRIAL, "passed")


def test_an_absent_cell_and_numbers_left_as_text_are_errors():
    with pytest.raises(ValueError, match=r"X\[16\] has no 'dose'"):
        LogisticRegression().fit([*TRIAL, {"dsoe": 1, "group": "a", "passed": "No"}], "passed")
    with pytest.raises(ValueError, match="'dose' has numbers as strings"):
        LogisticRegression().fit([{**row, "dose": str(row["dose"])} for row in TRIAL], "passed")


def test_a_frames_own_categories_and_labels():
    frame = DataFrame([{**row, "passed": str(int(row["passed"] == "Yes"))} for row in TRIAL])
    frame.dtypes = ["category", "object", "object"]
    model = LogisticRegression().fit(frame, "passed")
    assert model.feature_names_ == ["dose=1.5", "group=b"] and model.classes_ == ["0", "1"]
    with pytest.raises(ValueError, match="not a table"):
        model.fit(frame, [[row["passed"]] for row in TRIAL])


def test_a_list_that_is_written_as_on_the_command_line_is_refused():
    for option in "skip", "missing", "keep":
        with pytest.raises(ValueError, match=f"{option} must be a list"):
            read_csv(PENGUINS, **{option: "2007,2008"})
    assert {row["year"] for row in read_csv(PENGUINS, missing=[2007, 2008])} == {None, 2009}
