"""Compiles the steps of a program to Python, and runs them."""

from collections.abc import Callable, Sequence
from operator import call
from typing import Any

from rewrite.engine.emit_join import Module
from rewrite.engine.emit_rule import emit_step
from rewrite.engine.facts import Facts
from rewrite.engine.plan import Planner
from rewrite.engine.run import HELPERS, Run
from rewrite.engine.source import Source, identifier
from rewrite.engine.trace import Tracer
from rewrite.errors import RewriteError
from rewrite.language import syntax
from rewrite.language.syntax import Rule, Step
from rewrite.language.terms import Fact, Signature, highest_node, show


class Compiled:
    """Steps as Python functions, with the static facts indexed for them."""

    def __init__(self, steps: Sequence[Step], planner: Planner, traced: bool) -> None:
        module, upkeep = Module(planner), Source()
        self._steps: list[tuple[Step, Callable[[list[Any], Run], None]]] = []
        self._statics = planner.statics
        self._counts = dict.fromkeys((step.name for step in steps if not isinstance(step, Rule)), 0)
        self.sources: list[str] = []
        namespace = dict(HELPERS)
        for number, step in enumerate(steps):
            name = identifier(step.name, number) + "_step"
            try:
                self.sources.append(emit_step(module, step, name, traced))
                exec(self.sources[-1], namespace)
            except (SyntaxError, RecursionError, MemoryError):
                raise step.error("this rule is too large to compile; split it into several") from None
            self._steps.append((step, namespace[name]))
        module.dynamic.emit(upkeep)
        module.static.emit(upkeep)
        self.sources.append(str(upkeep))
        exec(self.sources[-1], namespace)
        namespace |= module.constants
        namespace["static"] = static = list(map(call, module.static.kinds))
        for predicate in module.static.relations:
            add = namespace[module.static.function("add", predicate)]
            add(static, Run(Facts(), 0, {}, None), planner.statics[predicate])
        self._kinds, self._relations = module.dynamic.kinds, module.dynamic.relations
        self._add = {key: namespace[module.dynamic.function("add", key)] for key in self._relations}
        self._highest = max(map(highest_node, _nested_constants(steps, planner)), default=0)

    @property
    def predicates(self) -> set[Signature]:
        """The predicates that the steps read or write, less the static ones."""
        return set(self._relations)

    def run(self, given: Facts, tracer: Tracer | None = None) -> tuple[dict[Signature, set[Fact]], dict[str, float]]:
        """The facts and the counts after every step has had its turn."""
        db: list[Any] = list(map(call, self._kinds))
        run = Run(given, self._highest, dict(self._counts), tracer)
        for predicate, facts in given.relations.items():
            if add := self._add.get(predicate):
                add(db, run, facts)
            elif predicate in self._statics:
                name = f"{show(predicate[0])}/{predicate[1]}"
                raise RewriteError(f"the input has facts of {name}, which is static; move them to the rules, after |-")
        try:
            for run.step, function in self._steps:
                function(db, run)
        except RewriteError as error:
            if error.place:
                raise
            raise run.step.error(f"the rule {run.step.name} stopped: {error.message}") from error.__cause__
        except OverflowError:
            raise run.step.error(f"the rule {run.step.name} made a number too large; use smaller ones") from None
        return given.relations | {predicate: db[at] for predicate, at in self._relations.items()}, run.counts


def _nested_constants(steps: Sequence[Step], planner: Planner) -> set[Fact]:
    """The compound arguments in the static facts and in the rules, where a var(N) may stand."""
    terms = [fact for facts in planner.statics.values() for fact in facts]
    for step in steps:
        rule = step if isinstance(step, Rule) else None
        while rule:
            terms += [literal.term for literal in rule.right]
            for condition, _ in syntax.conditions(rule.left):
                if isinstance(condition, syntax.Guard):
                    terms.append((condition.left, condition.right))
                elif isinstance(condition, syntax.Pattern | syntax.Call):
                    terms.append(condition.term)
            rule = rule.inner
    return {argument for term in terms for argument in term if type(argument) is tuple}
