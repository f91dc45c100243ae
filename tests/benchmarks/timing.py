"""Invented inputs, and the way that every race is run."""

import gc
import math
import random
import subprocess
import sys
import time
import timeit
from functools import partial
from pathlib import Path

import numpy as np
from sklearn import linear_model

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared" / "data"
OURS = [str(Path(sys.executable).with_name("logreg-pure"))]
SKLEARN = partial(linear_model.LogisticRegression, C=math.inf, solver="newton-cholesky", tol=1e-10)


def invented(m, n, classes=2):
    rng = random.Random(m + n)
    X = [[rng.gauss(0, 1) for _ in range(n)] for _ in range(m)]
    scores = [sum(x) / math.sqrt(n) + rng.gauss(0, 1) for x in X]
    return X, [min(classes - 1, max(0, math.floor(z + classes / 2))) for z in scores]


def invented_file(folder, m, n):
    return as_file(folder / f"{m}x{n}.csv", *invented(m, n))


def as_file(path, X, y):
    rows = [[*(f"x{j}" for j in range(len(X[0]))), "y"], *([*x, k] for x, k in zip(X, y))]
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


def best_times(*jobs):
    """Each job's best time in seconds, of up to seven turns that last at least 30 ms."""
    first = [timeit.timeit(job, gc.enable, number=1) for job in jobs]
    calls = [max(1, int(0.03 / seconds)) for seconds in first]
    turns = [
        [timeit.timeit(job, gc.enable, number=n) / n for job, n in zip(jobs, calls)]
        for _ in range(min(6, int(20 / sum(first))))
    ]
    return [min(times) for times in zip(first, *turns)]


def race(job, size, peer, ours, theirs, atol=1e-9):
    started = time.perf_counter()
    answer, between = ours(), time.perf_counter()
    other_answer, ended = theirs(), time.perf_counter()
    np.testing.assert_allclose(np.ravel(answer), np.ravel(other_answer), rtol=1e-5, atol=atol)
    is_slow = ended - started > 20  # Then that one turn is enough.
    mine, other = (between - started, ended - between) if is_slow else best_times(ours, theirs)
    print(f"{job:27}{size:27}{peer:17}{other / mine:8.2f}x {mine * 1e3:11.4f} ms", flush=True)


def printed(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, check=True, cwd=ROOT).stdout
