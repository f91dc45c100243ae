"""What a user must know about a fit, in words."""

from .._support.checks import check_list
from .records import Fit, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def check_names(names: "Iterable[str]", n: int) -> "list[str]":
    checked = [str(name) for name in check_list(names, "feature_names")]
    if len(checked) != n:
        raise ValueError(f"feature_names has {len(checked)} names, but X has {n} columns")
    return checked


def write_notes(fit: Fit, options: Options) -> "list[str]":
    notes, names = [], fit.feature_names
    if fit.separated:
        penalized = ", ".join([names[j] for j in fit.penalized])
        if len(fit.penalized) == len(names) > 1:
            penalized = "all columns"
        notes.append(
            "The data are separated: a boundary sets some or all rows apart without a mistake, "
            "so larger weights always fit better. To keep them finite, l2=1 on standardised "
            f"features is applied to {penalized}."
        )
    if fit.redundant:
        notes.append(
            "Redundant columns (constant, or a combination of earlier ones) have weight 0: "
            + ", ".join([names[j] for j in fit.redundant])
            + "."
        )
    if not fit.converged:
        advice = "" if options.solver == "newton" else ', change alpha, or use solver="newton"'
        notes.append(
            f"The fit stopped short, without converging, after {fit.n_iter} iterations: "
            f"raise max_iter{advice}."
        )
    return notes
