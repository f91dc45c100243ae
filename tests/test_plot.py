"""The figures."""

import random
import re
import sys
from xml.etree import ElementTree

import pytest
from helpers import ROOT, SIX_X, SIX_Y, output, problem
from pytest import approx

import logreg_pure as lp
from logreg_pure import plot
from logreg_pure.plot.figure import Axis

FIGURES = ROOT / "docs" / "figures"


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
