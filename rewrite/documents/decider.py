"""Decides a text and a hypothesis of any length."""

from dataclasses import dataclass

from rewrite.documents.search import find
from rewrite.documents.weighing import conclude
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
        return self._conclude(as_text(text), as_text(hypothesis, "hypothesis"), traced=False)[0]

    def trace(self, text: Readable, hypothesis: Readable) -> TracedVerdict:
        text, hypothesis = as_text(text), as_text(hypothesis, "hypothesis")
        verdict, comparison = self._conclude(text, hypothesis, traced=True)
        comparison = self.referee.consult(comparison)
        assert isinstance(comparison.result, TracedResult)
        whole = (comparison.text.text, comparison.hypothesis.text) == (text, hypothesis)
        return TracedVerdict(verdict, comparison, comparison.result, self.referee.model, self.pipeline, whole)

    def _conclude(self, text: str, hypothesis: str, traced: bool) -> tuple[Verdict, Comparison]:
        return conclude(self.referee, find(self.pipeline, text, hypothesis, traced=traced))
