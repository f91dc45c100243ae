"""`python -m logreg_pure`, and the script `logreg-pure`: picks the command, keeps errors short."""

import os
import sys

from logreg_pure._support.compat import ON_BOARD


def dispatch(arguments: "list[str]") -> None:
    if not arguments:
        from logreg_pure.lessons import demo

        demo.main()
    elif arguments[0] == "lesson":
        from logreg_pure.lessons import runner

        runner.main(arguments[1:])
    elif arguments[0] == "exercise":
        from logreg_pure.lessons.exercises import starter

        starter.main(arguments[1:])
    elif ON_BOARD:
        raise ValueError("this interpreter runs only the demo, `lesson` and `exercise`")
    else:
        from logreg_pure.cli.main import run

        run(arguments)
    if not ON_BOARD:
        sys.stdout.flush()  # so that a closed pipe shows here, and not at exit


def main() -> None:
    try:
        dispatch(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except MemoryError:
        print("logreg-pure: out of memory: use fewer rows or columns", file=sys.stderr)
        sys.exit(1)
    except (ValueError, LookupError, OSError) as error:  # LookupError: an unknown --encoding
        if type(error).__name__ == "BrokenPipeError":  # a name that MicroPython lacks
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(141)
        print("logreg-pure:", error, file=sys.stderr)
        sys.exit(1)


if __name__ == "__main__":
    main()
