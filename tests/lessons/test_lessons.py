"""The lessons' claims."""

import functools
import io
import math
import sys
from contextlib import redirect_stdout

import pytest
from helpers import ROOT, SIX_Y, output, program
from pytest import approx

from logreg_pure import lessons

FIGURES = ROOT / "docs" / "figures"


@functools.cache
def lesson(number):
    with redirect_stdout(io.StringIO()) as text:
        return lessons.run(number), text.getvalue()


def test_1_the_line_moves_and_the_curve_stays():
    found, _ = lesson(1)
    (before, few), (after, more) = found["line"]
    assert after > before + 1 and more > few
    assert found["logistic"][1] == approx(found["logistic"][0])


def test_2_only_the_plain_formula_overflows():
    found, _ = lesson(2)
    assert (found["plain"], found["clipped"], found["two-sided"]) == ("overflows", "7.12e-218", "0")
    assert all(found["table"][z] + found["table"][-z] == approx(1) for z in range(11))


def test_3_only_log_loss_is_convex():
    found, _ = lesson(3)
    assert [found[-3], found[-4]] == approx([0.36686678640551745, 0.5036808636748461])
    assert found["log loss"][0] < found["log loss"][1]
    assert found["squared error"][0] > found["squared error"][1]


def test_4_rates_and_rows():
    found, _ = lesson(4)
    assert found["b"] == approx(-22.305241709195236) and found["predictions"] == SIX_Y
    assert min(found[0.01]) > 0.95 * math.log(2) and max(found[4]) > 2 * math.log(2)
    assert found[0.9] == sorted(found[0.9], reverse=True)
    assert found["one row"][-1] < found["batch"][-1]
    assert found["one row"] != sorted(found["one row"], reverse=True)


def test_5_a_higher_threshold_trades_recall_for_precision():
    found, _ = lesson(5)
    assert found[0.8].fp < found[0.5].fp and found[0.8].fn > found[0.5].fn
    assert 0.5 < found["lowest"] < 0.8


def test_6_scaling_and_l2_mend_descent():
    found, _ = lesson(6)
    assert found["raw, 0.9"] > 1000 and found["raw, 1e-9"] > 1.5 * found["newton"]
    assert found["scaled, 0.9"] == approx(found["newton"], rel=1e-3) and found["steps"] < 10
    assert found[0][30] > found[0][15] + 1 and found[0.1][30] == approx(found[0.1][15], abs=0.01)
    assert "separated" in found["refusal"]


def test_7_softmax():
    found, _ = lesson(7)
    odds = [math.exp(z) for z in found["scores"]]
    assert found["probabilities"] == approx([v / sum(odds) for v in odds])
    assert found["cost"] < found["guessing"] / 2


@pytest.mark.parametrize("number", range(1, 8))
def test_lessons_fit_a_terminal_and_draw_the_figures_in_the_docs(number, tmp_path):
    text = output(sys.executable, "-m", "logreg_pure", "lesson", number, "--svg", tmp_path / "a/b")
    assert max(map(len, text.splitlines())) <= 80 and "Key:" in text
    drawn = {path.name: path.read_text() for path in (tmp_path / "a/b").iterdir()}
    assert drawn == {path.name: path.read_text() for path in FIGURES.glob(f"{number}-*")}


@pytest.mark.parametrize("number", range(1, 8))
def test_lessons_are_the_same_on_micropython(number):
    assert (
        output(program("micropython"), "-m", "logreg_pure", "lesson", number) == lesson(number)[1]
    )


def test_listing_and_usage():
    assert output(sys.executable, "-m", "logreg_pure", "lesson").count(".py") == 7
    for arguments in ["0"], ["8"], ["x"], ["1", "--svg"]:
        with pytest.raises(ValueError, match="usage"):
            lessons.main(arguments)
