"""The words on which a claim fails, in the claim and in the sentences that it was compared with."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from rewrite.documents.runs import ClaimRuns
from rewrite.pairs.faults import CONFLICT, faults
from rewrite.pairs.sides import HYPOTHESIS, TEXT, Side

SAME_SENTENCE = 0.6
"""The share of a sentence's words that a reading must have, in order, to be a reading of it."""

_WORD = re.compile(r"\w+|[^\w\s]")


class Mark(NamedTuple):
    start: int
    end: int
    kind: str
    """`conflict` or `gap`."""


class Marks(NamedTuple):
    claim: tuple[Mark, ...] = ()
    readings: tuple[tuple[str, tuple[Mark, ...]], ...] = ()
    """Sentences of the sources as the rules read them, which may be with their headings or headers, and their marks."""

    def within(self, sentences: Sequence[str]) -> list[tuple[Mark, ...]]:
        """The marks of each of some sentences, as they stand in the sources."""
        found: list[list[Mark]] = [[] for _ in sentences]
        for reading, marks in self.readings:
            carried = [_carried(reading, marks, sentence) for sentence in sentences]
            best = max((likeness for likeness, _ in carried), default=0)
            for own, (likeness, moved) in zip(found, carried, strict=True):
                own += moved if likeness == best else ()
        return [_merged(own, sentence) for own, sentence in zip(found, sentences, strict=True)]


def marks_of(runs: ClaimRuns) -> Marks:
    """Each conflict has its own. In a contradiction, words that merely lack support are not marked in the sources."""
    claim, readings = list[Mark](), dict[str, list[Mark]]()
    for comparison in (match.comparison for match in runs.settled("conflict") or [runs.decisive]):
        for node, kind in faults(comparison).items():
            if node[1] == HYPOTHESIS:
                claim += _marks(comparison.hypothesis, node[2], kind)
            elif node[1] == TEXT and (kind == CONFLICT or comparison.outcome != "conflict"):
                for start, end in comparison.text.sentences([node[2]]):
                    readings.setdefault(comparison.text.text[start:end], []).extend(
                        Mark(one.start - start, one.end - start, kind) for one in _marks(comparison.text, node[2], kind)
                    )
    merged = ((reading, _merged(readings[reading], reading)) for reading in sorted(readings))
    return Marks(_merged(claim, runs.decisive.comparison.hypothesis.text), tuple(merged))


def _marks(side: Side, node: Any, kind: str) -> list[Mark]:
    return [Mark(*span, kind)] if (span := side.span([node])) else []


def _carried(reading: str, marks: Sequence[Mark], sentence: str) -> tuple[float, list[Mark]]:
    """How like a sentence a reading is, and the marks on the words that they share."""
    theirs, ours = list(_WORD.finditer(reading)), list(_WORD.finditer(sentence))
    matcher = SequenceMatcher(None, [one[0].lower() for one in theirs], [one[0].lower() for one in ours], False)
    shared = [(theirs[a + n], ours[b + n]) for a, b, size in matcher.get_matching_blocks() for n in range(size)]
    if len(shared) < SAME_SENTENCE * len(ours):
        return 0, []
    moved = (
        Mark(*word.span(), one.kind) for read, word in shared for one in marks if one.start <= read.start() < one.end
    )
    return matcher.ratio(), list(moved)


def _merged(marks: Iterable[Mark], text: str) -> tuple[Mark, ...]:
    """In order, with none overlapping, and neighbours of a kind as one. A conflict outweighs a gap."""
    merged: list[Mark] = []
    for mark in sorted(marks):
        last = merged[-1] if merged else None
        if last and (mark.start < last.end or mark.kind == last.kind and not text[last.end : mark.start].strip()):
            merged[-1] = Mark(last.start, max(last.end, mark.end), CONFLICT if mark.kind == CONFLICT else last.kind)
        else:
            merged.append(mark)
    return tuple(merged)
