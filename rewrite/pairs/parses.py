"""What can stand for one side of a pair: a string, a spaCy `Doc` or `Span`, or sentences in CoNLL-U."""

import os
import re
from collections.abc import Sequence
from typing import Any, TypeAlias

from rewrite.analysis import check_text
from rewrite.analysis.given import Parsed, SpacyText, Word, from_doc, from_words, is_spacy
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, name_of, read_text, suffix_of
from rewrite.graphs import conllu

Readable: TypeAlias = "PathLike | SpacyText | conllu.Sentence"

CONLLU = ".conllu"

_FIRST_WORD = re.compile(r"\ufeff?\s*+(?:(?:#|1-\d|0\.\d).*+\s*+)*+1(?:[ \t]++\S++){5}[ \t]++(?:\d+|_)[ \t]++[A-Za-z_]")


def as_text(given: Readable, what: str = "text") -> str:
    """The words, which are `Parsed` if they came with a parse. A string is never taken for a path."""
    one: Any = given
    if isinstance(one, str):
        return from_conllu(conllu.parse(one, f"<{what}>")) if is_conllu(one) else one
    if is_spacy(one, "Doc", "Span"):
        check_text(one.text, what)
        return from_doc(one)
    if isinstance(one, conllu.Sentence):
        return from_conllu([one])
    if isinstance(one, os.PathLike) and suffix_of(one) == CONLLU:
        if not (sentences := conllu.parse(read_text(one), name_of(one))):
            raise RewriteError("this file has no sentence; give one with at least one", Place(name_of(one)))
        return from_conllu(sentences)
    remedy = "give its words as one str, or its parse as a spaCy Doc or in CoNLL-U"
    raise RewriteError(f"the {what} is {one!r:.40}, which is not a string; {remedy}")  # Such as pandas's NaN.


def is_conllu(text: str) -> bool:
    """Whether, after any comments, a string starts with word 1, its head and its label, and has a `_`.

    Spaces for tabs count too, so that the reader can say what is wrong with them.
    """
    return ("\t_" in text or " _ " in text) and bool(_FIRST_WORD.match(text))


def from_conllu(sentences: Sequence[conllu.Sentence]) -> Parsed:
    return Parsed.joined(list(map(_parsed, sentences)))


def _parsed(sentence: conllu.Sentence) -> Parsed:
    """Its comment `text` is used only if the words are found in it."""
    text, spans, columns = sentence.text, list(map(sentence.spans.get, sentence.nodes)), sentence.columns
    if None in spans:
        text, spans = "", []
        for form in columns[conllu.FORM]:
            spans.append((len(text), len(text) + len(form)))
            text += f"{form} "
    lines = {line.partition("\t")[0]: at for at, line in enumerate(sentence.block.lines(), sentence.line)}
    words = []
    for at, (row, head, span) in enumerate(zip(zip(*columns, strict=True), sentence.heads, spans, strict=True)):
        place = Place(sentence.file, lines[row[conllu.ID]])
        if head is None:
            raise RewriteError(f"{row[conllu.FORM]!r} has no head; parse the sentence, or give its plain words", place)
        assert span
        tags: tuple[str, str, Any] = row[conllu.XPOS], row[conllu.UPOS], conllu.pairs(row[conllu.FEATS])
        words.append(
            Word(row[conllu.FORM], span[0], span[1], *tags, head - 1 if head else at, row[conllu.DEPREL], not at, place)
        )
    return from_words(text.rstrip(), words)
