"""Compiles the steps of a program to Python.

Each step becomes a function. One more, `take_turns`, calls those that pass a quick test of whether they could match.
"""

from collections.abc import Sequence
from types import CodeType
from typing import Any, NamedTuple

from rewrite.engine.emit_join import Module
from rewrite.engine.emit_rule import emit_step
from rewrite.engine.plan import Planner
from rewrite.engine.source import Source, identifier
from rewrite.language import syntax
from rewrite.language.syntax import Rule, Step
from rewrite.language.terms import Fact, Signature, highest_node

Layout = tuple[int, dict[Signature, int]]
"""The length of a list of relations and indexes, and where each relation stands in it."""


class Code(NamedTuple):
    """Compiled steps, as plain data that can be kept."""

    parts: list[CodeType]
    constants: dict[str, Any]
    calls: dict[str, str]
    """The attachment that each name stands for."""
    dynamic: Layout
    static: Layout
    changed: set[Signature]
    highest: int
    """The highest N of any var(N) in the rules and the static facts."""


def compile_steps(steps: Sequence[Step], planner: Planner, traced: bool) -> tuple[Code, str]:
    """The code, and its source."""
    module, sources, parts, turns = Module(planner), [], [], []
    for turn, step in enumerate(steps):
        name, module.dynamic.turn = identifier(step.name, turn) + "_step", turn
        try:
            source, test = emit_step(module, step, name, traced)
            parts.append(compile(source, "<rules>", "exec"))
        except (SyntaxError, RecursionError, MemoryError):
            raise step.error("this rule is too large to compile; split it into several") from None
        sources.append(source)
        turns.append(f"if {test}: {name}(db, run)" if test else f"{name}(db, run)")
    rest, expiries = Source(), module.dynamic.expiries()
    with rest.scope():
        rest.open("def take_turns(db, run)")
        for turn, line in enumerate(turns):
            rest.line(line)
            if turn in expiries:
                rest.line(expiries[turn])
        rest.line("return")
    module.dynamic.emit(rest)
    module.static.emit(rest)
    parts.append(compile(str(rest), "<rules>", "exec"))
    dynamic, static = ((tables.size, tables.relations) for tables in (module.dynamic, module.static))
    changed = set[Signature]().union(*module.dynamic.changes.values())
    highest = max(map(highest_node, _nested_constants(steps, planner)), default=0)
    code = Code(parts, module.constants, module.calls, dynamic, static, changed, highest)
    return code, "\n".join([*sources, str(rest)])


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
