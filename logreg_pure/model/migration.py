"""Opening the model formats of earlier versions."""

from .options import DEFAULTS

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
            "inputs": inputs,
            "terms": terms,
        }
        source = {"encoding": encoding, "left_out": {}, "missing": {}, "remarks": []}
    return dict(saved, options=options, source=source, giveaways=[])
