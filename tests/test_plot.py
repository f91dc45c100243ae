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
from logreg_pure.plot.drawing import axis_for

FIGURES = ROOT / "docs" / "figures"


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


@pytest.mark.parametrize("seed", range(50))
def test_ticks_are_round_and_say_what_they_mark(seed):
    rng = random.Random(seed)
    low = rng.gauss(0, 10.0 ** rng.randint(-9, 9))
    values = [low, low + abs(low) * rng.choice([0, 1e-8, 0.01, 1, 50])]
    ticks = axis_for("", [values], None).ticks
    step = ticks[1][0] - ticks[0][0]
    assert 2 <= len(ticks) <= 8 and f"{step:.2e}"[:4] in ("1.00", "2.00", "5.00")
    assert all(float(text) == approx(value, abs=step / 100) for value, text in ticks)
    assert max(map(len, str(plot.Figure("", "", "").line(values, values, "")).splitlines())) <= 80


def test_labels_stay_text():
    label = '<script>&"\0\x1b\ud800'
    svg = plot.Figure(label, label, label).points([1], [1], label)._repr_svg_()
    assert texts(svg).count('<script>&"   ') == 4


@pytest.mark.parametrize(("degree", "within"), [(1, 1e-3), (3, 1e-2)])
def test_the_boundary_lies_where_the_probability_meets_the_threshold(degree, within):
    X, y = problem(1, n=2)
    model = lp.LogisticRegression(threshold=0.6, degree=degree).fit(X, y)
    figure = plot.decision_boundary(model, X, y)
    across, up, svg = figure.drawing().across, figure.drawing().up, figure.svg()
    left, top, width, height = map(int, re.search(r'"M(\d+) (\d+)h(\d+)v(\d+)H', svg).groups())
    path = re.search(r'd="([^"]*)" fill="none" stroke="#444" stroke-linecap', svg)[1]
    points = [
        [
            across.low + (across.high - across.low) * (float(x) - left) / width,
            up.high - (up.high - up.low) * (float(y) - top) / height,
        ]
        for x, y in re.findall(r"([\d.]+) ([\d.]+)", path)
    ]
    assert len(points) > 80
    assert [p for _, p in model.predict_proba(points)] == approx([0.6] * len(points), abs=within)


@pytest.mark.parametrize(
    ("target", "features", "title"),
    [
        ("sex", "body_mass_g", "The fitted curve"),
        ("species", "body_mass_g", "The fitted curve"),
        ("species", "bill_length_mm,flipper_length_mm", "The decision boundary"),
        ("sex", "body_mass_g,body_mass_g^2", "The fitted curve"),
        ("sex", "species", "The fitted curve"),
        ("sex", "species,body_mass_g", "The decision boundary"),
        ("sex", "species,body_mass_g,year", "Precision against recall"),
        ("species", "island,body_mass_g,year", "The cost during training"),
    ],
)
def test_fit_draws_the_figure_that_suits(target, features, title, tmp_path):
    options = ["--target", target, "--features", features, "--plot", tmp_path / "fit.svg"]
    output(sys.executable, "-m", "logreg_pure", "fit", "docs/penguins.csv", *options)
    assert title in texts((tmp_path / "fit.svg").read_text())
    if features == "bill_length_mm,flipper_length_mm":
        assert (tmp_path / "fit.svg").read_text() == (FIGURES / "penguins.svg").read_text()


def test_figures_refuse_bad_input():
    with pytest.raises(ValueError, match="2 columns, but this figure is for 1"):
        plot.fitted_curve(([1, 1], 0), SIX_X, SIX_Y)
    with pytest.raises(ValueError, match="label 2"):
        plot.decision_boundary(([1, 1], 0), SIX_X, [2] * 6)
    with pytest.raises(ValueError, match="empty"):
        plot.cost_history([]).svg()
