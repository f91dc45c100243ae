"""The command `lesson`, without `argparse`, which boards lack."""

import os

LESSONS = [
    ("straight_line", "Why not a straight line"),
    ("the_sigmoid", "The sigmoid"),
    ("the_cost", "The cost"),
    ("going_downhill", "Gradient descent"),
    ("thresholds", "Thresholds"),
    ("when_descent_fails", "When descent fails"),
    ("more_classes", "More than two classes"),
    ("overfitting", "Overfitting"),
    ("reading_the_table", "Reading the table"),
]
USAGE = f"usage: python -m logreg_pure lesson N [--svg DIR], with N from 1 to {len(LESSONS)}"


def main(arguments: "list[str]") -> None:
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
    run(int(arguments[0]), folder)


def run(number: int, folder: "str | None") -> None:
    """Run a lesson's script. If there is a folder, save each figure under its variable's name."""
    module, title = LESSONS[number - 1]
    print(f"Lesson {number}: {title}\n")
    script = __import__("logreg_pure.lessons.course." + module, None, None, ["__name__"])
    if folder:
        make_folder(folder)
        for name, value in script.__dict__.items():
            if hasattr(value, "_repr_svg_"):
                value.save(f"{folder}/{number}-{name}.svg")


def make_folder(path: str) -> None:
    """`os.makedirs`, which boards lack."""
    parts = path.split("/")
    for depth in range(1, len(parts) + 1):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError:
            pass  # It is there already, or else saving a figure will say what is wrong.
