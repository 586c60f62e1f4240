"""Runs pairs as if the program had some more paraphrases. Nothing is compiled or linked for it."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace

from rewrite.authoring.suggestions.proposals import Line, Proposal, proposals
from rewrite.documents.finding import find
from rewrite.documents.runs import ClaimRuns
from rewrite.engine import Facts
from rewrite.errors import RewriteError
from rewrite.language.entries import PHRASEBOOK
from rewrite.language.terms import Fact
from rewrite.pairs.parses import Readable, as_text
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.sides import HYPOTHESIS, TEXT, Side
from rewrite.pairs.verdict import TracedVerdict


class Trial(Pipeline):
    """It hands each run the facts that `phrases_in_pair`, in rules/match/phrases.rules, would make of the lines."""

    def __init__(self, pipeline: Pipeline, lines: Iterable[Line], analysed: Iterable[Side] = ()) -> None:
        vars(self).update(vars(pipeline), _ahead={side.text: side for side in analysed})
        self.listed = pipeline.paraphrases.finder([line.entry for line in lines])

    def compare(self, text: Side, hypothesis: Side, *, counting: bool = True) -> Comparison:
        """It always counts at once, since the rules for counting later would be linked anew for each trial."""
        given: list[Fact] = []
        for name, theirs, ours, how in self.listed(words_of(text), words_of(hypothesis)):
            given += ("worth_trying", name, theirs, ours, how), ("sought", TEXT, theirs), ("sought", HYPOTHESIS, ours)
        facts = copy(text.facts)
        facts.relations = facts.relations | Facts(given).relations
        return super().compare(replace(text, facts=facts), hypothesis)


def words_of(side: Side) -> set[str]:
    return {str(fact[2]) for key in (("word", 2), ("lemma", 2)) for fact in side.facts.relations.get(key, ())}


def takes_paraphrases(pipeline: Pipeline) -> bool:
    return PHRASEBOOK in pipeline.program.statics and bool(pipeline.paraphrases.reader.minor_words)


def settled(claims: Sequence[ClaimRuns]) -> str:
    """The label that `--strict` gives."""
    outcomes = {claim.decisive.comparison.outcome for claim in claims}
    return "contradiction" if "conflict" in outcomes else "entailment" if outcomes == {"proved"} else "neutral"


def closing(pipeline: Pipeline, run: Comparison, text: str, hypothesis: str) -> Iterator[Proposal]:
    """The proposals that really prove a pair. The `run` is that of its weakest sentence."""
    sides = run.text, run.hypothesis
    for proposal in proposals(run):
        try:
            pipeline.paraphrases.patterns(proposal.line.entry)
        except RewriteError:  # The parser reads the phrase otherwise than it was meant.
            continue
        trial = Trial(pipeline, [proposal.line], sides)
        if trial.compare(*sides).outcome == "proved" and settled([*find(trial, text, hypothesis)]) == "entailment":
            yield proposal


def closing_line(trace: TracedVerdict, text: Readable, hypothesis: Readable) -> Line | None:
    """The line with which the rules prove a traced pair, if one is found."""
    if trace.verdict.label == "contradiction" or not takes_paraphrases(trace.pipeline):
        return None
    found = closing(trace.pipeline, trace.comparison, as_text(text), as_text(hypothesis, "hypothesis"))
    return next((proposal.line for proposal in found), None)
