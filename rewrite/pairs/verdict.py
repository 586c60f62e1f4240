"""Verdicts, and how one is read off what the rules derived."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from rewrite.engine import Firing, TracedResult
from rewrite.errors import RewriteError
from rewrite.language.terms import LIST, show
from rewrite.model.formulas import Counts
from rewrite.model.model import Model
from rewrite.model.neural.questions import CONTRADICTION, best
from rewrite.pairs.pipeline import Comparison, Pipeline
from rewrite.pairs.sides import TEXT, Span, is_sided

LABELS = {"proved": "entailment", "conflict": "contradiction", "veto": "neutral"}
EVEN = 0.5
BANDS = {"proved": (0.9, 1.0), "conflict": (0.0, 0.05), "veto": (0.0, 0.4)}
"""What the rules settled scores within its band, where the model only ranks it."""


@dataclass(frozen=True)
class Verdict:
    label: str
    """`entailment`, `contradiction` or `neutral`; a two-way system says `not_entailment` for the last two."""
    score: float
    """The probability of entailment."""
    basis: str
    """`rules` or `model`."""
    reasons: tuple[str, ...]
    evidence: tuple[Span, ...]
    """The sentences of the text that best support the hypothesis, or that conflict with it."""
    fingerprint: str

    def to_data(self) -> dict[str, Any]:
        return vars(self) | {"reasons": list(self.reasons), "evidence": [span._asdict() for span in self.evidence]}


@dataclass(frozen=True)
class Undecided:
    """Stands in a batch for a pair that could not be decided. Asking for its label raises the error."""

    error: RewriteError

    @property
    def label(self) -> NoReturn:
        raise self.error

    def to_data(self) -> dict[str, Any]:
        return {"error": str(self.error)}


@dataclass(frozen=True)
class TracedVerdict:
    """A verdict with the run that gave it: for long input, that of the weakest sentence and its passage."""

    verdict: Verdict
    comparison: Comparison
    result: TracedResult
    """Every fact at the end, and every firing on both sides and on the pair."""
    model: Model
    pipeline: Pipeline
    whole: bool
    """Whether that run saw all of the text and of the hypothesis."""
    sentences: tuple["TracedVerdict", ...] = ()
    """The verdict and the run of each sentence, if the hypothesis has several."""

    @property
    def firings(self) -> list[Firing]:
        return self.result.firings


def read_verdict(
    comparison: Comparison, model: Model, fingerprint: str, *, strict: bool = False, line: float = EVEN
) -> Verdict:
    """The model decides only what the rules left open."""
    outcome, counts = comparison.outcome, comparison.counts
    likelihood = model.score(counts)
    reasons = sentences(comparison, outcome or "note")
    if outcome:
        low, high = BANDS[outcome]
        label, basis, score = LABELS[outcome], "rules", low + (high - low) * likelihood
    elif strict:
        label, basis, score = "neutral", "rules", likelihood
        reasons = ("the rules neither prove nor refute the hypothesis", *reasons)
    else:
        label, basis, score = open_label(likelihood, counts, line, model.denial(counts)), "model", likelihood
        short = [f"a likely claim needs a score of {line:g}; --min-score moves that line"] * (EVEN <= likelihood < line)
        reasons = (*short, *_neural_reasons(comparison), *reasons)
    return Verdict(label, round(score, 4), basis, reasons, cited(comparison), fingerprint)


def open_label(likelihood: float, counts: Counts, line: float = EVEN, denial: float = 0) -> str:
    """The label of a pair that the rules left open. Only a neural or a three-way model finds a contradiction."""
    if likelihood >= line:
        return "entailment"
    is_denied = denial > EVEN or counts.get(CONTRADICTION, 0) > 0
    return "contradiction" if likelihood < EVEN and is_denied else "neutral"


def _neural_reasons(comparison: Comparison) -> Iterator[str]:
    if answers := comparison.answers:
        which = f", on the best of {len(answers)} parts of the text" * (len(answers) > 1)
        yield f"the neural model gives {best(answers).scores}{which}"


def cited(comparison: Comparison) -> tuple[Span, ...]:
    """The sentences of the text that the rules give as evidence."""
    nodes = [fact[1] for fact in comparison.result.relations.get(("evidence", 1), ())]
    return tuple(comparison.text.sentences(node[2] for node in nodes if is_sided(node) and node[1] == TEXT))


def sentences(comparison: Comparison, predicate: str) -> tuple[str, ...]:
    """The reasons that the facts of a predicate hold, in words."""
    facts = comparison.result.named(predicate)
    return tuple(dict.fromkeys(in_words(comparison, fact[1]) for fact in facts if len(fact) == 2))


def in_words(comparison: Comparison, reason: Any) -> str:
    """A reason is an atom, a node, `words(Node, ...)` for a stretch, `each(List)` for a series, or a list of these."""
    match reason:
        case str():
            return reason
        case _ if is_sided(reason):
            return in_words(comparison, ("words", reason))
        case ("words", *nodes) if nodes and all(map(is_sided, nodes)):
            words = comparison.side(nodes[0][1]).words(node[2] for node in nodes)
            return f'"{words}"' if words else show(nodes[0])
        case ("each", (name, *items)) if name == LIST and items:
            *others, last = dict.fromkeys(in_words(comparison, item) for item in items)
            return f"{', '.join(others)} and {last}" if others else last
        case (name, *parts) if name == LIST:
            words = "".join(
                part if part.startswith((",", ":", ";")) else f" {part}"
                for part in (in_words(comparison, part) for part in parts)
            )
            return words.strip()
    return show(reason)
