"""Runs the rules over a claim and the passages that bear on it. No model has a say yet."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from rewrite.analysis.excerpts import Piece, join_parses
from rewrite.documents.claims import Claim, open_pronouns, referents
from rewrite.documents.definitions import Definitions, Swap, swapped
from rewrite.documents.leads import rewordings, sought_words
from rewrite.documents.reading import Reader, mark_facts
from rewrite.documents.sources import Sources
from rewrite.language.terms import Fact
from rewrite.pairs.pipeline import SHORT_TEXT, Comparison, Pipeline
from rewrite.pairs.sides import Side, Span
from rewrite.pairs.verdict import cited

if TYPE_CHECKING:
    from rewrite.documents.index import Index, Ranking

HITS, RIVAL_HITS, HIT_SHARE = 4, 16, 0.5
"""Sentences that are matched one by one: the best few, and the best of each other source, if they score half as well
as the best."""
PROOF_HITS = 40
"""A proof stands only after this many sentences, and all that nearly say the claim, were searched for a conflict."""
WIDE_SHARE = 0.6
"""The share of a claim that any other sentence must have, to be matched when all evidence is wanted."""
PASSAGE, PASSAGE_GAIN, EVIDENCE_GAIN = 4, 0.01, 0.1
"""Sentences that are matched together; and the share of a claim that one must add, to be among them and to be cited."""
ASKED_GAIN, ASKED_HITS, ASKED_SHARE = 0.03, 2, 0.7
"""A neural model reads the sentences that add that share of a claim, and the best few if they score nearly as well as
the best. With more to read it is slower, and no more often right."""
PREMISES, PREMISE_SHARE = 4, 0.5
"""Neighbours that may join a passage as premises, and the share of their rare words that it must have."""
CONTEXT, PRONOUN_CONTEXT = 3, 8
"""Sentences before a retrieved one in which its mentions are resolved, without and with an open pronoun."""
JOINT_WORDINGS, LONE_WORDINGS, WORDING_SHARE = 8, 2, 0.5
"""A sentence's other wordings that are matched along with it; and those that are tried each in its place, if they have
that share of the claim's words."""
SOUGHT = 3
"""Sentences that each `seek` of the rules may bring."""
FROM_NEIGHBOURS = ("context", "taken_back")
"""The kinds of doubt and of omission by which one sentence stops a proof from another."""

_REMEMBERED_SENTENCES, _REMEMBERED_PASSAGES = 2048, 256

Passage = tuple[int, ...]
Wording = tuple[int, str]
"""The number of a sentence, and one way to put it."""


class Match(NamedTuple):
    """A run of the rules, and the sentences that it rests on."""

    comparison: Comparison
    evidence: tuple[Span, ...]
    """Their offsets, each in its own document."""
    sentences: tuple[int, ...] = ()
    readings: tuple[str, ...] = ()
    """Those of them that were read with their context, as they were read."""

    @property
    def is_settled(self) -> bool:
        return self.comparison.outcome in ("proved", "conflict")


class Excerpt(NamedTuple):
    """Some sentences as one text for the rules, with the number of the sentence that starts at each offset."""

    side: Side
    starts: list[int]
    numbers: list[int]

    def sentence_at(self, offset: int) -> int:
        return self.numbers[bisect_right(self.starts, offset) - 1]


@dataclass(frozen=True)
class ClaimRuns:
    """All the runs for one claim."""

    together: Match
    """Against the sentences that between them have most of the claim, or against the whole of a short text."""
    apart: dict[int, Match] = field(default_factory=dict)
    """Against each of the best sentences, by its number, best first."""

    def settled(self, outcome: str) -> list[Match]:
        """The runs with that outcome. The joint one counts only where no sentence is enough."""
        found = [match for match in self.apart.values() if match.comparison.outcome == outcome]
        return found or [self.together] * (self.together.comparison.outcome == outcome)

    @property
    def decisive(self) -> Match:
        """A conflict anywhere outweighs a proof."""
        return [*self.settled("conflict"), *self.settled("proved"), self.together][0]


def doubted_by_neighbour(comparison: Comparison) -> bool:
    relations = comparison.result.relations
    causes = (fact[2] for key in (("doubt", 2), ("omission", 3)) for fact in relations.get(key, ()))
    return any(cause in FROM_NEIGHBOURS for cause in causes)


class Search:
    """Sources that are indexed once. A sentence is read and parsed when a claim first needs it."""

    def __init__(self, pipeline: Pipeline, sources: Sources, traced: bool = False) -> None:
        self.pipeline, self.sources, self.traced = pipeline, sources, traced
        self._reader = Reader(pipeline)
        self._read = lru_cache(_REMEMBERED_SENTENCES)(lambda number: self._reader.read(sources.sentences[number]))
        self._parse = lru_cache(_REMEMBERED_SENTENCES)(lambda text: pipeline.parser.parse([text])[0])
        self._hypothesis = lru_cache(1)(lambda claim: claim.side(pipeline, traced))
        self._excerpt = lru_cache(_REMEMBERED_PASSAGES)(self._analyse)
        self._context = lru_cache(_REMEMBERED_SENTENCES)(self._find_context)

    def __reduce__(self) -> tuple[Any, ...]:
        return Search, (self.pipeline, self.sources, self.traced)

    def find(self, claim: Claim, wide: bool = False) -> ClaimRuns:
        """With `wide`, every sentence that has a fair share of the claim is matched, however many there are."""
        swaps = self._swaps(claim)
        compare = self._comparer(claim, swaps)
        ranking = self._ranking(claim, swaps)
        if (sought := self._sought(claim, ranking)) and (match := compare(sought)).comparison.outcome != "proved":
            return ClaimRuns(match)
        hits = ranking.hits(HIT_SHARE)
        cover = dict(islice(ranking.cover(), PASSAGE))
        together = match if sought else self._together(self._passage(cover), compare)
        if not together.is_settled:
            closest = (number for number, gain in cover.items() if gain >= EVIDENCE_GAIN)
            passage = partial(self._quoted, {*self._passage(cover), *self._few(hits, HITS)[:HITS]}, swaps)
            comparison = self.for_models(replace(together.comparison, passage=passage), claim, swaps)
            together = self._match(comparison, closest, swaps)

        best = self._few(hits, HITS * (3 if self._is_short else 1))

        def run(number: int) -> Match:
            match = self._alone(number, compare)
            wordings = self._nearest(number, claim, swaps) if number in best and not match.is_settled else []
            reworded = (self._comparer(claim, swaps, wording)(self._whole(number)) for wording in wordings)
            return next((one for one in reworded if one.comparison.outcome == "proved"), match)

        def runs_among(numbers: list[int]) -> ClaimRuns:
            numbers = list(dict.fromkeys(numbers + (ranking.candidates(WIDE_SHARE) if wide else [])))
            return ClaimRuns(together, {number: run(number) for number in numbers})

        found = runs_among(best)
        if found.decisive.comparison.outcome != "proved":
            return found
        return runs_among(self._few(hits, PROOF_HITS) + self._unlike(ranking.near_misses(HIT_SHARE), claim))

    def conflicts(self, claim: Claim) -> dict[int, Match]:
        """The sentences that conflict with a claim, each by itself. It is for a text too short to need an index."""
        compare = self._comparer(claim, ())
        runs = {number: compare(self._whole(number)) for number in range(len(self.sources.sentences))}
        return {number: run for number, run in runs.items() if run.comparison.outcome == "conflict"}

    def for_models(self, comparison: Comparison, claim: Claim, swaps: tuple[Swap, ...] = ()) -> Comparison:
        """An open run, with the counts and the few sentences by which a claim about a document is judged."""
        from rewrite.documents.overlap import source_counts

        if comparison.outcome or not (counts := source_counts(self._index, claim.text)):
            return comparison

        def passage() -> str:
            ranking = self._ranking(claim, swaps)
            adding = (number for number, gain in islice(ranking.cover(), PASSAGE) if gain >= ASKED_GAIN)
            return self._quoted({*adding, *ranking.leaders(ASKED_HITS, ASKED_SHARE)}, swaps)

        return replace(comparison, source=counts, passage=passage)

    def _ranking(self, claim: Claim, swaps: tuple[Swap, ...]) -> "Ranking":
        from rewrite.documents.index import Ranking

        words = " ".join([claim.text, *(swap.old for swap in swaps if not swap.old.islower())])
        return Ranking(self._index, words, rewordings(self.pipeline, claim.text))

    def _sought(self, claim: Claim, ranking: "Ranking") -> Passage:
        """The sentences that the rules ask for, or the closest if there is none. Nothing, unless they ask."""
        requests = sought_words(self._hypothesis(claim))
        found = {number for one in requests for number in ranking.best_of(self._index.having(one), SOUGHT)}
        if requests and not found:
            found = {next(ranking.cover())[0]}
        return tuple(sorted(found))

    @cached_property
    def _index(self) -> "Index":
        from rewrite.documents.index import Index

        return Index(self.sources)

    @cached_property
    def _definitions(self) -> Definitions:
        return Definitions(self.sources, self._reader)

    @cached_property
    def _is_short(self) -> bool:
        return sum(len(document.text) for document in self.sources.documents) <= SHORT_TEXT

    def _swaps(self, claim: Claim) -> tuple[Swap, ...]:
        return self._definitions.swaps(claim.text, self._ranking(claim, ()).hits(HIT_SHARE)[:HITS])

    def _nearest(self, number: int, claim: Claim, swaps: tuple[Swap, ...]) -> list[Wording]:
        """The wordings of a sentence that are most like the claim. Side by side, they may confuse a match."""
        from rewrite.documents.index import terms

        wanted, wordings = set(terms(claim.text)), [text for _, text in self._read(number).wordings]
        words = {text: set(terms(swapped(text, self._swaps_for(number, swaps)))) for text in wordings}
        near = [text for text in wordings if len(wanted & words[text]) >= WORDING_SHARE * len(wanted)]
        near.sort(key=lambda text: (len(wanted - words[text]), len(words[text] - wanted)))
        return [(number, text) for text in near[: LONE_WORDINGS * (len(wordings) > 1)]]

    def _comparer(
        self, claim: Claim, swaps: tuple[Swap, ...], only: Wording | None = None
    ) -> Callable[[Passage], Match]:
        hypothesis = self._hypothesis(claim)

        @lru_cache(None)
        def run(passage: Passage) -> Match:
            excerpt = self._excerpt(passage, swaps, only)
            comparison = self.pipeline.compare(excerpt.side, hypothesis, counting=False)
            return self._match(comparison, (excerpt.sentence_at(start) for start, _ in cited(comparison)), swaps)

        def compare(passage: Passage) -> Match:
            """A proof gives way if the sentences round it put it in doubt."""
            match = run(passage)
            if match.comparison.outcome != "proved":
                return match
            wider = run(tuple(sorted({*passage, *(n for one in match.sentences for n in self._neighbours(one))})))
            return wider if doubted_by_neighbour(wider.comparison) else match

        return compare

    def _neighbours(self, number: int) -> list[int]:
        """The sentences just before and after one that stand under the same headings.

        A cell has none, and an item that only completes its lead-in says nothing of the other items.
        """
        owners, sentences = self.sources.owners, self.sources.sentences
        return [
            other
            for other in (number - 1, number + 1)
            if 0 <= other < len(sentences)
            and (owners[other], sentences[other].context) == (owners[number], sentences[number].context)
            and not (sentences[other].headers or sentences[number].headers)
            and not sentences[other].is_fragment
        ]

    def _few(self, hits: list[int], most: int) -> list[int]:
        """The best that differ in their words, and the best of each source, so that none goes unheard."""
        by_words: dict[str, int] = {}
        by_source: dict[int, int] = {}
        for number in hits:
            if len(by_words) < most:
                by_words.setdefault(self.sources.searched(number), number)
            if len(by_source) < RIVAL_HITS:
                by_source.setdefault(self.sources.owners[number], number)
        chosen = {*by_words.values(), *by_source.values()}
        return [number for number in hits if number in chosen]

    def _unlike(self, numbers: list[int], claim: Claim) -> list[int]:
        """One of each set of sentences that differ only in figures which are not the claim's."""
        figures = set(re.findall(r"\d+", claim.text))
        forms: dict[str, int] = {}
        for number in numbers:
            form = re.sub(r"\d+", lambda figure: figure[0] * (figure[0] in figures), self.sources.searched(number))
            forms.setdefault(form, number)
        return list(forms.values())

    def _passage(self, cover: dict[int, float]) -> Passage:
        """The best sentence and those that add to it, with their context; or all of a short text with no table."""
        if self._is_short and not any(sentence.headers for sentence in self.sources.sentences):
            return tuple(range(len(self.sources.sentences)))
        best, *others = cover
        chosen = best, *(number for number in others if cover[number] >= PASSAGE_GAIN)
        return tuple(sorted({other for number in chosen for other in self._context(number)}))

    def _whole(self, number: int) -> Passage:
        """A sentence, with the one before if the break between them is in doubt."""
        return tuple(range(number - self.sources.sentences[number].runs_on, number + 1))

    def _alone(self, number: int, compare: Callable[[Passage], Match]) -> Match:
        """A sentence by itself, or with what it refers to if that is needed and the match still rests on it."""
        alone = compare(self._whole(number))
        if alone.is_settled:
            return alone
        in_context = compare(self._context(number))
        return in_context if number in in_context.sentences else alone

    def _together(self, passage: Passage, compare: Callable[[Passage], Match]) -> Match:
        """A passage, with further premises if they settle the claim or lift a veto."""
        if (match := compare(passage)).is_settled:
            return match
        wider = compare(self._with_premises(passage))
        lifts_veto = match.comparison.outcome == "veto" != wider.comparison.outcome
        return wider if wider.is_settled or lifts_veto else match

    def _with_premises(self, passage: Passage) -> Passage:
        """Adds each neighbour that is largely made of the passage's words, though it may have none of the claim's."""
        numbers = list(passage)
        known = {word for number in numbers for word in self._index.rare_terms(number)}
        for number in numbers:
            for other in self._neighbours(number):
                words = self._index.rare_terms(other)
                is_tied = words & known and len(words & known) >= PREMISE_SHARE * len(words)
                if is_tied and other not in numbers and len(numbers) < len(passage) + PREMISES:
                    numbers.append(other)
                    known |= words
        return tuple(sorted(numbers))

    def _match(self, comparison: Comparison, cited_numbers: Iterable[int], swaps: tuple[Swap, ...]) -> Match:
        """A sentence that was read with another's definition, or a cell with the one beside it, cites that one too."""
        numbers, readings, sentences = set(cited_numbers), [], self.sources.sentences
        for number in sorted(numbers):
            reading, own = self._read(number).text, self._swaps_for(number, swaps)
            left = dict(sentences[number].headers).get("left")
            if left and left in comparison.text.text and any(left in text for _, text in self._read(number).wordings):
                numbers.update([number - 1] * (sentences[number - 1].text == left))
            numbers.update(swap.sentence for swap in own if swapped(reading, [swap])[1:] != reading[1:])
            reading = swapped(reading, own)
            if reading.rstrip(".;,").lower() != sentences[number].text.rstrip(".;,").lower():
                readings.append(reading)
        ordered = tuple(sorted(numbers))
        return Match(comparison, tuple(Span(*sentences[number][:2]) for number in ordered), ordered, tuple(readings))

    def _quoted(self, numbers: set[int], swaps: tuple[Swap, ...]) -> str:
        """Some sentences as the rules read them, each after whatever it stands under that has not been said."""
        parts: list[str] = []
        above: list[str] = []
        for number in sorted(numbers):
            reading = swapped(self._read(number).text, self._swaps_for(number, swaps))
            context = self.sources.sentences[number].context
            new = (one.rstrip(":") for one in context if one not in above)
            parts += [*(f"{one}:" for one in new if one.lower() not in reading.lower()), reading]
            above = [*context, self.sources.sentences[number].text]
        return " ".join(parts)

    def _swaps_for(self, number: int, swaps: tuple[Swap, ...]) -> list[Swap]:
        return [swap for swap in swaps if swap.owner == self.sources.owners[number] and swap.sentence != number]

    def _find_context(self, number: int) -> Passage:
        """A sentence, and those before it back to the farthest that it refers to. A cell refers to none."""
        owners, sentences = self.sources.owners, self.sources.sentences
        if sentences[number].headers:
            return (number,)
        reach = PRONOUN_CONTEXT if open_pronouns(self._excerpt(self._whole(number), ()).side) else CONTEXT
        nearby = range(max(0, number - reach), number + 1)
        excerpt = self._excerpt(
            tuple(n for n in nearby if owners[n] == owners[number] and not sentences[n].headers), ()
        )
        links, tokens = referents(excerpt.side), excerpt.side.tokens
        mentions = [node for node in links if node in tokens and excerpt.sentence_at(tokens[node].start) == number]
        for mention in mentions:
            mentions += (other for other in links.get(mention, ()) if other not in mentions)
        farthest = excerpt.side.span(mentions)
        first = self._whole(excerpt.sentence_at(farthest.start) if farthest else number)[0]
        return tuple(n for n in range(first, number + 1) if not sentences[n].headers)

    def _analyse(self, passage: Passage, swaps: tuple[Swap, ...], only: Wording | None = None) -> Excerpt:
        """With `only`, that sentence is put in that one way, and the others in no second way."""
        owners, text = self.sources.owners, ""
        pieces, numbers = [], []
        for number in passage:
            reading = self._read(number)
            follows = number - 1 in passage and owners[number - 1] == owners[number]
            others = [one for one in reading.wordings if one[0] != 1][: 0 if only else JOINT_WORDINGS]
            wordings = [one for one in reading.wordings if one[0] == 1] + others
            for rank, wording in [(1, only[1])] if only and only[0] == number else wordings:
                wording = swapped(wording, self._swaps_for(number, swaps))
                facts: list[Fact] = self._parse(wording)
                pieces.append(Piece([*facts, *mark_facts(reading, facts)], len(text), follows and rank == 1))
                numbers.append(number)
                text += wording + " "
        side = self.pipeline.side(text.rstrip(), join_parses(pieces), traced=self.traced)
        return Excerpt(side, [piece.start for piece in pieces], numbers)
