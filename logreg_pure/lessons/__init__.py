"""A course in seven short files. Each has `run(show)`, which returns the numbers it shows."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Findings
    from ..plot import Figure

LESSONS = [
    ("straight_line", "Why not a straight line"),
    ("the_sigmoid", "The sigmoid"),
    ("the_cost", "The cost"),
    ("going_downhill", "Gradient descent"),
    ("thresholds", "Thresholds"),
    ("when_descent_fails", "When descent fails"),
    ("more_classes", "More than two classes"),
]
USAGE = f"usage: python -m logreg_pure lesson N [--svg DIR], with N from 1 to {len(LESSONS)}"


def run(number: int, folder: "str | None" = None) -> "Findings":
    """Give one lesson, and also save its figures if there is a folder for them."""

    def show(name: str, figure: "Figure") -> None:
        print(f"{figure}\n")
        if folder:
            figure.save(f"{folder}/{number}-{name}.svg")

    module, title = LESSONS[number - 1]
    print(f"Lesson {number}: {title}\n")
    findings: Findings = __import__(
        "logreg_pure.lessons.course." + module, None, None, ["run"]
    ).run(show)
    return findings


def make_folder(path: str) -> None:
    """`os.makedirs`, which MicroPython lacks."""
    parts = path.split("/")
    for depth in range(1, len(parts) + 1):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError:
            pass  # It is there already, or else saving a figure will say what is wrong.


def main(arguments: "list[str]") -> None:
    """The command `lesson`, without `argparse`, which boards lack."""
    if arguments in ([], ["-h"], ["--help"]):
        for number, (module, title) in enumerate(LESSONS, 1):
            print(f"{number}  {title:24} logreg_pure/lessons/course/{module}.py")
        print("\n" + USAGE)
        return
    folder = None
    if "--svg" in arguments[:-1]:
        at = arguments.index("--svg")
        folder, arguments = arguments[at + 1], arguments[:at] + arguments[at + 2 :]
    if arguments not in [[str(i + 1)] for i in range(len(LESSONS))]:
        raise ValueError(USAGE)
    if folder:
        make_folder(folder)
    run(int(arguments[0]), folder)
