"""Claims against sources: each claim's standing, its evidence, and the words that nothing supports."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rewrite.documents.claims import Claim, PassedOver, read_claims
from rewrite.documents.formats import reader_releases
from rewrite.documents.marks import Marks, marks_of
from rewrite.documents.runs import ClaimRuns, Match
from rewrite.documents.search import Search
from rewrite.documents.sources import Given, Quote, Sources, load_documents
from rewrite.documents.weighing import weigh
from rewrite.errors import Place, RewriteError
from rewrite.memory import uncollected
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.referee import Referee
from rewrite.pairs.sides import Span, is_sided
from rewrite.pairs.verdict import Verdict
from rewrite.parallel.workers import Workers

STATUSES = ("proved", "likely", "unsupported", "contradicted")
BATCH = 4


class Evidence(NamedTuple):
    """A sentence of a source. It `proves` the claim, makes it `likely`, `contradicts` it, or is only the `closest`."""

    file: str
    line: int
    start: int
    end: int
    text: str
    role: str
    score: float
    """The probability that its passage entails the claim."""
    page: int | None = None
    """In a PDF, from 1."""
    context: tuple[str, ...] = ()
    """The headings, lead-ins and headers that it stands under, from the outside in."""


@dataclass(frozen=True)
class CheckedClaim:
    quote: Quote
    """The claim as it was written, and where."""
    reading: str
    """The claim as it was checked: without markup, in its context, and with its pronouns resolved."""
    status: str
    """One of `STATUSES`."""
    label: str
    score: float
    basis: str
    reasons: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    gaps: tuple[Span, ...]
    """Where in `reading` the unsupported words stand."""
    fingerprint: str
    vetoed: bool = False
    marks: Marks = field(default=Marks(), repr=False)
    """The words that clash or keep it from being proved, for the page."""

    def passes(self, accept: str = "proved") -> bool:
        """Whether it is at least `proved`, `likely` or `unrefuted`, which is with no conflict and no veto."""
        if accept not in ("proved", "likely", "unrefuted"):
            raise RewriteError(f"{accept!r} is nothing to accept; give proved, likely or unrefuted")
        if accept == "unrefuted":
            return not (self.vetoed or (self.status == "contradicted" and self.basis == "rules"))
        return self.status in ("proved", accept)

    @property
    def unsupported(self) -> list[str]:
        """The words that nothing supports."""
        return [self.reading[start:end] for start, end in self.gaps]

    def to_data(self) -> dict[str, Any]:
        place = self.quote._asdict()
        return {
            "claim": place.pop("text"),
            **place,
            **{name: getattr(self, name) for name in ("reading", "status", "label", "score", "basis", "unsupported")},
            "reasons": list(self.reasons),
            "evidence": [one._asdict() | {"context": list(one.context)} for one in self.evidence],
            "fingerprint": self.fingerprint,
        }


class Check:
    """Claims and sources that have been read, and found fit to check."""

    def __init__(self, claims: Given, sources: Given) -> None:
        self.claims, unread_claims = load_documents(claims, "claims file")
        documents, unread_sources = load_documents(sources, "source", but=self.claims)
        self.sources = Sources(documents)
        self.passed_over = unread_claims + unread_sources
        """Files in folders that are no documents, parts that could not be read, and the claims if among the sources."""
        self.found: list[Claim] = []
        self.not_claims: list[PassedOver] = []

    def run(
        self, pipeline: Pipeline, referee: Referee, workers: Workers, all_evidence: bool = False
    ) -> Iterator[CheckedClaim]:
        """The rules tell claims from the rest, so `found` and `not_claims` are filled only by this call."""
        parts = [part for document in self.claims for part in read_claims(pipeline, document)]
        self.found = [part for part in parts if isinstance(part, Claim)]
        self.not_claims = [part for part in parts if isinstance(part, PassedOver)]
        if not self.found:
            remedy = "write each claim as a sentence or a list item"
            message = f"there are no claims here, only headings, code or courtesies; {remedy}"
            raise RewriteError(message, Place(self.claims[0].name))
        checker = Checker(Search(pipeline, self.sources), referee.for_claims(), all_evidence)
        checked = workers.map(checker, self.found, BATCH)
        names = [document.name for document in (*self.claims, *self.sources.documents)]
        readers = reader_releases(names)
        return (_stamped(claim, readers) for claim in checked) if readers else checked


@dataclass(frozen=True)
class Checker:
    search: Search
    referee: Referee
    all_evidence: bool

    @uncollected()
    def __call__(self, claim: Claim) -> CheckedClaim:
        try:
            runs = self.search.find(claim, wide=self.all_evidence)
            verdict = weigh(self.referee, runs)
        except RewriteError as error:
            raise RewriteError(str(error), Place(claim.quote.file, claim.quote.line)) from None
        status = _status(verdict)
        gaps = () if runs.settled("proved") else _gaps(runs.decisive.comparison)
        evidence: dict[tuple[str, int], Evidence] = {}
        for one in self._evidence(runs, status):
            evidence.setdefault((one.file, one.start), one)
        summary = verdict.label, verdict.score, verdict.basis, verdict.reasons
        vetoed = runs.decisive.comparison.outcome == "veto"
        cited, marks = tuple(evidence.values()), marks_of(runs)
        return CheckedClaim(claim.quote, claim.text, status, *summary, cited, gaps, verdict.fingerprint, vetoed, marks)

    def _evidence(self, runs: ClaimRuns, status: str) -> Iterator[Evidence]:
        """What contradicts the claim, and then what supports it, the best first."""
        conflicts, proofs = runs.settled("conflict"), runs.settled("proved")
        yield from self._quotes(conflicts, "contradicts")
        if self.all_evidence and status != "unsupported":
            yield from self._ranked(runs, ("proved",) if conflicts else ("proved", "likely"))
        yield from self._quotes(proofs[:1], "proves")
        if not (conflicts or proofs):
            yield from self._quotes([runs.together], "likely" if status == "likely" else "closest")

    def _ranked(self, runs: ClaimRuns, statuses: tuple[str, ...]) -> list[Evidence]:
        """Every sentence that entails the claim, by itself or with what it refers to."""
        found = []
        for number, match in runs.apart.items():
            verdict = weigh(self.referee, ClaimRuns(match))
            if (status := _status(verdict)) in statuses:
                role = "proves" if status == "proved" else "likely"
                found.append(self._quote(number, role, verdict.score))
        return sorted(found, key=lambda evidence: (evidence.role != "proves", -evidence.score))

    def _quotes(self, matches: Iterable[Match], role: str) -> Iterator[Evidence]:
        for match in matches:
            score = weigh(self.referee, ClaimRuns(match)).score
            yield from (self._quote(number, role, score) for number in match.sentences)

    def _quote(self, number: int, role: str, score: float) -> Evidence:
        document, sentence = self.search.sources.document(number), self.search.sources.sentences[number]
        quote = document.quote(sentence.start, sentence.end)
        return Evidence(*quote, role, score, document.page(sentence.start), tuple(sentence.context))


def _stamped(claim: CheckedClaim, readers: list[str]) -> CheckedClaim:
    digest = hashlib.sha256(" ".join([claim.fingerprint, *readers]).encode()).hexdigest()
    return replace(claim, fingerprint=digest[: len(claim.fingerprint)])


def _status(verdict: Verdict) -> str:
    if verdict.label == "entailment":
        return "proved" if verdict.basis == "rules" else "likely"
    return "contradicted" if verdict.label == "contradiction" else "unsupported"


def _gaps(comparison: Comparison) -> tuple[Span, ...]:
    nodes = (fact[1] for fact in comparison.result.relations.get(("unsupported", 1), ()))
    gaps: list[Span] = []
    for span in sorted(filter(None, (comparison.hypothesis.span([node[2]]) for node in nodes if is_sided(node)))):
        start, end = gaps.pop() if gaps and span.start < gaps[-1].end else span
        gaps.append(Span(start, max(end, span.end)))
    return tuple(gaps)
