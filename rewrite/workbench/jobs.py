"""What the page can ask for. Each job calls what a command calls, and shapes the answer for the page."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rewrite.authoring import editing
from rewrite.authoring.additions import new_case, with_case
from rewrite.authoring.gaps import gaps
from rewrite.authoring.project import MANIFEST, RULES
from rewrite.authoring.suggestions.trials import closing_line
from rewrite.authoring.testing import Tester, collect
from rewrite.authoring.why import Inquiry
from rewrite.documents.checking import Check
from rewrite.files import suffix_of
from rewrite.language.sources import locate
from rewrite.parallel.workers import Workers
from rewrite.report import explanations, outcomes
from rewrite.report.check_page import check_page
from rewrite.report.terminal import harmless
from rewrite.report.traces import TraceView
from rewrite.workbench.corpora import corpus, suggest, uses
from rewrite.workbench.desk import Desk, Long
from rewrite.workbench.folder import name_of
from rewrite.workbench.links import Links
from rewrite.workbench.searching import search

Data = dict[str, Any]


def pair(desk: Desk, text: str, hypothesis: str) -> Data:
    """`rewrite trace --html`"""
    trace = desk.recognizer(tracing=True).trace(text, hypothesis)
    names = sorted({step.name.partition("(")[0] for step in trace.pipeline.program.steps})
    return {"verdict": trace.verdict.to_data(), "page": trace.to_html(), "rules": names}


def missing(desk: Desk, text: str, hypothesis: str) -> Data:
    """`rewrite why`, which takes longer than the verdict. The page offers to accept each of `suggestions`."""
    trace = desk.recognizer(tracing=True).trace(text, hypothesis)
    _, *parts = explanations.show_gaps(TraceView(trace), gaps(trace)).split("\n\n")
    line = closing_line(trace, text, hypothesis)
    return {
        "suggestions": [{"rule": str(line), "note": f"{explanations.CLOSES.capitalize()}."}] if line else [],
        "why": list(map(Links(trace.pipeline.program).within, parts)),
    }


def why(desk: Desk, text: str, hypothesis: str, rule: str, word: str) -> object:
    """`rewrite why --rule`"""
    recognizer = desk.recognizer(tracing=True)
    steps, view = recognizer.pipeline.program.named(rule), TraceView(recognizer.trace(text, hypothesis))
    answers = Inquiry.of(view.trace).about(steps, word or None)
    return Links(view.program).within(explanations.show_answers(view, answers, word or None))


def check(desk: Desk, claims: str, source: str) -> Long:
    """`rewrite check --html`"""
    recognizer, task, checked = desk.recognizer(tracing=False), Check({"claims": claims}, {"source": source}), []
    for claim in task.run(recognizer.pipeline, recognizer.referee, Workers()):
        checked.append(claim)
        yield len(checked), len(task.found)
    return check_page(task, checked)


def test(desk: Desk) -> Long:
    """`rewrite test`"""
    found, statuses, failures = collect(["."]), Counter[str](), []
    for scope, tests in found:
        tester = Tester(scope.program, desk.cache, desk.settings.model, None, desk.cached_neural)
        for outcome in map(tester.run, tests):
            statuses[outcome.status] += 1
            if outcome.status == "failed":
                links = Links(scope.program, [Path(outcome.place.file)])
                failures.append(links.within(outcomes.show_failure(outcome)))
            yield statuses.total(), sum(len(tests) for _, tests in found)
    return {"tally": outcomes.show_tally(statuses), "tests": statuses.total(), "failures": failures}


def keep(_: Desk, suite: str, name: str, text: str, hypothesis: str, label: str, verdict: str, basis: str) -> str:
    """The text of a suite, with a pair added."""
    return with_case(suite, name, new_case(text, hypothesis, label, verdict, basis))


def diagnose(desk: Desk, name: str) -> list[Data]:
    """Of the project's program, and of the file in the editor."""
    files = [Path(MANIFEST)] + [locate(name)] * (suffix_of(locate(name)) in RULES)
    found = editing.diagnostics(editing.Workspace(desk.drafts), *files)
    every = (one for own in found.values() for one in own if one.kind != "unchecked")
    return [_span(one.span) | {"kind": one.kind, "message": harmless(one.message)} for one in every]


def complete(desk: Desk, name: str, line: int, column: int) -> list[Data]:
    offers = editing.completions(editing.Workspace(desk.drafts), locate(name), line, column)
    return [one._asdict() | {"span": one.span.column} for one in offers]


def describe(desk: Desk, name: str, line: int, column: int) -> Data | None:
    """What a name means, and where it is defined."""
    cursor = editing.Workspace(desk.drafts), locate(name), line, column
    if not (found := editing.hover(*cursor)):
        return None
    places = [_span(span) for span in editing.definitions(*cursor) if suffix_of(span.path) in RULES]
    return found._asdict() | {"span": _span(found.span), "places": places[:1]}


def _span(span: editing.Span) -> Data:
    return {"file": name_of(span.path), "line": span.line, "column": span.column, "end": span.end}


JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job
    for job in (pair, missing, why, check, test, keep, diagnose, complete, describe, corpus, uses, suggest, search)
}
