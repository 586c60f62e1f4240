"""Views of a run on one text or one graph."""

from collections import defaultdict
from typing import Any

from rewrite.authoring.grounds import telling
from rewrite.authoring.lone import LoneTrace
from rewrite.authoring.lone_diff import Difference
from rewrite.authoring.project import is_shipped, written_at
from rewrite.authoring.wording import Wording
from rewrite.engine import Firing
from rewrite.language.meaning import writes
from rewrite.language.program import Program
from rewrite.language.sources import library_name
from rewrite.language.syntax import Step
from rewrite.language.terms import show, show_fact, signature
from rewrite.pairs.sides import Side
from rewrite.report.flips import MARKS, clipped, some_names
from rewrite.report.traces import WIDTH, RunView, packed

_VOCABULARY = "builtin:vocabulary"


class LoneView(RunView):
    def __init__(self, trace: LoneTrace) -> None:
        super().__init__(trace.pipeline.program, {"": trace.side}, trace.result.firings, trace.result.counts)
        self.trace = trace
        self.subject = "text" if trace.graph.format == "text" else "graph"
        self.shown = self._shown()

    def headline(self) -> str:
        graph = self.trace.graph
        return ": ".join(filter(None, [graph.file and str(graph.place), clipped(graph.text)]))

    def summary(self, width: int = WIDTH) -> str:
        counts = packed("counts  ", [f"{name} {value:g}" for name, value in self.measured.items()], width)
        footer = f"{len(self.shown)} of {len(self.firings)} firings shown; see --all or --rule"
        return "\n".join([self.headline(), "", *self.table(self.shown, width), "", *counts, footer])

    def to_data(self, firings: list[Firing]) -> dict[str, Any]:
        listed = [self.firing_data(one) | {"shown": one in self.shown} for one in firings]
        return {"text": self.trace.graph.text, "firings": listed, "counts": self.measured}

    def _shown(self) -> dict[Firing, list[str]]:
        """Of the library, the firings that tell something and that stand at the end; of other rules, all."""
        told = telling(self.firings, self.program) if self.trace.is_analysis else {}
        shown = {}
        for firing in self.firings:
            if not is_shipped(written_at(firing.rule).file) or not self.trace.is_analysis:
                consumed = (f"-{self.fact(fact)}" for fact in firing.removed)
                shown[firing] = [*map(self.fact, firing.added), *consumed] or ["0"]
            elif kept := [self.fact(fact) for fact in told.get(firing, ()) if fact in self.trace.result]:
                shown[firing] = kept
        return shown


def compact_facts(side: Side, program: Program | None) -> list[tuple[str, list[str]]]:
    """Each node's words, with the facts that start with it. Of an analysis by `program`, the library's public ones."""
    spell, facts = Wording({"": side}).as_written, list(side.facts)
    if program and any(library_name(file) == _VOCABULARY for file in program.files):
        public = {signature(one.term) for one in program.declarations if library_name(one.place.file) == _VOCABULARY}
        own = (step for step in program.steps if not is_shipped(written_at(step).file))
        public |= {signature(literal.term) for step in own for literal in writes(step)}
        facts = [fact for fact in facts if signature(fact) in public]
    groups: dict[Any, list[str]] = defaultdict(
        list, {node: [] for node in sorted(side.tokens, key=side.tokens.__getitem__)}
    )
    for name, *arguments in facts:
        node = arguments.pop(0) if arguments and type(arguments[0]) is tuple else None
        groups[node].append(show_fact((name, *map(spell, arguments))))
    return [("" if node is None else show(spell(node)), found) for node, found in groups.items() if found]


def show_compact(groups: list[tuple[str, list[str]]], width: int = WIDTH) -> str:
    room = max((len(words) for words, _ in groups), default=0)
    return "\n".join(line for words, found in groups for line in packed(f"{words:<{room}}  ", found, width, gap=" "))


def show_difference(difference: Difference) -> str:
    graph = difference.graph
    lines = [f"{graph.place}: " * bool(graph.file) + clipped(graph.text)]
    lines += [*(f"  - {fact}" for fact in difference.lost), *(f"  + {fact}" for fact in difference.gained)]
    own_first = sorted(difference.rules, key=lambda one: _is_library(one[1]))
    return "\n".join([*lines, f"  rules  {some_names([MARKS[how] + step.name for how, step in own_first])}", ""])


def difference_data(difference: Difference) -> dict[str, Any]:
    graph, lost, gained, rules = difference
    changes = [{"name": step.name, "change": how} for how, step in rules]
    return {
        "file": graph.file,
        "line": graph.line,
        "text": graph.text,
        "lost": lost,
        "gained": gained,
        "rules": changes,
    }


def _is_library(step: Step) -> bool:
    return is_shipped(written_at(step).file)
