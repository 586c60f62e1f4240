"""The base facts of some sentences of a document, as those of one text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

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
        places = [fact for fact in facts if fact[0] == "position"]
        moved = {node: ("var", node[1] + tokens) for _, node, _, _ in places}.get
        for fact in facts:
            if fact[0] == "position":
                joined.append(("position", moved(fact[1]), fact[2] + tokens, fact[3] + sentences))
            elif fact[0] == "span":
                joined.append(("span", moved(fact[1]), fact[2] + start, fact[3] + start))
            else:
                joined.append(tuple(map(moved, fact, fact)))
        last, sentence = max((fact[2:] for fact in places), default=(0, 0))
        tokens, sentences = tokens + last, sentences + sentence
    return joined
