"""The jobs that every interpreter can do. As a script, MicroPython times them on rows in JSON."""

import json
import sys
import time

import logreg_pure as lp


def jobs(rows):
    two, doses, y = ["age", "dose"], [[row["dose"]] for row in rows], [row["y"] for row in rows]
    model = lp.LogisticRegression(fill=True).fit(rows, "y")
    curved = lp.LogisticRegression(features=two, degree=3).fit(rows, "y")
    plain = lp.LogisticRegression().fit(doses, y)
    return {
        "fit, with fill": lambda: lp.LogisticRegression(fill=True).fit(rows, "y"),
        "fit, with weights": lambda: lp.LogisticRegression().fit(rows, "y", sample_weight="times"),
        "fit, degree 3": lambda: lp.LogisticRegression(features=two, degree=3).fit(rows, "y"),
        "predict_proba, of dicts": lambda: model.predict_proba(rows),
        "predict_proba, one dict a call": lambda: [model.predict_proba([row]) for row in rows],
        "partial_fit, one row a call": lambda: [
            plain.partial_fit([x], [k]) for x, k in zip(doses, y)
        ],
        "evaluate": lambda: model.evaluate(rows, "y"),
        "cross_validate, 5 folds": lambda: lp.cross_validate(model, rows, "y"),
        "a curved boundary, as SVG": lambda: lp.plot.decision_boundary(curved, rows, "y").svg(),
    }


def seconds(job):
    started = time.ticks_us()
    job()
    return time.ticks_diff(time.ticks_us(), started) / 1e6


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        timed = jobs(json.load(file))
    print(json.dumps({name: min(seconds(job) for _ in range(3)) for name, job in timed.items()}))
