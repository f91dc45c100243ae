"""The command `fit`."""

from __future__ import annotations

import os
import sys
import warnings
from time import monotonic

from ..data.files import read_csv
from ..model import LogisticRegression
from ..model.evaluation import Evaluation
from ..model.validation import fit_and_evaluate
from .arguments import file_options
from .outputs import check_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace


class Progress:
    """Keeps the cost's history, and shows it on a terminal once a fit has taken a while."""

    def __init__(self) -> None:
        self.history: list[float] = []
        self.started, self.shown = monotonic(), ""

    def __call__(self, step: int, cost: float) -> None:
        self.history[step:] = [cost]  # A refit starts again from step 0.
        if sys.stderr.isatty() and monotonic() - self.started > 0.5:
            self.shown = f"fitting: iteration {step + 1:3d}, cost {cost:.6f}"
            print("\r" + self.shown, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.shown:
            print("\r" + " " * len(self.shown) + "\r", end="", file=sys.stderr)


def run(args: Namespace) -> None:
    model = LogisticRegression(
        args.l2,
        threshold=0.5 if args.threshold is None else args.threshold,
        features=args.features or None,
        ignore=args.ignore,
        categorical=args.categorical,
        baseline=dict(args.baseline) or None,
        degree=args.degree,
        fill=args.fill,
        positive=args.positive,
    )
    for path in args.save, args.plot:
        check_output(path, [args.file])
    if args.save and args.plot and os.path.realpath(args.save) == os.path.realpath(args.plot):
        raise ValueError("--save and --plot name the same file")
    if args.plot and not args.plot.lower().endswith(".svg"):
        raise ValueError(f"--plot writes SVG, so {args.plot!r} should end in .svg")

    rows, progress = read_csv(args.file, expect=args.target, **file_options(args)), Progress()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # The report carries the notes.
            result = fit_and_evaluate(model, rows, args.target, args.holdout, args.seed, progress)
    finally:
        progress.clear()
    if args.threshold is not None and len(model.classes_) > 2:
        raise ValueError("--threshold is for two classes: name one with --positive")

    if args.save:
        model.save(args.save)
    if args.plot:
        from ..plot import figure_for

        figure_for(model, rows, args.target, progress.history).save(args.plot)
    print(as_json(model, result) if args.json else f"{model.summary()}\n\n{result}")


def as_json(model: LogisticRegression, result: Evaluation) -> str:
    import json

    assert model.source_
    rows, two = sum(model.class_counts_), len(model.classes_) == 2
    judged = ["on", "rows", "unseen", "confusion", "accuracy", "majority", "baseline"]
    report = {
        "target": model.source_.encoding.target,
        "terms": model.feature_names_,
        "classes": model.classes_,
        "coef": model.coef_,
        "intercept": model.intercept_,
        "std_err": model.std_err_[0] if two else None,
        "contrast_std_err": None if two else model.std_err_,
        "rows": rows,
        "separated": model.separated_,
        "converged": model.converged_,
        "log_loss": -model.log_likelihood_ / rows,
        "notes": model.notes_,
        "left_out": model.source_.left_out,
        "missing": model.source_.missing,
        "evaluation": {name: getattr(result, name) for name in judged},
    }
    return json.dumps(report, indent=1)
