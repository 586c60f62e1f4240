"""Compiles the steps of a program to Python.

Each stretch of steps is compiled apart, so that an edit leaves the others as they were. A step becomes a function, and
so does a negation that needs a search. `take_turns` calls the steps that pass a quick test of whether they could match.
"""

from collections.abc import Sequence
from types import CodeType
from typing import Any, NamedTuple, Self

from rewrite.engine.emit_join import Module
from rewrite.engine.emit_rule import emit_step
from rewrite.engine.plan import Planner, highest_in
from rewrite.engine.source import identifier
from rewrite.engine.tables import Uses
from rewrite.language import syntax
from rewrite.language.syntax import Rule, Step
from rewrite.language.terms import Fact


class Stretch(NamedTuple):
    """Some steps, compiled."""

    functions: list[CodeType]
    steps: list[str]
    """The name of each step's function."""
    counts: list[str]
    constants: dict[str, Any]
    calls: dict[str, str]
    """The attachment that each name stands for."""
    highest: int
    """The highest N of any var(N) in the steps."""
    dynamic: Uses
    static: Uses

    def to_data(self) -> tuple[Any, ...]:
        """What `marshal` can write."""
        return self[:-2], tuple(self.dynamic), tuple(self.static)

    @classmethod
    def from_data(cls, data: tuple[Any, ...]) -> Self:
        return cls._make([*data[0], Uses(*data[1]), Uses(*data[2])])


def compile_steps(steps: Sequence[Step], planner: Planner, traced: bool, sources: list[str] | None = None) -> Stretch:
    """The text of each function is added to `sources`."""
    module, functions = Module(planner), list[CodeType]()
    names = [f"{identifier(step.name, turn)}_step" for turn, step in enumerate(steps)]
    turns = ["def take_turns(db, run, first):"]

    def define(source: str) -> None:
        functions.extend(one for one in compile(source, "<rules>", "exec").co_consts if type(one) is CodeType)
        if sources is not None:
            sources.append(source)

    for turn, (step, name) in enumerate(zip(steps, names, strict=True)):
        module.dynamic.turn, known = turn, len(module.searches)
        try:
            source, test = emit_step(module, step, name, traced)
            define("\n".join([source, *list(module.searches.values())[known:]]))
        except (SyntaxError, RecursionError, MemoryError):
            raise step.error("this rule is too large to compile; split it into several") from None
        turns.append(f"    if {test or True}: run.turn = first + {turn}; {name}(db, run)")
    define("\n".join([*turns, "    return\n"]))
    counts, highest = [step.name for step in steps if not isinstance(step, Rule)], highest_in(_terms(steps))
    uses = module.dynamic.uses, module.static.uses
    return Stretch(functions, names, counts, module.constants, module.calls, highest, *uses)


def _terms(steps: Sequence[Step]) -> list[Fact]:
    terms: list[Fact] = []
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
    return terms
