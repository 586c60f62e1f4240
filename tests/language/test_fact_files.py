"""The quick reader of fact files agrees with the grammar."""

import random

import pytest

from rewrite import RewriteError, parse_facts
from rewrite.language import parser
from rewrite.language.fact_files import plain_facts

TEXT = r"""raining. count(sum, "New York", "a\"#\n", -2.5, 3.0, 1e3, Zürich). # gone(x).
"odd name"(h:var(1), a:b:c, f(g(x)):[], [a, [1, t:b]]).use(from)."""
PIECES = [*'()[],.:|%$#"\\-e1٣²\n ', "a", "1e999", "%X", "1_0", "otherwise", ":=", "::"]


def by_grammar(text):
    with parser._reading(text, "<facts>") as text:
        return parser._parser().parse(text, "fact_file")


def test_every_common_form_is_read_without_the_grammar():
    assert ascii(plain_facts(TEXT)) == ascii(by_grammar(TEXT)) and len(by_grammar(TEXT)) == 4


def test_whatever_it_reads_of_a_damaged_file_the_grammar_reads_alike():
    chance, read = random.Random(0), 0
    for _ in range(3_000):
        at = chance.randrange(len(TEXT))
        text = TEXT[:at] + chance.choice(PIECES) + TEXT[at + chance.randrange(3) :]
        if (facts := plain_facts(text)) is not None:
            read += 1
            assert ascii(facts) == ascii(by_grammar(text)), text
    assert read > 300


def test_the_grammar_reads_the_rest_and_explains_errors():
    assert list(parse_facts("p((a:b):c).")) == [("p", (":", (":", "a", "b"), "c"))]
    with pytest.raises(RewriteError, match="<facts>:2:1: a term is nested more than 200"):
        parse_facts(f"a.\np({'f(' * 201}x{')' * 201}).")
