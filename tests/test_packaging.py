"""The package runs from a bare clone, from a wheel and from a git URL."""

import ast
import graphlib
import shutil
import sys
import zipfile

import pytest
from helpers import ROOT, output, program


@pytest.fixture(scope="module")
def demo():
    return output(sys.executable, "-S", "-m", "logreg_pure")


def test_demo(demo):
    for figure in ("0.3668667864", "0.5036808637", "8.21313033, 8.01225030", "-22.30524171"):
        assert figure in demo
    assert demo.count("Iteration") == 10 and "Predictions: [0, 0, 0, 1, 1, 1]" in demo


def test_demo_is_the_same_on_micropython(demo):
    assert output(program("micropython"), "-m", "logreg_pure") == demo


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_copy_runs(source, demo, tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    pip = [sys.executable, "-m", "pip"]
    if source == "wheel":
        output(*pip, "wheel", "--wheel-dir", tmp_path, clone)
        (target,) = tmp_path.glob("*.whl")
        with zipfile.ZipFile(target) as wheel:
            assert "logreg_pure/py.typed" in wheel.namelist()
    else:
        git = [program("git"), "-c", "user.name=test", "-c", "user.email=test@example.com"]
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]):
            output(*git, *command, cwd=clone)
        target = "git+" + clone.as_uri()
    output(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    python = tmp_path / "env" / "bin" / "python"
    output(*pip, "--python", python, "install", target, cwd=tmp_path)
    assert output(python, "-m", "logreg_pure", cwd=tmp_path) == demo


@pytest.mark.skipif(sys.version_info < (3, 10), reason="needs sys.stdlib_module_names")
def test_only_the_standard_library_is_imported():
    names = set()
    for path in (ROOT / "logreg_pure").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    assert {name.split(".")[0] for name in names} - sys.stdlib_module_names == {"logreg_pure"}


def test_no_files_import_each_other_in_a_circle():
    imports = {}
    for path in (ROOT / "logreg_pure").rglob("[a-z]*.py"):
        name = path.relative_to(ROOT).with_suffix("").parts
        nodes = [
            n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.ImportFrom)
        ]
        imports[name] = {
            (*name[: -n.level], *n.module.split(".")) for n in nodes if n.level and n.module
        }
    assert set(graphlib.TopologicalSorter(imports).static_order()) >= set(imports)
