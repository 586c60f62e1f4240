"""A spaCy pipeline, run on one clean passage at a time. Importing this module imports spaCy."""

from pathlib import Path
from typing import NamedTuple

import spacy

from rewrite.analysis.model import damaged
from rewrite.errors import Place, RewriteError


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

    def __init__(self, folder: Path) -> None:
        try:
            self._nlp = spacy.load(folder, exclude=["senter", "attribute_ruler", "lemmatizer"])
        except Exception as error:  # A damaged file fails in whichever library reads it.
            raise damaged(folder, error) from None
        probe = self._nlp("It works.")
        if not (probe.has_annotation("TAG") and probe.has_annotation("DEP")):
            raise RewriteError("this pipeline lacks a tagger or a parser; choose one with both", Place(str(folder)))

    def parse(self, passage: str) -> Parse:
        doc = self._nlp(passage)
        return Parse(
            [token.text for token in doc],
            [token.idx for token in doc],
            [token.tag_ for token in doc],
            [token.head.i for token in doc],
            [token.dep_ for token in doc],
            [bool(token.is_sent_start) for token in doc],
            [(entity.start, entity.end, entity.root.i, entity.label_) for entity in doc.ents],
        )
