"""Each feature at a classroom size and at ten times that, to show how its time grows."""

import json
import os
import random
from functools import partial
from unittest.mock import patch

import portable
from timing import OURS, ROOT, best_times, printed

import logreg_pure as lp

MICROPYTHON = ROOT / ".interpreters" / "bin" / "micropython"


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
    rows, saved = list(lp.read_csv(path)), path.with_suffix(".json")
    lp.LogisticRegression(fill=True).fit(rows, "y").save(saved)
    command, roc = partial(printed, *OURS, "fit", path, "--target", "y"), path.with_suffix(".svg")
    return {
        "read_csv, as dicts": lambda: list(lp.read_csv(path)),
        **portable.jobs(rows),
        "command: fit": command,
        "command: fit --folds 5 --roc": partial(command, "--folds", 5, "--roc", roc),
        "command: predict": partial(printed, *OURS, "predict", saved, path),
    }


def on_micropython(path):
    rows = path.with_suffix(".rows")
    rows.write_text(json.dumps(list(lp.read_csv(path))))
    with patch.dict(os.environ, MICROPYPATH=str(ROOT)):
        return json.loads(printed(MICROPYTHON, "-X", "heapsize=8m", portable.__file__, rows))


def show(name, times):
    print(f"{name:34}" + "".join(f"{seconds * 1e3:9.1f} ms" for seconds in times), flush=True)


def features(folder):
    small, large = (jobs(table(folder, m)) for m in (1000, 10_000))
    print(f"{'':34}{'1,000 rows':>12}{'10,000':>12}")
    for name in small:
        show(name, best_times(small[name], large[name]))
    if MICROPYTHON.exists():
        print(f"{'MicroPython':34}{'100 rows':>12}{'1,000':>12}")
        few, more = (on_micropython(table(folder, m)) for m in (100, 1000))
        for name in filter(few.get, small):
            show(name, [few[name], more[name]])
