"""What several test files share: paths, reference data, seeded problems, other programs."""

import csv
import json
import math
import os
import random
import shutil
import subprocess
from contextlib import nullcontext
from pathlib import Path

import pytest

from logreg_pure import LogisticRegression

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".interpreters"
DATA = ROOT.parent / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")
CASES = json.loads((DATA / "cases.json").read_text()) if DATA.is_dir() else []
each_case = pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])

SIX_X = [[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]]
SIX_Y = [0, 0, 0, 1, 1, 1]
# A 2 by 2 table, for which everything has a closed form: 3 of 10 against 8 of 12.
TABLE_X, TABLE_Y = [[0]] * 10 + [[1]] * 12, [1] * 3 + [0] * 7 + [1] * 8 + [0] * 4


def load_case(name):
    """(X, y) for an entry of cases.json, read without the package's own reader."""
    case = next(case for case in CASES if case["id"] == name)
    with open(DATA / case["file"], newline="") as file:
        rows = list(filter(None, csv.reader(file, delimiter=";" if name == "bank" else ",")))
    header = rows.pop(0) if case["target"] in rows[0] else None
    header = header or [f"col{j + 1}" for j in range(len(rows[0]))]
    used = case["features"] + [case["target"]]
    records = [dict(zip(header, map(str.strip, row))) for row in rows]
    records = [r for r in records if all(r[column] not in ("", "NA") for column in used)]
    terms = [term.partition("=") for term in case["terms"]]
    X = [[float(r[c] == level if level else r[c]) for c, _, level in terms] for r in records]
    y = [r[case["target"]] for r in records]
    return X, y if case["positive"] is None else [int(v == case["positive"]) for v in y]


def problem(seed, m=80, n=3, classes=2):
    """Invented rows, with noisy labels drawn from a softmax model."""
    rng = random.Random(seed)
    W = [[rng.gauss(0, 0.8 / math.sqrt(n)) for _ in range(n)] for _ in range(classes)]
    X = [[rng.gauss(0, 1) for _ in range(n)] for _ in range(m)]
    odds = [[math.exp(sum(a * b for a, b in zip(w, x))) for w in W] for x in X]
    return X, [rng.choices(range(classes), row)[0] for row in odds]


def flat(rows):
    return [value for row in rows for value in row]


def fit(X, y, note=None, **options):
    """A fit that warns exactly once if a note is expected, and otherwise not at all."""
    with pytest.warns(UserWarning, match=note) if note else nullcontext([0]) as caught:
        model = LogisticRegression(**options).fit(X, y)
    assert len(caught) == 1 and bool(model.notes_) == bool(note)
    return model


def weights(model):
    return model.intercept_ + flat(model.coef_)


def absent(name):
    (pytest.fail if os.environ.get("REQUIRE_INTERPRETERS") else pytest.skip)(
        f"{name} is absent: see .ci/install"
    )


def program(name):
    """A program from .ci/install, or else from the PATH. Only the first can be a given CPython."""
    ours = shutil.which(name, path=TOOLS / "bin")
    return ours or (not name.startswith("python3.") and shutil.which(name)) or absent(name)


def output(*command, cwd=ROOT, **options):
    """What a command that must succeed prints."""
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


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


def micropython(source, cwd, heap="2M", path=ROOT):
    command = [program("micropython"), "-X", f"heapsize={heap}", "-c", source]
    return output(*command, cwd=cwd, env={**os.environ, "MICROPYPATH": str(path)})
