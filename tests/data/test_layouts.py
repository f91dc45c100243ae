"""Files as people save them."""

import math
import random

import pytest
from pytest import approx
from trial import CLEAN, FIT, WEIGHTS, parsed, report, with_column

from logreg_pure.data import cells

SEMICOLONS = CLEAN.replace(",", ";")
VARIANTS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": SEMICOLONS.replace(".", ","),
    "quoted decimal commas": CLEAN.replace("0.5", '"0,5"').replace("1.5", '"1,5"'),
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "quoted and padded": "".join(' "' + '" , "'.join(row) + '"\n' for row in parsed(CLEAN)),
    "single quotes": CLEAN.replace("dose,group,passed", "'dose','group','passed'"),
    "blank rows": "\n" + CLEAN.replace("\n", "\n,,\n \n"),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "empty first column": with_column("", [""] * 16),
    "title": "Trial results\n\n" + CLEAN,
    "title like the target": "Passed,,\n" + CLEAN,
    "title with a number": "Trial,2024,\n" + CLEAN,
    "header pasted in again": CLEAN.replace("0.5,b,No", "dose,group,passed\n0.5,b,No"),
    "title with a comma": "Trial, 2024\n" + CLEAN,
    "title over semicolons": "Trial, 2024\nsep=;\n" + SEMICOLONS.replace(".", ","),
    "case": CLEAN.replace("Yes", "yes", 2).replace("Yes", "YES ", 1).replace(",a,", ",A,", 1),
    "header case": CLEAN.replace("dose,group,passed", "DOSE,Group,PASSED"),
    "period and full width": CLEAN.replace("Yes", "Yes.", 1).replace("No", "Ｎｏ", 1),
    "numeric labels": CLEAN.replace("Yes", "1.0", 3).replace("Yes", "1").replace("No", "0"),
    "numeric order": CLEAN.replace("Yes", "10").replace("No", "9"),
    "missing": CLEAN
    + "".join(f"{v},a,No\n" for v in ["", "NA", "n/a", "#N/A", "NaN", "null", "?", "."]),
    **{
        f"id {name}": with_column(name, range(16))
        for name in ["", "id", "PassengerId", "passengerid", "rownames", "No."]
    },
    "free text": with_column("name", [f"name {i}" for i in range(16)]),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variants_give_the_clean_result(cli, name):
    result = report(cli, VARIANTS[name])
    assert [term.lower() for term in result["terms"]] == ["dose", "group=b"]
    assert result["intercept"] + result["coef"][0] == approx(WEIGHTS)
    assert result["rows"] == 16


@pytest.mark.parametrize("title", ["", "Trial results\n", "Trial results,,\n"])
@pytest.mark.parametrize("name", ["clean", "decimal commas", "tabs"])
def test_no_header(cli, name, title):
    result = report(cli, title + VARIANTS[name].split("\n", 1)[1], target="col3")
    assert result["terms"] == ["col1", "col2=b"] and result["coef"][0] == approx(WEIGHTS[1:])


def test_options_settle_doubts(cli):
    thousands = SEMICOLONS.replace("0.5", "1.500").replace("1.5;", "2.500;")
    assert "--decimal" in cli(*FIT, text=thousands, fails=True).err
    assert report(cli, thousands, "--decimal", ".")["coef"][0][0] == approx(math.log(2))
    assert report(cli, thousands, "--decimal", ",")["coef"][0][0] == approx(math.log(2) / 1000)
    numbered = CLEAN.replace("dose,group,passed", "0,1,2")
    assert "--header" in cli("fit", "data.csv", "--target", "2", text=numbered, fails=True).err
    assert report(cli, numbered, "--header", "yes", target="2")["rows"] == 16
    assert report(cli, "a,b,c\n" + numbered, "--header", "2", target="2")["rows"] == 16
    assert report(cli, CLEAN.replace(",", ":"), "--delimiter", ":")["rows"] == 16
    assert report(cli, CLEAN.encode("utf-16"), "--encoding", "utf-16")["rows"] == 16


@pytest.mark.parametrize("name", ["dose2", "acid", "paid", "x"])
def test_a_measurement_that_counts_upward_is_no_id(cli, name):
    assert name in report(cli, with_column(name, range(1, 17)))["terms"]


@pytest.mark.parametrize("seed", range(30))
def test_damaged_files_never_crash(cli, seed):
    rng, text = random.Random(seed), list(CLEAN)
    for _ in range(rng.randint(1, 12)):
        text[rng.randrange(len(text))] = rng.choice([*",;\t\n\"'. -e1é", ""])
    out, err = cli(*FIT, text="".join(text), fails=None)
    assert ("Accuracy" in out) != err.startswith("logreg-pure: ")


@pytest.mark.parametrize("decimal", ".,")
def test_the_quick_number_reader_agrees_with_the_careful_one(decimal):
    rng, agreed = random.Random(0), 0
    for _ in range(20_000):
        cell = "".join(rng.choices("0123456789.,eE+-_ naif", k=rng.randint(0, 6)))
        quick = cells.plain_numbers([cell], decimal)
        if quick is not None:
            assert quick == {cell: cells.number(cell, decimal)}
            agreed += 1
    assert agreed > 1000
