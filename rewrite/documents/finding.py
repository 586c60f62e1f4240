"""Chooses how a pair is run: once, by its given parse, or by a search of its sentences."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from rewrite.analysis import check_text
from rewrite.analysis.given import Parsed
from rewrite.analysis.sentences import ends_in_stop, is_one_sentence, is_plain, split_sentences
from rewrite.corpus import BadRow, Pair
from rewrite.documents.blocks import Block, Contents, words_at
from rewrite.documents.claims import Claim, read_claims
from rewrite.documents.reading import STRUCTURE_STAGE, Reading
from rewrite.documents.runs import ClaimRuns, Match, doubted_by_neighbour
from rewrite.documents.search import Search
from rewrite.documents.sources import Document, Quote, Sources
from rewrite.errors import RewriteError
from rewrite.pairs.pipeline import SHORT_TEXT, Comparison, Pipeline, is_ordinary, is_plain_pair
from rewrite.pairs.referee import LEAST_SENTENCES
from rewrite.pairs.verdict import cited


def find(pipeline: Pipeline, text: str, hypothesis: str, *, traced: bool = False) -> Iterator[ClaimRuns]:
    """The runs for each sentence of the hypothesis. Offsets are those of `text`."""
    reads_layout = STRUCTURE_STAGE in pipeline.program.stages
    if isinstance(text, Parsed):
        yield from (_find_parsed(pipeline, text, claim, traced) for claim in _claims(pipeline, hypothesis))
    elif len(text) <= SHORT_TEXT and text.split() == hypothesis.split():  # Its parts may put each other in doubt.
        comparison = pipeline.run(text, hypothesis, traced=traced)
        yield ClaimRuns(Match(comparison, cited(comparison)))
    elif (is_plain_pair if reads_layout else is_ordinary)(text, hypothesis):
        yield _find_ordinary(pipeline, text, hypothesis, traced)
    else:
        search = _search(pipeline, text, traced)
        yield from map(search.find, _claims(pipeline, hypothesis))


def _find_ordinary(pipeline: Pipeline, text: str, hypothesis: str, traced: bool) -> ClaimRuns:
    """One run is enough, unless it proves what another sentence denies, or leaves a claim about a document open."""
    comparison = pipeline.run(text, hypothesis, traced=traced)
    if not is_final(comparison):
        claim = _lone_claim(hypothesis)
        search = Search(
            pipeline, Sources([Document("", Contents(text, [Block("paragraph", words_at(text, 0))]), "text")]), traced
        )
        if _may_conflict(comparison) and (conflicts := search.conflicts(claim)):
            return ClaimRuns(Match(comparison, cited(comparison)), conflicts)
        comparison = search.for_models(comparison, claim)
    return ClaimRuns(Match(comparison, cited(comparison)))


def _find_parsed(pipeline: Pipeline, text: Parsed, claim: Claim, traced: bool) -> ClaimRuns:
    """A text that comes with its parse is matched whole, since reading it as a document would parse it anew."""
    hypothesis = claim.side(pipeline, traced)

    def match(part: Parsed) -> Match:
        comparison = pipeline.compare(pipeline.side(part, part.facts, traced=traced), hypothesis)
        return Match(comparison, cited(comparison))

    whole = match(text)
    apart = () if is_final(whole.comparison) else enumerate(map(match, text.sentences()))
    return ClaimRuns(whole, {number: one for number, one in apart if one.comparison.outcome == "conflict"})


def is_final(comparison: Comparison) -> bool:
    """Whether the one run on a plain pair gives its verdict, with no search of its sentences."""
    text = comparison.text.text
    if isinstance(text, Parsed):
        return not _may_conflict(comparison) or len(text.sentences()) == 1
    if is_one_sentence(text):
        return True
    may_be_document = not comparison.outcome and len(split_sentences(text)) >= LEAST_SENTENCES
    return not (may_be_document or _may_conflict(comparison))


def _may_conflict(comparison: Comparison) -> bool:
    return comparison.outcome == "proved" or doubted_by_neighbour(comparison)


def look_ahead(pipeline: Pipeline, pairs: Iterable[tuple[Any, ...]]) -> None:
    """Get ready to `find` for some rows of a pair file, or for some tuples that start with a text and a hypothesis."""
    rows = (pair[1:3] if isinstance(pair, Pair) else pair[:2] for pair in pairs if not isinstance(pair, BadRow))
    pipeline.look_ahead([text for pair in rows if is_plain_pair(*pair) for text in pair])


def _lone_claim(hypothesis: str) -> Claim:
    return Claim(Quote("", 1, 0, len(hypothesis), hypothesis), hypothesis, Reading(()), stands_alone=False)


def _claims(pipeline: Pipeline, hypothesis: str) -> list[Claim]:
    """A hypothesis whose only stop ends it is one sentence however its lines are broken, unless it has other layout."""
    check_text(hypothesis, "hypothesis")
    if isinstance(hypothesis, Parsed):
        return [_lone_claim(hypothesis)]
    lines = [line for line in hypothesis.splitlines() if line.strip()]
    is_whole = len(lines) == 1 or (ends_in_stop(hypothesis) and not any(line.rstrip()[-1] == ":" for line in lines))
    if is_whole and is_one_sentence(hypothesis) and all(is_plain(line, is_claim=True) for line in lines):
        return [_lone_claim(hypothesis)]
    claims = [one for one in read_claims(pipeline, Document("", hypothesis, "hypothesis")) if isinstance(one, Claim)]
    if not claims:
        raise RewriteError("the hypothesis has only headings, code or courtesies; give at least one sentence")
    return [claim._replace(stands_alone=len(claims) > 1) for claim in claims]


@lru_cache(2)
def _search(pipeline: Pipeline, text: str, traced: bool) -> Search:
    """Pairs that share a document, as they do in most corpora, share its index and its analyses."""
    return Search(pipeline, Sources([Document("", text, "text")]), traced=traced)
