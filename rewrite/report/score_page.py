"""Scores as one page that needs nothing else: its charts are inline SVG, and its script only filters the errors."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rewrite.authoring.ranking import GROUNDS, Use
from rewrite.corpus import Pair
from rewrite.corpus.scoring import Evaluation, Prediction, precision_curve
from rewrite.errors import Place
from rewrite.report import scores
from rewrite.report.pages import render, rule_attributes, short_names

BINS = 20

Uses = Mapping[Pair, Collection[Use]]


class _Error(NamedTuple):
    prediction: Prediction
    deciding: list[dict[str, object]]
    grounds: list[dict[str, object]]
    values: dict[str, list[str]]
    """What each filter may find it by."""


def score_page(results: scores.Results, fingerprint: str, decider: str = "Rewrite", uses: Uses | None = None) -> str:
    """`decider` says what gave the verdicts, and `uses` which rules had a part in each wrong one."""
    return render(
        "scores.html",
        results=results,
        fingerprint=fingerprint,
        decider=decider,
        names=(names := short_names(corpus.name for corpus, _ in results)),
        summary=scores.summary_table([(corpus._replace(name=names[corpus.name]), one) for corpus, one in results]),
        errors=lambda evaluation: [_error(one, (uses or {}).get(one.pair, ())) for one in evaluation.errors],
        filters=_filters,
        guessing=_guessing,
        scores=scores,
        curve=_curve,
        histogram=_histogram,
    )


def decider(system: str | None, rules: str | None, model: str | None, *, strict: bool, neural: bool) -> str:
    """What gave the verdicts, in words, from the options that chose it."""
    names = short_names(filter(None, (system, rules, model)))
    parts = [f"the {what} {names[name]}" for what, name in (("rules", rules), ("model", model)) if name]
    parts += ["a neural model"] * neural + ["--strict"] * strict
    return (f"the system {names[system]}" if system else "Rewrite") + f", with {' and '.join(parts)}" * bool(parts)


def _error(wrong: Prediction, uses: Collection[Use]) -> _Error:
    def rules(grounds: bool) -> list[dict[str, object]]:
        places = ((use.rule, use.place.rpartition(":")) for use in sorted(uses) if (use.part == GROUNDS) == grounds)
        return [rule_attributes(name, Place(file, int(line))) for name, (file, _, line) in places]

    fields = {"label": wrong.pair.label, "verdict": wrong.label, "basis": wrong.basis, "task": wrong.pair.task}
    values = {name: [value] if value else [] for name, value in fields.items()}
    return _Error(wrong, rules(False), rules(True), values | {"rule": sorted({use.rule for use in uses})})


def _filters(errors: Sequence[_Error]) -> dict[str, list[tuple[str, int]]]:
    """The values of each filter, the commonest first. Rules that gave a verdict come before those it only rests on."""
    deciding = {rule["data-rule"] for error in errors for rule in error.deciding}
    found = {name: Counter(value for error in errors for value in error.values[name]) for name in errors[0].values}
    return {
        name: sorted(counts.items(), key=lambda item: (name == "rule" and item[0] not in deciding, -item[1], item[0]))
        for name, counts in found.items()
        if counts
    }


def _guessing(evaluation: Evaluation) -> float:
    """The two-way accuracy of always giving the commoner answer."""
    entailed = sum(outcome.pair.label == "entailment" for outcome in evaluation.outcomes) / len(evaluation.outcomes)
    return max(entailed, 1 - entailed)


def _curve(outcomes: Sequence[Prediction]) -> str:
    """The points of the precision curve in a square of 100, with y downward. Ties make steps, never slopes."""
    points, last = [], 0.0
    for recall, precision in precision_curve(outcomes):
        if recall > last:
            points += [f"{100 * x:.1f},{100 - 100 * precision:.1f}" for x in (last, recall)]
            last = recall
    return " ".join(dict.fromkeys(points))


def _histogram(outcomes: Sequence[Prediction]) -> list[list[int]]:
    """For each range of scores, how many pairs are entailed and how many are not."""
    bins = [[0, 0] for _ in range(BINS)]
    for outcome in outcomes:
        bins[min(int(outcome.score * BINS), BINS - 1)][outcome.pair.label != "entailment"] += 1
    return bins
