"""The facts as they stood at any rule's turn, replayed from a trace."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from rewrite.engine import Facts, Firing, TracedResult
from rewrite.entailment.recognizer import Trace
from rewrite.entailment.sides import HYPOTHESIS, TEXT, sided
from rewrite.language.syntax import Step
from rewrite.language.terms import Fact


class Replay:
    """One of the three runs of a trace: on the text, on the hypothesis, or on the pair, whose `side` is empty."""

    def __init__(self, trace: Trace, side: str, steps: Sequence[Step], result: object) -> None:
        assert isinstance(result, TracedResult)
        self.side = side
        self.counts = result.counts
        self.firings = result.firings
        """The pair's begin with those of both sides."""
        self.sided: Callable[[Any], Any] = sided(side) if side else lambda term: term
        self._trace = trace
        self._own = set(map(id, steps))
        self._turns = {id(step): turn for turn, step in enumerate(trace.pipeline.program.steps)}
        self._states: dict[int, Facts] = {}

    def runs(self, step: Step) -> bool:
        return id(step) in self._own

    def precedes(self, one: Step, other: Step) -> bool:
        return self._turns[id(one)] < self._turns[id(other)]

    def before(self, step: Step) -> list[Firing]:
        return [firing for firing in self.firings if self.precedes(firing.rule, step)]

    def after(self, step: Step) -> list[Firing]:
        return [firing for firing in self.firings if self.precedes(step, firing.rule)]

    def of(self, step: Step) -> list[Firing]:
        return [firing for firing in self.firings if firing.rule is step]

    def facts(self, step: Step) -> Facts:
        """What a step saw at its turn or, if it repeats, at its last."""
        firings = self.before(step) + (self.of(step) if getattr(step, "arrow", "") == "*=>" else [])
        if len(firings) not in self._states:
            self._states[len(firings)] = self._apply(firing for firing in firings if self.runs(firing.rule))
        return self._states[len(firings)]

    def _apply(self, firings: Iterable[Firing]) -> Facts:
        present = set(self.given)
        for _, group in groupby(firings, lambda firing: firing.turn):
            turn = list(group)
            present.difference_update(*(firing.removed for firing in turn))
            present.update(*(firing.added for firing in turn))
        return Facts(present)

    @cached_property
    def given(self) -> set[Fact]:
        comparison = self._trace.comparison
        if self.side:
            return set(*self._trace.pipeline.parser.parse([comparison.side(self.side).text]))
        return {sided(side)(fact) for side in (TEXT, HYPOTHESIS) for fact in comparison.side(side).facts}


def replays(trace: Trace) -> list[Replay]:
    """The runs on the text, on the hypothesis and on the pair."""
    pipeline, comparison = trace.pipeline, trace.comparison
    sides = [Replay(trace, side, pipeline.side_rules.steps, comparison.side(side).facts) for side in (TEXT, HYPOTHESIS)]
    return [*sides, Replay(trace, "", pipeline.pair_rules.steps, trace.result)]
