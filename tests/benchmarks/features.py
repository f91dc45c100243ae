"""Each feature at a classroom size and at ten times that, to show how its time grows."""

import random
from functools import partial

from timing import OURS, best_times, printed

import logreg_pure as lp


def table(folder, m):
    """Numbers, categories, gaps and counts."""
    rng, lines = random.Random(m), ["age,dose,site,arm,times,y"]
    for _ in range(m):
        age, dose, site, arm = (
            rng.randint(20, 80),
            rng.gauss(0, 1),
            rng.randrange(8),
            rng.randrange(2),
        )
        y = "yes" if dose + site / 8 + rng.gauss(0, 1.5) > age / 60 else "no"
        gap = rng.random() < 0.05
        lines.append(f"{'' if gap else age},{dose:.4f},s{site},{'ab'[arm]},{rng.randint(1, 3)},{y}")
    (folder / f"table{m}.csv").write_text("\n".join(lines))
    return folder / f"table{m}.csv"


def jobs(path):
    rows, saved, two = list(lp.read_csv(path)), path.with_suffix(".json"), ["age", "dose"]
    model = lp.LogisticRegression(fill=True).fit(rows, "y")
    curved = lp.LogisticRegression(features=two, degree=3).fit(rows, "y")
    plain = lp.LogisticRegression().fit([[row["dose"]] for row in rows], [row["y"] for row in rows])
    model.save(saved)
    command = partial(printed, *OURS, "fit", path, "--target", "y")
    return {
        "read_csv, as dicts": lambda: list(lp.read_csv(path)),
        "fit, with fill": lambda: lp.LogisticRegression(fill=True).fit(rows, "y"),
        "fit, with weights": lambda: lp.LogisticRegression().fit(rows, "y", sample_weight="times"),
        "fit, degree 3": lambda: lp.LogisticRegression(features=two, degree=3).fit(rows, "y"),
        "predict_proba, of dicts": lambda: model.predict_proba(rows),
        "predict_proba, one dict a call": lambda: [model.predict_proba([row]) for row in rows],
        "partial_fit, one row a call": lambda: [
            plain.partial_fit([[r["dose"]]], [r["y"]]) for r in rows
        ],
        "evaluate": lambda: model.evaluate(rows, "y"),
        "cross_validate, 5 folds": lambda: lp.cross_validate(model, rows, "y"),
        "a curved boundary, as SVG": lambda: lp.plot.decision_boundary(curved, rows, "y").svg(),
        "command: fit": command,
        "command: fit --folds 5 --roc": partial(
            command, "--folds", 5, "--roc", path.with_suffix(".svg")
        ),
        "command: predict": partial(printed, *OURS, "predict", saved, path),
    }


def features(folder):
    small, large = (jobs(table(folder, m)) for m in (1000, 10_000))
    print(f"{'':34}{'1,000 rows':>12}{'10,000':>12}")
    for name in small:
        times = best_times(small[name], large[name])
        print(f"{name:34}" + "".join(f"{seconds * 1e3:9.1f} ms" for seconds in times), flush=True)
