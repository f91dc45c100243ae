"""The command line: reference answers, files as people save them, errors and pipes."""

import csv
import functools
import io
import json
import math
import os
import random
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from helpers import DATA, ROOT, each_case, flat, needs_data
from pytest import approx

from logreg_pure import LogisticRegression
from logreg_pure.__main__ import main
from logreg_pure.cli import cells, dataset, fit

# Doses of 0.5 and 1.5 in two groups, with 1 of 2, 2 of 3, 3 of 4 and 6 of 7 passing.
# Those odds (1, 2, 3, 6) fit the model exactly: w = [log 2, log 3] and b = -log(2) / 2.
GROUPS = [("0.5", "a", 1), ("1.5", "a", 2), ("0.5", "b", 3), ("1.5", "b", 6)]
ROWS = [[d, g, label] for d, g, passes in GROUPS for label in ["No"] + ["Yes"] * passes]
CLEAN = "dose,group,passed\n" + "".join(",".join(row) + "\n" for row in ROWS)
WEIGHTS = [-math.log(2) / 2, math.log(2), math.log(3)]
COMMAND = [sys.executable, "-m", "logreg_pure"]
FIT = ["fit", "data.csv", "--target", "passed"]


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Run a command in a scratch folder, after writing `text` to data.csv."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, text=None, fails=False):
        if text is not None:
            Path("data.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.setattr(sys, "argv", ["logreg-pure", *map(str, arguments)])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code
        result = capsys.readouterr()
        assert fails in (None, bool(status)), result.err
        return result

    return run


def report(cli, text, *options, target="passed"):
    return json.loads(cli("fit", "data.csv", "--target", target, "--json", *options, text=text).out)


def with_column(name, values):
    return "".join(f"{v},{line}\n" for v, line in zip([name, *values], CLEAN.splitlines()))


def parsed(text):
    return list(csv.reader(io.StringIO(text, newline="")))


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
        "On the 16 training rows",
        "Accuracy: 75.0%   Baseline (always guess Yes): 75.0%",
    ]:
        assert line in out


SEMICOLONS = CLEAN.replace(",", ";")
VARIANTS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": SEMICOLONS.replace(".", ","),
    "quoted decimal commas": CLEAN.replace("0.5", '"0,5"').replace("1.5", '"1,5"'),
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "quoted and padded": "".join(' "' + '" , "'.join(row) + '"\n' for row in parsed(CLEAN)),
    "single quotes": CLEAN.replace("dose,group,passed", "'dose','group','passed'"),
    "blank rows": "\n" + CLEAN.replace("\n", "\n,,\n \n"),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "empty first column": with_column("", [""] * 16),
    "title": "Trial results\n\n" + CLEAN,
    "title like the target": "Passed,,\n" + CLEAN,
    "title with a number": "Trial,2024,\n" + CLEAN,
    "header pasted in again": CLEAN.replace("0.5,b,No", "dose,group,passed\n0.5,b,No"),
    "title with a comma": "Trial, 2024\n" + CLEAN,
    "title over semicolons": "Trial, 2024\nsep=;\n" + SEMICOLONS.replace(".", ","),
    "case": CLEAN.replace("Yes", "yes", 2).replace("Yes", "YES ", 1).replace(",a,", ",A,", 1),
    "header case": CLEAN.replace("dose,group,passed", "DOSE,Group,PASSED"),
    "period and full width": CLEAN.replace("Yes", "Yes.", 1).replace("No", "Ｎｏ", 1),
    "numeric labels": CLEAN.replace("Yes", "1.0", 3).replace("Yes", "1").replace("No", "0"),
    "numeric order": CLEAN.replace("Yes", "10").replace("No", "9"),
    "missing": CLEAN
    + "".join(f"{v},a,No\n" for v in ["", "NA", "n/a", "#N/A", "NaN", "null", "?", "."]),
    **{
        f"id {name}": with_column(name, range(16))
        for name in ["", "id", "PassengerId", "passengerid", "rownames", "No."]
    },
    "free text": with_column("name", [f"name {i}" for i in range(16)]),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variants_give_the_clean_result(cli, name):
    result = report(cli, VARIANTS[name])
    assert [term.lower() for term in result["terms"]] == ["dose", "group=b"]
    assert result["intercept"] + result["coef"][0] == approx(WEIGHTS)
    assert result["rows"] == 16


@pytest.mark.parametrize("title", ["", "Trial results\n", "Trial results,,\n"])
@pytest.mark.parametrize("name", ["clean", "decimal commas", "tabs"])
def test_no_header(cli, name, title):
    result = report(cli, title + VARIANTS[name].split("\n", 1)[1], target="col3")
    assert result["terms"] == ["col1", "col2=b"] and result["coef"][0] == approx(WEIGHTS[1:])


def test_options_settle_doubts(cli):
    thousands = SEMICOLONS.replace("0.5", "1.500").replace("1.5;", "2.500;")
    assert "--decimal" in cli(*FIT, text=thousands, fails=True).err
    assert report(cli, thousands, "--decimal", ".")["coef"][0][0] == approx(math.log(2))
    assert report(cli, thousands, "--decimal", ",")["coef"][0][0] == approx(math.log(2) / 1000)
    numbered = CLEAN.replace("dose,group,passed", "0,1,2")
    assert "--header" in cli("fit", "data.csv", "--target", "2", text=numbered, fails=True).err
    assert report(cli, numbered, "--header", "yes", target="2")["rows"] == 16
    assert report(cli, "a,b,c\n" + numbered, "--header", "2", target="2")["rows"] == 16
    assert report(cli, CLEAN.replace(",", ":"), "--delimiter", ":")["rows"] == 16
    assert report(cli, CLEAN.encode("utf-16"), "--encoding", "utf-16")["rows"] == 16


@pytest.mark.parametrize("name", ["dose2", "acid", "paid", "x"])
def test_a_measurement_that_counts_upward_is_no_id(cli, name):
    assert name in report(cli, with_column(name, range(1, 17)))["terms"]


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
    assert "On the 4 held-out rows" in cli(*FIT, "--holdout", "0.25", text=CLEAN).out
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
    monkeypatch.setattr(dataset, "MAX_CELLS", 47)
    assert "limit of 47 cells" in cli(*FIT, text=CLEAN, fails=True).err


def test_progress_shows_on_a_terminal_only(cli, monkeypatch):
    clock = iter(range(1000))
    monkeypatch.setattr(fit, "monotonic", lambda: next(clock))
    assert cli(*FIT, text=CLEAN).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rfitting: iteration   2" in cli(*FIT).err


@pytest.mark.parametrize("seed", range(30))
def test_damaged_files_never_crash(cli, seed):
    rng, text = random.Random(seed), list(CLEAN)
    for _ in range(rng.randint(1, 12)):
        text[rng.randrange(len(text))] = rng.choice([*",;\t\n\"'. -e1é", ""])
    out, err = cli(*FIT, text="".join(text), fails=None)
    assert ("Accuracy" in out) != err.startswith("logreg-pure: ")


@pytest.mark.parametrize("decimal", ".,")
def test_the_quick_number_reader_agrees_with_the_careful_one(decimal):
    rng, agreed = random.Random(0), 0
    for _ in range(20_000):
        cell = "".join(rng.choices("0123456789.,eE+-_ naif", k=rng.randint(0, 6)))
        quick = cells.plain_numbers((cell,), decimal)
        if quick is not None:
            assert quick == [cells.parse(cell, decimal)]
            agreed += 1
    assert agreed > 1000


# predict


@pytest.fixture
def predict(cli):
    cli(*FIT, "--save", "model.json", text=CLEAN)
    return lambda text, **options: cli("predict", "model.json", "data.csv", text=text, **options)


def test_predict_matches_columns_by_name_and_keeps_every_row(predict):
    out, err = predict("note;GROUP;dose\nx;B ;1,5\ny;c;1,5\nz;a;NA\nw;a;1,5\n")
    header, *rows = parsed(out)
    assert header == ["note", "GROUP", "dose", "predicted", "P(No)", "P(Yes)"]
    assert [row[0] + row[3] for row in rows] == ["xYes", "y", "z", "wYes"]
    assert [float(rows[0][5]), float(rows[3][4])] == approx([6 / 7, 1 / 3])
    assert rows[1][3:] == rows[2][3:] == ["", "", ""]
    assert "line 3: 'c' in column 'group' is an unseen level" in err
    assert "line 4: 'dose' is missing" in err and "2 of 4 rows" in err


def test_predict_scores_known_labels(predict):
    assert (
        "75.0% (3 of the 4"
        in predict("dose,group,passed\n" + "1.5,b,YES\n" * 3 + "1.5,b,no\n1.5,b,\n1.5,b,what\n").err
    )


def test_predict_errors(predict):
    assert "no column 'group'" in predict("dose\n1\n", fails=True).err
    out, err = predict("dose,group\n1,a\n1O,a\n2,b\n", fails=True)
    assert len(parsed(out)) == 4 and "line 3: '1O'" in err


def test_predict_writes_no_formulas(predict):
    notes = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "-1.5", "-1e-3", "a=b"]
    header, *rows = parsed(predict("=x,dose,group\n" + "".join(f'"{n}",-1,a\n' for n in notes)).out)
    assert [row[0] for row in rows] == ["'" + note for note in notes[:5]] + notes[5:]
    assert header[0] == "'=x" and rows[0][1] == "-1"


def test_predict_with_a_model_from_python(cli):
    LogisticRegression().fit([[0], [0], [1], [1], [1]], ["=a", "b", "=a", "=a", "b"], ["t"]).save(
        "m"
    )
    assert parsed(cli("predict", "m", "data.csv", text="t\n1\n").out)[1][:2] == ["1", "'=a"]


def test_predict_from_one_column(cli):
    cli(*FIT, "--ignore", "group", "--save", "m", text=CLEAN)
    rows = parsed(cli("predict", "m", "data.csv", text='dose\n2.0\n""\n5.0\n').out)
    assert [row[1] for row in rows[1:]] == ["Yes", "", "Yes"]
    commas = parsed(cli("predict", "m", "data.csv", text="dose\n2,0\n5,0\n").out)
    assert [row[1:] for row in commas[1:]] == [rows[1][1:], rows[3][1:]]


def test_a_gappy_first_row_is_counted_when_there_is_no_header(cli):
    text = "0.5,,\n" + CLEAN.split("\n", 1)[1]
    for options in [], ["--header", "no"]:
        assert report(cli, text, *options, target="col3")["missing"] == {"col2": 1, "col3": 1}


def test_predict_streams(predict, monkeypatch):
    peaks = []
    with open(os.devnull, "w") as sink:
        monkeypatch.setattr(sys, "stdout", sink)
        for copies in 100, 800:
            Path("data.csv").write_text(CLEAN + CLEAN.split("\n", 1)[1] * copies)
            tracemalloc.start()
            predict(None)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


# As a process


def start(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A job that a shell runs in the background inherits a deaf ear to Ctrl-C.
    listen = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT, preexec_fn=listen, **pipes)


def test_standard_input():
    out, _ = start("fit", "-", "--target", "passed", "--json").communicate(CLEAN.encode())
    assert json.loads(out)["rows"] == 16


def test_a_closed_pipe_is_quiet(predict, tmp_path):
    with start("predict", tmp_path / "model.json", "-") as process:
        process.stdout.close()
        process.stdin.write(b"dose,group\n1,a\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_is_quiet(predict, tmp_path):
    process = start("predict", tmp_path / "model.json", "-")
    process.stdin.write(b"dose,group\n" + b"1,a\n" * 600)
    process.stdin.flush()
    process.stdout.read(1)  # so it is running, and will wait for more
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
