"""Writing a file so that a failure loses nothing: first a draft, then a change of name."""

import os

from .compat import ON_BOARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .types import Path


def path_text(path: "Path") -> str:
    if isinstance(path, str):
        return path
    if ON_BOARD:
        raise TypeError(f"a path must be a string, not {path!r}")
    return os.fsdecode(path)


def write_file(path: "Path", text: str) -> None:
    fill_file(path, lambda write: write(text))


def fill_file(path: "Path", job: "Callable[[Callable[[str], object]], object]") -> None:
    """Replace a file by what `job(write)` writes. Its permissions stay, as do links to it."""
    path = path_text(path)
    if not ON_BOARD:
        path = os.path.realpath(path)
        if os.path.exists(path) and not os.path.isfile(path):
            raise ValueError(f"cannot write {path}: it is not a file")
    draft = path + ".logreg_pure.tmp"
    file = open(draft, "wb")  # noqa: SIM115 - if this fails, there is no draft to remove
    try:
        with file:
            if not ON_BOARD and os.path.exists(path):
                os.chmod(draft, os.stat(path).st_mode)
            job(lambda text: file.write(text.encode("utf-8")))
        getattr(os, "replace", os.rename)(draft, path)
    except BaseException:
        os.remove(draft)
        raise
