"""Parsed and compiled rules are kept on disk, and what is kept never changes a result."""

import pickle
import shutil

import pytest

from rewrite import RewriteError, RuleSet, package, store
from rewrite.engine import ruleset
from rewrite.language import expand, parser, recall
from rewrite.language.program import load_program

CHAIN = "".join(f"p{number}(%X) ==> p{number + 1}(%X).\n" for number in range(100))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    (tmp_path / "main.rules").write_text(f'{CHAIN}include "end.rules".')
    (tmp_path / "end.rules").write_text("p100(%X) ==> done(%X).")
    return tmp_path


def afresh(folder, **attachments):
    """As a new process would load them."""
    parser._statements.cache_clear()
    store._in_memory.clear()
    return RuleSet.load(folder / "main.rules", attachments=attachments)


def result(folder, **attachments):
    return str(afresh(folder, **attachments).apply([("p0", "a")]))


def test_a_second_load_neither_parses_nor_compiles(folder, monkeypatch):
    assert result(folder) == "done(a)."
    monkeypatch.setattr(parser, "_statements", type("Unused", (), {"cache_clear": tuple}))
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


def test_an_edit_expands_only_what_it_can_change(folder, monkeypatch):
    (folder / "main.rules").write_text(f'{CHAIN}last: @ended(%X) ==> done(%X, $how). include "end.rules".')
    (folder / "end.rules").write_text("ended(%X) := p100(%X). $how := well.")
    before, rule, names = load_program(folder / "main.rules"), expand.Expander.rule, []
    monkeypatch.setattr(expand.Expander, "rule", lambda self, one: names.append(one.name) or rule(self, one))
    (folder / "end.rules").write_text("ended(%X) := +p100(%X). $how := badly.")
    after = RuleSet.load(folder / "main.rules")
    assert str(after.apply([("p0", "a")])) == "done(a, badly).\np100(a)."
    assert names == ["last"] and after.steps[0] is before.steps[0]


def test_a_file_that_is_included_twice_has_steps_for_each_turn(folder):
    (folder / "main.rules").write_text('include "end.rules". include "end.rules".')
    for _ in range(2):
        one, other = load_program(folder / "main.rules").steps
        assert one == other and one is not other


def test_a_recalled_program_is_the_one_that_was_loaded_whatever_becomes_of_its_files(folder):
    (project := folder / "project").mkdir()
    for name in "main.rules", "end.rules":
        (folder / name).rename(project / name)
    first, second = afresh(project).program, afresh(project)
    shutil.rmtree(project)
    assert type(second.program) is recall._Recalled
    assert second.trace([("p0", "a")]).firings[-1].rule.name == "end.rules:1"
    assert pickle.loads(pickle.dumps(second.program)) == first
    with pytest.raises(RewriteError, match="main.rules"):
        afresh(project)


def test_what_a_wheel_ships_serves_its_files_wherever_they_are_installed(folder, monkeypatch):
    with store.preparing(folder / "package/prepared"):
        result(folder)
    (installed := folder / "installed").mkdir()
    for name in "main.rules", "end.rules":
        (folder / name).rename(installed / name)
    monkeypatch.setattr(package, "PREPARED", folder / "package/prepared")
    monkeypatch.delattr(parser, "_parser")
    monkeypatch.delattr(ruleset, "compile_steps")
    assert result(installed) == "done(a)."
    assert afresh(installed).steps[-1].place[:2] == (str(installed / "end.rules"), 1)


def test_a_damaged_file_is_rebuilt(folder):
    result(folder)
    files = list((folder / "rewrite/compiled").iterdir())
    for file in files:
        file.write_bytes(b"damaged" * 100)
    assert len(files) == 3 and result(folder) == result(folder) == "done(a)."
    assert not any(file.read_bytes().startswith(b"damaged") for file in files)


def test_a_folder_that_others_can_write_is_not_used(folder):
    (kept := folder / "rewrite/compiled").mkdir(parents=True)
    kept.chmod(0o777)
    assert result(folder) == "done(a)." and not list(kept.iterdir())
