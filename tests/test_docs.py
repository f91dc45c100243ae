"""The commands in the docs work as shown. Their Python sessions run as doctests."""

import inspect
import os
import re
import shlex
import shutil
import sys

import pytest
from helpers import ROOT, output, program

import logreg_pure as lp

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "MICROPYPATH": f".:{ROOT}"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def shell(line, folder):
    shutil.copytree(ROOT / "docs", folder / "docs", dirs_exist_ok=True)
    line = line.replace("python3", shlex.quote(sys.executable), 1)
    return output("sh", "-c", line, cwd=folder, env=ENVIRONMENT)


def run_commands(page, folder):
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("python3"):
            shell(line, folder)


def test_readme(tmp_path):
    (session,) = blocks("README.md", "console")
    command, shown = session.removeprefix("$ ").split("\n", 1)
    assert shell(command, tmp_path) == shown
    run_commands("README.md", tmp_path)
    assert (tmp_path / "fit.svg").read_text() == (ROOT / "docs/figures/penguins.svg").read_text()
    assert len((tmp_path / "predictions.csv").read_text().splitlines()) == 345


def test_recipes(tmp_path):
    run_commands("docs/recipes.md", tmp_path)
    assert {path.name for path in tmp_path.glob("*.svg")} == {"roc.svg", "curved.svg"}


def test_microcontroller_recipes(tmp_path):
    run_commands("docs/microcontrollers.md", tmp_path)
    for source in blocks("docs/microcontrollers.md", "python"):
        printed = output(program("micropython"), "-c", source, cwd=tmp_path, env=ENVIRONMENT)
        assert printed.split() == re.findall(r"print.*# (\w+)", source)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r'(?:\]\(|src=")([\w./-]+)', page.read_text("utf-8")):
        assert (page.parent / target).exists()


def test_the_reference_has_every_public_name():
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    functions = inspect.getmembers(lp.metrics, inspect.isfunction)
    metrics = [name for name, f in functions if f.__module__.endswith("metrics") and name[0] != "_"]
    assert [name for name in lp.__all__ + metrics if name not in reference] == []
