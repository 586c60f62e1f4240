import json
import random
import re
import shutil
import subprocess
import sys

import pytest
import spacy
from spacy.lang.norm_exceptions import BASE_NORMS
from spacy.strings import hash_string
from spacy.symbols import IDS

from rewrite.analysis import Parser, annotator, model
from rewrite.analysis.cleaning import clean
from rewrite.analysis.lean import encoder
from rewrite.analysis.lean.features import TABLES, Features
from rewrite.analysis.lean.runner import Lean, is_standard
from rewrite.analysis.lean.tokeniser import Tokeniser
from rewrite.analysis.stock import Stock
from rewrite.analysis.vectors import Vectors, string_key
from rewrite.errors import RewriteError
from rewrite.package import shipped

HARD = [
    "Who did the clerk say that Ada was talking to? Nobody knows, it seems, and nobody asks.",
    "A hearing is set on the matter for Monday, 4 May, at the Bank of England in London.",
    "What city did you say the zorbs came from. they left Graz Ada stayed",
]


@pytest.fixture(scope="module")
def folder():
    return model.locate(model.DEFAULT)


@pytest.fixture(scope="module")
def vectors(folder):
    return Vectors(folder)


@pytest.fixture(scope="module")
def stock(folder):
    return Stock(folder)


def test_the_lean_pass_gives_spacys_own_parse(folder, vectors, stock):
    rules = shipped("rules") / "values"
    examples = sorted(
        text for path in rules.iterdir() for text in re.findall(r'(?:fires|gives) "([^"]+)"', path.read_text("utf-8"))
    )
    lean = Lean(folder, vectors)
    assert len(examples) > 100
    texts = [clean(text).text for text in [*HARD, *examples, " ".join(examples[::5])]]
    assert lean.parse(texts) == stock.parse(texts)


def test_a_passage_is_encoded_to_the_same_bits_in_any_batch(folder, vectors):
    tokens = [Tokeniser(folder).tokens(clean(text).text) for text in HARD[:8]]
    together, alone = (Lean(folder, vectors)._encoder for _ in range(2))
    for passage, encoded in reversed(list(zip(tokens, together.encode(tokens), strict=True))):
        assert alone.encode([passage])[0].tobytes() == encoded.tobytes()


def test_words_and_their_features_are_spacys(folder, stock):
    tokeniser, features, chance = Tokeniser(folder), Features(folder), random.Random(0)
    exceptions = sorted(stock.nlp.tokenizer.rules)
    others = [*"   .,:;!?()[]'\"-/$€%&*+=<>_#@°§…。Xx9", "...", "--", "'s", "km", "5", "3.5", "US$", "agent", "ADJ"]
    others += ["http://a.example/b-c", "ada@mill.example", "Mill", "colour", "Привет", "東京", "Ooooooh", "y" * 100]
    mixed = ["".join(chance.choice(chance.choice([exceptions, others, others])) for _ in range(6)) for _ in range(3000)]
    for text in filter(None, (" ".join(text.split()) for text in [*exceptions, *mixed])):
        doc, tokens = stock.nlp.tokenizer(text), tokeniser.tokens(text)
        assert [word for word, _, _ in tokens] == [token.text for token in doc]
        expected = doc.to_array(["ORTH", "NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"])
        assert features.of(tokens).T.tolist() == expected.tolist(), text


def test_the_shipped_tables_are_spacys():
    assert json.loads(TABLES.read_bytes()) == {"symbols": IDS, "norms": BASE_NORMS}


def test_the_default_pipeline_imports_neither_spacy_nor_thinc(folder):
    code = "import sys, rewrite.analysis as a; a.Parser().parse(['Go.']); print({'spacy', 'thinc'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "copy")


def test_the_lean_pass_runs_only_the_settings_that_it_is_tested_on(copy):
    assert is_standard(copy)
    for name in "config.cfg", "vocab/vectors.cfg", "parser/cfg", "ner/cfg", "tagger/cfg":
        settings = (copy / name).read_bytes()
        (copy / name).write_bytes(settings + b"#")
        assert not is_standard(copy)
        (copy / name).write_bytes(settings.replace(b"\n", b"\r\n"))
        assert is_standard(copy)


def test_vectors_that_are_keyed_otherwise_give_spacys_own_parse(copy):
    (copy / "vocab/vectors.cfg").write_text(f'{{"mode": "default", "attr": {spacy.attrs.SHAPE}}}')
    ours, stock = annotator.Annotator(copy, lambda: Vectors(copy)), Stock(copy)
    assert ours.parse(HARD) == stock.parse(HARD)
    assert Lean(copy, Vectors(copy)).parse(HARD) != stock.parse(HARD)


def test_the_lean_pass_forgets_words(folder, vectors, monkeypatch):
    monkeypatch.setattr(encoder, "MAX_WORDS", 1)
    lean = Lean(folder, vectors)
    first = lean.parse(["Zorbs quell blargs near Vimtown."])
    lean.parse(["Go."])
    assert len(lean._encoder._embedded) == 2
    assert lean.parse(["Zorbs quell blargs near Vimtown."]) == first


def test_spacy_forgets_words(stock):
    first, vocabulary = stock.parse(["Zorbs quell blargs near Vimtown."]), stock.nlp.vocab
    stock._full = len(vocabulary) - 1
    assert stock.parse(["Zorbs quell blargs near Vimtown."]) == first
    assert stock.nlp.vocab is not vocabulary


def test_keys_are_spacys():
    words = ["", "a", "eightchr", "ninechars", "Zürich", "a word of several blocks"]
    assert list(map(string_key, words)) == list(map(hash_string, words))


def test_a_pipeline_of_the_users_own(tmp_path):
    nlp = spacy.blank("xx")
    nlp.add_pipe("tagger").add_label("NN")
    nlp.add_pipe("parser").add_label("dep")
    nlp.initialize()
    nlp.to_disk(tmp_path)
    parser = Parser(tmp_path)
    assert ("tag", ("var", 2), "NN") in parser.parse(["Gulls nest."])[0]
    assert parser.vector_similarity("gull", "tern") is None
    before = parser.fingerprint
    nlp.remove_pipe("parser")
    nlp.to_disk(tmp_path)
    assert len({before, Parser(tmp_path).fingerprint, Parser().fingerprint}) == 3
    with pytest.raises(RewriteError, match="lacks a tagger or a parser"):
        Parser(tmp_path).parse(["Gulls nest."])
    (tmp_path / "config.cfg").write_text("[nlp")
    with pytest.raises(RewriteError, match="cannot load this spaCy pipeline"):
        Parser(tmp_path).parse(["Gulls nest."])
