"""The command `fit`."""

from __future__ import annotations

import os
import sys
import warnings
from time import monotonic

from .. import metrics
from ..data.columns import encode, faults, term_names
from ..data.dataset import Dataset, check_cells
from ..data.table import open_table
from ..model import LogisticRegression
from ..model.training import check_size
from .report import as_json, as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from typing import Any

    from .._support.types import Label, Rows


def check_outputs(args: Namespace) -> None:
    """Refuse, before any work, to write over the data or where nothing can be written."""
    paths = [path for path in (args.save, args.plot) if path is not None]
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise ValueError("--save and --plot name the same file")
    for path in paths:
        if os.path.isfile(path):
            source = os.stat(sys.stdin.fileno() if args.file == "-" else args.file)
            # A data file that arrives through a pipe can only be known by its name.
            if os.path.samestat(os.stat(path), source) or path.lower().endswith((".csv", ".tsv")):
                raise ValueError(f"{path} is a data file, and will not be overwritten")
        elif not path or os.path.exists(path) or not os.path.isdir(os.path.dirname(path) or "."):
            raise ValueError(f"cannot write {path!r}: name a file, in a folder that exists")
    if args.plot and not args.plot.lower().endswith(".svg"):
        raise ValueError(f"--plot writes SVG, so {args.plot!r} should end in .svg")


def train(model: LogisticRegression, X: Rows, y: list[int], terms: list[str]) -> list[float]:
    """Fit, showing progress on a terminal once that takes a while. Return the cost history."""
    history: list[float] = []
    started, shown = monotonic(), ""

    def progress(step: int, cost: float) -> None:
        nonlocal shown
        history[step:] = [cost]  # A refit for separation starts again from step 0.
        if sys.stderr.isatty() and monotonic() - started > 0.5:
            shown = f"fitting: iteration {step + 1:3d}, cost {cost:.6f}"
            print("\r" + shown, end="", file=sys.stderr, flush=True)

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # The report carries the notes.
            model.fit(X, y, terms, progress)
    finally:
        if shown:
            print("\r" + " " * len(shown) + "\r", end="", file=sys.stderr)
    return history


def evaluate(model: LogisticRegression, X: Rows, y: list[Label]) -> dict[str, Any]:
    predicted = model.predict(X)
    majority = model.classes_[model.class_counts_.index(max(model.class_counts_))]
    return {
        "rows": len(y),
        "confusion": metrics.confusion_matrix(y, predicted, model.classes_),
        "accuracy": metrics.accuracy(y, predicted),
        "majority": majority,
        "baseline": y.count(majority) / len(y),
    }


def run(args: Namespace) -> None:
    model = LogisticRegression(args.l2, threshold=0.5 if args.threshold is None else args.threshold)
    check_outputs(args)
    with open_table(args, [args.target]) as table:
        data = Dataset(table, args)
    if args.threshold is not None and len(data.classes) > 2:
        raise ValueError("--threshold is for two classes: name one with --positive")

    rows, y = data.rows, data.y
    held: list[int] = []
    if args.holdout is not None:
        rows, held, y, held_y = metrics.train_test_split(rows, y, args.holdout, args.seed)
    specs = data.specs(rows)
    terms = term_names(specs)
    if not terms:
        reasons = "".join(f"; {name} is {why}" for name, why in data.left_out.items())
        raise ValueError(
            f"there is no column to learn from{reasons}: see --features and --delimiter"
        )
    check_size(len(terms), len(data.classes))
    check_cells(len(rows), len(terms))

    X = encode(specs, data.columns, rows)
    history = train(model, X, y, terms)
    model.classes_ = data.classes
    model.source_ = {
        "target": data.target.name,
        "one_against_rest": data.one_against_rest,
        "columns": specs,
    }

    unseen = 0
    if held:  # From here on, X and y are the rows that judge the model.
        unreadable = faults(specs, data.columns)
        y = [label for i, label in zip(held, held_y) if i not in unreadable]
        X = encode(specs, data.columns, [i for i in held if i not in unreadable])
        unseen = len(held) - len(y)
        if not y:
            raise ValueError("every held-out row has a level that no training row has")
    labels = [data.classes[k] for k in y]
    result = {
        "on": "held-out" if held else "training",
        "unseen": unseen,
        **evaluate(model, X, labels),
    }

    if args.save:
        model.save(args.save)
    if args.plot:
        from ..plot import figure_for

        figure_for(model, X, labels, history).save(args.plot)
    print((as_json if args.json else as_text)(model, data, result))
