import sqlite3
from contextlib import closing

import pytest

from rewrite.errors import RewriteError
from rewrite.lexicon import tables


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    return tmp_path


def test_a_missing_file_is_named(folder):
    with pytest.raises(RewriteError, match=r"absent\.db: cannot read the lexicon.*reinstall"):
        tables.lookup("absent", "noun", "dog")


def test_a_damaged_file_is_named(folder):
    (folder / "damaged.db").write_text("not a database, " * 100)
    with pytest.raises(RewriteError, match=r"damaged\.db: cannot read the lexicon"):
        tables.lookup("damaged", "noun", "dog")


def test_another_version_is_refused(folder):
    with closing(sqlite3.connect(folder / "later.db")) as database:
        database.execute(f"PRAGMA user_version = {tables.VERSION + 1}")
    with pytest.raises(RewriteError, match="another release"):
        tables.lookup("later", "noun", "dog")
