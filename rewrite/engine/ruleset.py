"""Rules that are ready to run, and the results of running them."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib.util import MAGIC_NUMBER
from itertools import accumulate, pairwise
from typing import Any, Self

from rewrite.engine.attachments import attach
from rewrite.engine.compiler import Stretch, compile_steps
from rewrite.engine.facts import Facts
from rewrite.engine.machine import Machine
from rewrite.engine.plan import Planner
from rewrite.engine.run import Budget, Log
from rewrite.engine.trace import Firing, Tracer
from rewrite.files import PathLike
from rewrite.language.outlines import Outline, outlines, stretches
from rewrite.language.program import Program, load_program
from rewrite.language.recall import recall_program
from rewrite.language.syntax import Step
from rewrite.language.terms import Fact, Signature
from rewrite.memory import uncollected
from rewrite.store import remembered

Attachments = Mapping[str, Callable[..., Any]]

_WORTH_KEEPING = 100
"""Steps. Fewer are compiled anew in each process."""


class Result(Facts):
    """The facts that a run left, and what its `count` statements measured."""

    def __init__(self, relations: dict[Signature, set[Fact]], counts: dict[str, float]) -> None:
        self.relations = relations
        self.counts = counts

    @classmethod
    def _from_iterable(cls, facts: Iterable[Any]) -> Facts:  # type: ignore[override]
        return Facts(facts)


class _Uncounted(Result):
    """The steps that lead only to its counts take their turns when those are first asked for."""

    def __init__(self, relations: dict[Signature, set[Fact]], finish: Callable[[], dict[str, float]]) -> None:
        self.relations, self._finish = relations, cache(finish)

    @property
    def counts(self) -> dict[str, float]:  # type: ignore[override]
        return self._finish()


class TracedResult(Result):
    """A result with the record of how it came about."""

    def __init__(self, relations: dict[Signature, set[Fact]], counts: dict[str, float], tracer: Tracer) -> None:
        super().__init__(relations, counts)
        self.tracer = tracer

    @property
    def firings(self) -> list[Firing]:
        return self.tracer.firings

    def derivation(self, *facts: Fact) -> list[Firing]:
        """The firings that some facts rest on, back to the input, in running order."""
        return self.tracer.derivation(facts)


@dataclass(frozen=True)
class Stages:
    """The steps of some whole stages. With code that was kept, they run without being read."""

    names: Sequence[str]


class RuleSet:
    """A program compiled to Python. Load it once and apply it often, from any thread."""

    def __init__(self, program: Program, planner: Planner, steps: Sequence[Step] | Stages) -> None:
        self.program = program
        self.planner = planner
        self._chosen = steps

    @cached_property
    def steps(self) -> Sequence[Step]:
        if isinstance(self._chosen, Stages):
            return [step for name in self._chosen.names for step in self.program.stages[name]]
        return self._chosen

    @classmethod
    def load(cls, path: PathLike, *, attachments: Attachments | None = None) -> Self:
        """The rules of a file. `attachments` gives the Python functions that they may call, by name."""
        return cls.of(recall_program(path), attachments).check()

    @classmethod
    def parse(cls, text: str, *, file: PathLike = "<rules>", attachments: Attachments | None = None) -> Self:
        """The rules in some text, as if it stood in `file`."""
        return cls.of(load_program(file, text), attachments).check()

    @classmethod
    def of(cls, program: Program, attachments: Attachments | None = None) -> Self:
        """The rules of a program, to be compiled when they are first needed."""
        return cls(program, Planner(program.statics, attach(attachments or {})), Stages(list(program.stages)))

    def only(self, steps: Iterable[Step]) -> "RuleSet":
        """Some steps alone, with this program's static facts and attachments."""
        return RuleSet(self.program, self.planner, list(steps))

    def stages(self, names: Sequence[str]) -> "RuleSet":
        """As `only`, for the steps of some stages."""
        return RuleSet(self.program, self.planner, Stages(names))

    def replacing(self, stand_ins: Mapping[int, "RuleSet"], share: float = 1) -> "RuleSet":
        """These rules, with the turns of some steps, given by `id`, taken by other rules. Nothing is linked anew.

        A stand-in may have no steps, and writes only predicates that these rules know. A trace gives its firings to the
        step that it stands in for. A run may use that `share` of each limit.
        """
        turns = {self._turns[key]: other for key, other in stand_ins.items() if key in self._turns}
        return _Variant(self, turns, share)

    def check(self, *, traced: bool = False) -> Self:
        """Compile now, for `apply` or for `trace`, and so raise any error in the rules."""
        self._compiled(traced)
        return self

    def apply(self, facts: Iterable[Fact], *, budget: Budget | None = None, log: Log | None = None) -> Result:
        return Result(*self._plain.run(_as_facts(facts), budget, log=log))

    def begin(self, facts: Iterable[Fact], later: "RuleSet", *, budget: Budget | None = None) -> Result:
        """As `apply`, but the last stages, `later`, wait until the counts are asked for.

        They must change no predicate that an earlier step has, and the result may lack their facts.
        """
        return _Uncounted(*self._plain.begin(_as_facts(facts), budget, self._size - later._size))

    def trace(
        self, facts: Iterable[Fact], tracer: Tracer | None = None, *, budget: Budget | None = None
    ) -> TracedResult:
        """As `apply`, with every firing recorded, after those that `tracer` has already."""
        given, tracer = _as_facts(facts), tracer or Tracer()
        tracer.start(fact for relation in given.relations.values() for fact in relation)
        return TracedResult(*self._traced.run(given, budget, tracer), tracer)

    @property
    def source(self) -> str:
        """The generated Python, for reading."""
        sources: list[str] = []
        for steps in stretches(self.steps):
            compile_steps(steps, self.planner, False, sources)
        return "\n".join(sources)

    @cached_property
    def predicates(self) -> set[Signature]:
        """The predicates that the rules read or write, less the static ones."""
        return set(self._plain.layout.names)

    @cached_property
    def changes(self) -> set[Signature]:
        """The predicates that the rules add to or consume."""
        return self._plain.layout.changed

    @cached_property
    def count_names(self) -> list[str]:
        return [name for outline in self._outlines for name in outline.counts]

    @cached_property
    def fingerprint(self) -> str:
        """Changes with what the steps do, and not with their layout, their examples or the program's other steps."""
        parts = [str(self.planner.highest), *(one.fingerprint + one.phrasebook for one in self._outlines)]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()

    @cached_property
    def _size(self) -> int:
        return sum(one.size for one in self._outlines) if isinstance(self._chosen, Stages) else len(self.steps)

    @cached_property
    def _turns(self) -> dict[int, int]:
        return {id(step): turn for turn, step in enumerate(self.steps)}

    @cached_property
    def _outlines(self) -> list[Outline]:
        if isinstance(self._chosen, Stages):
            return [outline for name in self._chosen.names for outline in self.program.outlines[name]]
        return outlines({"": self.steps}, self.planner.statics)[""]

    @cached_property
    def _plain(self) -> Machine:
        return self._machine(traced=False)

    @cached_property
    def _traced(self) -> Machine:
        return self._machine(traced=True)

    def _compiled(self, traced: bool) -> Machine:
        return self._traced if traced else self._plain

    @uncollected()
    def _machine(self, traced: bool) -> Machine:
        return Machine(self._code(traced), self._step_source(), self.planner)

    def _step_source(self) -> Callable[[], Sequence[Step]]:
        """It holds a copy, since a cycle through this set would keep both alive while the collector is paused."""
        return partial(getattr, RuleSet(self.program, self.planner, self._chosen), "steps")

    def _code(self, traced: bool) -> list[Stretch]:
        if self._size < _WORTH_KEEPING:
            return [compile_steps(self.steps, self.planner, traced)]
        keys = [
            f"{one.fingerprint} {list(map(self._kind, one.calls))} {traced} {MAGIC_NUMBER!r}" for one in self._outlines
        ]
        starts = accumulate((outline.size for outline in self._outlines), initial=0)
        spans = dict(zip(keys, pairwise(starts), strict=True))

        def make(key: str) -> tuple[Any, ...]:
            return compile_steps(self.steps[slice(*spans[key])], self.planner, traced).to_data()

        return list(map(Stretch.from_data, remembered("code", keys, make)))

    def _kind(self, name: str) -> object:
        """All that compiled code depends on, of the attachment that it calls."""
        one = self.planner.attachments.get(name)
        return one and (type(one).__name__, one.inputs, one.outputs, one.enumerates, one.plain)


class _Variant(RuleSet):
    def __init__(self, base: RuleSet, stand_ins: Mapping[int, RuleSet], share: float) -> None:
        super().__init__(base.program, base.planner, base._chosen)
        self._base, self._stand_ins, self._share = base, stand_ins, share

    def _machine(self, traced: bool) -> Machine:
        makers = {turn: partial(other._compiled, traced) for turn, other in self._stand_ins.items()}
        return self._base._compiled(traced).replacing(makers, self._share)


def _as_facts(facts: Iterable[Fact]) -> Facts:
    return facts if isinstance(facts, Facts) else Facts(facts)
