"""Writing a file so that a failure loses nothing: first a draft, then a change of name.

This is for computers, where that change is atomic. For boards, see model/storage.py.
"""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TextIO

    from .types import Path


def replace_file(path: Path, job: Callable[[TextIO], object]) -> None:
    """Replace a file by what `job(file)` writes. Its permissions stay, as do links to it."""
    path = os.path.realpath(os.fsdecode(path))
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError(f"cannot write {path}: it is not a file")
    if not os.path.isdir(os.path.dirname(path)):
        raise FileNotFoundError(f"cannot write {path}: there is no such folder")
    draft = f"{path}.{os.getpid()}.tmp"
    file = open(draft, "w", encoding="utf-8", newline="")  # noqa: SIM115 - there is no draft yet
    try:
        with file:
            if os.path.exists(path):
                os.chmod(draft, os.stat(path).st_mode)
            job(file)
        os.replace(draft, path)
    except BaseException:
        os.remove(draft)
        raise
