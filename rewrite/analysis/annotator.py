"""A spaCy pipeline, run on one clean passage at a time. Importing this module imports spaCy."""

import gc
from collections.abc import Callable
from pathlib import Path

import spacy
from spacy.tokenizer import Tokenizer
from threadpoolctl import ThreadpoolController

from rewrite.analysis.lean.runner import Lean, is_standard
from rewrite.analysis.model import MAX_WORDS, UNUSED, damaged
from rewrite.analysis.parse import Parse, top
from rewrite.analysis.vectors import Vectors
from rewrite.errors import Place, RewriteError

# spaCy's tokeniser takes the stop off these, and its parser then ends the sentence there.
_ABBREVIATIONS = "Capt. Cmdr. Col. Cpl. Det. Fig. Insp. Lt. Maj. No. Pres. Pvt. Sgt. Supt. Vol. approx."


class Annotator:
    """The tagger, parser and entity recogniser of the pipeline in a folder, for one thread at a time."""

    def __init__(self, folder: Path, vectors: Callable[[], Vectors]) -> None:
        self._folder, self._vectors = folder, vectors
        self._blas = ThreadpoolController().select(user_api="blas")
        self._load()

    def parse(self, passage: str) -> Parse:
        # On matrices this small, more threads only spin, and they would round differently.
        with self._blas.limit(limits=1):
            if len(self._runner.nlp.vocab) > self._full:
                self._load()
                gc.collect()  # The old pipeline is full of cycles, and the collector is seldom left to run by itself.
            return self._runner.parse(passage)

    def _load(self) -> None:
        try:
            self._runner = Lean(self._folder, self._vectors()) if is_standard(self._folder) else Stock(self._folder)
            if isinstance(tokenizer := self._runner.nlp.tokenizer, Tokenizer):
                for word in _ABBREVIATIONS.split():
                    tokenizer.add_special_case(word, [{"ORTH": word}])
            probe = self._runner.parse("It works in winter.")
        except RewriteError:
            raise
        except Exception as error:  # A damaged file fails in whichever library reads it.
            raise damaged(self._folder, error) from None
        if not all(probe.tags + probe.labels):
            message = "this pipeline lacks a tagger or a parser; choose one with both"
            raise RewriteError(message, Place(str(self._folder)))
        self.has_library_labels = "pobj" in probe.labels
        self._full = len(self._runner.nlp.vocab) + MAX_WORDS


class Stock:
    """Any pipeline, run by spaCy."""

    def __init__(self, folder: Path) -> None:
        self.nlp = spacy.load(folder, exclude=UNUSED)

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
            [(entity.start, entity.end, top(heads, entity.start, entity.end), entity.label_) for entity in doc.ents],
        )
