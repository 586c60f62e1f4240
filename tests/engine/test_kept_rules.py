"""Parsed and compiled rules are kept on disk, and what is kept never changes a result."""

import pytest

from rewrite import RuleSet
from rewrite.engine import ruleset
from rewrite.language import parser

CHAIN = "".join(f"p{number}(%X) ==> p{number + 1}(%X).\n" for number in range(100))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    (tmp_path / "main.rules").write_text(f'{CHAIN}include "end.rules".')
    (tmp_path / "end.rules").write_text("p100(%X) ==> done(%X).")
    return tmp_path


def result(folder, **attachments):
    parser._statements.cache_clear()
    return str(RuleSet.load(folder / "main.rules", attachments=attachments).apply([("p0", "a")]))


def test_a_second_load_neither_parses_nor_compiles(folder, monkeypatch):
    assert result(folder) == "done(a)."
    monkeypatch.delattr(parser, "_parser")
    monkeypatch.delattr(ruleset, "compile_steps")
    assert result(folder) == "done(a)."


def test_an_edit_to_an_included_file_or_to_an_attachment_is_seen(folder):
    def one(word: str) -> str:
        return word.upper()

    def none(word: str, other: str) -> bool:
        return other == "A"

    assert result(folder) == "done(a)."
    (folder / "end.rules").write_text('p100(%X), {big(%X, "A")} ==> big(%X).')
    assert result(folder, big=one) == result(folder, big=none) == "big(a)."


def test_an_edit_compiles_only_its_own_file(folder, monkeypatch):
    result(folder)
    compile_steps, sizes = ruleset.compile_steps, []

    def counting(steps, *rest):
        sizes.append(len(steps))
        return compile_steps(steps, *rest)

    monkeypatch.setattr(ruleset, "compile_steps", counting)
    (folder / "end.rules").write_text("p100(%X), -p7(%%) ==> p3(%X). p3(%X) ==> again(%X).")
    assert result(folder) == "again(a)." and sizes == [2]


def test_a_damaged_file_is_rebuilt(folder):
    result(folder)
    files = list((folder / "rewrite/compiled").iterdir())
    for file in files:
        file.write_bytes(b"damaged" * 100)
    assert len(files) == 2 and result(folder) == result(folder) == "done(a)."
    assert not any(file.read_bytes().startswith(b"damaged") for file in files)


def test_a_folder_that_others_can_write_is_not_used(folder):
    (kept := folder / "rewrite/compiled").mkdir(parents=True)
    kept.chmod(0o777)
    assert result(folder) == "done(a)." and not list(kept.iterdir())
