"""Exported predictors."""

import ast
import math

import pytest
from helpers import AWKWARD, LABELS, VERSION_1, exported, fitted, flat
from pytest import approx

from logreg_pure import LogisticRegression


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
