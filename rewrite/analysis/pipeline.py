"""A spaCy pipeline, run on one clean passage at a time. Importing this module imports spaCy."""

import gc
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import spacy
from spacy.attrs import IDS
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from threadpoolctl import ThreadpoolController

from rewrite.analysis.encoder import FEATURES, Encoder, can_encode, layers, parameter
from rewrite.analysis.model import damaged
from rewrite.analysis.transitions import ArcEager, Biluo
from rewrite.analysis.vectors import Vectors
from rewrite.errors import Place, RewriteError

MAX_WORDS = 20_000
"""spaCy never forgets a word, so after this many new ones the pipeline is loaded afresh."""

_UNUSED = ["senter", "attribute_ruler", "lemmatizer"]
# spaCy's tokeniser takes the stop off these, and its parser then ends the sentence there.
_ABBREVIATIONS = "Capt. Cmdr. Col. Cpl. Det. Fig. Insp. Lt. Maj. No. Pres. Pvt. Sgt. Supt. Vol. approx."


class Parse(NamedTuple):
    """A passage's tokens, a column for each property. Tokens are counted from 0, and a root is its own head."""

    words: list[str]
    offsets: list[int]
    tags: list[str]
    heads: list[int]
    labels: list[str]
    openers: list[bool]
    """Whether the token starts a sentence."""
    entities: list[tuple[int, int, int, str]]
    """Start, end, head and type."""


class Pipeline:
    """The tagger, parser and entity recogniser of the pipeline in a folder."""

    def __init__(self, folder: Path, vectors: Callable[[], Vectors]) -> None:
        self._folder, self._vectors = folder, vectors
        self._turn = threading.Lock()
        self._blas = ThreadpoolController().select(user_api="blas")
        self._load()

    def parse(self, passage: str) -> Parse:
        # On matrices this small, more threads only spin, and they would round differently.
        with self._turn, self._blas.limit(limits=1):
            if len(self._runner.nlp.vocab) > self._full:
                self._load()
                gc.collect()  # The old pipeline is full of cycles, and the collector is seldom left to run by itself.
            return self._runner.parse(passage)

    def _load(self) -> None:
        try:
            standard = _is_standard(spacy.util.load_config(self._folder / "config.cfg"))
            self._runner = Lean(self._folder, self._vectors()) if standard else Stock(self._folder)
            if isinstance(tokenizer := self._runner.nlp.tokenizer, Tokenizer):
                for word in _ABBREVIATIONS.split():
                    tokenizer.add_special_case(word, [{"ORTH": word}])
            probe = self._runner.parse("It works.")
        except RewriteError:
            raise
        except Exception as error:  # A damaged file fails in whichever library reads it.
            raise damaged(self._folder, error) from None
        if not all(probe.tags + probe.labels):
            message = "this pipeline lacks a tagger or a parser; choose one with both"
            raise RewriteError(message, Place(str(self._folder)))
        self._full = len(self._runner.nlp.vocab) + MAX_WORDS


class Stock:
    """Any pipeline, run by spaCy."""

    def __init__(self, folder: Path) -> None:
        self.nlp = spacy.load(folder, exclude=_UNUSED)

    def parse(self, passage: str) -> Parse:
        doc = self.nlp(passage)
        heads = [token.head.i for token in doc]
        return Parse(
            [token.text for token in doc],
            [token.idx for token in doc],
            [token.tag_ for token in doc],
            heads,
            [token.dep_ for token in doc],
            [bool(token.is_sent_start) for token in doc],
            [(entity.start, entity.end, _top(heads, entity.start, entity.end), entity.label_) for entity in doc.ents],
        )


class Lean:
    """A standard pipeline: spaCy loads it and tokenises, and its weights give the same parse here in less time."""

    def __init__(self, folder: Path, vectors: Vectors) -> None:
        # The tokeniser's rules are read from disk, so building the default ones first would be wasted.
        spacy.util.registry.tokenizers.register("rewrite.Empty.v1", func=_empty_tokenizer)
        config = {"nlp.tokenizer": {"@tokenizers": "rewrite.Empty.v1"}}
        self.nlp = spacy.load(folder, exclude=[*_UNUSED, "strings", "vectors"], config=config)
        getters = self.nlp.vocab.lex_attr_getters  # type: ignore[attr-defined]
        for attribute in getters.keys() - {IDS[name] for name in FEATURES}:
            del getters[attribute]
        pipes: list[Any] = [pipe for _, pipe in self.nlp.pipeline]
        shared, tagger, parser, ner = pipes
        self._encoder = Encoder([shared.model, ner.model.get_ref("tok2vec")], vectors)
        self._tags = tagger.labels
        (softmax,) = layers(tagger.model, "softmax")
        self._tag_weights, self._tag_bias = parameter(softmax, "W").T, parameter(softmax, "b")
        self._arcs, self._entities = ArcEager(parser), Biluo(ner)

    def parse(self, passage: str) -> Parse:
        doc = self.nlp.tokenizer(passage)
        for_syntax, for_entities = self._encoder.encode(doc)
        tags = (for_syntax @ self._tag_weights + self._tag_bias).argmax(axis=1)
        heads, labels = self._arcs.parse(for_syntax)
        offsets, lengths = doc.to_array(["IDX", "LENGTH"]).T.tolist()
        words = [passage[offset : offset + length] for offset, length in zip(offsets, lengths, strict=True)]
        roots = [_climb(heads, token)[0] for token in range(len(heads))]
        openers = [root != previous for previous, root in zip((None, *roots), roots, strict=False)]
        entities = [
            (start, end, _top(heads, start, end), label)
            for start, end, label in self._entities.entities(for_entities, openers)
        ]
        return Parse(words, offsets, [self._tags[tag] for tag in tags.tolist()], heads, labels, openers, entities)


def _climb(heads: list[int], token: int) -> tuple[int, int]:
    """A token's root, and how far up it is."""
    depth = 0
    while heads[token] != token:
        token, depth = heads[token], depth + 1
    return token, depth


def _top(heads: list[int], start: int, end: int) -> int:
    """The token of a run that is nearest the root, and of several the one with most dependents in the run."""
    return min(range(start, end), key=lambda token: (_climb(heads, token)[1], -heads[start:end].count(token)))


def _empty_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab, max_cache_size=MAX_WORDS)


def _is_standard(config: Any) -> bool:
    """Whether a pipeline is built as en_core_web_md is."""
    names = [name for name in config["nlp"]["pipeline"] if name not in _UNUSED]
    if names != ["tok2vec", "tagger", "parser", "ner"] or set(names) & set(config["nlp"]["disabled"]):
        return False
    shared, tagger, parser, ner = components = [config["components"][name] for name in names]
    usual = {"extra_state_tokens": False, "maxout_pieces": 2, "use_upper": True}
    return (
        [component.get("factory") for component in components] == names
        and config["nlp"]["tokenizer"] == {"@tokenizers": "spacy.Tokenizer.v1"}
        and not parser["learn_tokens"]
        and all(usual.items() <= system["model"].items() for system in (parser, ner))
        and all("Listener" in user["model"]["tok2vec"]["@architectures"] for user in (tagger, parser))
        and all(map(can_encode, (shared["model"], ner["model"]["tok2vec"])))
    )
