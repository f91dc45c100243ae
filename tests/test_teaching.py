"""The lessons' claims, the figures, and the gradient checker."""

import functools
import io
import math
import random
import re
import sys
from contextlib import redirect_stdout
from xml.etree import ElementTree

import pytest
from helpers import ROOT, SIX_X, SIX_Y, output, problem, program
from pytest import approx

import logreg_pure as lp
from logreg_pure import lessons, plot
from logreg_pure.plot.figure import Axis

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


# Figures


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


@pytest.mark.parametrize("seed", range(50))
def test_ticks_are_round_and_say_what_they_mark(seed):
    rng = random.Random(seed)
    low = rng.gauss(0, 10.0 ** rng.randint(-9, 9))
    values = [low, low + abs(low) * rng.choice([0, 1e-8, 0.01, 1, 50])]
    ticks = Axis(values).ticks
    step = ticks[1][0] - ticks[0][0]
    assert 2 <= len(ticks) <= 8 and f"{step:.2e}"[:4] in ("1.00", "2.00", "5.00")
    assert all(float(text) == approx(value, abs=step / 100) for value, text in ticks)
    assert max(map(len, str(plot.Figure("", "", "").line(values, values, "")).splitlines())) <= 80


def test_labels_stay_text():
    label = '<script>&"\0\x1b\ud800'
    svg = plot.Figure(label, label, label).points([1], [1], label)._repr_svg_()
    assert texts(svg).count('<script>&"   ') == 4


def test_the_boundary_lies_where_the_probability_meets_the_threshold():
    X, y = problem(1, n=2)
    model = lp.LogisticRegression(threshold=0.6).fit(X, y)
    figure = plot.decision_boundary(model, X, y)
    across, up = figure.axes()
    regions = re.findall(r'd="M([^"]*)z" fill="#\w+" fill-opacity=".14"', figure.svg())
    corners = [{tuple(map(float, p.split())) for p in region.split("L")} for region in regions]
    xs, ys = zip(*(corners[0] | corners[1]))
    ends = [
        [
            across.low + (across.high - across.low) * (x - min(xs)) / (max(xs) - min(xs)),
            up.high - (up.high - up.low) * (y - min(ys)) / (max(ys) - min(ys)),
        ]
        for x, y in corners[0] & corners[1]
    ]
    assert [p for _, p in model.predict_proba(ends)] == approx([0.6, 0.6], abs=1e-3)


@pytest.mark.parametrize(
    ("target", "features", "title"),
    [
        ("sex", "body_mass_g", "The fitted curve"),
        ("species", "body_mass_g", "The fitted curve"),
        ("species", "bill_length_mm,flipper_length_mm", "The decision boundary"),
        ("sex", "species,body_mass_g", "Precision against recall"),
        ("species", "island,body_mass_g", "The cost during training"),
    ],
)
def test_fit_draws_the_figure_that_suits(target, features, title, tmp_path):
    options = ["--target", target, "--features", features, "--plot", tmp_path / "fit.svg"]
    output(sys.executable, "-m", "logreg_pure", "fit", "docs/penguins.csv", *options)
    assert title in texts((tmp_path / "fit.svg").read_text())
    if title == "The decision boundary":
        assert (tmp_path / "fit.svg").read_text() == (FIGURES / "penguins.svg").read_text()


def test_figures_refuse_bad_input():
    with pytest.raises(ValueError, match="2 columns, but this figure is for 1"):
        plot.fitted_curve(([1, 1], 0), SIX_X, SIX_Y)
    with pytest.raises(ValueError, match="label 2"):
        plot.decision_boundary(([1, 1], 0), SIX_X, [2] * 6)
    with pytest.raises(ValueError, match="empty"):
        plot.cost_history([]).svg()


# The gradient checker


@pytest.mark.parametrize("seed", range(20))
def test_a_right_gradient_passes_in_any_units(seed):
    X, y = problem(seed)
    scale = 10.0 ** (seed - 10)
    X = [[a * scale, b, c] for a, b, c in X]
    assert lp.check_gradient(lp.cost, lp.gradient, X, y, [1 / scale, -2, 0], 0.5)


def test_a_wrong_component_is_named_with_its_error():
    def wrong(X, y, w, b):
        dw, db = lp.gradient(X, y, w, b)
        return [dw[0], dw[1] + 0.01], db

    check = lp.check_gradient(lp.cost, wrong, SIX_X, SIX_Y, [1, 1], -3)
    assert not check and check.wrong == {"dw[1]": approx(0.01)} and "off by +0.01" in str(check)
    with pytest.raises(ValueError, match=r"must return \(dw, db\)"):
        lp.check_gradient(lp.cost, lambda *a: wrong(*a)[::-1], SIX_X, SIX_Y, [1, 1], -3)
