"""Training on corpora: the model learns from the pairs that the rules leave open."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rewrite.corpus import Corpus, Pair, families
from rewrite.corpus.scoring import Evaluation, Prediction, evaluate
from rewrite.documents.finding import find
from rewrite.errors import RewriteError
from rewrite.model.formulas import Counts, Sum, Tree
from rewrite.model.learning import Sample, Training
from rewrite.model.neural.questions import NeuralModel
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.referee import consult
from rewrite.pairs.verdict import LABELS, open_label

Learn = Callable[[list[Sample]], Training]


class Measured(NamedTuple):
    """All that training needs of a run of the rules."""

    pair: Pair
    counts: Counts
    settled: str | None
    """The label that the rules gave, if they did."""


class Lesson(NamedTuple):
    """A corpus that the rules have run over, and how much each of its pairs weighs."""

    corpus: Corpus
    weight: float
    measured: list[Measured]


def measure(pipeline: Pipeline, pair: Pair, neural: NeuralModel | None = None) -> Measured | RewriteError:
    """Of a hypothesis with several sentences, the one that lacks most support stands for it."""
    try:
        comparison = min(
            (runs.decisive.comparison for runs in find(pipeline, pair.text, pair.hypothesis)), key=_support
        )
        comparison = consult(neural, comparison)
    except RewriteError as error:
        return error
    return Measured(pair, comparison.counts, LABELS.get(comparison.outcome or ""))


def checked(row: Measured | RewriteError) -> Measured:
    """For a job that must not go on without a pair."""
    if isinstance(row, RewriteError):
        raise row
    return row


def _support(comparison: Comparison) -> tuple[int, int]:
    gaps = sum(len(comparison.result.relations.get(key, ())) for key in (("unsupported", 1), ("unsupported_edge", 3)))
    return ("conflict", "veto", None, "proved").index(comparison.outcome), -gaps


def train_on(
    lessons: Sequence[Lesson], learn: Learn, learn_denials: Learn | None = None
) -> tuple[Training, list[Evaluation]]:
    """The model, and for each corpus the scores of rules and model together, with every open pair held out in turn.

    With `learn_denials`, the model also tells contradictions from neutral pairs.
    """
    rows = [(row, lesson.weight) for lesson in lessons for row in lesson.measured]
    examples = [
        Sample(row.counts, row.pair.label == "entailment", family, weight)
        for (row, weight), family in zip(rows, families([row.pair for row, _ in rows]), strict=True)
        if not row.settled
    ]
    training = learn(examples)
    second, denials = None, [0.0] * len(examples)
    if learn_denials:
        second, denials = _denials(learn_denials, examples, [row.pair.label for row, _ in rows if not row.settled])
    held_out = zip(training.held_out, denials, strict=True)

    def outcome(row: Measured) -> Prediction:
        if row.settled:
            return Prediction(row.pair, row.settled, float(row.settled == "entailment"), "rules")
        score, denial = next(held_out)
        return Prediction(row.pair, open_label(score, row.counts, denial=denial), score, "model")

    evaluations = [evaluate(list(map(outcome, lesson.measured)))._replace(evidence=None) for lesson in lessons]
    sources = [{"name": Path(lesson.corpus.name).name, "weight": lesson.weight} for lesson in lessons]
    model = replace(training.model, training={**training.model.training, "corpora": sources}, contradiction=second)
    return training._replace(model=model), evaluations


def _denials(learn: Learn, examples: list[Sample], labels: list[str | None]) -> tuple[Tree | Sum, list[float]]:
    """The formula for contradictions, and each example's score from one that has not seen it."""
    rows = [row for row, label in enumerate(labels) if label in ("neutral", "contradiction")]
    try:
        training = learn([examples[row]._replace(entailed=labels[row] == "contradiction") for row in rows])
    except RewriteError:
        cause = (
            f"{labels.count('contradiction')} contradictions and {labels.count('neutral')} neutral pairs are too few"
        )
        remedy = "give more of each that the rules leave open, with different texts"
        raise RewriteError(f"{cause} are too few for a three-way model; {remedy}") from None
    scores = dict(zip(rows, training.held_out, strict=True))
    unseen = [scores.get(row, training.model.score(example.counts)) for row, example in enumerate(examples)]
    return training.model.formula, unseen
