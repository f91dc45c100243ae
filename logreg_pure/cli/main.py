"""The commands."""

from __future__ import annotations

import atexit
import gc
import io
import sys

from .._support.compat import CPYTHON, write_file
from ..model import LogisticRegression
from .arguments import file_options, parse
from .outputs import check_output


def run(arguments: list[str]) -> None:
    args = parse(arguments)
    if CPYTHON:  # Its last collection, at exit, would be a twentieth of a small job's time.
        atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    if args.command == "fit":
        from . import fit

        fit.run(args)
    elif args.command == "predict":
        from ..model.predict_csv import predict_csv

        check_output(args.output, [args.model, args.file], is_table=True)
        model = LogisticRegression.load(args.model)
        predict_csv(model, args.file, args.output, **file_options(args))
    else:
        check_output(args.output, [args.model])
        source = LogisticRegression.load(args.model).to_python()
        if args.output is None:
            print(source, end="")
        else:
            write_file(args.output, lambda file: file.write(source))
