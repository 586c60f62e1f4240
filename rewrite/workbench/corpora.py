"""The jobs of judging a corpus."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from rewrite.api import Trace
from rewrite.authoring.diff import Tally, decide_both, explain, flip_kind
from rewrite.authoring.entries import source_of
from rewrite.authoring.grounds import own_files
from rewrite.authoring.judge import Judge
from rewrite.authoring.project import written_at
from rewrite.authoring.ranking import GROUNDS, uses_in
from rewrite.authoring.suggestions.corpus import Suggester
from rewrite.corpus import BadRow, Pair
from rewrite.corpus.scoring import Prediction, agrees
from rewrite.errors import Place, RewriteError
from rewrite.language.entries import applied
from rewrite.pairs.pipeline import LIBRARY
from rewrite.parallel.workers import Workers
from rewrite.report.suggestions import effects, statement
from rewrite.report.terminal import harmless
from rewrite.report.traces import TraceView
from rewrite.workbench.desk import EDITED, SAVED, Desk, Long
from rewrite.workbench.folder import name_of, stamp

MOST_EARLY = 200
"""Flips that are shown before the run ends."""

_Outcome = tuple[Prediction, Prediction]


@dataclass
class _Memory:
    """Of the last whole run on a corpus."""

    tally: Tally | None = None


def corpus(desk: Desk, name: str, against: str, known: str = "") -> Long:
    """`rewrite diff`. The pairs themselves are left out if the page has that `known` edition of them.

    After an edit, the progress also gives the rows of the flips found so far.
    """
    edition, rows, judges = f"{name} {stamp(name)}", desk.rows(name), _judges(desk, against)
    pairs, last = [row for row in rows if isinstance(row, Pair)], desk.keep("last run", edition, _Memory)
    found, flips = dict[int, _Outcome | RewriteError](), dict[int, Any]()
    for number, result in enumerate(decide_both(*judges, pairs, Workers(desk.settings.jobs))):
        found[number] = result
        if last.tally and known == edition and isinstance(result, tuple) and flip_kind(*result, last.tally.three_way):
            flips[number] = _row(number, *result, last.tally.three_way)
        yield len(found), len(pairs), list(islice(flips.values(), MOST_EARLY))
    outcomes = {number: one for number, one in sorted(found.items()) if isinstance(one, tuple)}
    errors = [row.error for row in rows if isinstance(row, BadRow)]
    errors += (one for _, one in sorted(found.items()) if isinstance(one, RewriteError))
    if not outcomes:
        raise errors[-1]
    last.tally = Tally.of(list(outcomes.values()), len(errors))
    return {
        "edition": edition,
        "pairs": None if known == edition else [pair[:4] for pair in pairs],
        "rows": [_row(number, *both, last.tally.three_way) for number, both in outcomes.items()],
        "tally": last.tally._asdict(),
        "errors": [harmless(str(error)) for error in errors],
    }


def uses(desk: Desk, name: str, against: str, numbers: list[int], flipped: list[int]) -> Long:
    """The rules that `rewrite trace` shows for some pairs. The `chief` ones flip or decide, or are the user's."""
    pairs = [row for row in desk.rows(name) if isinstance(row, Pair)]
    recognizer, judges = desk.recognizer(tracing=True, cached=True), _judges(desk, against)
    found, places = {}, dict[str, Place]()
    for number in filter(range(len(pairs)).__contains__, numbers):
        pair = pairs[number]
        chief, shown = _rules_in(recognizer.trace(pair.text, pair.hypothesis), pair)
        chief = (_edited(*judges, pair) if number in flipped else {}) | chief
        found[number], places = {"chief": list(chief), "all": sorted(shown.union(chief))}, places | chief
        yield len(found), len(numbers)
    return {"rows": found, "places": {name: {"file": name_of(at.file), "line": at.line} for name, at in places.items()}}


def suggest(desk: Desk, name: str) -> Long:
    """`rewrite suggest`. Each suggestion is accepted with its examples."""
    suggester = Suggester(desk.judge(EDITED).pipeline, desk.cached_neural)
    yield from suggester.search([row for row in desk.rows(name) if isinstance(row, Pair)], Workers(desk.settings.jobs))
    return [{"rule": statement(one), "note": harmless(" ".join(effects(one)))} for one in suggester.findings.kept]


def _rules_in(trace: Trace, pair: Pair) -> tuple[dict[str, Place], set[str]]:
    """The chief rules with their places, and the others. A paraphrase or a row of a glossary counts as a rule."""
    view, own = TraceView(trace), own_files(trace.pipeline.program)
    deciding = {use.rule for use in uses_in(lambda *_: trace, pair) if use.part != GROUNDS}
    rules = [source_of(one, view.program) for one in view.grounds if applied(one.added)]
    rules += [one.rule for one in view.telling if written_at(one.rule).file in own]
    rules += [one.rule for one in trace.firings if one.rule.name in deciding]
    return {rule.name: written_at(rule) for rule in rules}, {one.rule.name for one in view.telling}


def _edited(old: Judge, new: Judge, pair: Pair) -> dict[str, Place]:
    [was], [now] = old.decide([pair]), new.decide([pair])
    flip = explain(old, new, was, now) if isinstance(was, Prediction) and isinstance(now, Prediction) else None
    return {one.rule.name: written_at(one.rule) for one in flip.rules if one.edited} if flip else {}


def _judges(desk: Desk, against: str) -> tuple[Judge, Judge]:
    new = desk.judge(EDITED)  # First, since an error is likelier here.
    return desk.judge(SAVED if against == SAVED else LIBRARY), new


def _row(number: int, was: Prediction, now: Prediction, three_way: bool) -> dict[str, Any]:
    return {
        "number": number,
        "verdict": now.label,
        "basis": now.basis,
        "reason": harmless("".join(now.reasons[:1])),
        "was": was.label,
        "change": flip_kind(was, now, three_way),
        "wrong": bool(now.pair.label) and not agrees(now.pair.label, now.label, three_way=three_way),
    }
