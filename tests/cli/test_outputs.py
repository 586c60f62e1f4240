import os
import sys
from pathlib import Path

import pytest

FILES = {
    "my.rules": 'include "more.rules".',
    "more.rules": "stage match.\ncount missing(%Word): +word(h:%%, %Word), -word(t:%%, %Word).",
    "my.yaml": "tree: {if: missing <= 0, then: 0.8, else: 0.2}",
    "pairs.csv": "text,hypothesis,label\nThe gate fell.,The gate dropped.,yes\n"
    + "".join(f"The old {a} fell.,The {a} fell.,yes\nThe {a} fell.,It burned.,no\n" for a in "gmwtbc"),
    "claims.md": "The gate fell.",
    "sources/a.md": "The old gate fell.",
    "notes.md": "Mine.",
}
EVALUATE = "evaluate pairs.csv --model my.yaml"
CHECK = "check claims.md --source sources --model my.yaml"
COMMANDS = [
    f"{EVALUATE} --errors",
    f"{EVALUATE} --html",
    "train pairs.csv --output",
    "trace Rain Rain --model my.yaml --html",
    f"{CHECK} --html",
]


@pytest.fixture
def run(run, write):
    for name, text in FILES.items():
        write(name, text)
    return lambda command: run(*command.split(), "--rules", "my.rules")


def refused(run, command, cause):
    path = Path(command.split()[-1])
    before = path.read_bytes()
    status, out, err = run(command)
    return (status, out, path.read_bytes()) == (2, "", before) and cause in err and "--force" in err


@pytest.mark.parametrize("command", COMMANDS)
def test_only_a_commands_own_unedited_output_is_replaced(run, write, command):
    assert refused(run, f"{command} notes.md", "not an unedited")
    assert refused(run, f"{command} more.rules", "as an input")
    assert run(f"{command} notes.md --force")[0] < 2
    saved = Path("notes.md").read_text()
    write("notes.md", saved.replace("\n", "\r\n"))
    assert run(f"{command} notes.md")[0] < 2 and Path("notes.md").read_bytes().decode() == saved
    for edited in saved.replace("1", "2", 1), saved + "# Mine.\n":
        write("notes.md", edited)
        assert refused(run, f"{command} notes.md", "was edited")
    assert not list(Path().glob("*.bak"))
    write("notes.md", unsealed := saved[:-1].rpartition("\n")[0] + "\n")  # As version 0.1 saved it.
    status, _, errors = run(f"{command} notes.md")
    [copy] = Path().glob("notes.md.*.bak")
    assert status < 2 and copy.name in errors and (Path("notes.md").read_text(), copy.read_text()) == (saved, unsealed)


@pytest.mark.parametrize("edit", [("label: entailment", "label: neutral"), ("  label:", "  note: Mine\n  label:")])
def test_an_edited_suite_with_no_seal_is_kept(run, write, edit):
    run(f"{EVALUATE} --errors errors.yaml")
    write("errors.yaml", Path("errors.yaml").read_text().partition("# Rewrite saved")[0].replace(*edit))
    assert refused(run, f"{EVALUATE} --errors errors.yaml", "not an unedited")


def test_an_input_is_known_by_any_name(run):
    run(f"{EVALUATE} --errors errors.yaml")
    os.link("errors.yaml", "linked.yaml")
    for name in "sources/../errors.yaml", "linked.yaml":
        assert refused(run, f"evaluate errors.yaml --model my.yaml --errors {name}", "as an input")
    assert refused(run, f"{EVALUATE} --html my.yaml", "as an input")
    assert refused(run, f"{CHECK} --html sources/a.md", "as an input")


def test_an_output_replaces_none_of_another_kind(run):
    Path("out").touch()
    assert run(f"{EVALUATE} --errors out")[0] == 0
    assert refused(run, f"{EVALUATE} --html out", "not an unedited page")
    status, _, err = run(f"{EVALUATE} --errors new --html ./new --force")
    assert status == 2 and "another output" in err and not Path("new").exists()


@pytest.mark.parametrize("command", COMMANDS)
def test_an_output_is_saved_when_nobody_reads_standard_output(run, monkeypatch, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        status, _, err = run(f"{command} out")
    assert status < 2 and not err and "Rewrite saved this" in Path("out").read_text()
