"""Fixtures that run the command line."""

import sys
from pathlib import Path

import pytest
from trial import CLEAN, FIT

from logreg_pure.__main__ import main


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Run a command in a scratch folder, after writing `text` to data.csv."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, text=None, fails=False):
        if text is not None:
            Path("data.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.setattr(sys, "argv", ["logreg-pure", *map(str, arguments)])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code
        result = capsys.readouterr()
        assert fails in (None, bool(status)), result.err
        return result

    return run


@pytest.fixture
def predict(cli):
    cli(*FIT, "--save", "model.json", text=CLEAN)
    return lambda text, **options: cli("predict", "model.json", "data.csv", text=text, **options)
