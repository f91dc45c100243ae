"""The starter and its checker."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, output, program

import logreg_pure as lp
from logreg_pure.lessons.exercises import answers, problems, slips, starter

SOLUTION = Path(__file__).with_name("solution.py").read_text()
FINALE = ["0.3669", "0.5037", "w = [8.2131, 8.0123], b = -22.3052"]


def checked(source, tmp_path):
    (tmp_path / "work.py").write_text(source)
    namespace = {}
    exec(compile(source, str(tmp_path / "work.py"), "exec"), namespace)
    return lp.check_work(namespace)


def test_a_right_solution_passes_and_trains(tmp_path):
    verdict = checked(SOLUTION, tmp_path)
    assert verdict and len(verdict.passed) == 9 and all(text in str(verdict) for text in FINALE)


def test_other_right_methods_pass(tmp_path):
    source = """
from logreg_pure import Vector
def sigmoid(z): return 1 / (1 + math.e ** -max(-500, min(500, z)))
def predict(X, w, b): return tuple(Vector(w) @ x + b >= 0 for x in X)
def gradient_descent(X, y, w, b, alpha, num_iters):
    for _ in range(num_iters):
        dw, db = gradient(X, y, w, b)
        w, b = w - alpha * Vector(dw), b - alpha * db
    return [w, b]"""
    assert checked(SOLUTION.replace("log(p)", "log(p + 1e-9)") + source, tmp_path)


MISTAKES = [
    ("sigmoid", "if z < 0:", "if False:", "overflow"),
    ("sigmoid", "if z < 0:", "if True:", "overflow"),
    (
        "sigmoid",
        "    if z < 0:",
        "    return 1 / (1 + math.exp(z))\n    if z < 0:",
        "sign is flipped",
    ),
    ("sigmoid", "    if z < 0:", "    return 0.5\n    if z < 0:", "same answer"),
    ("predict_proba", ") + b)", "))", "forgotten b"),
    (
        "predict_proba",
        "w[j] for j in range(len(w))) + b)",
        "w[j] + b for j in range(len(w))))",
        "once",
    ),
    ("predict_proba", "w[j] for j in range(len(w))", "w[j] for j in range(2)", "assume a size"),
    ("predict_proba", "[sigmoid(sum", "[(sum", "through sigmoid"),
    ("predict", "p >= 0.5", "p > 0.5", "use >=, not >"),
    ("predict", "1 if p >= 0.5 else 0", "round(p)", "use >=, not >"),
    ("cost", "-total / len(X)", "-total", "no 1/m"),
    ("cost", "-total / len(X)", "total / len(X)", "sign is flipped"),
    ("cost", "-total / len(X)", "total", "sign is flipped.* And also: There is no 1/m"),
    ("cost", "-total / len(X)", "-total / len(w)", "number of features"),
    ("cost", "-total / len(X)", "round(-total / len(X), 4)", "Do you round"),
    ("cost", "return -total", "-total", "returns nothing"),
    ("cost", "math.log(", "math.log10(", "wrong logarithm, to base 10"),
    ("cost", "math.log(", "math.log2(", "wrong logarithm, to base 2"),
    ("predict", "1 if p >=", "1 if sigmoid(p) >=", "taken twice"),
    ("predict", "1 if p >=", "1 if round(p, 2) >=", "another input"),
    ("cost", "(1 - label) *", "1 - label *", "brackets around"),
    ("cost", "b), y):", "b), [y[X.index(x)] for x in X]):", "with .index"),
    ("gradient", "sum(errors) / len(X)", "len(w) * sum(errors) / len(X)", "once for every feature"),
    ("cost_l2", "l2 / (2", "12 / (2", "the number 12"),
    ("cost", "total +=", "total =", "last row"),
    ("cost", "    return -total", "        return -total", "inside the loop"),
    ("gradient", "[p - label", "[label - p", "sign is flipped"),
    ("gradient", "sum(errors) / len(X)", "sum(errors)", "db has no 1/m"),
    ("gradient", "dw, sum(errors) / len(X)", "sum(errors) / len(X), dw", r"return \(db, dw\)"),
    ("gradient_descent", "    w = list(w)\n", "", "changed its argument w"),
    (
        "gradient_descent",
        "b -= alpha * db",
        "b -= alpha * gradient(X, y, w, b)[1]",
        "from the new w",
    ),
    ("gradient_descent", " -= alpha", " += alpha", "uphill"),
    ("gradient_descent", "range(num_iters)", "range(1, num_iters)", "too few"),
    ("gradient_descent", "range(num_iters)", "range(min(num_iters, 50))", "10,000 steps"),
    ("cost_l2", "v * v for v in w", "v * v for v in [*w, b]", "intercept is penalised"),
    ("cost_l2", "l2 / (2 * len(X))", "l2 / 2 * len(X)", "multiplied by m"),
    (
        "gradient_l2",
        "zip(dw, w)], db",
        "zip(dw, w)], db + l2 / len(X) * b",
        "intercept is penalised",
    ),
    ("softmax", "v - max(z)", "v", "overflow"),
    ("softmax", "v - max(z)", "v - max(0, *z)", "overflow"),
    ("softmax", "math.exp(v - max(z))", "1 / (1 + math.exp(-v))", "no mistake that we know"),
]


@pytest.mark.parametrize(("name", "right", "wrong", "words"), MISTAKES)
def test_a_mistake_is_named(name, right, wrong, words, tmp_path):
    assert right in SOLUTION
    verdict = checked(SOLUTION.replace(right, wrong), tmp_path)
    text = " ".join(str(verdict).split())
    assert (
        not verdict and re.search(words, text) and (f"NOT YET {name} " in text or "10,000" in words)
    )


@pytest.mark.parametrize(("name", "parameters", "right"), problems.EXERCISES)
def test_without_a_slip_the_wrong_versions_are_right(name, parameters, right):
    for arguments in problems.ordinary_inputs(name, parameters):
        ours = answers.plain(getattr(slips, name)((), *arguments))
        assert answers.agree(ours, answers.plain(right(*arguments)))


def test_the_starters_examples_are_true():
    namespace = {}
    exec(SOLUTION, namespace)
    examples = re.findall(
        r"(\w+\([^a-z()]+\)) is (?:about )?([-\d.,()\[\] ]+?)[.,](?:\n| and)", starter.STARTER
    )
    assert len(examples) == 10
    for call, value in examples:
        assert answers.agree(answers.plain(eval(call, namespace)), answers.plain(eval(value)), 5e-5)


@pytest.mark.parametrize("python", [sys.executable, "micropython"])
def test_from_the_starter_to_the_end(python, tmp_path):
    python, path = program(python), tmp_path / "my work.py"

    def run(*arguments, cwd=tmp_path):
        done = subprocess.run([python, *arguments], cwd=cwd, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    output(python, "-m", "logreg_pure", "exercise", path)
    status, text = run(path)
    assert status == 1 and "not written yet" in text
    blank = path.read_text()
    path.write_text(
        blank.replace(
            "\nif __name__", SOLUTION.replace("x[j] * w[j]", "x[j] * v[j]") + "\nif __name__"
        )
    )
    line = path.read_text().split("v[j]")[0].count("\n") + 1
    status, text = run(path)
    assert (
        status == 1
        and "passed  sigmoid" in text
        and f'work.py", line {line}' in text
        and "NameError" in text
    )
    path.write_text(blank.replace("\nif __name__", SOLUTION + "\nif __name__"))
    assert "not be overwritten" in run("-m", "logreg_pure", "exercise", path, cwd=ROOT)[1]
    status, text = run(path)
    assert status == 0 and all(figure in text for figure in FINALE)
