import sys
from pathlib import Path

import pytest

import rewrite.documents.graphs  # noqa: F401  It must see the class CachedParser, which `run` replaces.
from rewrite.cli import main
from rewrite.pairs import cache


@pytest.fixture(scope="session")
def cached_parser(tmp_path_factory):
    return cache.CachedParser(folder=tmp_path_factory.mktemp("parses"))


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files into a new working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8", newline="")

    return write


@pytest.fixture
def run(cached_parser, write, monkeypatch, capsys):
    """Runs a command, and gives its exit status, output and errors."""
    monkeypatch.setattr(cache, "CachedParser", lambda name: cached_parser)
    monkeypatch.setenv("COLUMNS", "120")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rewrite", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run
