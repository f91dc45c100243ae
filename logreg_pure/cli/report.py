"""What `fit` prints."""

from __future__ import annotations

from .._support.text import table, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..data.dataset import Dataset
    from ..model import LogisticRegression


def as_json(model: LogisticRegression, data: Dataset, result: dict[str, Any]) -> str:
    import json

    rows, two = sum(model.class_counts_), len(model.classes_) == 2
    report = {
        "target": data.target.name,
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
        "left_out": data.left_out,
        "missing": data.missing,
        "evaluation": result,
    }
    return json.dumps(report, indent=1)


def as_text(model: LogisticRegression, data: Dataset, result: dict[str, Any]) -> str:
    def listing(notes: dict[str, Any]) -> str:
        return ", ".join(f"{name} ({note})" if note else name for name, note in notes.items())

    assert model.source_
    classes = list(map(str, model.classes_))
    used = {
        spec["name"]: spec["levels"] and f"against {spec['levels'][0]}"
        for spec in model.source_["columns"]
    }
    held = len(data.rows) - sum(model.class_counts_)
    facts = [
        f"Model: P({data.target.name} = {classes[1]})"
        if len(classes) == 2
        else f"Model: {data.target.name} is one of {', '.join(classes)}",
        f"Columns used: {listing(used)}",
        data.left_out and f"Columns left out: {listing(data.left_out)}",
        data.titles and f"Lines skipped above the table: {', '.join(map(str, data.titles))}",
        f"Rows used: {len(data.rows)} of {len(data.lines)}"
        + (f", of which {held} are held out" if held else ""),
        data.missing and f"Rows left out for a missing cell, by column: {listing(data.missing)}",
        2 * len(data.rows) < len(data.lines) and "That is most rows: --ignore the emptiest column?",
    ]
    lines = [line for fact in facts if fact for line in wrap(str(fact))]
    lines += ["", model.summary(), ""]

    cut = f", at threshold {model.threshold:g}" if len(classes) == 2 else ""
    lines.append(f"On the {result['rows']} {result['on']} rows{cut}:")
    counts = [[f"actual {c}", *map(str, row)] for c, row in zip(classes, result["confusion"])]
    lines += table([["predicted:", *classes], *counts])
    lines.append(
        f"Accuracy: {result['accuracy']:.1%}   "
        f"Baseline (always guess {result['majority']}): {result['baseline']:.1%}"
    )
    if result["unseen"]:
        lines.append(
            f"Held-out rows not scored, for a level unseen in training: {result['unseen']}"
        )
    return "\n".join(lines)
