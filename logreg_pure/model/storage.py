"""Models as JSON files. docs/reference.md describes the format."""

import json
import os

from .._support.checks import is_number
from .._support.compat import JSON_STYLE, replace_file
from .._support.labels import check_labels
from .options import check_options
from .records import Fit, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Test = Callable[[Any], bool]

FORMAT, VERSION = "logreg_pure", 1


def a(kind: type) -> "Test":
    return lambda value: type(value) is kind


def list_of(test: "Test", length: "int | None" = None) -> "Test":
    return lambda v: type(v) is list and length in (None, len(v)) and all(map(test, v))


def is_source(source: "Any", n: int) -> bool:
    """Whether this describes CSV columns that make n terms."""
    columns = source["columns"]
    levels = [column["levels"] for column in columns if column["levels"] is not None]
    return (
        list_of(a(str))([source["target"]] + [column["name"] for column in columns])
        and type(source["one_against_rest"]) is bool
        and list_of(list_of(lambda level: type(level) is str or is_number(level)))(levels)
        and all(levels)
        and len(columns) + sum([len(some) - 2 for some in levels]) == n
    )


def fields(classes: int, n: int) -> "dict[str, Test]":
    """Each saved attribute, less its final underscore, and the test that it must pass."""
    rows = 1 if classes == 2 else classes
    places = list_of(lambda j: type(j) is int and 0 <= j < n)
    errors = list_of(lambda v: v is None or is_number(v), n + 1)
    return {
        "classes": lambda v: (
            type(v) is list and len(set(check_labels(v, "classes"))) == classes > 1
        ),
        "class_counts": list_of(lambda count: type(count) is int and count > 0, classes),
        "feature_names": list_of(a(str), n or 1),
        "coef": list_of(list_of(is_number, n), rows),
        "intercept": list_of(is_number, rows),
        "std_err": list_of(errors, classes - 1),
        "log_likelihood": is_number,
        "n_iter": a(int),
        "converged": a(bool),
        "separated": a(bool),
        "penalized": places,
        "redundant": places,
        "notes": list_of(a(str)),
        "source": lambda source: source is None or is_source(source, n),
    }


def restore(saved: "Any") -> "tuple[Fit, Options]":
    """The model that a file's contents describe, checked field by field."""
    if type(saved) is not dict or saved.get("format") != FORMAT:
        raise ValueError("it is not a logreg_pure model")
    if saved["version"] != VERSION:
        raise ValueError(
            f"it has format version {saved['version']!r}, newer than the version {VERSION} "
            "that this copy reads: upgrade logreg_pure"
        )
    options, checked = check_options(Options(**saved["options"])), {}
    for name, test in fields(len(saved["classes"]), len(saved["feature_names"])).items():
        if not test(saved[name]):
            raise ValueError(f'"{name}" has the wrong type or size, or a number that is not finite')
        checked[name] = saved[name]
    return Fit(**checked), options


def load(path: str) -> "tuple[Fit, Options]":
    with open(path, encoding="utf-8-sig") as file:
        try:
            saved = json.load(file)
        except (ValueError, RuntimeError) as error:  # RuntimeError: nested too deeply
            raise ValueError(
                f"cannot load {path}: it is cut short, or not JSON ({error})"
            ) from None
    try:
        return restore(saved)
    except KeyError as error:
        raise ValueError(f"cannot load {path}: it lacks the field {error}") from None
    except (ValueError, TypeError, AttributeError) as error:
        raise ValueError(f"cannot load {path}: {error}") from None


def save(fit: Fit, options: Options, path: str) -> None:
    saved = dict(fit.__dict__, format=FORMAT, version=VERSION, options=options.__dict__)
    restore(saved)  # Write nothing that could not be loaded.
    text = json.dumps(saved, **JSON_STYLE) + "\n"
    draft = path + ".logreg_pure.tmp"
    file = open(draft, "w", encoding="utf-8")  # noqa: SIM115 - if this fails, there is no draft
    try:
        with file:
            file.write(text)
        replace_file(draft, path)
    except BaseException:
        os.remove(draft)
        raise
