"""Time us and each peer in turn, once their answers agree. A ratio above 1 means we are faster."""

import json
import platform
import sys
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import peers
import separation
from features import features
from mak_mini_ml import linear_model as mak
from pure_sklearn.linear_model import LogisticRegressionPure
from sklearn import metrics
from statsmodels.discrete.discrete_model import Logit
from streams import streams
from timing import DATA, OURS, ROOT, SKLEARN, best_times, invented, invented_file, printed, race
from wide import wide

import logreg_pure as lp


def descend(method, X, y, steps, **options):
    w, b, history = method(X, y, [0.0] * len(X[0]), 0.0, 0.01, steps, **options)
    return [b, *w, *history]


def training(_):
    for m, n, steps in (6, 2, 1000), (100, 2, 100), (2000, 10, 20), (2000, 50, 20):
        X, y = invented(m, n)
        size, arrays = f"{m}x{n}", (np.array(X), np.array(y), 0.01, steps)
        batch = partial(descend, lp.gradient_descent, X, y, steps)
        single = partial(descend, lp.stochastic_descent, X, y, steps, record_every=0)
        if m >= 100:
            theirs = partial(mak.logistic_train, X, y, 0.01, steps)
            race("batch descent", size, "mak-mini-ml", partial(batch, record_every=0), theirs)
        if n <= 10:
            race(
                "batch descent with history",
                size,
                "NumPy by rows",
                batch,
                partial(peers.numpy_by_rows, *arrays),
            )
            records = [dict(enumerate(x)) for x in X]
            race(
                "stochastic descent",
                size,
                "River",
                single,
                partial(peers.river, records, y, 0.01, steps),
            )
            theirs = partial(peers.numpy_stochastic, *arrays)
            race(
                "stochastic descent",
                size,
                "NumPy by rows",
                partial(single, fit_intercept=False),
                theirs,
            )


def predicting(_):
    for n in 2, 10, 50:
        X, y = invented(2000, n)
        model, estimator = lp.LogisticRegression().fit(X, y), SKLEARN().fit(X, y)
        (w,), (b,), size = model.coef_, model.intercept_, f"2000x{n}"
        theirs = partial(mak.logistic_predict_proba, X, [b, *w])
        race("predict_proba", size, "mak-mini-ml", partial(lp.predict_proba, X, w, b), theirs)
        theirs = partial(estimator.predict_proba, np.array(X[:1]))
        race(
            "model.predict_proba",
            f"1x{n}",
            "scikit-learn",
            partial(model.predict_proba, X[:1]),
            theirs,
        )
        module = {}
        exec(model.to_python(), module)
        theirs = partial(peers.m2cgen_predictor(estimator), X[0])
        race(
            "exported predictor", f"1x{n}", "m2cgen", partial(module["predict_proba"], X[0]), theirs
        )
        estimator.multi_class = "ovr"
        theirs = partial(LogisticRegressionPure(estimator).predict_proba, X)
        race("model.predict_proba", size, "pure-predict", partial(model.predict_proba, X), theirs)


def our_coefficients(path, target):
    return sorted(json.loads(printed(*OURS, "fit", path, "--target", target, "--json"))["coef"][0])


def their_coefficients(script, *arguments):
    return json.loads(printed(sys.executable, "-c", script, *arguments))


def process(folder):
    files = [(invented_file(folder, m, n), "y", "", "yes") for m, n in [(100, 2), (1000, 10)]]
    if DATA.is_dir():
        files += [
            (DATA / "SAheart.data", "chd", "row.names", "yes"),
            (DATA / "pima-indians-diabetes.csv", "col9", "", ""),
            (DATA / "Default.csv", "default", "rownames", "yes"),
            (DATA / "spambase.data", "col58", "", ""),
        ]
    for path, target, *layout in files:
        for peer, script in peers.SCRIPTS.items():
            theirs = partial(their_coefficients, script, path, target, *layout)
            race("whole process", path.name, peer, partial(our_coefficients, path, target), theirs)


def coefficients(kind, X, y):
    return kind().fit(X, y).coef_


def losing(_):
    """Against libraries that are already imported, with their data already in arrays."""
    for m, n, classes in (100, 2, 2), (2000, 10, 2), (2000, 50, 2), (2000, 10, 4):
        X, y = invented(m, n, classes)
        size, arrays = f"{m}x{n}, {classes} classes", (np.array(X), np.array(y))
        ours = partial(coefficients, lp.LogisticRegression, X, y)
        race("model.fit", size, "scikit-learn", ours, partial(coefficients, SKLEARN, *arrays))
        if classes == 2:
            ours = partial(descend, lp.gradient_descent, X, y, 20, record_every=0)
            race(
                "batch descent",
                size,
                "NumPy vectorised",
                ours,
                partial(peers.numpy_vectorised, *arrays, 0.01, 20),
            )
    X, y = invented(2000, 10)
    model = lp.LogisticRegression().fit(X, y)
    p, guesses = [p for _, p in model.predict_proba(X)], model.predict(X)
    for ours, theirs, values in [
        (lp.metrics.f1, metrics.f1_score, guesses),
        (lp.metrics.log_loss, metrics.log_loss, p),
        (lp.metrics.roc_auc, metrics.roc_auc_score, p),
    ]:
        theirs = partial(theirs, np.array(y), np.array(values))
        race(ours.__name__, "2000", "scikit-learn", partial(ours, y, values), theirs)
    result = Logit(y, np.c_[np.ones(len(y)), X]).fit(disp=0)
    race(
        "summary",
        "2000x10",
        "statsmodels",
        lambda: model.summary() and model.std_err_[0],
        lambda: str(result.summary()) and result.bse,
    )


# A small go-between, since a child's peak memory starts from that of its parent.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)"""


def measure(name, *command):
    peak = int(printed(sys.executable, "-c", MEASURE, *command))
    (seconds,) = best_times(partial(printed, *command))
    print(f"{name:54}{seconds * 1e3:9.0f} ms {peak / 1e6:6.0f} MB", flush=True)


def verdicts(_):
    separation.compare()


def other(folder):
    """Whole processes that have no peer: time and peak memory."""
    measure("python, doing nothing", sys.executable, "-c", "")
    measure("import logreg_pure", sys.executable, "-c", "import logreg_pure")
    model = folder / "model.json"
    for m in 1000, 10_000, 100_000:
        path = invented_file(folder, m, 10)
        measure(f"fit {path.name}", *OURS, "fit", path, "--target", "y", "--save", model)
        measure(f"predict {path.name}", *OURS, "predict", model, path)
    X, y = invented(500, 10)
    (folder / "fit.py").write_text(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from logreg_pure import LogisticRegression\n"
        f"X, y = {X}, {y}\nfor _ in range(20): LogisticRegression().fit(X, y)"
    )
    others = [ROOT / ".interpreters" / "bin" / name for name in ("pypy3", "micropython")]
    for python in [Path(sys.executable), *filter(Path.exists, others)]:
        measure(f"{python.name}: the demo", python, "-m", "logreg_pure")
        measure(f"{python.name}: 20 fits of 500x10", python, folder / "fit.py")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(platform.python_implementation(), platform.python_version(), time.strftime("%Y-%m-%d"))
    with tempfile.TemporaryDirectory() as scratch:
        for section in (
            training,
            predicting,
            process,
            wide,
            losing,
            features,
            streams,
            verdicts,
            other,
        ):
            if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
                print(f"\n{section.__name__}")
                section(Path(scratch))
