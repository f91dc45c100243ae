"""Tables of counts that would be misread as one case to a row."""

from .._support.text import listing, option, typed
from .frame import Frame, origin
from .screening import is_id, is_row_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._support.types import Cell

NAMES = "count counts freq frequency n num number cases total totals trials"
MAX_COLUMNS = 12  # in a table of counts


def are_counts(cells: "Sequence[Cell]") -> bool:
    return all(c is None or (not isinstance(c, str) and c >= 0 and c % 1 == 0) for c in cells)


def check_frequencies(frame: Frame, target: str, claimed: "set[str]") -> None:
    """Refuse a table with one row for each mixture of levels and class, and its count beside it.

    Read as single cases, such rows say that nothing matters. `claimed` columns are no counts.
    """
    labels, names = frame.cells(target), [name for name in frame.columns if name != target]
    m, classes = len(labels), set(labels)
    named = [name for name in names if name.lower() in NAMES.split()]
    if len(names) > MAX_COLUMNS or not (named or m <= 1000):
        return
    distinct = {name: len(set(frame.cells(name))) for name in names}
    names = [name for name in names if not (is_id(frame, name) or is_row_number(frame, name))]
    for name in named + names[::-1]:
        factors = [other for other in names if other != name and 2 * distinct[other] <= m]
        if name in claimed or not factors or not are_counts(frame.cells(name)):
            continue
        mixtures = list(zip(*map(frame.cells, factors)))
        if distinct[name] < 2 or len(set(zip(mixtures, labels))) < m:
            continue
        shared = 4 * len(set(mixtures)) <= 3 * m  # Most mixtures come with more than one class.
        crossed = len(set(mixtures)) * len(classes) == m
        alone = len(factors) == len(names) - 1 and max(set(frame.cells(name)) - {None}) > 1
        if (shared and name in named) or (alone and (crossed or (shared and m >= 16))):
            raise ValueError(
                f"{origin(frame)}this looks like a table of counts, with the number of cases in "
                f"column {name!r}\nIf so, pass --weights {typed(name)} (in Python, "
                f"sample_weight={name!r}). If each row is one case, name the columns to use, "
                f"as with {option('features', factors + [name])}."
            )


def check_successes(frame: Frame, target: str) -> None:
    """Refuse a count of successes: it has its trials beside it, or few rows to each value."""
    labels = frame.cells(target)
    classes = set(labels) - {None}
    if len(classes) < 3 or not are_counts(labels):
        return
    totals = [
        name
        for name in frame.columns
        if name != target and name.lower() in NAMES.split() and are_counts(frame.cells(name))
        if all(k is None or n is None or k <= n for k, n in zip(labels, frame.cells(name)))
    ]
    scattered = max(classes) - min(classes) >= len(classes) and 2 * len(classes) > len(labels)
    if not totals and not scattered:
        return
    advice = "If so, pass --trials and their number, or their column."
    j = frame.columns.index(target)
    if totals:
        advice = f"If they are out of {totals[0]!r}, pass {option('trials', totals[0])}."
    else:
        for name in frame.columns[j + 1 : j + 2] or frame.columns[j - 1 : j]:
            if are_counts(frame.cells(name)):
                advice += (
                    f" If {name!r} counts the failures, pass {option('trials', [target, name])}."
                )
    raise ValueError(
        f"{origin(frame)}column {target!r} ({listing(sorted(classes), 5)}) looks like a count of "
        f"successes\n{advice} If each value is a class, pass {option('categorical', [target])}."
    )
