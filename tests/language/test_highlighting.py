"""The TextMate grammar, read as an editor reads it: at each point the earliest match wins, then the first listed."""

import json
import re
from pathlib import Path

import pytest

from rewrite.language.parser import tokenize

GRAMMAR = json.loads((Path(__file__).parents[2] / "grammar/rules.tmLanguage.json").read_text(encoding="utf-8"))
PATTERNS = [(re.compile(one.get("match", r'"(?:[^"\\]|\\.)*"')), one) for one in GRAMMAR["patterns"]]


def scopes(line):
    """The scope of each character."""
    found, position = [None] * len(line), 0
    while matches := [(match, one) for regex, one in PATTERNS if (match := regex.search(line, position))]:
        match, pattern = min(matches, key=lambda pair: pair[0].start())
        for group, capture in pattern.get("captures", {0: pattern}).items():
            start, end = match.span(int(group))
            found[start:end] = [capture["name"]] * (end - start)
        position = match.end()
    return found


@pytest.mark.parametrize(
    ("line", "part", "scope"),
    [
        ('tame: +cat(%X, "#") ==> pet(%X).', "tame", "entity.name.function"),
        ('tame: +cat(%X, "#") ==> pet(%X).', "==>", "keyword.control.arrow"),
        ("a ==> b.  # count this", "count", "comment"),
        ("count pets(%X): +pet(%X).", "count", "storage.type"),
        ("count(%X, %N) ==> 0.", "count", "entity.name.type"),
        ("%N = count(%X) [ +pet(%X) ]", "count", "support.function"),
        ("  h:%X, t:%Y)", "h:", "storage.modifier"),
        ("busy(%X) := +does(%X, %%).", "busy", "entity.name.function"),
        ("{member(%X, [a])}", "member", "support.function"),
        ('  fires "A." => "B."', "fires", "keyword"),
    ],
)
def test_scopes(line, part, scope):
    assert scopes(line)[line.index(part)].startswith(scope)


def test_every_token_but_punctuation_is_coloured():
    text, spans = tokenize(Path(__file__).with_name("layout.sample").read_text(encoding="utf-8"), "layout.sample")
    found = [scope for line in text.split("\n") for scope in (*scopes(line), None)]
    assert {text[start:end] for start, end in spans if not found[start]} <= set("()[]{},.;:")
