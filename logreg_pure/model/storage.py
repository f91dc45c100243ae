"""Models as JSON files. docs/reference.md describes the format."""

import json
import os

from .._support.compat import JSON_STYLE, WRITES_IN_PLACE, path_text, write_file
from .._support.record import Record
from .options import DEFAULTS, check_options
from .records import Fit, Options
from .schema import check_fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._support.types import Path

FORMAT, VERSION = "logreg_pure", 2
SPARE = ".spare"


def save(fit: Fit, options: Options, path: "Path") -> None:
    if fit.curvature:  # A board keeps its rows as arrays.
        fit = fit.but(curvature=fit.curvature.but(H=list(map(list, fit.curvature.H))))
    if isinstance(options.class_weight, dict):  # JSON's keys can only be strings.
        options = options.but(class_weight=[list(pair) for pair in options.class_weight.items()])
    saved = dict(as_json(fit), format=FORMAT, version=VERSION, options=as_json(options))
    restore(saved)  # Write nothing that could not be loaded.
    path = path_text(path)

    def dump(file: "Any") -> None:
        json.dump(saved, file, **JSON_STYLE)
        file.write("\n")

    if not WRITES_IN_PLACE:
        return write_file(path, dump)
    # One of the two files is whole at every moment, and `load` takes whichever it is.
    if not is_whole(path + SPARE) or is_whole(path):
        write_file(path + SPARE, dump)
    write_file(path, dump)
    os.remove(path + SPARE)


def load(path: "Path") -> "tuple[Fit, Options]":
    path = path_text(path)
    try:
        return read(path)
    except (OSError, ValueError):
        if is_whole(path + SPARE):  # A save was cut short.
            return read(path + SPARE)
        raise


def is_whole(path: str) -> bool:
    try:
        return bool(read(path))
    except (OSError, ValueError):
        return False


def read(path: str) -> "tuple[Fit, Options]":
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
