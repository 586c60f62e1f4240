"""Sentences of the sources as texts for the rules. Each is read, parsed and analysed when a claim first needs it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from rewrite.analysis.excerpts import Piece, join_parses
from rewrite.documents.claims import open_pronouns, referents
from rewrite.documents.definitions import Swap, swapped
from rewrite.documents.reading import Reader, Reading, mark_facts
from rewrite.documents.runs import Match
from rewrite.documents.sources import Sources
from rewrite.language.terms import Fact
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.sides import Side, Span

CONTEXT, PRONOUN_CONTEXT = 3, 8
"""Sentences before a retrieved one in which its mentions are resolved, without and with an open pronoun."""
JOINT_WORDINGS = 8
"""A sentence's other wordings that are matched along with it."""

_REMEMBERED_SENTENCES, _REMEMBERED_PASSAGES = 2048, 256

Passage = tuple[int, ...]
Swaps = tuple[Swap, ...]
Wording = tuple[int, str]
"""The number of a sentence, and one way to put it."""
Wordings = tuple[Wording, ...]


class Excerpt(NamedTuple):
    """Some sentences as one text for the rules, with the wording that starts at each offset."""

    side: Side
    starts: list[int]
    wordings: list[Wording]

    def wording_at(self, offset: int) -> Wording:
        return self.wordings[bisect_right(self.starts, offset) - 1]

    def sentence_at(self, offset: int) -> int:
        return self.wording_at(offset)[0]


class _Part(NamedTuple):
    """One wording of a sentence in an excerpt, its text after any swaps, and whether it follows the part before."""

    wording: Wording
    text: str
    reading: Reading
    follows: bool


class Passages:
    """What it remembers does not refer back to it, so all is freed as soon as its sources are done with."""

    def __init__(self, pipeline: Pipeline, sources: Sources, traced: bool) -> None:
        self._sources, self._contexts = sources, dict[int, Passage]()
        self.reader = reader = Reader(pipeline)
        self.read = lru_cache(_REMEMBERED_SENTENCES)(lambda number: reader.read(sources.sentences[number]))
        parse = lru_cache(_REMEMBERED_SENTENCES)(lambda text: pipeline.parser.parse([text])[0])
        self._analyse = partial(_analyse, pipeline, parse, traced)
        self._recall = lru_cache(_REMEMBERED_PASSAGES)(self._analyse)

    def whole(self, number: int) -> Passage:
        """A sentence, with the one before if the break between them is in doubt."""
        return tuple(range(number - self._sources.sentences[number].runs_on, number + 1))

    def context(self, number: int) -> Passage:
        """A sentence, and those before it back to the farthest that it refers to. None is outside its cell."""
        if number not in self._contexts:
            rows = self._sources.sentences[number].rows
            opens_cell = rows and rows != self._sources.sentences[number - 1].rows
            self._contexts[number] = (number,) if opens_cell else self._referred(number)
        return self._contexts[number]

    def neighbours(self, number: int) -> list[int]:
        """The sentences just before and after one that stand under the same headings.

        None is outside its cell, and an item that only completes its lead-in says nothing of the other items.
        """
        owners, sentences = self._sources.owners, self._sources.sentences
        return [
            other
            for other in (number - 1, number + 1)
            if 0 <= other < len(sentences)
            and owners[other] == owners[number]
            and sentences[other].may_speak_of(sentences[number])
            and sentences[other].rows == sentences[number].rows
            and not sentences[other].is_fragment
        ]

    def excerpt(self, passage: Passage, swaps: Swaps = (), only: Wordings = ()) -> Excerpt:
        """With `only`, those sentences are put in just those ways, and the others in no second way."""
        owners, parts = self._sources.owners, []
        for number in passage:
            reading, own = self.read(number), self.swaps_for(number, swaps)
            follows = number - 1 in passage and owners[number - 1] == owners[number]
            others = [one for one in reading.wordings if one[0] != 1][: 0 if only else JOINT_WORDINGS]
            wordings = [one for one in reading.wordings if one[0] == 1] + others
            for rank, wording in [(1, text) for other, text in only if other == number] or wordings:
                parts.append(_Part((number, wording), swapped(wording, own), reading, follows and rank == 1))
        is_stretch = passage[-1] - passage[0] < len(passage)  # What is pieced together for a claim serves no other.
        return (self._recall if is_stretch else self._analyse)(tuple(parts))

    def has_other_wordings(self, passage: Passage) -> bool:
        return any(rank != 1 for number in passage for rank, _ in self.read(number).wordings)

    def citing(self, comparison: Comparison, cited: Iterable[int], swaps: Swaps) -> Match:
        """A sentence that was read with another's definition, or a cell with the one beside it, cites that one too."""
        numbers, readings, sentences = set(cited), [], self._sources.sentences
        for number in sorted(numbers):
            reading, own = self.read(number).text, self.swaps_for(number, swaps)
            left = dict(sentences[number].headers).get("left")
            if left and left in comparison.text.text and any(left in text for _, text in self.read(number).wordings):
                numbers.update([number - 1] * (sentences[number - 1].text == left))
            numbers.update(swap.sentence for swap in own if swapped(reading, [swap])[1:] != reading[1:])
            reading = swapped(reading, own)
            if reading.rstrip(".;,").lower() != sentences[number].text.rstrip(".;,").lower():
                readings.append(reading)
        ordered = tuple(sorted(numbers))
        return Match(comparison, tuple(Span(*sentences[number][:2]) for number in ordered), ordered, tuple(readings))

    def quoted(self, numbers: Iterable[int], swaps: Swaps) -> str:
        """Some sentences as the rules read them, each after whatever it stands under that has not been said."""
        parts: list[str] = []
        above: list[str] = []
        for number in sorted(set(numbers)):
            reading = swapped(self.read(number).text, self.swaps_for(number, swaps))
            sentence = self._sources.sentences[number]
            new = (one.rstrip(":") for one in sentence.context if one not in above)
            parts += [*(f"{one}:" for one in new if one.lower() not in reading.lower()), reading]
            above = [*sentence.context, sentence.text]
        return " ".join(parts)

    def swaps_for(self, number: int, swaps: Swaps) -> list[Swap]:
        return [swap for swap in swaps if swap.owner == self._sources.owners[number] and swap.sentence != number]

    def _referred(self, number: int) -> Passage:
        owners, sentences = self._sources.owners, self._sources.sentences
        reach = PRONOUN_CONTEXT if open_pronouns(self.excerpt(self.whole(number)).side) else CONTEXT
        nearby = [n for n in range(max(0, number - reach), number + 1) if sentences[n].rows == sentences[number].rows]
        excerpt = self.excerpt(tuple(n for n in nearby if owners[n] == owners[number]))
        links, tokens = referents(excerpt.side), excerpt.side.tokens
        mentions = [node for node in links if node in tokens and excerpt.sentence_at(tokens[node].start) == number]
        for mention in mentions:
            mentions += (other for other in links.get(mention, ()) if other not in mentions)
        farthest = excerpt.side.span(mentions)
        first = self.whole(excerpt.sentence_at(farthest.start) if farthest else number)[0]
        return tuple(n for n in range(first, number + 1) if sentences[n].rows == sentences[number].rows)


def _analyse(pipeline: Pipeline, parse: Callable[[str], list[Fact]], traced: bool, parts: tuple[_Part, ...]) -> Excerpt:
    pieces, text = [], ""
    for part in parts:
        facts = parse(part.text)
        pieces.append(Piece([*facts, *mark_facts(part.reading, facts)], len(text), part.follows))
        text += part.text + " "
    side = pipeline.side(text.rstrip(), join_parses(pieces), traced=traced)
    return Excerpt(side, [piece.start for piece in pieces], [part.wording for part in parts])
