"""Decides pairs."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rewrite.analysis import Parser
from rewrite.engine import Attachments, Firing, TracedResult
from rewrite.entailment.model import Model
from rewrite.entailment.pipeline import Comparison, Pipeline
from rewrite.entailment.verdict import Undecided, Verdict, read_verdict
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.language.program import Program

DEFAULT_MODEL = Path(__file__).parents[1] / "models" / "default.yaml"


@dataclass(frozen=True)
class Trace:
    """A verdict with the run that gave it."""

    verdict: Verdict
    comparison: Comparison
    result: TracedResult
    """Every fact at the end, and every firing on both sides and on the pair."""
    model: Model

    @property
    def firings(self) -> list[Firing]:
        return self.result.firings


class Recognizer:
    """Decides whether a text entails a hypothesis. Make one and call it often.

    `rules` is the file of the whole program, `model` a file from `rewrite train`, and `parser` a spaCy pipeline's name
    or folder; each defaults to what is shipped. `attachments` names Python functions for the rules to call. With
    `strict`, whatever the rules do not settle is neutral.
    """

    def __init__(
        self,
        *,
        rules: PathLike | Program | None = None,
        model: PathLike | Model | None = None,
        parser: PathLike | Parser | None = None,
        attachments: Attachments | None = None,
        strict: bool = False,
    ) -> None:
        self.pipeline = Pipeline(rules, parser, attachments)
        self.pipeline.check()
        self.model = model if isinstance(model, Model) else Model.load(model or DEFAULT_MODEL)
        self.model.check(self.pipeline.count_names)
        self.strict = strict
        parts = f"{self.pipeline.fingerprint} {self.model.fingerprint} {strict}"
        self.fingerprint = hashlib.sha256(parts.encode()).hexdigest()[:8]

    def decide(self, text: str, hypothesis: str) -> Verdict:
        return self.judge(self.pipeline.run(text, hypothesis))

    def decide_many(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Verdict | Undecided]:
        """The verdicts, lazily and in order. A pair that cannot be decided does not stop the rest."""
        for text, hypothesis in pairs:
            try:
                yield self.decide(text, hypothesis)
            except RewriteError as error:
                yield Undecided(error)

    def trace(self, text: str, hypothesis: str) -> Trace:
        comparison = self.pipeline.run(text, hypothesis, traced=True)
        assert isinstance(comparison.result, TracedResult)
        return Trace(self.judge(comparison), comparison, comparison.result, self.model)

    def judge(self, comparison: Comparison) -> Verdict:
        """The verdict on a pair that the rules have run over."""
        return read_verdict(comparison, self.model.score(comparison.counts), self.fingerprint, strict=self.strict)
