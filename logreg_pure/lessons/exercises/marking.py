"""`check_work`: try a student's functions in order, and explain the first that fails."""

from ..._support.compat import traceback_lines
from ..._support.record import Record
from ..._support.text import wrap
from ..demo import X, y
from . import slips
from .answers import agree, plain, shown, wrong_shape
from .problems import EXERCISES, extreme_inputs, ordinary_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Function = Callable[..., Any]

SIGMOID_OVERFLOW = (
    "This is overflow at large scores: exp(1000) is too large for a float. Give exp only numbers "
    "that are not positive. For z below 0, the sigmoid is also exp(z) / (1 + exp(z))."
)
SOFTMAX_OVERFLOW = (
    "This is overflow at large scores: exp(1000) is too large for a float, and exp(-1000) rounds "
    "to 0. First take the largest score away from them all. That does not change the answer."
)
WIDTH = "Do you assume a size, or mix up rows and features? Here there are {} rows of {} features."
PLAIN_LISTS = "These are plain lists, with no arithmetic of their own: loop over their numbers."
# What an exception's text has in it, and what that likely means.
ERRORS = [
    ("NotImplementedError", "This one is not written yet: put your code in place of that line."),
    ("KeyboardInterrupt", "You stopped it here. Is there a loop that never ends?"),
    ("NameError", "A name is misspelt or not imported. From math, write math.exp and math.log."),
    ("for ^", "In Python a power is written **, not ^."),
    ("not callable", "Has a variable taken the name of a function, like sum? Is a * missing?"),
    ("IndexError", WIDTH),
    ("unpack", WIDTH),
    ("NoneType", "Something is None. Does a function that you call return nothing?"),
    ("argument", "A function is given the wrong arguments. Keep each def line as it was."),
    ("list", PLAIN_LISTS),
    ("sequence", PLAIN_LISTS),
    ("ValueError", "Is math.log given 0 or less? Give it p or 1 - p, not a score or a 0/1 label."),
]


class Verdict(Record):
    """True if all nine functions pass. Print it for the details."""

    passed: "list[str]"
    lines: "list[str]"
    complete: bool

    def __bool__(self) -> bool:
        return self.complete

    def __repr__(self) -> str:
        return "\n".join(["passed  " + name for name in self.passed] + self.lines)


class Attempt(Record):
    answer: "Any"
    error: "list[str]"  # an exception's place and text, if there was one
    changed: "list[int]"  # the arguments that the call changed


def check_work(namespace: "dict[str, Any]") -> Verdict:
    """Check the exercises among these names, such as `globals()`."""
    passed: list[str] = []
    for name, parameters, right in EXERCISES:
        lines = [f"There is no function {name}({', '.join(parameters.split())}) yet."]
        if callable(namespace.get(name)):
            lines = failure(name, parameters, namespace[name], right)
        if lines:
            progress = f"{len(passed)} of {len(EXERCISES)} pass."
            lines = ["NOT YET " + name, ""] + lines + ["", progress]
            return Verdict(passed=passed, lines=lines, complete=False)
        passed.append(name)
    lines, complete = finale(namespace["cost"], namespace["gradient_descent"])
    return Verdict(passed=passed, lines=[""] + lines, complete=complete)


def attempt(function: "Function", arguments: "list[Any]") -> Attempt:
    given, answer, error = plain(arguments), None, []
    try:
        answer = plain(function(*given))
    except (Exception, KeyboardInterrupt) as raised:  # Ctrl-C shows where a loop is stuck.
        error = own_line(traceback_lines(raised))
    changed = [j for j, value in enumerate(given) if plain(value) != arguments[j]]
    return Attempt(answer=answer, error=error, changed=changed)


def own_line(lines: "list[str]") -> "list[str]":
    """From a traceback: the last place in the student's own file, and the exception."""
    places = [i for i, line in enumerate(lines) if line.strip().startswith('File "')]
    files = [lines[i].split('"')[1] for i in places]
    theirs = [i for i, file in zip(places, files) if file == (files + [""])[1] != files[0]]
    last = max([i for i, line in enumerate(lines) if line[:1] == " "] + [0])
    if not theirs:
        return lines[last + 1 :][:1]
    source = [line for line in lines[theirs[-1] + 1 :][:1] if line.startswith("    ")]
    return [lines[theirs[-1]].strip()] + source + lines[last + 1 :][:1]


def failure(name: str, parameters: str, function: "Function", right: "Function") -> "list[str]":
    """The report on the first input that the function gets wrong, or nothing."""
    ordinary = ordinary_inputs(name, parameters)
    for i, arguments in enumerate(ordinary + extreme_inputs(name)):
        tried, wanted = attempt(function, arguments), plain(right(*arguments))
        if tried.changed:
            why = (
                f"Your function changed its argument {parameters.split()[tried.changed[0]]}, which "
                "is the caller's own list. Build a new list, or work on a copy, such as list(w)."
            )
        elif not tried.error and agree(tried.answer, wanted):
            continue
        elif i >= len(ordinary):
            why = SOFTMAX_OVERFLOW if name == "softmax" else SIGMOID_OVERFLOW
        elif tried.error:
            why = explain_error(tried.error[-1], arguments[0])
        else:
            why = wrong_shape(name, tried.answer, wanted) or explain(
                name, function, ordinary, i, wanted
            )
        call = ", ".join([f"{p}={shown(value)}" for p, value in zip(parameters.split(), arguments)])
        lines = [f"Input:     {name}({call})", "Expected:  " + shown(wanted)]
        if tried.error:
            lines += ["Yours:     raised an exception"] + ["    " + line for line in tried.error]
        else:
            lines.append("Yours:     " + shown(tried.answer))
        return lines + [""] + wrap(why)
    return []


def explain_error(text: str, X: "Any") -> str:
    is_table = isinstance(X, list) and isinstance(X[0], list)
    for sign, words in ERRORS:
        if sign in text and (is_table or words != WIDTH):
            return words.format(len(X), len(X[0])) if is_table else words
    return "Look at that line, and try it by hand on this input."


def explain(
    name: str, function: "Function", inputs: "list[list[Any]]", failed: int, wanted: "Any"
) -> str:
    """The one slip, or else the two, that would give all of the student's answers."""
    answers = [attempt(function, arguments).answer for arguments in inputs]
    cases = [(inputs[failed], answers[failed])] + list(zip(inputs, answers))
    cases = [(arguments, answer) for arguments, answer in cases if answer is not None]

    def outcome(some: "tuple[str, ...]", arguments: "list[Any]") -> "Any":
        try:
            return plain(getattr(slips, name)(some, *arguments))
        except (ArithmeticError, ValueError):
            return None

    def accounts_for_all(some: "tuple[str, ...]") -> bool:
        return all(agree(outcome(some, arguments), answer) for arguments, answer in cases)

    relevant = [
        slip
        for slip, _ in reversed(slips.WORDS)
        if any(outcome((slip,), arguments) != outcome((), arguments) for arguments in inputs)
    ]
    for some in combinations(relevant):
        if accounts_for_all(some):
            return " And also: ".join([dict(slips.WORDS)[slip] for slip in some])
    if agree(answers[failed], wanted, 0.01):
        return "Close, but not equal. Do you round, cut off small values, or write 2.718 for e?"
    if all(answer == answers[0] for answer in answers):
        return "You give the same answer for every input. Work it out from the arguments."
    if failed:
        return (
            "It was right for another input. Do you assume a size, keep a value between calls, "
            "or find a place with .index, which goes wrong where two values are equal?"
        )
    return (
        "That is no mistake that we know. Work the formula by hand on this input, and print your "
        "values along the way to see where they part."
    )


def combinations(names: "list[str]") -> "Iterator[tuple[str, ...]]":
    for name in names:
        yield (name,)
    for i, name in enumerate(names):
        for other in names[:i]:
            yield other, name


def finale(cost: "Function", gradient_descent: "Function") -> "tuple[list[str], bool]":
    """(The student's own code at work on the demo's six points, whether that came out right.)"""
    lines = ["All nine pass. Here is your own code, on six points:", ""]
    for b in -3, -4:
        lines.append(f"Cost at w = [1, 1], b = {b}: {cost(plain(X), plain(y), [1.0, 1.0], b):.4f}")
    arguments = [X, y, [0.0, 0.0], 0.0, 0.9, 10_000]
    trained, wanted = attempt(gradient_descent, arguments), plain(EXERCISES[5][2](*arguments))
    if not agree(trained.answer, wanted, 0.01):
        lines = ["NOT YET gradient_descent, on the last test: 10,000 steps on six points", ""]
        lines += ["Expected:  " + shown(wanted), "Yours:     " + shown(trained.answer)]
        advice = "Short runs passed. Take all the steps, in a loop: recursion cannot go so deep."
        return lines + trained.error + [""] + wrap(advice), False
    (w1, w2), b = trained.answer
    lines.append(f"After 10,000 steps at alpha = 0.9: w = [{w1:.4f}, {w2:.4f}], b = {b:.4f}")
    if not agree(attempt(cost, [[[1000.0]], [1], [1.0], 0.0]).answer, 0.0):
        lines += [""] + wrap(
            "One thing to try: your cost fails at a score of 1000, where p rounds to 1, and "
            "log(1 - p) does not exist. loss() in logreg_pure/logistic.py shows the cure."
        )
    return lines, True
