"""From many runs of the rules to one verdict: over the passages for a sentence, then over a hypothesis's sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rewrite.documents.runs import ClaimRuns
from rewrite.pairs.pipeline import Comparison
from rewrite.pairs.referee import Referee
from rewrite.pairs.verdict import Verdict


def weigh(referee: Referee, runs: ClaimRuns) -> Verdict:
    """The verdict on one sentence. Where passages disagree, it is a contradiction that cites both."""
    comparison, evidence, _, readings, _ = runs.decisive
    verdict = referee.judge(comparison)
    reasons = *verdict.reasons, *(f'with its context, the text reads "{reading}"' for reading in readings)
    if comparison.outcome == "conflict" and (proofs := runs.settled("proved")):
        reasons = "the sources disagree, for another passage proves it", *reasons
        evidence = tuple(sorted({*evidence, *proofs[0].evidence}))
    return replace(verdict, reasons=reasons, evidence=evidence)


def conclude(referee: Referee, claims: Iterable[ClaimRuns]) -> tuple[Verdict, Comparison]:
    """The verdict on all the sentences of a hypothesis, and the run that decided it."""
    return combine((weigh(referee, runs), runs.decisive.comparison) for runs in claims)


def combine(sentences: Iterable[tuple[Verdict, Comparison]]) -> tuple[Verdict, Comparison]:
    """As `conclude`, from the verdict on each sentence and its run."""
    parts, weakest = [], None
    for verdict, comparison in sentences:
        parts.append((comparison.hypothesis.text, verdict))
        if weakest is None or _strength(verdict) < weakest[0]:
            weakest = _strength(verdict), comparison
    assert weakest
    return _conjunction(parts), weakest[1]


def _strength(verdict: Verdict) -> tuple[int, float]:
    """Orders verdicts from a contradiction, through a veto and the model's two answers, up to a proof."""
    settled = verdict.basis == "rules"
    rank = 3 + settled if verdict.label == "entailment" else 0 if verdict.label == "contradiction" else 2 - settled
    return rank, verdict.score


def _conjunction(parts: Sequence[tuple[str, Verdict]]) -> Verdict:
    """The verdict on some sentences together, from that on each: they are entailed only if all are."""
    weakest = min((verdict for _, verdict in parts), key=_strength)
    if len(parts) == 1:
        return weakest
    telling = [(sentence, verdict) for sentence, verdict in parts if verdict.label == weakest.label]
    reasons = [
        f"{sentence} ({verdict.label}): {'; '.join(verdict.reasons)}".rstrip(": ") for sentence, verdict in telling
    ]
    evidence = {
        span for _, verdict in (telling if weakest.label == "contradiction" else parts) for span in verdict.evidence
    }
    score = min(verdict.score for _, verdict in parts)
    return replace(weakest, score=score, reasons=tuple(reasons), evidence=tuple(sorted(evidence)))
