"""What docs/limits.md promises. The limits of the engine, the readers and the parser have more tests beside theirs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rewrite import RewriteError, RuleSet, files, parse_facts
from rewrite.documents.sources import Document
from rewrite.engine import run
from rewrite.language import expand

ROOT = Path(__file__).parents[1]
NUMBERS = " ".join(f"n({number})." for number in range(100))
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell, ulimit and /dev/full")


def tower(bottom, level, height):
    return bottom + "".join(level.format(above=number + 1, below=number) for number in range(height))


PROGRAMS = {
    "nested more than 200 deep": "+n(0) ==> " + "f(" * 5000 + "a" + ")" * 5000 + ".",
    "nested too deeply": "+n(0), " + "-(+n(0), " * 500 + "+n(0)" + ")" * 500 + " ==> q.",
    "more than 1,000 conditions": tower("m0 := +n(0).", "m{above} := @m{below}, @m{below}.", 40) + "@m40 ==> q.",
    "nested more than 50 deep": tower("m0 := +n(0).", "m{above} := @m{below}.", 60) + "@m60 ==> q.",
    "the program expands": tower("t0(%X) :: +n(%X) ==> q.", "t{above}(%X) :: @t{below}(f(%X)); @t{below}(g(%X)).", 40)
    + "@t40(a).",
    "more than 256 branches": ", ".join(["(+n(0) | +n(1))"] * 40) + " ==> q.",
    "the rule few stopped: it is a cross product": "few: +n(%A), +n(%B), +n(%C), {%S = %A + %B + %C} ==> sum(%S).",
    "the rule none stopped: it is a cross product": "none: +n(%A), -(+n(%B), +n(%C), {%A + %B + %C < 0}) ==> q(%A).",
}


@pytest.mark.parametrize("message", PROGRAMS)
def test_a_program_past_a_limit_is_an_error(message, monkeypatch):
    monkeypatch.setattr(expand, "MAX_EXPANSION", 10_000)
    monkeypatch.setattr(run, "MAX_CROSSINGS", 100_000)
    with pytest.raises(RewriteError, match=message):
        RuleSet.parse(PROGRAMS[message]).apply(parse_facts(NUMBERS))


def test_includes_have_a_greatest_depth(tmp_path):
    for number in range(60):
        (tmp_path / f"{number}.rules").write_text(f'include "{number + 1}.rules".')
    with pytest.raises(RewriteError, match="beyond 50 levels"):
        RuleSet.load(tmp_path / "0.rules")


def test_a_file_too_large_is_refused_and_not_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE", 100)
    (tmp_path / "n.facts").write_text(NUMBERS)
    with pytest.raises(RewriteError, match="n.facts: this file has more than 100 characters"):
        files.read_text(tmp_path / "n.facts")


def test_a_terminals_colours_are_no_part_of_a_source():
    document = Document("", "\x1b[1;31mThe barge sank.\x1b[0m\nThe tug left.", "source")
    assert [document.text[start:end] for start, end, *_ in document.sentences] == ["The barge sank.", "The tug left."]


@pytest.fixture
def shell(tmp_path):
    """Runs a script in which `rewrite` is a real process."""
    (tmp_path / "n.facts").write_text(NUMBERS)
    (tmp_path / "pairs.rules").write_text("+n(%A),   +n(%B) ==> pair(%A, %B, a_long_name_to_fill_the_pipe).\n" * 30)
    environment = os.environ | {"PYTHONPATH": str(ROOT), "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def shell(script):
        command = ["sh", "-c", f'rewrite() {{ "$0" -m rewrite "$@"; }}; {script}', sys.executable]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    return shell


@posix
def test_a_closed_pipe_ends_quietly_and_a_cache_that_cannot_be_written_changes_nothing(shell):
    first = "n(0).\n"
    assert shell("touch cache; rewrite apply pairs.rules n.facts | head -n 1") == (0, first, "")


@posix
def test_a_full_disk_is_an_error(shell):
    status, _, errors = shell("rewrite apply pairs.rules n.facts >/dev/full")
    assert status == 2 and errors.startswith("cannot write the output") and errors.count("\n") == 1


@posix
def test_a_file_that_cannot_be_written_whole_stays_as_it_was(shell, tmp_path):
    before = (tmp_path / "pairs.rules").read_text()
    status, _, errors = shell("ulimit -f 1; PYTHONDONTWRITEBYTECODE=1 rewrite fmt pairs.rules")
    assert status == 2 and errors.startswith("pairs.rules: cannot write it")
    assert (tmp_path / "pairs.rules").read_text() == before and not list(tmp_path.glob(".*"))


@posix
def test_control_characters_are_shown_as_escapes(shell, tmp_path):
    atom = "\x1b[2J\x9b\u202e\r"
    (tmp_path / "odd.facts").write_text(f"odd({json.dumps(atom)}). \x1b")
    status, _, errors = shell("rewrite apply pairs.rules odd.facts")
    assert status == 2 and "\\u001b" in errors and errors.replace("\n", "").isprintable()
    (tmp_path / "odd.facts").write_text(f"odd({json.dumps(atom)}).")
    out = shell("rewrite apply pairs.rules odd.facts")[1]
    assert out.strip().isprintable() and list(parse_facts(out)) == [("odd", atom)]


@pytest.mark.parametrize("statement", ['include "a{}b".', 'glossary "a{}.csv".', 'use a from "builtin:{}".'])
@pytest.mark.parametrize("escape", [r"\u0000", r"\ud800"])
def test_a_name_that_no_file_can_have_is_a_message(statement, escape):
    with pytest.raises(RewriteError, match="<rules>:1"):
        RuleSet.parse(statement.format(escape))
