"""Wide and sparse jobs as whole processes, against scikit-learn and against version 0.1.0."""

import json
import subprocess
import sys
import time
from functools import partial

import numpy as np
from sklearn.datasets import load_digits
from timing import DATA, OURS, ROOT, as_file, printed, race

import logreg_pure as lp

VERSION_0_1_0 = "79a0173"
SPAM = """
import re, sys
from collections import Counter
lines = [line.split("\\t", 1) for line in open(sys.argv[1], encoding="utf-8")]
lines = [line for i, line in enumerate(lines) if i % 4]
X, y = [Counter(re.findall("[a-z0-9']+", text.lower())) for _, text in lines], [k for k, _ in lines]
"""
OUR_SPAM = """
from logreg_pure import LogisticRegression
print(LogisticRegression(l2=1).fit(X, y).coef_[0])
"""
THEIR_SPAM = """
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
model = LogisticRegression(tol=1e-9, max_iter=1000).fit(DictVectorizer().fit_transform(X), y)
print(model.coef_[0].tolist())
"""


def script(source):
    return json.loads(printed(sys.executable, "-c", SPAM + source, DATA / "sms.tsv"))


def coefficients(command, folder, path, target):
    arguments = [*command, "fit", str(path), "--target", target, "--json"]
    return json.loads(subprocess.run(arguments, cwd=folder, capture_output=True).stdout)["coef"]


def noisy_file(folder, m, n, classes):
    rng = np.random.default_rng(m + n)
    X = rng.normal(size=(m, n)).round(4)
    scores = X @ rng.normal(size=(n, classes)) / n**0.5 + rng.gumbel(size=(m, classes))
    return as_file(folder / f"{m}x{n}, {classes} classes", X.tolist(), scores.argmax(axis=1))


def wide(folder):
    old = folder / "old"
    old.mkdir()
    archive = printed("git", "-C", ROOT, "archive", VERSION_0_1_0, "logreg_pure")
    subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
    printed(sys.executable, "-m", "compileall", old)

    X, y = load_digits(return_X_y=True)
    X_train, X_test, y_train, y_test = lp.metrics.train_test_split(X, y)
    accuracy = lp.LogisticRegression().fit(X_train, y_train).score(X_test, y_test)
    print(f"digits, held out: {accuracy:.1%}")
    files = [
        (as_file(folder / "digits", X.tolist(), y), "y"),
        (noisy_file(folder, 2000, 33, 30), "y"),
    ]
    if DATA.is_dir():
        files.append((DATA / "adult.data", "target"))
        ours, theirs = partial(script, OUR_SPAM), partial(script, THEIR_SPAM)
        race("whole process", "sms.tsv", "scikit-learn", ours, theirs, atol=1e-4)
    for path, target in files:
        ours = partial(coefficients, OURS, folder, path, target)
        theirs = partial(coefficients, [sys.executable, "-m", "logreg_pure"], old, path, target)
        race("whole process", path.name, "version 0.1.0", ours, theirs, atol=1e-6)
    path, started = noisy_file(folder, 3000, 999, 2), time.perf_counter()
    coefficients(OURS, folder, path, "y")
    print(f"{path.name}: {time.perf_counter() - started:.0f} s")
