"""A small invented CSV file whose fit has a closed form, and ways to run commands on it."""

import csv
import io
import json
import math
import sys

# Doses of 0.5 and 1.5 in two groups, with 1 of 2, 2 of 3, 3 of 4 and 6 of 7 passing.
# Those odds (1, 2, 3, 6) fit the model exactly: w = [log 2, log 3] and b = -log(2) / 2.
GROUPS = [("0.5", "a", 1), ("1.5", "a", 2), ("0.5", "b", 3), ("1.5", "b", 6)]
ROWS = [[d, g, label] for d, g, passes in GROUPS for label in ["No"] + ["Yes"] * passes]
CLEAN = "dose,group,passed\n" + "".join(",".join(row) + "\n" for row in ROWS)
WEIGHTS = [-math.log(2) / 2, math.log(2), math.log(3)]
COMMAND = [sys.executable, "-m", "logreg_pure"]
FIT = ["fit", "data.csv", "--target", "passed"]


def report(cli, text, *options, target="passed"):
    return json.loads(cli("fit", "data.csv", "--target", target, "--json", *options, text=text).out)


def with_column(name, values):
    return "".join(f"{v},{line}\n" for v, line in zip([name, *values], CLEAN.splitlines()))


def parsed(text):
    return list(csv.reader(io.StringIO(text, newline="")))
