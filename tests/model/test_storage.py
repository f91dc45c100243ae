"""Saved models."""

import json
import math
import os

import pytest
from helpers import LABELS, SIX_X, SIX_Y, VERSION_1, fitted
from pytest import approx

from logreg_pure import LogisticRegression


def test_a_version_1_file_opens_whole():
    """Its data have odds of 1, 2, 3 and 6 at doses of 0.5 and 1.5 in groups a and b."""
    model = LogisticRegression.load(VERSION_1)
    rows = [[0.5, 0], [1.5, 0], [0.5, 1], [1.5, 1]]
    assert [p for _, p in model.predict_proba(rows)] == approx([1 / 2, 2 / 3, 3 / 4, 6 / 7])
    assert model.predict(rows) == ["No", "No", "Yes", "Yes"]
    assert model.predict_proba([{"dose": 1.5, "group": " B"}]) == [approx([1 / 7, 6 / 7])]
    assert "group=b" in model.summary() and "Cases: 16" in model.summary()
    saved = json.loads(VERSION_1.read_text())
    assert {name: getattr(model, name) for name in saved["options"]} == saved["options"]
    for name in set(saved) - {"format", "version", "options", "source"}:
        assert getattr(model, name + "_") == saved[name]
    assert "Model: P(passed = Yes)\nColumns used: dose, group (against a)" in model.summary()


def test_a_version_2_file_opens_whole():
    """It has the same data. Never regenerate the file."""
    model = LogisticRegression.load(VERSION_1.with_name("version2.json"))
    rows = [{"dose": 1.5, "group": "B"}, {"dose": -99, "group": "a"}]  # The median dose is 1.5.
    assert [p for _, p in model.predict_proba(rows)] == approx([6 / 7, 2 / 3])
    assert model.predict(rows) == ["Yes", "No"] and "Spellings merged" in model.summary()
    error = LogisticRegression.load(VERSION_1).std_err_[0][2]
    assert model.wald_test("group").statistic == approx((math.log(3) / error) ** 2)
    assert model.partial_fit(rows[:1], ["Yes"]).class_counts_ == [4, 13]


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
        (changed(version=3), "newer"),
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


@pytest.mark.parametrize("name", ["version1.json", "version2.json"])
def test_every_field_is_checked(name, tmp_path):
    saved = json.loads(VERSION_1.with_name(name).read_text())
    for field in saved:
        for junk in "junk", [[{}]], {"columns": 1}:
            (tmp_path / "bad.json").write_text(json.dumps({**saved, field: junk}))
            with pytest.raises(ValueError, match="cannot load"):
                LogisticRegression.load(tmp_path / "bad.json")


def test_saving_keeps_a_link_and_its_files_permissions(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "real").chmod(0o600)
    (tmp_path / "link").symlink_to("real")
    _, model = fitted([0, 1])
    model.save(tmp_path / "link")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").stat().st_mode & 0o777 == 0o600
    assert LogisticRegression.load(tmp_path / "real").coef_ == model.coef_
    with pytest.raises(TypeError):
        model.save(None)


def test_a_model_of_huge_numbers_is_saved_in_a_folder_that_exists(tmp_path):
    model = LogisticRegression().fit([[1e308], [1e308], [0], [0], [0]], [0, 1, 0, 1, 1])
    model.save(tmp_path / "m")
    assert LogisticRegression.load(tmp_path / "m").coef_ == model.coef_
    with pytest.raises(OSError, match="m: there is no such folder"):
        model.save(tmp_path / "nowhere" / "m")
