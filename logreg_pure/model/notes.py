"""What a user must know about a fit, in words."""

from .._support.checks import check_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .estimator import LogisticRegression


def check_names(names: "Iterable[str]", n: int) -> "list[str]":
    checked = [str(name) for name in check_list(names, "feature_names")]
    if len(checked) != n:
        raise ValueError(f"feature_names has {len(checked)} names, but X has {n} columns")
    return checked


def write_notes(model: "LogisticRegression", names: "list[str]") -> "list[str]":
    notes = []
    if model.separated_:
        penalized = ", ".join([names[j] for j in model.penalized_])
        if len(model.penalized_) == len(names) > 1:
            penalized = "all columns"
        notes.append(
            "The data are separated: a boundary sets some or all rows apart without a mistake, "
            "so larger weights always fit better. To keep them finite, l2=1 on standardised "
            f"features is applied to {penalized}."
        )
    if model.redundant_:
        notes.append(
            "Redundant columns (constant, or a combination of earlier ones) have weight 0: "
            + ", ".join([names[j] for j in model.redundant_])
            + "."
        )
    if not model.converged_:
        advice = "" if model.solver == "newton" else ', change alpha, or use solver="newton"'
        notes.append(
            f"The fit stopped short, without converging, after {model.n_iter_} iterations: "
            f"raise max_iter{advice}."
        )
    return notes
