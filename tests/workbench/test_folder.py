from pathlib import Path

import pytest

from rewrite.errors import RewriteError
from rewrite.workbench.folder import MAX_EDITED, Conflict, Folder


@pytest.fixture
def folder(write):
    write("project/main.rules", "# one\n")
    write("outside/other.rules", "# theirs\n")
    write("outside/notes.csv", "private\n")
    return Folder("project")


def save(folder, name, text):
    return folder.save(name, text, folder.read(name)["version"])


def test_a_save_gives_the_version_that_the_next_one_needs(folder):
    folder.save("main.rules", "# three\n", save(folder, "main.rules", "# two\n"))
    assert {file.name: file.read_text() for file in folder.root.iterdir()} == {"main.rules": "# three\n"}


@pytest.mark.parametrize("meanwhile", [lambda file: file.write_text("# owe\n"), Path.unlink])
def test_a_change_on_disk_is_never_overwritten(folder, meanwhile):
    version = folder.read("main.rules")["version"]
    meanwhile(folder.root / "main.rules")
    theirs = folder.read("main.rules")
    with pytest.raises(Conflict, match="changed on disk"):
        folder.save("main.rules", "# mine\n", version)
    assert folder.read("main.rules") == theirs


def test_a_new_file_replaces_none(folder):
    folder.save("words/terms.csv", "term,relation,other\n", "")
    with pytest.raises(Conflict, match="exists already"):
        folder.save("words/terms.csv", "", "")


def test_a_file_keeps_its_line_ends_and_its_byte_order_mark(folder):
    (file := folder.root / "terms.csv").write_bytes(b"\xef\xbb\xbfterm,relation,other\r\n")
    assert (text := folder.read("terms.csv")["text"]) == "term,relation,other\n"
    assert save(folder, "terms.csv", text + "caf\xe9,kind,shop\n") == folder.read("terms.csv")["version"]
    assert file.read_bytes() == "\ufeffterm,relation,other\r\ncaf\xe9,kind,shop\r\n".encode()


@pytest.mark.parametrize(
    "name",
    ["../outside/new.rules", "{outside}/new.rules", "link.rules", "linked/new.rules", ".git/a.yaml", "run.py", "."]
    + ["script.rules", "builtin:main"],
)
def test_only_the_projects_own_rules_glossaries_and_suites_are_written(folder, tmp_path, name):
    (folder.root / "link.rules").symlink_to(tmp_path / "outside/missing.rules")
    (folder.root / "script.rules").symlink_to("run.py")
    (folder.root / "linked").symlink_to(tmp_path / "outside")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(RewriteError, match="outside the project|no rule file"):
        folder.save(name.format(outside=tmp_path / "outside"), "# mine\n", "")
    assert sorted(tmp_path.rglob("*")) == before


def test_a_file_has_one_name(folder):
    assert {folder.read(name)["name"] for name in ("../project/main.rules", str(folder.root / "main.rules"))} == {
        "main.rules"
    }


def test_outside_the_folder_only_rules_are_read(folder):
    for name in "builtin:match/words", "../outside/other.rules":
        assert folder.read(name)["text"] and not folder.read(name)["writable"]
    with pytest.raises(RewriteError, match="not a file of the project"):
        folder.read("../outside/notes.csv")


@pytest.mark.parametrize(
    ("data", "cause"), [(b"caf\xe9", "not UTF-8"), (b"#" * (MAX_EDITED + 1), "more than")], ids="ab"
)
def test_a_file_that_the_editor_would_damage_is_refused(folder, data, cause):
    (folder.root / "odd.rules").write_bytes(data)
    with pytest.raises(RewriteError, match=cause):
        folder.read("odd.rules")


def test_the_listing_tells_a_glossary_from_a_corpus(folder, write, tmp_path):
    write("project/terms.csv", "Term;Relation;Other\n")
    write("project/pairs.csv", "text,hypothesis\n")
    write("project/bank.conllu", "")
    write("project/.hidden/more.rules", "")
    assert {file["name"]: file["uses"] for file in Folder("project", ("outside",)).listing()} == {
        "main.rules": ["edit"],
        "terms.csv": ["edit"],
        "pairs.csv": ["edit", "judge", "search"],
        "bank.conllu": ["search"],
        (tmp_path / "outside/notes.csv").resolve().as_posix(): ["judge", "search"],
    }
