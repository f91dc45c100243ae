"""What each field of a saved model must hold."""

from .._support.checks import is_number
from .._support.labels import check_labels
from .records import Curvature, Fit, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Test = Callable[[Any], bool]


def a(kind: type) -> "Test":
    return lambda value: type(value) is kind


def optional(test: "Test") -> "Test":
    return lambda value: value is None or test(value)


def place_in(length: int) -> "Test":
    return lambda value: type(value) is int and 0 <= value < length


def list_of(test: "Test", length: "int | None" = None) -> "Test":
    return lambda v: type(v) is list and length in (None, len(v)) and all(map(test, v))


def dict_of(test: "Test") -> "Test":
    return lambda value: type(value) is dict and all(map(test, value.values()))


def is_cell(value: "Any") -> bool:
    return type(value) is str or is_number(value)


def checked(saved: "Any", **tests: "Test") -> "dict[str, Any]":
    """The fields that have tests, once each has passed its own."""
    for name, test in tests.items():
        if not test(saved[name]):
            raise ValueError(f'"{name}" has the wrong type or size, or a number that is not finite')
    return {name: saved[name] for name in tests}


def check_fit(saved: "dict[str, Any]") -> Fit:
    classes, n = len(saved["classes"]), len(saved["feature_names"])
    rows, size = 1 if classes == 2 else classes, (n + 1) * (classes - 1)
    fitted = max(map(len, filter(a(list), saved["directions"] or ())), default=0)
    source = None if saved["source"] is None else check_source(saved["source"], n)
    fields = checked(
        saved,
        classes=lambda v: type(v) is list and len(set(check_labels(v, "classes"))) == classes > 1,
        class_counts=list_of(lambda count: is_number(count) and count > 0, classes),
        feature_names=list_of(a(str), n or 1),
        coef=list_of(list_of(is_number, n), rows),
        intercept=list_of(is_number, rows),
        std_err=list_of(list_of(optional(is_number), n + 1), classes - 1),
        directions=optional(list_of(optional(list_of(is_number, fitted)), size)),
        log_likelihood=optional(is_number),
        log_loss=optional(is_number),
        deviance=optional(is_number),
        null_deviance=optional(is_number),
        aic=optional(is_number),
        fingerprints=optional(list_of(is_number, n)),
        l2=is_number,
        spreads=optional(list_of(is_number, n)),
        n_iter=a(int),
        converged=a(bool),
        separated=a(bool),
        penalized=list_of(place_in(n)),
        redundant=list_of(place_in(n)),
        giveaways=list_of(place_in(len(source.encoding.inputs) if source else n)),
        notes=list_of(a(str)),
    )
    curvature = saved["curvature"]
    if curvature is not None:
        curvature = Curvature(
            **checked(
                curvature,
                H=list_of(list_of(is_number, size), size),
                centres=list_of(is_number, n + 1),
                sizes=list_of(is_number, n + 1),
                rows=is_number,
                factors=list_of(is_number, classes),
            )
        )
    return Fit(source=source, curvature=curvature, **fields)


def check_source(saved: "Any", n: int) -> Source:
    from ..data.encoding import Encoding, Input

    inputs = [Input(**check_input(spec)) for spec in saved["encoding"]["inputs"]]

    def is_factor(factor: "Any") -> bool:
        if not (list_of(a(int), 2)(factor) and place_in(len(inputs))(factor[0])):
            return False
        levels = inputs[factor[0]].levels
        return bool(factor[1] > 0) if levels is None else place_in(len(levels))(factor[1])

    words = saved["encoding"]["words"]
    encoding = checked(
        saved["encoding"],
        named=a(bool),
        target=optional(a(str)),
        rest=a(bool),
        weight_column=optional(a(str)),
        trials=optional(lambda trials: type(trials) is int or list_of(a(str))(trials)),
        terms=list_of(lambda term: bool(term) and list_of(is_factor)(term), n - len(words or ())),
        words=optional(lambda v: dict_of(a(int))(v) and set(v.values()) == set(range(len(v)))),
    )
    rest = checked(
        saved, left_out=dict_of(a(str)), missing=dict_of(a(int)), remarks=list_of(a(str))
    )
    return Source(encoding=Encoding(inputs=inputs, **encoding), **rest)


def check_input(saved: "Any") -> "dict[str, Any]":
    is_level = place_in(len(saved["levels"] or ()))
    return checked(
        saved,
        name=a(str),
        levels=optional(lambda levels: bool(levels) and list_of(optional(is_cell))(levels)),
        spellings=dict_of(is_level),
        declared=list_of(is_cell),
        fill=optional(is_level if saved["levels"] else is_number),
    )
