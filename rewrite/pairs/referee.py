"""The model's say on a run of the rules."""

import hashlib
from dataclasses import dataclass, replace
from typing import Self

from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.model.model import DEFAULT_MODEL, NEURAL_MODEL, Model
from rewrite.model.neural.questions import COUNTS, NeuralModel
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.verdict import EVEN, Verdict, read_verdict

LIKELY, LIKELY_WITH_NEURAL = 1.0, 0.8
"""The least score of a likely claim, unless another is asked for. By the counts alone, no score is right nine times
in ten. docs/checking.md has what each line passes and misses."""
SOURCE_COUNTS = tuple(
    f"source:{name}" for name in ("sentences", "new_rarity", "new_names", "new_figures", "new_pairs", "copied_share")
)
LEAST_SENTENCES = 4
"""A text is a document about a claim, and has those counts, if this many sentences share a rare word with the claim."""


@dataclass(frozen=True)
class Referee:
    model: Model
    strict: bool
    fingerprint: str
    neural: NeuralModel | None = None
    likely: float = LIKELY
    line: float = EVEN
    """The least score at which the model says entailment."""

    @classmethod
    def of(
        cls,
        pipeline: Pipeline,
        model: PathLike | Model | None = None,
        strict: bool = False,
        neural: NeuralModel | None = None,
        min_score: float | None = None,
    ) -> Self:
        """The referee for a pipeline's runs. A model that reads counts which nothing gives is refused."""
        if min_score is not None and not (isinstance(min_score, int | float) and 0 <= min_score <= 1):
            raise RewriteError(f"{min_score!r:.40} is not a score; give a minimum from 0 to 1, such as 0.8")
        model = model if isinstance(model, Model) else Model.load(model or (NEURAL_MODEL if neural else DEFAULT_MODEL))
        if neural and set(COUNTS).isdisjoint(model.features):
            remedy = "leave out --neural, or make a model with rewrite train --neural"
            raise RewriteError(f"this model reads none of the neural counts; {remedy}", model.place)
        if not neural and set(COUNTS).intersection(model.features):
            raise RewriteError("this model reads the counts of a neural model; add --neural", model.place)
        model.check([*pipeline.count_names, *SOURCE_COUNTS, *(COUNTS if neural else ())])
        parts = f"{pipeline.fingerprint} {model.fingerprint} {strict}" + (f" {neural.fingerprint}" if neural else "")
        likely = LIKELY_WITH_NEURAL if neural else LIKELY
        if min_score is not None and min_score != likely:
            likely, parts = min_score, f"{parts} {float(min_score)}"
        return cls(model, strict, hashlib.sha256(parts.encode()).hexdigest()[:8], neural, likely)

    def for_claims(self) -> Self:
        """To pass a claim takes more than even odds."""
        return replace(self, line=self.likely)

    def consult(self, comparison: Comparison) -> Comparison:
        """The run with the neural model's answers, if it has a say."""
        return consult(None if self.strict else self.neural, comparison)

    def judge(self, comparison: Comparison) -> Verdict:
        """The verdict on one run."""
        comparison = self.consult(comparison)
        return read_verdict(comparison, self.model, self.fingerprint, strict=self.strict, line=self.line)


def consult(neural: NeuralModel | None, comparison: Comparison) -> Comparison:
    """Only a pair that the rules leave open is put to the neural model."""
    if not neural or comparison.outcome or comparison.answers:
        return comparison
    return replace(comparison, answers=neural.ask(*question(comparison)))


def question(comparison: Comparison) -> tuple[str, str]:
    return comparison.passage() if comparison.passage else comparison.text.text, comparison.hypothesis.text
