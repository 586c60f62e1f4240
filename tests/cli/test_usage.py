import json

import pytest

RULES = 'include "builtin:main".'


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("trace Yes No --rules my.rules --html my.rules", "already uses that file"),
        ("test pairs.csv", "score a pair file with rewrite evaluate"),
        ("decide Yes", "give TEXT and HYPOTHESIS"),
    ],
)
def test_a_slip_is_named_and_harms_no_file(run, write, tmp_path, command, message):
    write("my.rules", RULES)
    write("pairs.csv", "text,hypothesis\nYes,No\n")
    status, out, errors = run(*command.split())
    assert (status, out) == (2, "") and message in errors
    assert (tmp_path / "my.rules").read_text() == RULES


def test_systems_are_listed_as_json(run):
    assert "overlap" in [json.loads(line)["name"] for line in run("systems", "--json")[1].splitlines()]
