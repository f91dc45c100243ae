"""Each kind of misreading, on invented files. Each piece of advice is followed, and must work."""

import json
import math
import random
import re
import shlex
from pathlib import Path

import pytest
from helpers import DATA, ROOT, exported, needs_data
from pytest import approx
from trial import CLEAN, FIT, ROWS, WEIGHTS, parsed, report, with_column

from logreg_pure import LogisticRegression, read_csv

AWKWARD = ROOT.parent / "shared" / "awkward"
# The trial four times over: the same fit, from classes that are large.
BODY = "".join(",".join(row) + "\n" for row in ROWS * 4)
LONG = "dose,group,passed\n" + BODY


def beside(name, values, text=LONG):
    """The file, with one more column in front."""
    cells = [name, *(list(values) * len(text))]
    return "".join(f"{cell},{line}\n" for cell, line in zip(cells, text.splitlines()))


def advice(message):
    """The options that a message suggests, as a shell would split them."""
    return [
        shlex.split(words) for words in re.findall(r"(--\w+(?:[ =][^(]*?)?) \(in Python", message)
    ]


def stops(cli, text, words, *options):
    """The advice in the error that this file gives, all of which must lead to a fit."""
    message = cli(*FIT, *options, text=text, fails=True).err
    assert words in message
    return [report(cli, text, *options, *extra) for extra in advice(message)]


def is_clean(result):
    return result["intercept"] + result["coef"][0] == approx(WEIGHTS)


def test_an_unused_column_does_not_choose_the_decimal_mark(cli):
    text = beside("seen", ['"1,2"', "3"], LONG.replace("0.5", "500").replace("1.5", '"1,500"'))
    assert "is '1,500' in column 'dose'" in cli(*FIT, text=text, fails=True).err
    _, point = stops(cli, text, "line 4: is '1,500' in column 'dose'", "--features", "dose,group")
    assert point["coef"][0][0] == approx(math.log(2) / 1000)
    assert is_clean(report(cli, beside("fee", ['"1,500"', "900"]), "--ignore", "fee"))


def test_a_column_is_judged_by_its_last_cells_too(cli):
    text = "dose;passed\n" + "1;No\n1;Yes\n2;No\n2;Yes\n" * 200 + "1,125;Yes\n1;No\n"
    assert len(stops(cli, text, "line 802: is '1,125'")) == 2
    assert "comma in dose" in report(cli, text + "0,5;No\n")["notes"][0]


def test_predict_asks_about_the_decimal_mark_too(predict):
    assert "is '1,500'" in predict('seen,dose,group\n"1,2","1,500",a\n', fails=True).err


@pytest.mark.parametrize(
    "cells",
    [
        [f"{n} cm" for n in range(150, 160)],
        [f"{n}.5mg" for n in range(64)],
        ["#REF!", "#NAME?", *range(7)],
        ["<1", ">9", *range(1, 9)],
        [".m", ".r", 1.5, 2.5, 3.5, 4.5, 5.5],
    ],
)
def test_numbers_with_some_text_stop(cli, cells):
    results = stops(cli, beside("x", cells), "line 2: " + repr(cells[0]))
    assert any(map(is_clean, (r for r in results if "x" in r["left_out"])))


@pytest.mark.parametrize(
    "cells", [[2, 4, "more"], ["1st", "2nd", "3rd", "4th", "5th"], ["<30", "30+"]]
)
def test_levels_that_have_digits_stay_levels(cli, cells):
    assert len(report(cli, beside("x", cells))["terms"]) == len(cells) + 1


def test_missing_cells_can_be_declared_and_the_model_remembers(cli):
    text = LONG + "#NULL!,a,No\n1.5,a,#NULL!\n-9.0,a,No\n0.5,refused,No\n" + BODY
    for marks in "-9,refused", "dose=-9,group=Refused":
        assert is_clean(report(cli, text, "--missing=" + marks, "--save", "m"))
    assert parsed(cli("predict", "m", "data.csv", text="dose,group\n-9,a\n").out)[1][2] == ""
    with pytest.raises(ValueError, match="finite"):
        exported(LogisticRegression.load("m"))["predict"]([-9, "a"])


def test_a_code_that_looks_missing_can_be_kept(cli):
    text = LONG.replace(",a,", ",EU,").replace(",b,", ",NA,") + "0.5,UK,No\n0.5,UK,Yes\n"
    (keep,) = advice(report(cli, text)["notes"][0])
    assert "group=NA" in report(cli, text, *keep, "--save", "m")["terms"]
    assert parsed(cli("predict", "m", "data.csv", text="dose,group\n1,NA\n").out)[1][2] == "Yes"


@pytest.mark.parametrize(
    "codes", [["RR", "Rr", "rr"], ["AaBb", "AABb", "aabb"], ["mM", "MM", "nM"]]
)
def test_case_that_may_be_the_point_is_not_merged_unasked(cli, codes):
    merged, kept = stops(cli, beside("x", codes), "one value?")
    assert len(kept["terms"]) == 4 > len(merged["terms"])
    assert is_clean(merged) or "Spellings merged in x" in merged["notes"][0]


def test_merged_spellings_are_reported(cli):
    assert report(cli, LONG.replace("Yes", "YES", 20))["notes"] == [
        "Spellings merged in passed: 'YES' as 'Yes'."
    ]


def test_truths_that_are_written_in_two_ways_are_not_four_classes(cli):
    words = BODY.replace("Yes", "TRUE").replace("No", "FALSE")
    text = LONG.replace("Yes", "1").replace("No", "0") + words
    (insisted,) = stops(cli, text, "has both 'FALSE', 'TRUE' and 0 or 1")
    assert len(insisted["classes"]) == 4
    assert is_clean(report(cli, text.replace("TRUE", "1").replace("FALSE", "0")))


def test_a_code_that_looks_like_a_power_of_ten_stays_apart(cli):
    terms = report(cli, beside("well", ["1E1", "10", "2"]), "--categorical", "well")["terms"]
    assert terms[:2] == ["well=10", "well=1E1"]


def test_codes_that_are_equal_as_numbers_stay_apart(cli):
    text = beside("code", ["2.1", "2.10", "05", "5", "1", "1.0", "1"])
    terms = report(cli, text, "--categorical", "code", "--save", "m")["terms"]
    assert terms[:4] == ["code=2.1", "code=5", "code=05", "code=2.10"] and len(terms) == 6
    model = LogisticRegression.load("m")
    Path("new.csv").write_text("code,dose,group\n2.10,0,a\n")
    assert model.decision_function(read_csv("new.csv")) == approx(
        [model.intercept_[0] + model.coef_[0][3]]
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LONG.replace("No", "0").replace("Yes", "1") + "72,,48\n", "line 66: '48'"),
        (LONG.replace("No", "0").replace("Yes", "1") + "72,,48\n1.1,,0.75\n", "line 66: '48'"),
        (LONG.replace("passed\n", "passed\nIn mg,Arm,Did it pass?\n{q1},{q2},{q3}\n"), "line 2"),
        (beside("id", range(64)) + "Total,72,a,Yes\n", "line 66 looks like a row of totals"),
    ],
    ids=["total", "total and mean", "survey", "total with a class"],
)
def test_rows_that_are_not_data_stop(cli, text, words):
    message = cli(*FIT, text=text, fails=True).err
    assert words in message and is_clean(report(cli, text, *advice(message)[0]))


def test_a_tiny_class_is_a_class_in_the_middle_or_if_the_user_insists(cli):
    assert len(report(cli, LONG + "1.5,a,Maybe\n" + BODY)["classes"]) == 3
    skipped, kept = stops(cli, LONG + "1.5,a,Maybe\n", "tiny class")
    assert is_clean(skipped) and len(kept["classes"]) == 3


def test_text_in_a_numeric_target_is_skipped_or_missing(cli):
    text = LONG.replace("No", "0").replace("Yes", "1") + "1.5,a,withdrew\n"
    assert [is_clean(result) for result in stops(cli, text, "line 66: 'withdrew'")] == [True, True]


def test_subtotals_in_the_middle_stop(cli):
    text = beside("who", range(64), LONG.replace("No", "0").replace("Yes", "1"))
    message = cli(*FIT, text=text + "Subtotal,72,,48\n" + text.split("\n", 1)[1], fails=True).err
    assert "line 66 looks like a row of totals" in message and advice(message)[0] == [
        "--skip",
        "66",
    ]


def test_total_may_be_a_level(cli):
    assert report(cli, beside("kind", ["partial"] * 3 + ["total"]))["rows"] == 64


def test_stray_quotes_swallow_no_rows(cli):
    notes = [f"note {i}" for i in range(64)]
    notes[3], notes[40] = '"big', '5" nail'
    _, plain = stops(cli, beside("note", notes), "line 5: a quote opens")
    assert plain["rows"] == 64 and is_clean(plain)
    notes[3], notes[40] = '"two, and\nthree\nlines"', "nail"
    assert report(cli, beside("note", notes))["rows"] == 64


@pytest.mark.parametrize(
    "form",
    [
        "2025-06-{:02}",
        "{:02}.06.2025",
        "6/{}/25",
        "{} Jun 2025",
        "2025-06-{:02}T08:30:00",
        "{}-Jun-25",
    ],
)
def test_dates_are_left_out(cli, form):
    result = report(cli, beside("seen", map(form.format, range(1, 8))))
    assert result["left_out"] == {"seen": "a date"} and is_clean(result)


def test_the_row_number_is_an_id_whatever_its_name(cli):
    assert report(cli, beside("Sl", range(1, 65)))["left_out"] == {"Sl": "an id"}
    some = [row for row in read_csv("data.csv") if row["Sl"] % 5]
    with pytest.warns(UserWarning, match=r"Sl \(an id\)"):
        LogisticRegression().fit(some, "passed")
    assert "year" in report(cli, beside("year", range(1950, 2014)))["terms"]


@pytest.mark.parametrize("cells", [(0, 7.5), ("none", "card", "cash")])
def test_the_note_names_a_column_that_gives_the_target_away(cli, cells):
    paid = [
        cells[0] if label == "No" else cells[-1 - i % (len(cells) - 1)]
        for i, (*_, label) in enumerate(ROWS)
    ]
    assert report(cli, beside("paid", paid))["notes"][-1].endswith("in advance: paid.")


@pytest.mark.parametrize("cells", [["site A"], ["x", ""], [1, "", ""]])
def test_a_column_with_one_value_costs_no_rows(cli, cells):
    result = report(cli, beside("box", cells))
    assert result["left_out"] == {"box": "one value"} and result["rows"] == 64 and is_clean(result)


def test_only_one_class_says_where_the_rows_went(cli):
    text = beside("extra", [3, 4, *[""] * 14], LONG.replace("0.5,a,Yes", "0.5,a,No"))
    filled, ignored = stops(cli, text, "only one class, 'No', in the 8 complete rows of 64")
    assert filled["rows"] == ignored["rows"] == 64


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{a:>6}  {b:<7}{c}\n" for a, b, c in parsed(CLEAN)),
        "".join(f"{a:>6}   {b:<9}{c}\n" for a, b, c in parsed(CLEAN.replace(",a,", ",arm a,"))),
        "dose,group,passed\n" + with_column("", range(16)).split("\n", 1)[1],
        '"dose" "group" "passed"\n'
        + "".join(f'"r{i}" {a} "{b}" {c}\n' for i, (a, b, c) in enumerate(ROWS)),
        CLEAN.replace("0.5", "٠.٥").replace("1.5", "١.٥"),
    ],
    ids=["aligned", "spaces in cells", "row names", "write.table", "other digits"],
)
def test_layouts_of_statistics_courses(cli, text):
    assert is_clean(report(cli, text))


def test_an_empty_cell_between_spaces_stays_in_its_place(cli):
    text = (CLEAN + "0.5,,No\n").replace(",", " ")
    assert report(cli, text, "--delimiter", " ")["missing"] == {"group": 1}


def test_the_export_takes_every_spelling_that_it_was_trained_on(cli):
    spellings = ["É（１）", "é（１）", "E\u0301(1)", " É（１）."]
    text = LONG.replace(",b,", ",ü,").replace(",a,", ",{},").format(*spellings, *spellings[:1] * 16)
    assert is_clean(report(cli, text, "--save", "m"))
    predictor = exported(LogisticRegression.load("m"))
    assert [predictor["predict_proba"]([0.5, cell])[1] for cell in spellings] == approx([0.5] * 4)


def test_what_the_standard_library_leaves_to_us(cli):
    assert is_clean(
        report(cli, "\ufeff" + CLEAN, "--encoding", "utf-8", "--features", "dose\ngroup")
    )
    big = (
        CLEAN.replace("No", str(2**53)).replace("Yes", str(2**53 + 1)).replace("92\n", "92.0\n", 1)
    )
    assert report(cli, big)["classes"] == [2**53, 2**53 + 1]
    assert is_clean(
        json.loads(cli("fit", "--header", "data.csv", "--target", "passed", "--json").out)
    )


def test_random_numbers_are_read_alike_with_either_mark(tmp_path):
    rng = random.Random(0)
    numbers = [round(rng.gauss(0, 10 ** rng.randint(0, 7)), 2) for _ in range(200)]
    for table in {}, {44: 46, 46: 44}, {44: 32, 46: 44}, {44: 39}:
        (tmp_path / "f").write_text(
            "x;y\n" + "".join(f"{n:,.2f};1\n".translate(table) for n in numbers)
        )
        assert [row["x"] for row in read_csv(tmp_path / "f")] == numbers


# The shared files


@needs_data
@pytest.mark.parametrize(
    ("file", "options", "term", "slope"),
    [
        ("two_commas.csv", "--features income --decimal .", "income", 0.00284),
        ("late_decimal.csv", "--decimal ,", "dose", 0.0371),
        ("sentinel.csv", "--missing=-99", "age", 0.044),
        (
            "../data/challenger_data.csv",
            "--target 'Damage Incident' --skip 26",
            "Temperature",
            -0.2322,
        ),
    ],
)
def test_shared_slopes(cli, file, options, term, slope):
    result = json.loads(
        cli("fit", AWKWARD / file, "--target", "y", "--json", *shlex.split(options)).out
    )
    assert result["coef"][0][result["terms"].index(term)] == approx(slope, rel=1e-3)


@needs_data
@pytest.mark.parametrize(
    "name",
    [
        "two_commas",
        "late_decimal",
        "units",
        "sheet_errors",
        "censored",
        "below_limit",
        "dot_letter",
        "genotype",
    ]
    + ["two_totals", "unlabelled_total", "description_row", "stray_quote"],
)
def test_shared_files_that_stop(cli, name):
    command = ["fit", AWKWARD / f"{name}.csv", "--target", "y"]
    message = cli(*command, fails=True).err
    assert re.search(r"line \d+", message) and advice(message)
    for extra in advice(message):
        assert message.splitlines()[0] not in cli(*command, *extra, fails=None).err


@needs_data
@pytest.mark.parametrize(
    ("file", "target", "words"),
    [
        ("null_feature.csv", "y", "smoker (10)"),
        ("null_target.csv", "y", "P(y = 1)"),
        ("total_as_level.csv", "y", "surgery=total"),
        ("dates.csv", "y", "visit (a date)"),
        ("dates_dotted.csv", "y", "visit (a date)"),
        ("row_counter.csv", "y", "S.No (an id)"),
        ("leak.csv", "y", "advance: amount."),
        ("one_level.csv", "y", "new (one value)"),
        ("checkbox.csv", "y", "smoker (one value)"),
        ("aligned.dat", "y", "used: age, crp"),
        ("row_names.csv", "y", "used: age, crp"),
        (DATA / "wells.dat", "switch", "used: arsenic, dist"),
        (DATA / "weather.csv", "RainTomorrow", "advance: RISK_MM."),
        (DATA / "Smarket.csv", "Direction", "advance: Today."),
    ],
)
def test_shared_files_that_fit(cli, file, target, words):
    assert words in " ".join(cli("fit", AWKWARD / file, "--target", target).out.split())
