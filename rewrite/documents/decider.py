"""Decides a text and a hypothesis of any length."""

from dataclasses import dataclass

from rewrite.documents.finding import find
from rewrite.documents.weighing import combine, conclude, weigh
from rewrite.engine import TracedResult
from rewrite.pairs.parses import Readable, as_text
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.referee import Referee
from rewrite.pairs.verdict import TracedVerdict, Verdict


@dataclass(frozen=True)
class Decider:
    """An ordinary pair takes one run of the rules. Any other is divided into claims, and searched for evidence."""

    pipeline: Pipeline
    referee: Referee

    def decide(self, text: Readable, hypothesis: Readable) -> Verdict:
        return conclude(self.referee, find(self.pipeline, as_text(text), as_text(hypothesis, "hypothesis")))[0]

    def trace(self, text: Readable, hypothesis: Readable) -> TracedVerdict:
        text, hypothesis = as_text(text), as_text(hypothesis, "hypothesis")

        def traced(verdict: Verdict, comparison: Comparison, *sentences: TracedVerdict) -> TracedVerdict:
            comparison, model = self.referee.consult(comparison), self.referee.model
            assert isinstance(comparison.result, TracedResult)
            whole = (comparison.text.text, comparison.hypothesis.text) == (text, hypothesis)
            return TracedVerdict(verdict, comparison, comparison.result, model, self.pipeline, whole, sentences)

        claims = find(self.pipeline, text, hypothesis, traced=True)
        parts = [(weigh(self.referee, runs), runs.decisive.comparison) for runs in claims]
        return traced(*combine(parts), *(traced(*part) for part in parts if len(parts) > 1))
