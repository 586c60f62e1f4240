import random
import re
from pathlib import Path

import pytest

from rewrite.language import formatter
from rewrite.language.formatter import format_rules
from rewrite.language.parser import parse_rules, tokenize

SAMPLE = Path(__file__).with_name("layout.sample").read_text(encoding="utf-8")
LIBRARY = sorted((Path(__file__).parents[2] / "rules").rglob("*.rules"))
GAPS = [" "] * 20 + ["\n", "\t", "\n\n\n", "\r\n", "\u00a0", ' # a. "b\n', "\n#(\n\n  # c  \n", "#\n"]


def words(text):
    text, spans = tokenize(text, "<rules>")
    return [text[start:end] for start, end in spans]


def comments(text):
    return [found.strip() for found in re.findall(r'"(?:[^"\\\n]|\\.)*"|(#.*)', text) if found]


def test_the_sample_is_in_the_one_layout():
    assert format_rules(SAMPLE) == SAMPLE
    assert max(map(len, SAMPLE.splitlines())) <= formatter.WIDTH


def test_the_layout_does_not_depend_on_how_the_text_was_spaced():
    tokens = words(SAMPLE)
    assert format_rules(" ".join(tokens)) == format_rules("\n".join(tokens))


@pytest.mark.parametrize("seed", range(40))
def test_any_spacing_and_comments_at_any_width(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(formatter, "WIDTH", chance.choice([10, 30, 60, 120]))
    source = SAMPLE if seed % 4 else chance.choice(LIBRARY).read_text(encoding="utf-8")
    gaps = GAPS[: chance.choice([23, 99])] + [" "] * chance.choice([0, 200])
    text = "".join(chance.choice(gaps) + word for word in words(source)) + chance.choice(GAPS)
    formatted = format_rules(text)
    assert words(formatted) == words(text)
    assert parse_rules(formatted) == parse_rules(text)
    assert comments(formatted) == comments(text)
    assert format_rules(formatted) == formatted
    assert not re.search(r" \n|\n\n\n", formatted)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("\n\n# Alone.", "# Alone.\n"),
        ("\ufeffa==>b.\r\n\r\n\r\nc==>0.#Why. \r\n\r\n", "a ==> b.\n\nc ==> 0.  #Why.\n"),
        ("(a|-b),{%A=%B-1*-2}==>c(1e3,2.0).", "(a | -b), {%A = %B - 1 * -2} ==> c(1e3, 2.0).\n"),
        ("fires(a),skips==>count.fires[fires]", "fires(a), skips ==> count.\n  fires [fires]\n"),
        ("r: a, # Why.\n\n b ==> c.", "r:\n  a,  # Why.\n  b\n  ==> c.\n"),
    ],
)
def test_small_files(text, expected):
    assert format_rules(text) == expected


def test_deep_nesting_is_kept():
    text = "(" * 3000 + "a" + ")" * 3000 + " ==> b."
    assert words(format_rules(text)) == words(text)
