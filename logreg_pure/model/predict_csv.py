"""A CSV file with a model's predictions added, a few rows at a time."""

from __future__ import annotations

import os
import sys
from collections import Counter

from .._support.compat import write_file
from .._support.text import option
from ..data.cells import MISSING
from ..data.encoding import STRAY, Values, describe, read_values
from ..data.files import file_frame, read_pieces
from ..data.frame import Frame, column_finder, find_columns, reading_of
from ..data.remarks import assumptions
from ..data.rules import Rules, check_rules
from ..data.writing import csv_text
from .applying import cases_of
from .estimator import LogisticRegression
from .evaluation import judge
from .prediction import guess, probabilities
from .records import Fit
from .scoring import encoding_of, value_scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .._support.types import Path

    Sink = Callable[[str], object]

MAX_REPORTS = 10  # rows with a fault that are named one by one


def predict_csv(
    model: LogisticRegression,
    path: Path,
    output: Path | None = None,
    tell: Sink = lambda message: print(message, file=sys.stderr),
    **options: Any,
) -> None:
    """Write each row of a file, then `predicted` and a `P(label)` for each class.

    The CSV goes to `output`, or else is printed. `tell` hears of rows without a prediction, and
    if the file has the target, of how well the model did. The options are those of `read_csv`.
    """
    fit, threshold, strays = model._fit(), model._options().threshold, list[str]()
    if output and path != "-" and os.path.exists(output) and os.path.samefile(path, output):
        raise ValueError(f"{output} is the file to read, and will not be overwritten")

    def job(write: Sink) -> None:
        cases = predicted_cases(fit, threshold, path, rules_for(fit, options), write, tell, strays)
        evaluation = judge(fit.classes, fit.class_counts, threshold, cases, "labelled")
        if evaluation:
            tell(repr(evaluation))

    if output is None:
        job(sys.stdout.write)
    else:
        write_file(output, lambda file: job(file.write))
    if strays:  # Every row has been written, but this is no result to pass over in a script.
        raise ValueError(strays[0])


def rules_for(fit: Fit, options: dict[str, Any]) -> Rules:
    """The user's rules, and what the model knows: its columns, and how their levels are spelled."""
    inputs, rules = encoding_of(fit).inputs, check_rules(**options)
    labels = [*fit.classes, *(level for spec in inputs for level in spec.levels or ())]
    kept = [label for label in labels if isinstance(label, str) and label.lower() in MISSING]
    return rules.but(
        expect=[spec.name for spec in inputs], keep=rules.keep + kept, spellings="keep"
    )


def predicted_cases(
    fit: Fit, threshold: float, path: Path, rules: Rules, write: Sink, tell: Sink, strays: list[str]
) -> Iterator[tuple[int | None, Any, float]]:
    """Write the rows with their predictions, and yield those that have labels, to be judged."""
    encoding, labels = encoding_of(fit), list(map(str, fit.classes))
    marks: dict[str, str | None] = {}  # A column keeps the decimal mark that its first rows show.
    faults: Counter[str] = Counter()
    trials = encoding.trials if isinstance(encoding.trials, list) else []
    rows = skipped = 0
    for layout, lines, columns in read_pieces(path, rules):
        frame = file_frame(path, rules, layout, lines, columns.__getitem__, marks)
        values, names = read_values(encoding, frame), find_columns(frame, rules.expect)
        marks.update({name: reading.mark for name in names if (reading := reading_of(frame, name))})
        if not rows:
            for remark in assumptions(frame, names):
                tell(remark)
            header = [*layout.header, "predicted", *map("P({})".format, labels)]
            write(csv_text([[name] for name in header]))
        report(frame, values, faults, tell, strays)

        answers = list(probabilities(value_scores(fit, encoding, values), len(labels)))
        added = [[labels[guess(p, threshold)] if p else "" for p in answers]]
        added += [[repr(p[k]) if p else "" for p in answers] for k in range(len(labels))]
        write(csv_text([*columns, *added]))
        rows, skipped = rows + len(lines), skipped + len(values.skipped)
        if encoding.target and all(map(column_finder(frame), [encoding.target, *trials])):
            yield from ((k, answers[i], n) for i, k, n in cases_of(fit, frame, encoding.target))
    if faults:
        kinds = ", ".join(f"{kind}: {count}" for kind, count in faults.items())
        tell(f"No prediction for {skipped} of {rows} rows ({kinds})")


def report(
    frame: Frame, values: Values, faults: Counter[str], tell: Sink, strays: list[str]
) -> None:
    """Count the rows that have a fault, name the first few, and keep the first stray text."""
    for i, (kind, name) in sorted(values.faults.items()):
        faults[kind] += 1
        if sum(faults.values()) <= MAX_REPORTS:
            outcome = "no prediction" if i in values.skipped else "filled as if missing"
            tell(f"{describe(frame, i, (kind, name))}: {outcome}")
        if kind == STRAY and not strays:
            advice = option("missing", [frame.cells(name)[i]])
            strays.append(f"{describe(frame, i, (kind, name))}: mend it, or pass {advice}")
