"""The command `predict`."""

import os
import sys
import tracemalloc
from pathlib import Path

import pytest
from pytest import approx
from trial import CLEAN, FIT, parsed, report

from logreg_pure import LogisticRegression


def test_predict_matches_columns_by_name_and_keeps_every_row(predict):
    out, err = predict("note;GROUP;dose\nx;B ;1,5\ny;c;1,5\nz;a;NA\nw;a;1,5\n")
    header, *rows = parsed(out)
    assert header == ["note", "GROUP", "dose", "predicted", "P(No)", "P(Yes)"]
    assert [row[0] + row[3] for row in rows] == ["xYes", "y", "z", "wYes"]
    assert [float(rows[0][5]), float(rows[3][4])] == approx([6 / 7, 1 / 3])
    assert rows[1][3:] == rows[2][3:] == ["", "", ""]
    assert "line 3: 'c' in column 'GROUP' is an unseen level" in err
    assert "line 4: 'dose' is missing" in err and "2 of 4 rows" in err


def test_predict_scores_known_labels(predict):
    err = predict("dose,group,passed\n" + "1.5,b,YES\n" * 3 + "1.5,b,no\n1.5,b,\n1.5,b,what\n").err
    assert "On the 4 labelled cases" in err and "Accuracy: 75.0%" in err and "known label: 2" in err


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
        for copies in 200, 1600:
            Path("data.csv").write_text(CLEAN + CLEAN.split("\n", 1)[1] * copies)
            tracemalloc.start()
            predict(None)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


def test_cells_that_another_delimiter_would_split_are_quoted(predict):
    assert '\n"a;=1+1;","b\t=2",1,a,' in predict('n,o,dose,group\na;=1+1;,"b\t=2",1,a\n').out


@pytest.mark.parametrize(
    "command", [["predict", "model.json", "data.csv"], ["export", "model.json"]]
)
def test_output_is_what_would_be_printed_and_never_an_input(cli, predict, command):
    for _ in range(2):
        assert cli(*command, "--output", "out.txt").out == ""
    assert Path("out.txt").read_bytes().decode() == cli(*command).out
    for name in "model.json", "data.csv":
        before = Path(name).read_bytes()
        assert "not be overwritten" in cli(*command, "--output", name, fails=True).err
        assert Path(name).read_bytes() == before


def test_a_failed_predict_leaves_the_old_output(cli, predict):
    Path("out.csv").write_text("old")
    cli("predict", "model.json", "data.csv", "--output", "out.csv", text="dose\n1\n", fails=True)
    assert Path("out.csv").read_text() == "old"
