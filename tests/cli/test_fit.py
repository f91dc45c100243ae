"""The command `fit`: reference answers, options and errors."""

import json
import math
import os
import sys
from pathlib import Path

import pytest
from helpers import DATA, ROOT, each_case, flat, needs_data
from pytest import approx
from trial import CLEAN, FIT, WEIGHTS, report, with_column

from logreg_pure.cli import fit
from logreg_pure.data import frame


@needs_data
@each_case
def test_reference_answers(cli, case):
    options = ["--target", case["target"], "--features", ",".join(case["features"]), "--json"]
    options += ["--categorical", ",".join(case["categorical"])]
    options += ["--positive", case["positive"]] if case["positive"] else []
    result = json.loads(cli("fit", DATA / case["file"], *options).out)
    for key in "terms", "rows", "separated":
        assert result[key] == case[key]
    for key, wanted in case["default"].items():
        nested = key in ("coef", "contrast_std_err")
        got, wanted = (flat(v) if nested else v for v in (result[key], wanted))
        assert got == approx(wanted, rel=1e-6, abs=0)


@needs_data
def test_defaults_on_public_files(cli):
    iris = cli("fit", DATA / "iris.csv", "--target", "Species").out
    assert "left out: rownames (an id)" in iris
    titanic = json.loads(cli("fit", DATA / "titanic.csv", "--target", "survived", "--json").out)
    assert (titanic["rows"], list(titanic["left_out"])) == (712, ["name", "ticket", "cabin"])
    stray = cli("fit", DATA / "challenger_data.csv", "--target", "Damage Incident", fails=True)
    assert "line 26: 'Challenger Accident'" in stray.err


def test_report(cli):
    out, err = cli(*FIT, text=CLEAN + "NA,a,Yes\n1.5,?,\n")
    assert err == ""
    for line in [
        "Model: P(passed = Yes)",
        "Columns used: dose, group (against a)",
        "Rows used: 16 of 18",
        "by column: dose (1), group (1), passed (1)",
        "On the 16 training cases",
        "Accuracy: 75.0%   Baseline (always guess Yes): 75.0%",
    ]:
        assert line in out


def test_choosing_columns_and_classes(cli):
    assert report(cli, with_column("id", range(16)), "--features", "ID")["terms"] == ["id"]
    assert report(cli, CLEAN, "--ignore", "dose")["terms"] == ["group=b"]
    assert report(cli, CLEAN, "--categorical", "dose")["terms"] == ["dose=1.5", "group=b"]
    levels = CLEAN.replace(",a,", ",none,").replace(",b,", ",Unknown,")
    assert report(cli, levels)["terms"] == ["dose", "group=Unknown"]
    flipped = report(cli, CLEAN, "--positive", "no")
    assert flipped["classes"] == ["Yes", "No"] and flipped["coef"][0][0] == approx(-math.log(2))
    rest = report(cli, CLEAN.replace("No", "Maybe", 2), "--positive", "Yes")
    assert rest["classes"] == ["not Yes", "Yes"] and rest["coef"][0] == approx(WEIGHTS[1:])
    assert report(cli, CLEAN, "--threshold", "0.8")["evaluation"]["confusion"] == [[3, 1], [6, 6]]


def test_holdout(cli):
    assert "On the 4 held-out cases" in cli(*FIT, "--holdout", "0.25", text=CLEAN).out
    runs = [report(cli, CLEAN, "--holdout", "0.25", "--seed", seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2] and runs[0]["rows"] == 12


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", [], "empty"),
        ("dose,passed\n", [], "no rows"),
        (CLEAN.replace("1.5", "1O.5", 1), [], "line 4: '1O.5' in column 'dose'"),
        (CLEAN.replace("1.5", "inf", 1), [], "line 4: 'inf'"),
        (CLEAN.replace("1.5", "1_5", 1), [], "line 4: '1_5'"),
        (CLEAN.replace(".5", "5%"), [], "line 2: '05%'"),
        (with_column("age", ["-", "-", "-", *range(13)]), [], "line 2: '-'"),
        (CLEAN.replace(",", "\t").replace(".5", ".500").replace("0.", "2."), [], "--decimal"),
        (CLEAN + "1.5,a,\n1,5,a,\n", [], "line 19 has 4 cells"),
        ("Ann,\nBob,2\nCy,3\n", ["--target", "col2"], "is line 1 a header or data"),
        ("sun,hot\nrain,mild\n", ["--target", "col2"], "is line 1 a header or data"),
        (CLEAN, ["--plot", "fit.png"], ".svg"),
        (CLEAN + "1.5,a\n", [], "line 18 has 2 cells"),
        (CLEAN + "1,5,a,No\n", [], "line 18 has 4 cells"),
        (CLEAN.replace("Yes", '"Yes', 1), [], "line 3: a quote opens"),
        (
            with_column("id", range(16)) + "Total:,17,a,Yes\nMean,1,,\n",
            [],
            "line 18 looks like a row of totals",
        ),
        (CLEAN.replace("group", "dose"), [], "2 columns are named 'dose'"),
        (CLEAN.replace("passed", "result"), [], "no column 'passed' among 'dose'"),
        (CLEAN.replace("No", "Yes"), [], "only one class"),
        (CLEAN.replace("a", "ä").encode("cp1252"), [], "--encoding"),
        (CLEAN.encode("utf-16-le"), [], "--encoding"),
        pytest.param("x" * 1_000_001, [], "limit of 1,000,000", id="long line"),
        (CLEAN, ["--encoding", "nonsense"], "unknown encoding"),
        (CLEAN, ["--target", "dose"], "continuous"),
        (CLEAN, ["--positive", "maybe"], "'maybe' is not in column"),
        (CLEAN, ["--features", "passed"], "is the target"),
        (CLEAN, ["--ignore", "dose,group"], "no column to learn from"),
        (CLEAN, ["--holdout", "25"], "between 0 and 1"),
        (CLEAN, ["--l2", "-1"], "l2"),
        (CLEAN, ["--span", "0,30"], "add --plot"),
        (CLEAN, ["--save", "./data.csv"], "not be overwritten"),
        (CLEAN, ["--plot", "data.csv"], "not be overwritten"),
        (CLEAN, ["--save", "nowhere/model.json"], "folder"),
    ],
    ids=lambda value: None if isinstance(value, list) else repr(value[-20:]),
)
def test_errors_are_short_and_name_the_cause(cli, text, options, message):
    out, err = cli(*FIT, *options, text=text, fails=True)
    assert out == "" and message in err and len(err.splitlines()) <= 2
    assert Path("data.csv").read_bytes() == (text if isinstance(text, bytes) else text.encode())


def test_save_knows_the_data_under_another_name(cli):
    Path("data.txt").write_text(CLEAN)
    os.link("data.txt", "model.json")
    cli("fit", "data.txt", "--target", "passed", "--save", "model.json", fails=True)
    assert Path("data.txt").read_text() == CLEAN


def test_too_many_cells(cli, monkeypatch):
    monkeypatch.setattr(frame, "MAX_CELLS", 47)
    assert "limit of 47 cells" in cli(*FIT, text=CLEAN, fails=True).err


def test_progress_shows_on_a_terminal_only(cli, monkeypatch):
    clock = iter(range(1000))
    monkeypatch.setattr(fit, "monotonic", lambda: next(clock))
    assert cli(*FIT, text=CLEAN).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rfitting: iteration   2" in cli(*FIT).err


def test_version(cli):
    assert f'version = "{cli("--version").out.split()[1]}"' in (ROOT / "pyproject.toml").read_text()


def test_running_out_of_memory_is_one_line(cli, monkeypatch):
    monkeypatch.setattr(fit, "read_csv", lambda *_, **__: [0] * 2**62)
    assert cli(*FIT, text=CLEAN, fails=True).err.count("\n") == 1


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--features", "dose", "--span", "0,30"], ">30<"),
        (["--features", "group"], "share of Yes"),
        (["--features", "dose,group"], "The decision boundary"),
        ([], "Precision against recall"),
        (["--target", "site"], "The cost during training"),
    ],
)
def test_the_figure_follows_the_model(cli, options, words):
    cli(*FIT, "--plot", "fit.svg", *options, text=with_column("site", ("abc" * 6)[:16]))
    assert words in Path("fit.svg").read_text()


def test_the_roc_curve_is_drawn_for_two_classes(cli):
    auc = report(cli, CLEAN, "--roc", "roc.svg")["evaluation"]["auc"]
    wins = 1 * 0.5 + 2 * 1.5 + 3 * 2.5 + 6 * 3.5  # Each group has one No, and a tie is half a win.
    assert auc == approx(wins / 48) and "AUC 0.667" in Path("roc.svg").read_text()
