"""Expands macros and templates, and gives each anonymous variable a name of its own.

before:  busy(%X) := +does(%X, %Job).   cat(%A, %%), @busy(%A) ==> tired(%A).
after:   cat(%A, %%'1), +does(%A, %Job'2) ==> tired(%A).
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count, product
from math import prod
from pathlib import PurePath
from typing import Any, TypeVar

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.language import syntax
from rewrite.language.syntax import Condition, Left, Macro, Measure, Placed, Rule, Template, TemplateCall, Variable
from rewrite.language.terms import Fact, Signature, measure, show_fact, signature

MAX_CALL_DEPTH = 50
MAX_EXPANSION = 500_000
"""Conditions, calls and static facts in a whole program."""
MAX_CONDITIONS = 1_000
"""In one rule."""

_Definition = TypeVar("_Definition", Macro, Template)


@dataclass
class _Scope:
    """What the variables of one rule, or of one call, stand for."""

    arguments: Mapping[Variable, Any] = field(default_factory=dict)
    suffix: str = ""
    via: tuple[Place, ...] = ()
    calls: tuple[Macro | Template, ...] = ()


class Expander:
    def __init__(self, macros: Mapping[Signature, Macro], templates: Mapping[Signature, Template]) -> None:
        self._macros = macros
        self._templates = templates
        self._total = self._rule_start = 0
        self._copies = count(1)

    def rule(self, rule: Rule) -> Rule:
        name = rule.name or f"{PurePath(rule.place.file).name}:{rule.place.line}"
        self._rule_start = self._total
        return self._rule(rule, name, _Scope())

    def measure(self, measure: Measure) -> Measure:
        self._rule_start = self._total
        return replace(measure, left=self._left(measure.left, _Scope()))

    def facts(self, literal: syntax.Literal) -> Iterator[Fact]:
        """One fact for each way to settle the choices in a literal."""
        choices = syntax.variables(literal.term)
        for variable in choices:
            if not variable.among:
                raise literal.error(f"{variable} has no value here; write an atom or a number", variable.place)
        self._spend(literal, prod(len(choice.among) for choice in choices))
        return (_settle(literal.term, iter(values)) for values in product(*(choice.among for choice in choices)))

    def call(self, call: TemplateCall, outer: _Scope | None = None) -> Iterator[tuple[Rule, tuple[str, ...]]]:
        """A call's rules, each with the names of the calls that made it."""
        outer = outer or _Scope()
        written = syntax.Literal(call.place, self._term(call.term, outer), via=outer.via)
        for term in self.facts(written):
            template, scope = self._enter(self._templates, "template", written, term, outer)
            called = show_fact(term)
            for member in template.body:
                if isinstance(member, TemplateCall):
                    yield from ((rule, (called, *calls)) for rule, calls in self.call(member, scope))
                else:
                    self._rule_start = self._total
                    yield self._rule(member, f"{called}.{member.name}" if member.name else called, scope), (called,)

    def _rule(self, rule: Rule, name: str, scope: _Scope) -> Rule:
        left = self._left(rule.left, scope)
        right = tuple(syntax.Literal(one.place, self._term(one.term, scope), via=scope.via) for one in rule.right)
        inner = rule.inner and self._rule(rule.inner, name, scope)
        return Rule(rule.place, name, left, rule.arrow, right, inner, via=scope.via)

    def _left(self, left: Left, scope: _Scope) -> Left:
        return tuple(expanded for condition in left for expanded in self._condition(condition, scope))

    def _condition(self, condition: Condition, scope: _Scope) -> Left:
        self._spend(condition)
        if self._total - self._rule_start > MAX_CONDITIONS:
            message = f"a rule expands to more than {MAX_CONDITIONS:,} conditions; split it"
            raise RewriteError(message, condition.place, scope.via)
        place, via = condition.place, scope.via
        match condition:
            case syntax.Pattern(_, term, kept):
                return (syntax.Pattern(place, self._term(term, scope), kept, via=via),)
            case syntax.Call(_, term):
                return (syntax.Call(place, self._term(term, scope), via=via),)
            case syntax.Guard(_, operator, one, other):
                return (syntax.Guard(place, operator, self._term(one, scope), self._term(other, scope), via=via),)
            case syntax.Negation(_, body):
                return (syntax.Negation(place, self._left(body, scope), via=via),)
            case syntax.Disjunction(_, branches):
                return (syntax.Disjunction(place, tuple(self._left(branch, scope) for branch in branches), via=via),)
            case syntax.Aggregate(_, result, function, keys, body):
                result, keys = self._term(result, scope), self._term(keys, scope)
                return (syntax.Aggregate(place, result, function, keys, self._left(body, scope), via=via),)
            case syntax.MacroCall(_, term):
                term = self._term(term, scope)
                macro, inside = self._enter(self._macros, "macro", Placed(place, via=via), term, scope)
                inside.suffix = f"{syntax.COPY}{next(self._copies)}"
                return self._left(macro.body, inside)

    def _term(self, term: Any, scope: _Scope) -> Any:
        if type(term) is tuple:
            return tuple([part if type(part) is str else self._term(part, scope) for part in term])
        if type(term) is Variable:
            if term.name == syntax.ANONYMOUS:
                return Variable(f"{term.name}{syntax.COPY}{next(self._copies)}", term.place, term.among)
            if term in scope.arguments:
                value = scope.arguments[term]
                return Variable(value.name, term.place, value.among) if type(value) is Variable else value
            return Variable(term.name + scope.suffix, term.place) if scope.suffix else term
        if type(term) is syntax.OpenList:
            return syntax.join_list(self._term(term.items, scope), self._term(term.tail, scope), term.tail.place)
        if type(term) is syntax.Operation:
            return syntax.Operation(term.operator, self._term(term.left, scope), self._term(term.right, scope))
        return term

    def _enter(
        self, definitions: Mapping[Signature, _Definition], kind: str, call: Placed, term: Fact, outer: _Scope
    ) -> tuple[_Definition, _Scope]:
        name, arity = signature(term)
        definition = definitions.get((name, arity))
        if definition is None:
            raise call.error(self._unknown(kind, name, arity, definitions))
        if any(definition is open_call for open_call in outer.calls):
            raise call.error(f"the {kind} {name} calls itself; break the circle, or use a *=> rule")
        if len(outer.calls) >= MAX_CALL_DEPTH:
            raise call.error(f"calls are nested more than {MAX_CALL_DEPTH} deep; flatten them")
        try:
            self._total += measure(term)[0] // 30
        except RewriteError as error:
            raise call.error(error.message) from None
        arguments = dict(zip(definition.head[1:], term[1:], strict=True))
        return definition, _Scope(arguments, "", (call.place, *outer.via), (*outer.calls, definition))

    def _unknown(self, kind: str, name: str, arity: int, definitions: Iterable[Signature]) -> str:
        if arities := [str(other) for known, other in definitions if known == name]:
            return f"the {kind} {name} takes {' or '.join(arities)} arguments, not {arity}; correct the call"
        if (name, arity) in self._templates:
            return f"{name} is a template, not a macro; call it as a statement of its own"
        if (name, arity) in self._macros:
            return f"{name} is a macro, not a template; call it on the left side of a rule"
        otherwise = f"define it with {':=' if kind == 'macro' else '::'}"
        return f"there is no {kind} {name}; {did_you_mean(name, (known for known, _ in definitions), otherwise)}"

    def _spend(self, where: Placed, parts: int = 1) -> None:
        self._total += parts
        if self._total > MAX_EXPANSION:
            raise where.error(f"the program expands to more than {MAX_EXPANSION:,} parts; use fewer calls or choices")


def _settle(term: Any, values: Iterator[Any]) -> Any:
    """A term with the next value in the place of each choice."""
    if type(term) is tuple:
        return tuple([_settle(part, values) for part in term])
    return next(values) if type(term) is Variable else term
