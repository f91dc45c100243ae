"""What a user must know about a fit, in words."""

from .records import MAX_NEWTON, Fit, Options, counts_words


def write_notes(fit: Fit, options: Options) -> "list[str]":
    notes, names = list(fit.source.remarks) if fit.source else [], fit.feature_names
    columns = "the counts" if counts_words(fit.source) else "standardised features"
    if fit.separated:
        penalized = ", ".join([names[j] for j in fit.penalized])
        if len(fit.penalized) == len(names) > 1:
            penalized = "all columns"
        notes.append(
            "The data are separated: a boundary sets some or all rows apart without a mistake, "
            "so larger weights always fit better. To keep them finite, l2=1 on "
            f"{columns} is applied to {penalized}."
        )
    parameters = (len(names) + 1) * (len(fit.classes) - 1)
    if parameters > MAX_NEWTON and not options.l2:
        on = columns if fit.spreads or counts_words(fit.source) else "the columns as they are"
        notes.append(
            f"There are {parameters:,} parameters. Past {MAX_NEWTON:,}, the default is a penalty "
            f"of l2=1, here on {on}."
        )
    if fit.giveaways:
        inputs = [spec.name for spec in fit.source.encoding.inputs] if fit.source else names
        notes.append(
            "Each of these columns alone gives a class away, so check that it is known in advance: "
            + ", ".join([inputs[j] for j in fit.giveaways])
            + "."
        )
    if fit.redundant:
        notes.append(
            "Redundant columns (constant, or a combination of earlier ones) have weight 0: "
            + ", ".join([names[j] for j in fit.redundant])
            + "."
        )
    if not fit.converged:
        rate = ", change alpha" if options.alpha else ""
        advice = "" if options.solver == "newton" else rate + ', or use solver="newton"'
        notes.append(
            f"The fit stopped short, without converging, after {fit.n_iter} iterations: "
            f"raise max_iter{advice}."
        )
    return notes
