"""A trace as one page: what decided, each word beside its partner, both graphs, and the firings."""

from collections.abc import Iterator

from rewrite.authoring.project import written_at
from rewrite.engine import Firing
from rewrite.pairs.faults import faults, named_nodes
from rewrite.pairs.sides import sided
from rewrite.pairs.verdict import TracedVerdict, in_words
from rewrite.report.match_graph import identify, match_graph
from rewrite.report.outlines import outline
from rewrite.report.pages import render, rule_attributes
from rewrite.report.pairings import Finding, Pairings, modality_in_words
from rewrite.report.traces import TraceView


def trace_page(trace: TracedVerdict) -> str:
    """It opens on the sentence of the hypothesis that decided."""
    runs = [_Run(one, one.result is trace.result) for one in trace.sentences or [trace]]
    return render("trace.html", verdict=trace.verdict, runs=runs, identify=identify, modalities=modality_in_words)


class _Run:
    """What the page shows of one sentence of the hypothesis."""

    def __init__(self, trace: TracedVerdict, decides: bool) -> None:
        self.trace, self.decides = trace, decides
        self.view, self.graph = TraceView(trace), match_graph(trace)
        self.grounds = set(self.view.grounds)
        self.numbers = {firing: number for number, firing in enumerate(trace.firings)}
        self.outlines = {name: outline(self.graph, name) for name in trace.comparison.sides}
        self.pairings = Pairings(trace, self.view.grounds).all
        self.states = {identify(node): one.state for one in reversed(self.pairings) for node in one.nodes}
        self.states |= {identify(node): state for node, state in faults(trace.comparison).items()}
        self.reasons = self._reasons()
        findings = [*self.reasons, *(finding for one in self.pairings for finding in one.findings)]
        cited = self.grounds | {firing for _, firing in findings}
        self.firings = [firing for firing in trace.firings if decides or firing in cited]
        """A long passage has thousands, so only the sentence that decides has them all."""
        self._sources: dict[str, dict[str, object]] = {}

    def _reasons(self) -> list[Finding]:
        """One that began as an objection comes first, and is put down to the rule that raised it."""
        comparison, result = self.trace.comparison, self.trace.result
        given, raised = (
            {in_words(comparison, fact[-1]): result.tracer.origins.get(fact) for fact in result.named(name)}
            for name in (comparison.outcome or "note", "objection")
        )
        reasons = sorted(self.trace.verdict.reasons, key=lambda reason: not comparison.outcome and reason not in raised)
        return [Finding(reason, raised.get(reason) or given.get(reason)) for reason in reasons]

    def words(self, name: str) -> Iterator[tuple[str, list[str], str]]:
        """A side's text in pieces, each with its token's node and the node that absorbed it, and with its state."""
        side = self.trace.comparison.side(name)
        heads = {fact[1]: fact[-1] for fact in side.facts.named("part")}
        done = 0
        for node, (start, end) in sorted(side.tokens.items(), key=lambda item: item[1]):
            yield side.text[done:start], [], ""
            ids = [identify(sided(name)(one)) for one in dict.fromkeys((node, heads.get(node, node)))]
            yield side.text[max(start, done) : end], ids, next(filter(None, map(self.states.get, ids)), "")
            done = max(done, end)
        yield side.text[done:], [], ""

    def source(self, firing: Firing) -> dict[str, object]:
        rule = self.view.source(firing)
        if rule.name not in self._sources:
            self._sources[rule.name] = rule_attributes(rule.name, written_at(rule))
        return self._sources[rule.name]

    @staticmethod
    def touched(firing: Firing) -> str:
        return " ".join(dict.fromkeys(map(identify, named_nodes(firing.matched + firing.added))))
