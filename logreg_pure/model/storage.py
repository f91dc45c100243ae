"""Models as JSON files. docs/reference.md describes the format."""

import json

from .._support.compat import JSON_STYLE
from .._support.record import Record
from .._support.saving import path_text, write_file
from .options import DEFAULTS, check_options
from .records import Fit, Options
from .schema import check_fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import Path

FORMAT, VERSION = "logreg_pure", 2


def save(fit: Fit, options: Options, path: "Path") -> None:
    if isinstance(options.class_weight, dict):  # JSON's keys can only be strings.
        options = options.but(class_weight=[list(pair) for pair in options.class_weight.items()])
    saved = dict(as_json(fit), format=FORMAT, version=VERSION, options=as_json(options))
    restore(saved)  # Write nothing that could not be loaded.
    write_file(path, json.dumps(saved, **JSON_STYLE) + "\n")


def load(path: "Path") -> "tuple[Fit, Options]":
    path = path_text(path)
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
    except (ValueError, TypeError, ZeroDivisionError) as error:
        raise ValueError(f"cannot load {path}: {error}") from None


def as_json(value: "Any") -> "Any":
    """The value, with a dict for each record in it."""
    if isinstance(value, Record):
        return {name: as_json(field) for name, field in value.__dict__.items()}
    if isinstance(value, list) and value and isinstance(value[0], Record):
        return [as_json(item) for item in value]
    return value


def restore(saved: "Any") -> "tuple[Fit, Options]":
    """The model that a file's contents describe, checked field by field."""
    if type(saved) is not dict or saved.get("format") != FORMAT:
        raise ValueError("it is not a logreg_pure model")
    if saved["version"] == 1:
        from .migration import from_version_1

        saved = from_version_1(saved)
    elif saved["version"] != VERSION:
        raise ValueError(
            f"it has format version {saved['version']!r}, newer than the version {VERSION} "
            "that this copy reads: upgrade logreg_pure"
        )
    options = Options(**{name: saved["options"][name] for name in DEFAULTS.__dict__})
    if isinstance(options.class_weight, list):
        options = options.but(class_weight=dict(options.class_weight))
    return check_fit(saved), check_options(options)
