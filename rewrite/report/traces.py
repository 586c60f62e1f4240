"""A trace as plain text and as JSON."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from rewrite.authoring.entries import firings_by, source_of
from rewrite.authoring.grounds import REASONS, grounds, own_files, stages, telling
from rewrite.authoring.project import written_at
from rewrite.authoring.wording import Wording, cite, some, where
from rewrite.engine import Firing
from rewrite.language.program import Program
from rewrite.language.syntax import Rule, Step
from rewrite.language.terms import Fact, quote
from rewrite.model.formulas import Counts
from rewrite.pairs.sides import Side
from rewrite.pairs.verdict import TracedVerdict, in_words
from rewrite.report.firings import show_bindings, show_firing
from rewrite.report.verdicts import headline

MOST_PASSAGE = 300
WIDTH = 120
MOST_NAME = 28
SCREEN = 36
"""The lines that the rules share out, though each may have two."""
MOST_FACTORS = 5


class RunView:
    """What the views of a pair's run and of a lone text's or graph's have in common."""

    subject = "pair"

    def __init__(self, program: Program, sides: Mapping[str, Side], firings: list[Firing], counts: Counts) -> None:
        self.program, self.firings, self.measured = program, firings, counts
        self.wording = Wording(sides)
        self.stages = stages(program)

    def headline(self) -> str:
        raise NotImplementedError

    def preface(self) -> list[str]:
        """What must be said before any answer about the run."""
        return []

    def fact(self, fact: Fact) -> str:
        return self.wording.fact(fact)

    def firings_of(self, steps: Sequence[Step]) -> list[Firing]:
        return list(firings_by(steps, self.firings))

    def source(self, firing: Firing) -> Step:
        return source_of(firing, self.program)

    def by_stage(self, firings: Iterable[Firing]) -> list[tuple[str, list[Firing]]]:
        """In the rules' order, so that what one rule did on the two sides stands together."""
        turns = {key: turn for turn, key in enumerate(self.stages)}
        ordered = sorted(firings, key=lambda firing: turns[id(firing.rule)])
        return [(stage, list(group)) for stage, group in groupby(ordered, lambda one: self.stages[id(one.rule)])]

    def table(self, shown: Mapping[Firing, list[str]], width: int, most: int | None = None) -> list[str]:
        """By stage, each rule with its place and its effects, on no more than `most` lines."""
        rules = list(map(self.source, shown))
        names = max((len(one.name) for one in rules if len(one.name) <= MOST_NAME), default=0)
        places = max((len(where(one)) for one in rules), default=0)
        lines: list[str] = []
        for stage, group in self.by_stage(shown):
            lines += [stage] if stage else []
            for firings in [list(same) for _, same in groupby(group, lambda firing: self.source(firing).name)]:
                rule = self.source(firings[0])
                label = f"  {rule.name:<{names}}  {where(rule):<{places}}  "
                if len(rule.name) > names:
                    lines, label = [*lines, f"  {rule.name}"], f"  {'':<{names}}  {where(rule):<{places}}  "
                effects = list(dict.fromkeys(effect for firing in firings for effect in shown[firing]))
                reasons = any(fact[0] in REASONS for fact in firings[0].added)
                lines += packed(label, effects, width, None if reasons else most)
        return lines

    def listing(self, steps: Sequence[Step]) -> str:
        """What some steps did, in full: the firings by stage, and then the counts."""
        lines = []
        for stage, group in self.by_stage(self.firings_of(steps)):
            lines += ["", f"stage {stage}"] if stage else [""]
            lines += [show_firing(replace(firing, rule=self.source(firing)), self.wording) for firing in group]
        names = {prefix + step.name for step in steps if not isinstance(step, Rule) for prefix in ("", "t:", "h:")}
        if values := [f"{name} = {value:g}" for name, value in self.measured.items() if name in names]:
            lines += ["", *values]
        return "\n".join([self.headline(), *(lines or ["it did not fire; rewrite why --rule says why"])])

    def firing_data(self, firing: Firing) -> dict[str, Any]:
        facts = {part: list(map(self.wording.fact, getattr(firing, part))) for part in ("matched", "removed", "added")}
        source = self.rule_data(self.source(firing), self.stages[id(firing.rule)])
        return source | {"bindings": show_bindings(firing, self.wording)} | facts

    def rule_data(self, step: Step, stage: str | None = None) -> dict[str, Any]:
        place = written_at(step)
        return {"rule": step.name, "stage": stage or self.stages[id(step)], "file": place.file, "line": place.line}


class TraceView(RunView):
    def __init__(self, trace: TracedVerdict) -> None:
        super().__init__(trace.pipeline.program, trace.comparison.sides, trace.firings, trace.comparison.counts)
        self.trace = trace
        self.grounds = grounds(trace.comparison, trace.pipeline.program)
        self.telling = telling(self.grounds, self.program)

    def fact(self, fact: Fact) -> str:
        """A reason as its sentence, and any other fact with words for its nodes."""
        if fact[0] in REASONS and len(fact) == 2:
            return f"{fact[0]}: {in_words(self.trace.comparison, fact[1])}"
        return self.wording.fact(fact)

    def headline(self) -> str:
        """The verdict and, for long input, which part of it the trace is about."""
        if self.trace.whole:
            return headline(self.trace.verdict)
        text, hypothesis = self.trace.comparison.text, self.trace.comparison.hypothesis
        passage = quote(textwrap.shorten(text.text, MOST_PASSAGE, placeholder=" ..."))
        return f"{headline(self.trace.verdict)}\ndecided by {quote(hypothesis.text)} against {passage}"

    def preface(self) -> list[str]:
        return [] if self.trace.whole else [self.headline()]

    def summary(self, width: int = WIDTH) -> str:
        """About a screen: a few lines for each rule that the verdict rests on, and then the model."""
        effects = {firing: list(map(self.fact, facts)) for firing, facts in self.telling.items()}
        most = max(2, SCREEN // (len({id(one.rule) for one in self.telling}) + 1))
        lines = [self.headline(), "", *self.table(effects, width, most)]
        folded, total = len(self.grounds) - len(self.telling), len(self.trace.firings)
        footer = f"{len(self.telling)} of {total} firings shown, {folded} folded as bookkeeping; see --all or --rule"
        model = packed("counts  ", self.counts(), width) + packed("model   ", self.path(), width)
        return "\n".join([*lines, *self._own(), "", *self._asked(), *model, footer])

    def to_data(self, firings: list[Firing]) -> dict[str, Any]:
        counts, rested, shown = self.trace.comparison.counts, set(self.grounds), self.telling
        return self.trace.verdict.to_data() | {
            "firings": [self.firing_data(one) | {"grounds": one in rested, "shown": one in shown} for one in firings],
            "counts": counts,
            "neural": [answer._asdict() for answer in self.trace.comparison.answers],
            "model": [factor._asdict() for factor in self.trace.model.explain(counts)],
        }

    def path(self) -> list[str]:
        """The model's tests, or its weightiest terms, and its result."""
        factors = self.trace.model.explain(self.trace.comparison.counts)
        rest = [factor.effect for factor in factors[MOST_FACTORS:] if factor.effect is not None]
        shown = list(dict.fromkeys(map(str, factors[: len(factors) - len(rest)])))  # Trees may share a test.
        shown += [f"{len(rest)} smaller terms: {sum(rest):+.2f}"] * bool(rest)
        role = "" if self.trace.verdict.basis == "model" else ", which only ranks what the rules settled"
        return [*shown, f"so {self.trace.model.score(self.trace.comparison.counts):.2f}{role}"]

    def counts(self) -> list[str]:
        """Those that the model reads."""
        counts = self.trace.comparison.counts
        names = [name for name in self.trace.model.features if name in counts]
        shown = [f"{name} {counts[name]:.3g}" for name in names if counts[name]]
        zeros = [name for name in names if not counts[name]]
        return shown + ([f"{len(zeros)} others 0"] if len(zeros) > MOST_FACTORS else [f"{name} 0" for name in zeros])

    def _asked(self) -> Iterator[str]:
        """Each question to a neural model, whole, and its answer."""
        for answer in self.trace.comparison.answers:
            yield from (f"asked   {quote(answer.text)}", f"     => {quote(answer.hypothesis)}")
            yield f"answer  {answer.scores}"

    def _own(self) -> Iterator[str]:
        """The user's rules that fired to no visible end."""
        own, shown = own_files(self.program), {self.source(firing).name for firing in self.telling}
        sources = map(self.source, self.trace.firings)
        fired = (one for one in sources if written_at(one).file in own and one.name not in shown)
        if names := list(dict.fromkeys(map(cite, fired))):
            yield f"your other rules that fired: {some(names, MOST_FACTORS)}"


def packed(label: str, items: list[str], width: int, most: int | None = None, gap: str = "  ") -> list[str]:
    """Items side by side after a label, on as few lines as hold them, and no more than `most`."""
    rows: list[list[str]] = []
    for item in items:
        if rows and len(label) + len(f";{gap}".join([*rows[-1], item])) <= width:
            rows[-1].append(item)
        else:
            rows.append([item])
    if most and (more := sum(map(len, rows[most:]))):
        rows = [*rows[: most - 1], [*rows[most - 1], f"+{more} more"]]
    return [(" " * len(label) if number else label) + f";{gap}".join(row) for number, row in enumerate(rows)]
