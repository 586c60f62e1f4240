import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from rewrite import Recognizer, package
from rewrite.language.program import load_program

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


@pytest.fixture
def clone(tmp_path):
    """The files that a clone needs to run. A link becomes a file with its target's name, as Git makes it on Windows."""
    for name in "rewrite", "rules", "grammar":
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for link in filter(Path.is_symlink, list(tmp_path.rglob("*"))):
        target = link.readlink()
        link.unlink()
        link.write_text(str(target))
    return tmp_path


@pytest.fixture
def fingerprint(clone, monkeypatch):
    monkeypatch.setattr(package, "ROOT", clone / "rewrite")
    return package.fingerprint.__wrapped__


def test_a_clone_as_on_windows_gives_the_same_verdict_and_fingerprint(clone):
    for path in filter(Path.is_file, clone.rglob("*")):
        if b"\0" not in (data := path.read_bytes()):
            path.write_bytes(re.sub(rb"\r?\n", b"\r\n", data))
    pair = "The ferry sank in the storm.", "A boat sank."
    code = f"import rewrite; print(rewrite.__file__, rewrite.Recognizer().decide(*{pair}), sep='\\n')"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=clone, text=True)
    assert printed.splitlines() == [str(clone / "rewrite/__init__.py"), *str(Recognizer().decide(*pair)).splitlines()]


def test_rules_given_as_text_may_have_windows_line_ends():
    text = "|- size(small).\n|- size(large).\n"
    assert load_program("a", text).fingerprint == load_program("a", text.replace("\n", "\r\n")).fingerprint


def test_a_wheel_has_the_fingerprint_of_its_clone(clone, fingerprint):
    for name in "rules", "grammar":
        (clone / name).rename(clone / "rewrite" / name)
    (clone / "rewrite/.DS_Store").touch()
    (clone / "rewrite/prepared").mkdir()
    (clone / "rewrite/prepared/code.sqlite").touch()
    assert fingerprint() == package.fingerprint()


def test_an_edit_to_any_kind_of_file_in_any_folder_changes_the_fingerprint(clone, fingerprint):
    (clone / "rewrite/new").mkdir()
    (clone / "rewrite/new/words.txt").touch()
    files = [path for name in ("rewrite", "grammar") for path in (clone / name).rglob("*") if path.is_file()]
    seen = {package.fingerprint(), fingerprint()}
    for path in (samples := {(path.parent, path.suffix): path for path in files}).values():
        with path.open("ab") as file:
            file.write(b" ")
        seen.add(fingerprint())
    assert len(seen) == len(samples) + 2


def test_an_edit_to_a_rule_leaves_what_is_compiled(clone, fingerprint):
    (clone / "rules/main.rules").write_text("")
    assert fingerprint() == package.fingerprint()


def test_a_verdict_carries_the_fingerprint_of_the_package(monkeypatch, tmp_path):
    (rules := tmp_path / "own.rules").write_text('include "builtin:main".')
    before = Recognizer(rules=rules).fingerprint
    monkeypatch.setattr(package, "fingerprint", lambda: "edited")
    assert Recognizer(rules=rules).fingerprint != before


def test_another_release_of_a_library_changes_the_fingerprint(tmp_path, monkeypatch):
    before = package.fingerprint()
    (tmp_path / "pint-9.9.dist-info").mkdir()
    (tmp_path / "pint-9.9.dist-info/METADATA").write_text("Name: pint\nVersion: 9.9\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert package.fingerprint.__wrapped__() != before


def test_every_dependency_is_in_the_fingerprint_or_has_no_say_in_a_verdict():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    only_read_or_show = {"jinja2", "networkx", "penman", "pygls", "pyyaml", "rich", "typer"}
    only_fetch_train_or_run = {"platformdirs", "py-rattler", "scikit-learn", "threadpoolctl"}
    others = {re.match(r"[\w-]+", need)[0] for need in needs} - set(package.LIBRARIES)
    assert others == only_read_or_show | only_fetch_train_or_run
