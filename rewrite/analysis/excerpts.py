"""The base facts of some sentences of a document, as those of one text."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rewrite.analysis.tokens import Fact

GAP = 3
"""Sentence numbers skipped for what was left out: no pronoun or description reaches across, but a name does."""


class Piece(NamedTuple):
    """A sentence that was parsed alone, where it starts in the document, and whether it follows the piece before."""

    facts: Sequence[Fact]
    start: int
    follows: bool


def join_parses(pieces: Iterable[Piece]) -> list[Fact]:
    """Tokens and sentences are numbered on from piece to piece, and the offsets are the document's."""
    joined: list[Fact] = []
    tokens = sentences = 0
    for facts, start, follows in pieces:
        sentences += 0 if follows or not tokens else GAP
        last = tokens, sentences
        for name, *arguments in facts:
            moved: list[Any] = [("var", term[1] + tokens) if type(term) is tuple else term for term in arguments]
            if name == "position":
                moved[1:] = place = moved[1] + tokens, moved[2] + sentences
                last = max(last, place)
            elif name == "span":
                moved[1:] = moved[1] + start, moved[2] + start
            joined.append((name, *moved))
        tokens, sentences = last
    return joined
