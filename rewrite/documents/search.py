"""Chooses the passages that bear on a claim, and runs the rules over them. No model has a say yet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from rewrite.documents.claims import Claim
from rewrite.documents.definitions import Definitions, swapped
from rewrite.documents.leads import rewordings, sought_words
from rewrite.documents.passages import Passage, Passages, Swaps, Wording, Wordings
from rewrite.documents.runs import ClaimRuns, Match, doubted_by_neighbour
from rewrite.documents.sources import Sources
from rewrite.pairs.pipeline import SHORT_TEXT, Comparison, Pipeline
from rewrite.pairs.sides import Side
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
LONE_WORDINGS, WORDING_SHARE = 2, 0.5
"""A sentence's wordings that are tried each in its place, if they have that share of the claim's words."""
SOUGHT = 3
"""Sentences that each `seek` or `recheck` of the rules may bring."""


class Search:
    """Sources that are indexed and read once, for any number of claims."""

    def __init__(self, pipeline: Pipeline, sources: Sources, traced: bool = False) -> None:
        self.pipeline, self.sources, self.traced = pipeline, sources, traced
        self.passages = Passages(pipeline, sources, traced)

    def __reduce__(self) -> tuple[Any, ...]:
        return Search, (self.pipeline, self.sources, self.traced)

    def find(self, claim: Claim, wide: bool = False) -> ClaimRuns:
        """With `wide`, every sentence that has a fair share of the claim is matched, however many there are."""
        ranking = self.ranking(claim)
        swaps = self._definitions.swaps(claim.text, ranking.hits(HIT_SHARE)[:HITS])
        if names := [swap.old for swap in swaps if not swap.old.islower()]:
            ranking = self.ranking(claim, *names)
        return _Inquiry(self, claim, swaps).find(ranking, wide)

    def conflicts(self, claim: Claim) -> dict[int, Match]:
        """The sentences that conflict with a claim, each by itself. It is for a text too short to need an index."""
        inquiry = _Inquiry(self, claim, ())
        runs = {number: inquiry.run(self.passages.whole(number)) for number in range(len(self.sources.sentences))}
        return {number: run for number, run in runs.items() if run.comparison.outcome == "conflict"}

    def for_models(
        self, comparison: Comparison, claim: Claim, swaps: Swaps = (), ranking: "Ranking | None" = None
    ) -> Comparison:
        """An open run, with the counts and the few sentences by which a claim about a document is judged."""
        from rewrite.documents.overlap import source_counts

        if comparison.outcome or not (counts := source_counts(self.index, claim.text)):
            return comparison

        def passage() -> str:
            ranked = ranking or self.ranking(claim)
            adding = (number for number, gain in islice(ranked.cover(), PASSAGE) if gain >= ASKED_GAIN)
            return self.passages.quoted([*adding, *ranked.leaders(ASKED_HITS, ASKED_SHARE)], swaps)

        return replace(comparison, source=counts, passage=passage)

    def ranking(self, claim: Claim, *names: str) -> "Ranking":
        """`names` are those that the sources have for what the claim calls otherwise."""
        from rewrite.documents.index import Ranking

        return Ranking(self.index, " ".join([claim.text, *names]), rewordings(self.pipeline, claim.text))

    @cached_property
    def index(self) -> "Index":
        from rewrite.documents.index import Index

        return Index(self.sources)

    @cached_property
    def is_short(self) -> bool:
        return sum(len(document.text) for document in self.sources.documents) <= SHORT_TEXT

    @cached_property
    def _definitions(self) -> Definitions:
        return Definitions(self.sources, self.passages.reader)


class _Inquiry:
    """The search for one claim. No passage is run twice."""

    def __init__(self, search: Search, claim: Claim, swaps: Swaps) -> None:
        self._search, self._sources, self._passages = search, search.sources, search.passages
        self._claim, self._swaps = claim, swaps
        self._hypothesis: Side = claim.side(search.pipeline, search.traced)
        self._runs: dict[tuple[Passage, Wordings], Match] = {}

    def find(self, ranking: "Ranking", wide: bool) -> ClaimRuns:
        if (sought := self._sought(ranking)) and (together := self.compare(sought)).comparison.outcome != "proved":
            return ClaimRuns(together)
        hits = ranking.hits(HIT_SHARE)
        if not sought:
            together = self._together(ranking, hits)
        best = self._few(hits, HITS * (3 if self._search.is_short else 1))

        def runs_among(numbers: list[int]) -> ClaimRuns:
            numbers = list(dict.fromkeys(numbers + (ranking.candidates(WIDE_SHARE) if wide else [])))
            return ClaimRuns(together, {number: self._apart(number, number in best) for number in numbers})

        found = runs_among(best)
        if found.decisive.comparison.outcome != "proved":
            return found
        return runs_among(self._few(hits, PROOF_HITS) + self._unlike(ranking.near_misses(HIT_SHARE)))

    def compare(self, passage: Passage, only: Wordings = ()) -> Match:
        """A proof gives way if the sentences round it, or those that the rules ask to see, put it in doubt.

        They are shown beside the wordings that it rests on, since any other would stand between them.
        """
        match = self.run(passage, only)
        if match.comparison.outcome != "proved":
            return match
        around = (other for number in match.sentences for other in self._passages.neighbours(number))
        passage = tuple(sorted({*passage, *around, *self._rechecked(match)}))
        wider = self.run(passage, only or (match.wordings if self._passages.has_other_wordings(passage) else ()))
        return wider if doubted_by_neighbour(wider.comparison) else match

    def _rechecked(self, match: Match) -> Iterator[int]:
        """For each `recheck`, the first few sentences with its words in the documents that a proof cites."""
        owners = self._sources.owners
        cited_documents = {owners[number] for number in match.sentences}
        for request in sought_words(match.comparison.result, "recheck"):
            found = sorted(self._search.index.having(request))
            yield from islice((number for number in found if owners[number] in cited_documents), SOUGHT)

    def run(self, passage: Passage, only: Wordings = ()) -> Match:
        if (passage, only) not in self._runs:
            excerpt = self._passages.excerpt(passage, self._swaps, only)
            comparison = self._search.pipeline.compare(excerpt.side, self._hypothesis, counting=False)
            wordings = tuple(dict.fromkeys(excerpt.wording_at(start) for start, _ in cited(comparison)))
            match = self._passages.citing(comparison, (number for number, _ in wordings), self._swaps)
            self._runs[passage, only] = match._replace(wordings=wordings)
        return self._runs[passage, only]

    def _sought(self, ranking: "Ranking") -> Passage:
        """The sentences that the rules ask for, or the closest if there is none. Nothing, unless they ask."""
        requests = sought_words(self._hypothesis.facts, "seek")
        found = {number for one in requests for number in ranking.best_of(self._search.index.having(one), SOUGHT)}
        if requests and not found:
            found = {next(ranking.cover())[0]}
        return tuple(sorted(found))

    def _together(self, ranking: "Ranking", hits: list[int]) -> Match:
        """The run that decides if no sentence does, with further premises if they settle the claim or lift a veto."""
        cover = dict(islice(ranking.cover(), PASSAGE))
        passage = self._passage(cover)
        if (match := self.compare(passage)).is_settled:
            return match
        if (wider := self.compare(self._with_premises(passage))).is_settled:
            return wider
        lifts_veto = match.comparison.outcome == "veto" != wider.comparison.outcome
        quoted = partial(self._passages.quoted, [*passage, *self._few(hits, HITS)[:HITS]], self._swaps)
        comparison = replace((wider if lifts_veto else match).comparison, passage=quoted)
        comparison = self._search.for_models(comparison, self._claim, self._swaps, ranking)
        closest = (number for number, gain in cover.items() if gain >= EVIDENCE_GAIN)
        return self._passages.citing(comparison, closest, self._swaps)

    def _passage(self, cover: dict[int, float]) -> Passage:
        """The best sentence and those that add to it, with their context; or all of a short text with no table."""
        if self._search.is_short and not any(sentence.rows for sentence in self._sources.sentences):
            return tuple(range(len(self._sources.sentences)))
        best, *others = cover
        chosen = best, *(number for number in others if cover[number] >= PASSAGE_GAIN)
        return tuple(sorted({other for number in chosen for other in self._passages.context(number)}))

    def _with_premises(self, passage: Passage) -> Passage:
        """Adds each neighbour that is largely made of the passage's words, though it may have none of the claim's."""
        numbers, index = list(passage), self._search.index
        known = {word for number in numbers for word in index.rare_terms(number)}
        for number in numbers:
            for other in self._passages.neighbours(number):
                if other not in numbers and len(numbers) < len(passage) + PREMISES:
                    words = index.rare_terms(other)
                    if words & known and len(words & known) >= PREMISE_SHARE * len(words):
                        numbers.append(other)
                        known |= words
        return tuple(sorted(numbers))

    def _apart(self, number: int, is_best: bool) -> Match:
        """A sentence by itself, or with what it refers to if that is needed and the match still rests on it.

        One of the best may also prove the claim in one of its wordings.
        """
        whole = self._passages.whole(number)
        if (alone := self.compare(whole)).is_settled:
            return alone
        in_context = self.compare(self._passages.context(number))
        match = in_context if number in in_context.sentences else alone
        wordings = self._nearest(number) if is_best and not match.is_settled else []
        reworded = (self.compare(whole, (wording,)) for wording in wordings)
        return next((one for one in reworded if one.comparison.outcome == "proved"), match)

    def _nearest(self, number: int) -> list[Wording]:
        """The wordings of a sentence that are most like the claim. Side by side, they may confuse a match."""
        from rewrite.documents.index import terms

        if len(wordings := [text for _, text in self._passages.read(number).wordings]) < 2:
            return []
        wanted, swaps = set(terms(self._claim.text)), self._passages.swaps_for(number, self._swaps)
        words = {text: set(terms(swapped(text, swaps))) for text in wordings}
        near = [text for text in wordings if len(wanted & words[text]) >= WORDING_SHARE * len(wanted)]
        near.sort(key=lambda text: (len(wanted - words[text]), len(words[text] - wanted)))
        return [(number, text) for text in near[:LONE_WORDINGS]]

    def _few(self, hits: list[int], most: int) -> list[int]:
        """The best that differ in their words, and the best of each source, so that none goes unheard."""
        by_words: dict[str, int] = {}
        by_source: dict[int, int] = {}
        for number in hits:
            if len(by_words) < most:
                by_words.setdefault(self._sources.searched(number), number)
            if len(by_source) < RIVAL_HITS:
                by_source.setdefault(self._sources.owners[number], number)
        chosen = {*by_words.values(), *by_source.values()}
        return [number for number in hits if number in chosen]

    def _unlike(self, numbers: list[int]) -> list[int]:
        """One of each set of sentences that differ only in figures which are not the claim's."""
        figures = set(re.findall(r"\d+", self._claim.text))
        forms: dict[str, int] = {}
        for number in numbers:
            form = re.sub(r"\d+", lambda figure: figure[0] * (figure[0] in figures), self._sources.searched(number))
            forms.setdefault(form, number)
        return list(forms.values())
