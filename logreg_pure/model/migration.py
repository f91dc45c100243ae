"""Opening the model formats of earlier versions."""

from .options import DEFAULTS
from .records import null_loss

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def from_version_1(saved: "dict[str, Any]") -> "dict[str, Any]":
    """Format 1 had seven options, and each column was one term, or one for each later level."""
    seven = "l2", "solver", "standardize", "fit_intercept", "threshold", "alpha", "max_iter"
    options = DEFAULTS.but(**{name: saved["options"][name] for name in seven}).__dict__
    source = saved["source"]
    if source is not None:
        inputs, terms = [], []
        for j, column in enumerate(source["columns"]):
            name, levels = column["name"], column["levels"]
            inputs.append(
                {"name": name, "levels": levels, "spellings": {}, "declared": [], "fill": None}
            )
            terms += [[[j, k]] for k in range(1, 2 if levels is None else len(levels))]
        encoding = {
            "named": True,
            "target": source["target"],
            "rest": source["one_against_rest"],
            "weight_column": None,
            "trials": None,
            "inputs": inputs,
            "terms": terms,
            "words": None,
        }
        source = {"encoding": encoding, "left_out": {}, "missing": {}, "remarks": []}
    loss, counts = -saved["log_likelihood"], saved["class_counts"]
    intercept = options["fit_intercept"]
    terms_fitted = int(intercept) + len(saved["feature_names"]) - len(saved["redundant"])
    derived = {
        "log_loss": loss / sum(counts),
        "deviance": 2 * loss,
        "null_deviance": 2 * null_loss(counts, intercept),
        "aic": 2 * (loss + terms_fitted * (len(counts) - 1)),
        "l2": options["l2"] or (1.0 if saved["separated"] else 0.0),
    }
    never_kept = dict.fromkeys(["directions", "curvature", "fingerprints", "spreads"])
    return dict(saved, options=options, source=source, giveaways=[], **dict(derived, **never_kept))
