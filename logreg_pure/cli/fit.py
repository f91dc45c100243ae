"""The command `fit`."""

from __future__ import annotations

import os
import sys
import warnings
from time import monotonic

from ..data.files import Table, read_csv
from ..model import LogisticRegression
from ..model.evaluation import Evaluation
from ..model.validation import cross_validate, fit_and_evaluate
from .arguments import file_options
from .outputs import check_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from typing import Any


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
        standardize=not args.no_standardize,
        class_weight="balanced" if args.balanced else None,
    )
    check_outputs(args)
    rows, progress = read_csv(args.file, expect=args.target, **file_options(args)), Progress()
    data: dict[str, Any] = {
        "X": rows,
        "y": args.target,
        "sample_weight": args.weights,
        "trials": args.trials,
    }
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # The report carries the notes.
            result = fit_and_evaluate(
                model, holdout=args.holdout, seed=args.seed, callback=progress, **data
            )
            history = list(progress.history)
            if args.folds is not None:
                result = cross_validate(
                    model, folds=args.folds, seed=args.seed, callback=progress, **data
                )
    finally:
        progress.clear()
    if len(model.classes_) > 2 and (args.roc or args.threshold is not None):
        raise ValueError("--threshold and --roc are for two classes: name one with --positive")

    if args.save:
        model.save(args.save)
    if args.plot or args.roc:
        draw(args, model, rows, result, history)
    print(as_json(model, result) if args.json else f"{model.summary()}\n\n{result}")


def check_outputs(args: Namespace) -> None:
    if args.span and not args.plot:
        raise ValueError("--span is the range of a figure: add --plot FILE.svg")
    paths = [path for path in (args.save, args.plot, args.roc) if path is not None]
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise ValueError("two of --save, --plot and --roc name the same file")
    for path in paths:
        check_output(path, [args.file])
        if path != args.save and not path.lower().endswith(".svg"):
            raise ValueError(f"figures are SVG, so {path!r} should end in .svg")


def draw(
    args: Namespace,
    model: LogisticRegression,
    rows: Table,
    result: Evaluation,
    history: list[float],
) -> None:
    """Save the ROC curve, and whichever figure shows the most about this model."""
    from .. import plot

    if args.roc:
        plot.roc(*result.ranking).save(args.roc)
    if args.plot and model.source_:
        inputs = len(model.source_.encoding.inputs)
        if inputs == 1 or args.span:
            figure = plot.fitted_curve(model, rows, args.target, args.span)
        elif inputs == 2:
            figure = plot.decision_boundary(model, rows, args.target)
        elif len(model.classes_) == 2:
            figure = plot.precision_recall(*result.ranking)
        else:
            figure = plot.cost_history(history)
        figure.save(args.plot)


def as_json(model: LogisticRegression, result: Evaluation) -> str:
    import json

    assert model.source_
    rows, two = sum(model.class_counts_), len(model.classes_) == 2
    judged = ["on", "rows", "unseen", "confusion", "accuracy", "majority", "baseline"]
    judged += ["precision", "recall", "auc"]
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
        "log_loss": model.log_loss_,
        "deviance": model.deviance_,
        "null_deviance": model.null_deviance_,
        "aic": model.aic_,
        "notes": model.notes_,
        "left_out": model.source_.left_out,
        "missing": model.source_.missing,
        "evaluation": {name: getattr(result, name) for name in judged},
    }
    return json.dumps(report, indent=1)
