"""Saved models and exported predictors."""

import ast
import json
import math
import os

import pytest
from helpers import ROOT, SIX_X, SIX_Y, flat, problem
from pytest import approx

from logreg_pure import LogisticRegression

VERSION_1 = ROOT / "tests" / "fixtures" / "version1.json"  # Never regenerate this file.
AWKWARD = ["'''\"\"\"\\", "{x}\nimport os\r\0", "é\u2028🐧"]
LABELS = [[0, 1], [0.0, 1.0], [False, True], [-1, 0, 7], AWKWARD]


def fitted(labels):
    X, y = problem(0, classes=len(labels))
    return X, LogisticRegression(threshold=0.4).fit(X, [labels[k] for k in y], AWKWARD)


def exported(model):
    module = {}
    exec(model.to_python(), module)
    return module


def test_a_version_1_file_opens_whole():
    """Its data have odds of 1, 2, 3 and 6 at doses of 0.5 and 1.5 in groups a and b."""
    model = LogisticRegression.load(VERSION_1)
    rows = [[0.5, 0], [1.5, 0], [0.5, 1], [1.5, 1]]
    assert [p for _, p in model.predict_proba(rows)] == approx([1 / 2, 2 / 3, 3 / 4, 6 / 7])
    assert model.predict(rows) == ["No", "No", "Yes", "Yes"]
    assert model.columns()[1] == {"name": "group", "levels": ["a", "b"]}
    assert "group=b" in model.summary() and "Rows: 16" in model.summary()
    saved = json.loads(VERSION_1.read_text())
    assert model.options() == saved["options"]
    for name in set(saved) - {"format", "version", "options"}:
        assert getattr(model, name + "_") == saved[name]


@pytest.mark.parametrize("labels", LABELS)
def test_round_trip(labels, tmp_path):
    X, model = fitted(labels)
    model.save(tmp_path / "model.json")
    loaded = LogisticRegression.load(tmp_path / "model.json")
    assert vars(loaded) == vars(model) and loaded.summary() == model.summary()
    assert repr(loaded.predict(X)) == repr(model.predict(X))


def test_notes_survive(tmp_path):
    with pytest.warns(UserWarning):
        model = LogisticRegression().fit(SIX_X, SIX_Y)
    model.save(tmp_path / "model.json")
    assert vars(LogisticRegression.load(tmp_path / "model.json")) == vars(model)


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("no space")

    path, (_, model) = tmp_path / "model.json", fitted([0, 1])
    path.write_text("old")
    monkeypatch.setattr(os, "replace", full_disk)
    with pytest.raises(OSError):
        model.save(path)
    model.coef_[0][0] = math.nan
    with pytest.raises(ValueError, match="coef"):
        model.save(path)
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


def changed(**fields):
    return json.dumps({**json.loads(VERSION_1.read_text()), **fields})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1.read_text()[:200], "cut short"),
        ("[" * 100_000, "not JSON"),
        ("[1]", "not a logreg_pure model"),
        ('{"format": "logreg_pure", "version": 1}', "lacks the field 'options'"),
        (changed(version=2), "newer"),
        (changed(coef=[[1, math.nan]]), '"coef".*not finite'),
        (changed(intercept=[math.inf]), '"intercept"'),
        (changed(coef=[[1]]), '"coef"'),
        (changed(classes=["a", "a"]), '"classes"'),
    ],
    ids=range(9),
)
def test_bad_files(text, message, tmp_path):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(ValueError, match=r"bad\.json.*" + message):
        LogisticRegression.load(tmp_path / "bad.json")


@pytest.mark.parametrize("field", json.loads(VERSION_1.read_text()))
def test_every_field_is_checked(field, tmp_path):
    for junk in "junk", [[{}]], {"columns": 1}:
        (tmp_path / "bad.json").write_text(changed(**{field: junk}))
        with pytest.raises(ValueError, match="cannot load"):
            LogisticRegression.load(tmp_path / "bad.json")


@pytest.mark.parametrize("labels", LABELS)
def test_export_agrees_and_keeps_names_as_data(labels):
    X, model = fitted(labels)
    X += [[1e6, 0, 0], [-1e6, 0, 0]]
    module = exported(model)
    assert flat(map(module["predict_proba"], X)) == approx(flat(model.predict_proba(X)), abs=1e-14)
    assert repr(list(map(module["predict"], X))) == repr(model.predict(X))
    assert module["FEATURES"] == AWKWARD
    nodes = ast.walk(ast.parse(model.to_python()))
    assert [ast.unparse(n) for n in nodes if isinstance(n, (ast.Import, ast.ImportFrom))] == [
        "from math import exp, isfinite"
    ]
    for row, message in ([1, 2], "needs 3"), ([1] * 4, "needs 3"), ([1, 2, math.nan], "finite"):
        with pytest.raises(ValueError, match=message):
            module["predict"](row)


def test_export_takes_categories_by_name():
    module = exported(LogisticRegression.load(VERSION_1))
    assert module["predict_proba"]([1.5, " B"]) == approx([1 / 7, 6 / 7])
    assert module["predict"]([1.5, "a"]) == "No"
    with pytest.raises(ValueError, match="unseen level of group"):
        module["predict"]([1.5, "c"])
