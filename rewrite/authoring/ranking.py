"""Ranks rules by how often the verdicts that they have a part in are wrong."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rewrite.authoring.entries import source_of
from rewrite.authoring.grounds import grounds
from rewrite.authoring.project import written_at
from rewrite.corpus import Pair
from rewrite.corpus.scoring import Accuracy, Evaluation, Prediction, agrees
from rewrite.pairs.verdict import TracedVerdict

GIVING = {"proved": "proof", "conflict": "conflict", "veto": "veto"}
GROUNDS = "grounds"
PARTS = (*GIVING.values(), GROUNDS)
OBJECTION = "objection"
"""A part in a pair that the rules left open, which is not ranked."""


class Use(NamedTuple):
    """A rule's part in a verdict: it gave the proof, the conflict or the veto, or it is among a proof's grounds."""

    part: str
    rule: str
    place: str


class Record(NamedTuple):
    """How the verdicts of one use fared."""

    use: Use
    verdicts: int
    wrong: list[Pair]
    alone: int
    """The wrong verdicts in which no other rule had this part."""

    @property
    def at_least(self) -> float:
        """The low end of the interval for the share that is wrong, less one error, which may be the label's."""
        return round(Accuracy.of(max(len(self.wrong) - 1, 0), self.verdicts).low, 4)


def uses_in(trace: Callable[[str, str, str | None], TracedVerdict], pair: Pair) -> set[Use]:
    """The rules that settled a pair. Of a hypothesis with several sentences, the weakest stands for it.

    A veto that began as an objection is put down to the rule that raised it. An open pair has only its objections.
    """
    run = trace(pair.text, pair.hypothesis, pair.task)
    outcome = run.comparison.outcome or OBJECTION
    raised = {fact[-1]: fact for fact in run.result.named("objection")}
    reasons = {raised.get(fact[-1], fact) for fact in run.result.named(outcome)}
    rested = grounds(run.comparison, run.pipeline.program) if outcome == "proved" else []
    giving = (one for one in run.firings if reasons & {*one.added})
    parts = dict.fromkeys(rested, GROUNDS) | dict.fromkeys(giving, GIVING.get(outcome, OBJECTION))
    sources = ((part, source_of(firing, run.pipeline.program)) for firing, part in parts.items())
    places = ((part, rule.name, written_at(rule)) for part, rule in sources)
    return {Use(part, name, f"{place.file}:{place.line}") for part, name, place in places}


def settled(evaluations: Iterable[Evaluation]) -> list[tuple[Pair, bool]]:
    """The pairs that rules decided, and whether wrongly. A veto only says that the hypothesis does not follow."""

    def is_wrong(one: Prediction, evaluation: Evaluation) -> bool:
        three_way = one.label == "contradiction" and bool(evaluation.overall.three_way)
        return not agrees(one.pair.label, one.label, three_way=three_way)

    return [(one.pair, is_wrong(one, each)) for each in evaluations for one in each.outcomes if one.basis == "rules"]


def rank(pairs: Sequence[tuple[Pair, bool]], uses: Iterable[set[Use]]) -> list[Record]:
    """A record for each use in some pairs from `settled`: by part, and then the worst first."""
    seen: dict[Use, list[tuple[Pair, bool, bool]]] = {}
    for (pair, wrong), own in zip(pairs, uses, strict=True):
        parts = [use.part for use in own]
        for use in (use for use in own if use.part in PARTS):
            seen.setdefault(use, []).append((pair, wrong, wrong and parts.count(use.part) == 1))
    records = (
        Record(use, len(rows), [pair for pair, wrong, _ in rows if wrong], sum(alone for _, _, alone in rows))
        for use, rows in seen.items()
    )
    return sorted(records, key=lambda r: (PARTS.index(r.use.part), -r.at_least, -len(r.wrong), r.verdicts, r.use))
