"""The guard against writing over what a command reads."""

from __future__ import annotations

import os
import sys


def check_output(path: str | None, inputs: list[str], is_table: bool = False) -> None:
    """Refuse, before any work, to write over data or where nothing can be written."""
    if path is None:
        return
    if os.path.isfile(path):
        sources = [os.stat(sys.stdin.fileno() if name == "-" else name) for name in inputs]
        # A data file that arrives through a pipe can only be known by its name.
        by_name = path.lower().endswith((".csv", ".tsv")) and (not is_table or "-" in inputs)
        if by_name or any(os.path.samestat(os.stat(path), source) for source in sources):
            raise ValueError(
                f"{path} may be an input, and will not be overwritten: name a new file"
            )
    elif not path or os.path.exists(path) or not os.path.isdir(os.path.dirname(path) or "."):
        raise ValueError(f"cannot write {path!r}: name a file, in a folder that exists")
