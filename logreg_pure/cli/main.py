"""The commands' arguments."""

from __future__ import annotations

import argparse
import csv
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # Without a width, argparse imports shutil to find one, which slows every start.
        super().__init__(
            formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80), **options
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def names(text: str) -> list[str]:
    return [name for name in next(csv.reader([text], skipinitialspace=True)) if name]


def delimiter(text: str) -> str:
    text = "\t" if text in ("tab", "\\t") else text
    if len(text) != 1 or text in '"\r\n':
        raise argparse.ArgumentTypeError("give one character, or 'tab'")
    return text


def header(text: str) -> str:
    if text not in ("yes", "no") and not text.isdecimal():
        raise argparse.ArgumentTypeError("give yes, no or a line number")
    return "no" if text == "0" else text


def share(text: str) -> float:
    if not 0 < float(text) < 1:
        raise argparse.ArgumentTypeError("give a share between 0 and 1, such as 0.25")
    return float(text)


def build_parser() -> Parser:
    parser = Parser(prog="logreg-pure", description="Logistic regression. With no command: a demo.")
    commands = parser.add_subparsers(dest="command", required=True)
    fit = commands.add_parser("fit", help="fit a model to a CSV file")
    predict = commands.add_parser("predict", help="add a model's predictions to a CSV file")
    export = commands.add_parser("export", help="print a model as a stand-alone Python file")
    commands.add_parser("lesson", help="list the lessons, or run one: lesson N [--svg DIR]")
    for command in predict, export:
        command.add_argument("model", metavar="MODEL.json", help="a file from fit --save")

    add = fit.add_argument
    add("--target", required=True, metavar="COL", help="the column to predict")
    for option, meaning in (
        ("--features", "use these columns only"),
        ("--ignore", "leave these columns out"),
        ("--categorical", "treat these columns' numbers as categories"),
    ):
        add(option, type=names, action="extend", default=[], metavar="A,B", help=meaning)
    add("--positive", metavar="LABEL", help="set this class against the rest")
    add("--l2", type=float, metavar="X", help="a penalty on the standardised weights")
    add("--threshold", type=float, metavar="P", help="predict the positive class from P (0.5)")
    add(
        "--holdout",
        type=share,
        metavar="SHARE",
        help="judge on this share of rows, kept from the fit",
    )
    add("--seed", type=int, default=0, metavar="N", help="which rows are held out (0)")
    add("--save", metavar="MODEL.json", help="write the model")
    add("--plot", metavar="FILE.svg", help="draw the fit")
    add("--json", action="store_true", help="print one JSON object instead of the report")

    for command in fit, predict:
        command.add_argument("file", metavar="FILE", help="a CSV file, or - for standard input")
        add = command.add_argument_group("if the file is misread").add_argument
        add("--delimiter", type=delimiter, metavar="CHAR", help="what separates cells, or 'tab'")
        add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
        add("--header", type=header, nargs="?", const="yes", help="yes, no, or its line number")
        add("--encoding", default="utf-8-sig", metavar="NAME", help="such as cp1252 (UTF-8)")
    return parser


def run(arguments: list[str]) -> None:
    args = build_parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    if args.command == "fit":
        from . import fit

        fit.run(args)
    elif args.command == "predict":
        from . import predict

        predict.run(args)
    else:
        from ..model import LogisticRegression

        print(LogisticRegression.load(args.model).to_python(), end="")
