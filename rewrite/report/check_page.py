"""Checked claims as one page. Of the sources, it holds only the sentences that it cites and what they stand under."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rewrite.documents.checking import STATUSES, Check, CheckedClaim, Evidence
from rewrite.documents.marks import Mark
from rewrite.documents.sources import Document
from rewrite.report.checks import is_reworded, show_tally
from rewrite.report.pages import render, short_names

Pieces = Iterator[tuple[str, str]]
"""A text in stretches, each with the kind of its mark, if it has one."""


def check_page(task: Check, claims: Sequence[CheckedClaim]) -> str:
    written, cited = _without_markup(task.claims), _without_markup(task.sources.documents)

    def evidence(claim: CheckedClaim) -> list[tuple[Evidence, Pieces]]:
        """A sentence that proves a disputed claim has no fault in it."""
        texts = [cited.get((one.file, one.start), one.text) for one in claim.evidence]
        marked = claim.marks.within(
            [text * (one.role != "proves") for one, text in zip(claim.evidence, texts, strict=True)]
        )
        return list(zip(claim.evidence, map(_pieces, texts, marked), strict=True))

    return render(
        "check.html",
        claims=claims,
        not_claims=task.not_claims,
        tally=show_tally(task, claims),
        counts=dict.fromkeys(reversed(STATUSES), 0) | Counter(claim.status for claim in claims),
        names=short_names(document.name for document in (*task.claims, *task.sources.documents)),
        written=lambda claim: (
            is_reworded(claim) and written.get((claim.quote.file, claim.quote.start), claim.quote.text)
        ),
        evidence=evidence,
        pieces=_pieces,
    )


def _without_markup(documents: Iterable[Document]) -> dict[tuple[str, int], str]:
    return {(document.name, one.start): one.text for document in documents for one in document.sentences}


def _pieces(text: str, marks: Iterable[Mark]) -> Pieces:
    done = 0
    for start, end, kind in marks:
        yield from ((text[done:start], ""), (text[start:end], kind))
        done = end
    yield text[done:], ""
