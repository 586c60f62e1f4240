"""Runs compiled steps."""

from collections.abc import Callable, Mapping, Sequence, Set
from copy import copy
from functools import partial
from itertools import accumulate
from traceback import clear_frames
from types import FunctionType
from typing import Any, NamedTuple, Self

from rewrite.engine.compiler import Stretch
from rewrite.engine.database import Database, Layout, add, build, remove
from rewrite.engine.facts import Facts
from rewrite.engine.plan import Planner
from rewrite.engine.run import HELPERS, Budget, Log, OverrunError, Run
from rewrite.engine.trace import Tracer
from rewrite.errors import RewriteError
from rewrite.language.syntax import Step
from rewrite.language.terms import Fact, Signature, show
from rewrite.memory import uncollected


class _Linked(NamedTuple):
    """A stretch, with the turn of its first step and the globals of its functions."""

    take_turns: Callable[[Database, Run, int], None]
    first: int
    steps: list[str]
    namespace: dict[str, Any]


class Machine:
    """Stretches of code, joined to the static facts and the attachments that they read.

    Only an error or a trace asks for the `steps` that they were made from.
    """

    def __init__(self, stretches: Sequence[Stretch], steps: Callable[[], Sequence[Step]], planner: Planner) -> None:
        firsts = list(accumulate((len(stretch.steps) for stretch in stretches), initial=0))
        placed = list(zip(firsts, stretches, strict=False))
        self.layout = Layout((first, stretch.dynamic) for first, stretch in placed)
        static = Database(Layout((first, stretch.static) for first, stretch in placed), planner.statics)
        shared = HELPERS | {"static": static, "add": add, "build": build, "remove": remove}
        self.stretches = [_link(stretch, first, shared, planner) for first, stretch in placed]
        self._steps, self._statics = steps, planner.statics
        self._counts = dict.fromkeys((name for stretch in stretches for name in stretch.counts), 0)
        self._highest = max([planner.highest, *(stretch.highest for stretch in stretches)])
        self._stand_ins: Mapping[int, Callable[[], Machine]] = {}
        self._share = 1.0

    def replacing(self, stand_ins: Mapping[int, Callable[[], "Machine"]], share: float) -> Self:
        """The same code, but some turns go to the steps of other machines. See `RuleSet.replacing`."""
        other = copy(self)
        other._stand_ins, other._share = stand_ins, share
        return other

    @uncollected()
    def run(
        self, given: Facts, budget: Budget | None, tracer: Tracer | None = None, log: Log | None = None
    ) -> tuple[dict[Signature, set[Fact]], dict[str, float]]:
        """The facts and the counts after every step has had its turn."""
        db, run = self._start(given, budget, tracer, log)
        counts = self._go(db, run, self.stretches)
        relations = self._relations(db, given)
        if log:
            log.facts += relations.items()
            log.effects.update(name for name, value in counts.items() if value)
        return relations, counts

    @uncollected()
    def begin(
        self, given: Facts, budget: Budget | None, turn: int
    ) -> tuple[dict[Signature, set[Fact]], Callable[[], dict[str, float]]]:
        """The facts before a stretch's first turn, and a function that takes the other turns and gives the counts."""
        db, run = self._start(given, budget, None, None)
        self._go(db, run, [one for one in self.stretches if one.first < turn])
        rest = [one for one in self.stretches if one.first >= turn]
        return self._relations(db, given), partial(self._go, db, run, rest)

    def _start(
        self, given: Facts, budget: Budget | None, tracer: Tracer | None, log: Log | None
    ) -> tuple[Database, Run]:
        for word, arity in sorted(given.relations.keys() & self._statics.keys()):
            name = f"{show(word)}/{arity}"
            raise RewriteError(f"the input has facts of {name}, which is static; move them to the rules, after |-")
        run = Run(self._steps, given, self._highest, dict(self._counts), tracer, self._share, budget, log)
        return Database(self.layout, given.relations, shared=True), run

    def _relations(self, db: Database, given: Facts) -> dict[Signature, set[Fact]]:
        return db.relations() | {key: facts for key, facts in given.relations.items() if key not in self.layout.names}

    def _go(self, db: Database, run: Run, stretches: Sequence[_Linked]) -> dict[str, float]:
        try:
            self._take_turns(db, run, stretches)
        except RewriteError as error:
            if error.place:
                raise
            named = run.step.error(f"the rule {run.step.name} stopped: {error.message}")
            if not isinstance(error, OverrunError):
                raise named from error.__cause__
            vars(db).clear()  # Whoever keeps the error must not keep a million facts with it.
            clear_frames(error.__traceback__)
            raise OverrunError(*named.args) from None
        except OverflowError:
            raise run.step.error(f"the rule {run.step.name} made a number too large; use smaller ones") from None
        return run.counts

    def _take_turns(self, db: Database, run: Run, stretches: Sequence[_Linked]) -> None:
        stand_ins = self._stand_ins
        for take_turns, first, steps, namespace in stretches:
            if not stand_ins or stand_ins.keys().isdisjoint(range(first, first + len(steps))):
                take_turns(db, run, first)
                continue
            for run.turn, name in enumerate(steps, first):  # noqa: B020
                if run.turn not in stand_ins:
                    namespace[name](db, run)
                elif changes := stand_ins[run.turn]()._changes(relations := db.relations(), run):
                    db.__dict__ = vars(Database(self.layout, relations | changes))

    def _changes(self, before: Mapping[Signature, Set[Fact]], run: Run) -> dict[Signature, Set[Fact]]:
        """The relations that this machine's steps change, when they take the present turn of another's run."""
        db, turn = Database(self.layout, before, shared=True), run.turn
        for index in self.layout.indexes.values():  # Or they would count as past their last use.
            index.last = max(index.last, turn)
        for stretch in self.stretches:
            for name in stretch.steps:
                stretch.namespace[name](db, run)
        after = db.relations()
        return {key: after.get(key, set()) for key in self.layout.changed if after.get(key) != before.get(key)}


def _link(stretch: Stretch, first: int, shared: dict[str, Any], planner: Planner) -> _Linked:
    namespace = shared | stretch.constants
    namespace |= {name: planner.attachments[attachment].call for name, attachment in stretch.calls.items()}
    namespace |= {code.co_name: FunctionType(code, namespace) for code in stretch.functions}
    return _Linked(namespace["take_turns"], first, stretch.steps, namespace)
