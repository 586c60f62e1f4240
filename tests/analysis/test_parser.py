import pickle
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rewrite.analysis import Parser, check_text, limits
from rewrite.errors import RewriteError

CLEAN = 'The banker, who didn\'t know Zoë Lund, said "we paid $5" in Paris.'


def named(facts, name):
    return sorted(fact[1:] for fact in facts if fact[0] == name)


def without_spans(facts):
    return {fact for fact in facts if fact[0] not in ("span", "cased")}


def quoted(text, facts):
    return [text[start:end] for _, start, end in named(facts, "span")]


def test_base_facts(parser):
    (facts,) = parser.parse(["Ada Quill sang. Gulls nest."])
    ada, quill, sang, stop, gulls, nest, _ = (("var", index) for index in range(1, 8))
    assert {
        *(("word", ada, "ada"), ("tag", sang, "VBD"), ("dep", sang, "nsubj", quill), ("root", sang)),
        *(("next", sang, stop), ("position", nest, 6, 2), ("span", gulls, 16, 21), ("capital", gulls)),
        *(("entity", quill, "PERSON"), ("entity_part", ada, quill), ("entity_part", quill, quill)),
    } <= set(facts)
    assert ("next", stop, gulls) not in facts
    assert len(named(facts, "root")) == 2


@pytest.mark.parametrize(
    "text",
    [
        "The banker, who didn’t know Zoë Lund, said “we paid $5” in Paris.",
        "The banker , who did n't know Zoë Lund , said `` we paid $ 5 '' in Paris .",
        CLEAN.replace(" ", "\u00a0"),
        "\ufeff  " + CLEAN.replace(" ", " \r\n\t") + "\n",
        CLEAN.replace("banker", "ban\u00adker").replace(" in", "\x00\x1b in"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("ë", "e"),
        CLEAN.upper(),
        CLEAN.lower(),
    ],
)
def test_typography_changes_nothing_but_the_offsets(parser, text):
    facts, clean = parser.parse([text, CLEAN])
    assert without_spans(facts) == without_spans(clean)
    words = [unicodedata.normalize("NFC", word).lower().replace("e", "ë") for word in quoted(text, facts)]
    assert (words[7], words[-2]) == ("zoë", "paris")


def test_a_headline_parses_as_a_sentence(parser):
    headline, sentence = parser.parse(["Police Arrest a Banker in Paris", "Police arrest a banker in Paris"])
    assert without_spans(headline) == without_spans(sentence)


def test_a_parse_depends_on_neither_the_batch_nor_the_next_sentence(parser):
    texts = ["The tall cook hid the spoons.", "A cook in Graz hid 12 old spoons.", "Spoons rust."]
    assert Parser().parse(texts[::-1])[::-1] == [parser.parse([text])[0] for text in texts]
    alone, together = parser.parse([texts[0], " ".join(texts)])
    assert together[: len(alone)] == alone


def test_an_abbreviation_ends_no_sentence(parser):
    (facts,) = parser.parse(["Sgt. Lund of the U.S. Army met Dr. Quill."])
    assert len(named(facts, "root")) == 1


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=3) | st.sampled_from(["Ada", " ", ". ", "ſ", "İ", "ß", "½", "BIG RED VAN", "\ud800"])))
def test_any_text_gives_trees_with_spans_inside_it(parser, pieces):
    text = "".join(pieces) + " a"
    (facts,) = parser.parse([text])
    spans = named(facts, "span")
    assert all(0 <= start < end <= len(text) for _, start, end in spans)
    assert sorted(fact[-1] for fact in facts if fact[0] in ("dep", "root")) == [node for node, *_ in spans]


def test_nothing_is_lost_from_a_passage_that_has_to_be_cut(parser, monkeypatch):
    monkeypatch.setattr("rewrite.analysis.cleaning.MAX_SENTENCE", 40)
    text = "gulls nest on the pier\n" * 6
    assert quoted(text, parser.parse([text])[0]) == text.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \n\u200b...", "no words"),
        ("a" * (limits.MAX_WORD + 1), "a word of 2,001 characters"),
        ("and so " * limits.MAX_SENTENCE, "a sentence of"),
        ("Go. " * (limits.MAX_TEXT // 4 + 1), "the limit is 10,000,000"),
    ],
    ids=["empty", "wordless", "word", "sentence", "text"],
)
def test_limits(text, cause):
    with pytest.raises(RewriteError, match=cause):
        check_text(text)


def test_a_long_document_without_stops_is_legal():
    assert check_text("the tenant pays the rent on the first day of each month\n" * 20_000) is None


def test_similarity(parser):
    assert parser.vector_similarity("buy", "purchase") > 0.6 > parser.vector_similarity("buy", "gull")
    assert parser.vector_similarity("agent", "agent") == 1
    assert parser.vector_similarity("buy", "zqxzorb") is None


def test_only_parsing_loads_the_model(parser):
    code = "from rewrite.analysis import Parser; p = Parser(); p.fingerprint; p.vector_similarity('a', 'b')"
    done = subprocess.run([sys.executable, "-c", code + "; print('_annotator' in vars(p))"], capture_output=True)
    assert done.stdout.strip() == b"False"


def test_a_used_parser_can_be_sent_to_another_process(parser):
    parser.parse(["Gulls nest."])
    assert pickle.loads(pickle.dumps(parser)).fingerprint == parser.fingerprint


def test_a_tokenisers_names_for_brackets_are_brackets(parser):
    named, plain = parser.parse(["Lund -LRB- born 1970 -LSB- sic -RSB- -RRB- sang .", "Lund (born 1970 [sic]) sang."])
    assert without_spans(named) == without_spans(plain)
