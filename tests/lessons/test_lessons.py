"""What the lessons print. Each claim must survive a change of seed, or of step count."""

import math
import re
import runpy
import sys

import pytest
from helpers import ROOT, output, program
from pytest import approx

import logreg_pure as lp
from logreg_pure.lessons import runner

NUMBERS = range(1, 10)
SEEDS = range(12)


@pytest.fixture
def lesson(tmp_path, capsys):
    """What a copy of a lesson prints, with some of its constants changed."""

    def run(number, **constants):
        name = runner.LESSONS[number - 1][0] + ".py"
        source = (ROOT / "logreg_pure/lessons/course" / name).read_text("utf-8")
        for constant, value in constants.items():
            source, found = re.subn(rf"(?m)^{constant} = .*", f"{constant} = {value}", source)
            assert found == 1
        (tmp_path / name).write_text(source, "utf-8")
        runpy.run_path(str(tmp_path / name), run_name="__main__")
        return capsys.readouterr().out

    return run


def numbers(pattern, text):
    return [
        float(found) for found in re.findall(pattern.replace("#", r"(-?[\d.]+(?:e[-+]\d+)?)"), text)
    ]


@pytest.mark.parametrize("large", [15, 25, 60])
def test_1_the_line_moves_and_the_curve_stays(lesson, large):
    text = lesson(1, LARGE=large)
    line, curve, line_after, curve_after = numbers("boundary at #", text)
    wrong = numbers("# wrong", text)
    assert line_after > line + 0.5 and wrong[2] > wrong[0] and curve_after == curve


@pytest.mark.parametrize("far", [-800, -1000])
def test_2_only_the_plain_formula_overflows(lesson, far):
    text = lesson(2, FAR=far)
    assert "plain      overflows\nclipped    7.12e-218\ntwo-sided  0\n" in text
    assert "g( 2) = 0.880797     g( -2) = 0.119203" in text


@pytest.mark.parametrize("ends", [(-2, 6), (-1, 9), (-12, -5)])
def test_3_only_log_loss_is_convex(lesson, ends):
    text = lesson(3, **{"LEFT, RIGHT": ends})
    assert numbers("cost #", text) == [0.3669, 0.5037]
    assert re.findall(r"(\w+) the line's", text) == ["below", "ABOVE"]


@pytest.mark.parametrize(
    ("seed", "steps"), [(1, 30), (1, 100), (1, 101), (1, 1000)] + [(s, 100) for s in SEEDS]
)
def test_4_rates_and_rows(lesson, seed, steps):
    text = lesson(4, SEED=seed, STEPS=steps)
    small, right, large = numbers(rf"cost # after {steps} steps", text)
    assert right <= small < large and right + 0.3 < large and (right < small or steps == 1000)
    batch, one_row = numbers("cost # after one pass", text)
    assert math.log(2) - one_row > 2 * (math.log(2) - batch)
    batch, one_row = numbers("# over the last", text)
    assert batch == approx(right, abs=1e-3) and one_row > batch + 1e-3


@pytest.mark.parametrize("seed", SEEDS)
def test_5_a_higher_threshold_trades_recall_for_precision(lesson, seed):
    text = lesson(5, SEED=seed)
    for pattern in r"good +# blocked", r"recall +#":
        low, middle, high = numbers(pattern, text)
        assert low > middle >= high and low > high


@pytest.mark.parametrize(("seed", "steps"), [(3, 100), (3, 1000)] + [(s, 200) for s in SEEDS])
def test_6_scaling_and_l2_mend_descent(lesson, seed, steps):
    text = lesson(6, SEED=seed, STEPS=steps)
    (large, small, scaled), (newton,) = numbers(r"at +\S+: #", text), numbers("reaches #", text)
    assert large > 1000 and small > newton + 0.03 and scaled == newton
    halfway, end = numbers("# halfway", text), numbers("# at the end", text)
    assert end[0] > halfway[0] + 1 and end[1] == approx(halfway[1], abs=0.011)
    assert "it stops: the data are separated." in text


@pytest.mark.parametrize("seed", SEEDS)
def test_7_softmax(lesson, seed):
    text = lesson(7, SEED=seed)
    exps = [math.exp(z) for z in numbers("z = +#", text)]
    assert numbers("p = #", text) == numbers("model's: #", text)
    assert numbers("p = #", text) == approx([v / sum(exps) for v in exps], abs=5e-3)
    assert numbers("mean loss is #", text)[0] < math.log(3) / 2


@pytest.mark.parametrize("seed", SEEDS)
def test_8_overfitting(lesson, seed):
    table = re.findall(r"(?m)^ +\d +[\d.]+ +([\d.]+) +([\d.]+)$", lesson(8, SEED=seed))
    training, unseen = (list(map(float, column)) for column in zip(*table))
    assert training[0] > training[1] > training[2] == min(training)
    assert unseen[0] > unseen[1] < unseen[2] > unseen[3]


@pytest.mark.parametrize("scale", [1, 3])
def test_9_the_effect_reverses(lesson, scale):
    groups = [(0, 0, 400, 320), (1, 0, 100, 90), (0, 1, 100, 30), (1, 1, 400, 180)]
    text = lesson(9, GROUPS=[(a, b, scale * n, scale * k) for a, b, n, k in groups])
    assert numbers("are # times", text) == [round(270 / 230 / (350 / 150), 2)]
    assert 180 / 220 / (30 / 70) < numbers("odds ratio is #", text)[0] < 9 / 4  # the groups' own


@pytest.mark.parametrize("number", NUMBERS)
def test_lessons_fit_a_terminal_and_draw_the_figures_in_the_docs(number, tmp_path):
    text = output(sys.executable, "-m", "logreg_pure", "lesson", number, "--svg", tmp_path / "a/b")
    assert max(map(len, text.splitlines())) <= 80 and text.splitlines()[-1].startswith("Try: ")
    drawn = {path.name: path.read_text() for path in (tmp_path / "a/b").iterdir()}
    kept = {path.name: path.read_text() for path in (ROOT / "docs/figures").glob(f"{number}-*")}
    assert drawn and drawn == kept


@pytest.mark.parametrize("number", NUMBERS)
def test_lessons_are_the_same_in_256_kb_of_micropython(lesson, number):
    text = output(
        program("micropython"), "-X", "heapsize=256k", "-m", "logreg_pure", "lesson", number
    )
    assert text.split("\n", 2)[2] == lesson(number)


def test_lessons_use_only_public_names():
    for path in (ROOT / "logreg_pure/lessons/course").glob("[a-z]*.py"):
        source = path.read_text("utf-8")
        assert set(re.findall(r"(?m)^(?:from|import) (\S+)", source)) <= {"math", "logreg_pure"}
        assert set(re.findall(r"\blp\.(\w+)", source)) <= set(dir(lp))


def test_listing_and_usage():
    assert output(sys.executable, "-m", "logreg_pure", "lesson").count(".py") == 9
    for arguments in ["0"], ["10"], ["x"], ["1", "--svg"]:
        with pytest.raises(ValueError, match="usage"):
            runner.main(arguments)
