"""Any pipeline, run by spaCy. Importing this module imports spaCy."""

import gc
from collections.abc import Sequence
from pathlib import Path

import spacy
from spacy.tokenizer import Tokenizer

from rewrite.analysis.model import ABBREVIATIONS, MAX_WORDS, UNUSED
from rewrite.analysis.parse import Parse, top


class Stock:
    """spaCy never forgets a word, so the pipeline is loaded afresh when it has met too many."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._load()

    def _load(self) -> None:
        self.nlp = spacy.load(self._folder, exclude=UNUSED)
        if isinstance(tokenizer := self.nlp.tokenizer, Tokenizer):
            for word in ABBREVIATIONS:
                tokenizer.add_special_case(word, [{"ORTH": word}])
        self._full = len(self.nlp.vocab) + MAX_WORDS

    def parse(self, passages: Sequence[str]) -> list[Parse]:
        """Each is parsed alone, since in a batch spaCy's result may depend on the others."""
        return list(map(self._parse, passages))

    def _parse(self, passage: str) -> Parse:
        if len(self.nlp.vocab) > self._full:
            self._load()
            gc.collect()  # The old pipeline is full of cycles, and the collector is seldom left to run by itself.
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
