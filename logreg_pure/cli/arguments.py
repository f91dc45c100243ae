"""What can be typed."""

from __future__ import annotations

import argparse
import csv
import io

from .. import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

FILE_OPTIONS = "encoding delimiter decimal header quotes skip missing keep spellings"


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # Without a width, argparse imports shutil to find one, which slows every start.
        super().__init__(
            formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80), **options
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def names(text: str) -> list[str]:
    """A list, written as CSV on one line or several."""
    rows = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True)
    return [name for row in rows for name in row if name]


def lines(text: str) -> list[int]:
    return list(map(int, names(text)))


def levels(text: str) -> list[list[str]]:
    pairs = [name.split("=", 1) for name in names(text)]
    if any(len(pair) != 2 for pair in pairs):
        raise argparse.ArgumentTypeError("give COLUMN=LEVEL, such as race=3")
    return pairs


def trials(text: str) -> int | list[str]:
    return int(text) if text.isdecimal() else names(text)


def span(text: str) -> tuple[float, float]:
    low, high = map(float, names(text))
    return low, high


def header(text: str) -> str | int:
    return (int(text) or "no") if text.isdecimal() else text


def share(text: str) -> float:
    if not 0 < float(text) < 1:
        raise argparse.ArgumentTypeError("give a share between 0 and 1, such as 0.25")
    return float(text)


def add_list(add: Any, option: str, meaning: str, kind: Any = names, metavar: str = "A,B") -> None:
    add(option, type=kind, action="extend", default=[], metavar=metavar, help=meaning)


def add_fit_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--target", required=True, metavar="COL", help="the column to predict")
    add("--positive", metavar="LABEL", help="set this class against the rest")
    add_list(add, "--features", "use just these terms, such as age,sex,age^2,sex:age")
    add_list(add, "--ignore", "leave these columns out")
    add_list(add, "--categorical", "treat these columns' numbers as categories")
    add_list(add, "--baseline", "a category's reference level", levels, "COL=LEVEL")
    add("--degree", type=int, default=1, metavar="N", help="add every product up to this degree")
    add("--fill", action="store_true", help="fill missing cells, and keep their rows")
    add("--weights", metavar="COL", help="how many cases each row stands for")
    add("--trials", type=trials, metavar="N|A,B", help="the target counts successes out of this")
    add("--balanced", action="store_true", help="give each class the same total weight")
    add("--no-standardize", action="store_true", help="let --l2 act on the columns as they are")
    add("--l2", type=float, metavar="X", help="a penalty on the standardised weights")
    add("--threshold", type=float, metavar="P", help="predict the positive class from P (0.5)")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--holdout", type=share, metavar="SHARE", help="judge on this share, kept from the fit")
    either("--folds", type=int, metavar="K", help="judge by cross-validation in K folds")
    add("--seed", type=int, default=0, metavar="N", help="which rows are held out (0)")
    add("--save", metavar="MODEL.json", help="write the model")
    add("--plot", metavar="FILE.svg", help="draw the fit")
    add("--span", type=span, metavar="LOW,HIGH", help="draw one column's curve over this range")
    add("--roc", metavar="FILE.svg", help="draw the ROC curve")
    add("--json", action="store_true", help="print one JSON object instead of the report")


def add_file_options(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV file, or - for standard input")
    add = parser.add_argument_group("if the file is misread").add_argument
    add("--encoding", default="utf-8", metavar="NAME", help="such as cp1252 (UTF-8)")
    add("--delimiter", metavar="CHAR", help="what separates cells, or 'tab'")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
    add("--header", type=header, help="yes, no, or its line number")
    add("--quotes", choices=["yes", "no"], help="whether double quotes enclose cells")
    add_list(add, "--skip", "leave these lines out", lines, "2,3")
    add_list(add, "--missing", "more marks of a missing cell, such as --missing=-99 or age=-99")
    add_list(add, "--keep", "marks such as NA that are real values here")
    add("--spellings", choices=["merge", "keep"], help="for text that differs only in case")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(prog="logreg-pure", description="Logistic regression. With no command: a demo.")
    parser.add_argument("--version", action="version", version=f"logreg_pure {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    fit = commands.add_parser("fit", help="fit a model to a CSV file")
    predict = commands.add_parser("predict", help="add a model's predictions to a CSV file")
    export = commands.add_parser("export", help="write a model as a stand-alone Python file")
    commands.add_parser("lesson", help="list the lessons, or run one: lesson N [--svg DIR]")
    commands.add_parser("exercise", help="write nine functions to fill in: exercise FILE.py")
    for command in predict, export:
        command.add_argument("model", metavar="MODEL.json", help="a file from fit --save")
        command.add_argument("--output", metavar="FILE", help="write here, instead of printing")
    add_fit_options(fit)
    for command in fit, predict:
        add_file_options(command)
    # `--header` alone means yes. Left to argparse, it would take a file that follows as its value.
    return parser.parse_args(
        [
            "--header=yes" if word == "--header" and not is_answer(following) else word
            for word, following in zip(arguments, [*arguments[1:], ""])
        ]
    )


def is_answer(word: str) -> bool:
    return word in ("yes", "no") or word.isdecimal()


def file_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keywords for `read_csv`."""
    return {name: getattr(args, name) for name in FILE_OPTIONS.split()}
