"""Expands macros, templates, constants and `otherwise`, and gives each anonymous variable a name of its own.

before:  busy(%X) := +does(%X, %Job).   cat(%A, %%), @busy(%A) ==> tired(%A).
after:   cat(%A, %%'1), +does(%A, %Job'2) ==> tired(%A).
"""

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from itertools import count, product
from math import prod
from pathlib import PurePath
from typing import Any, TypeVar, cast

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.language import syntax
from rewrite.language.names import PUBLIC, Name, Names, called
from rewrite.language.syntax import (
    Condition,
    Definition,
    Left,
    Macro,
    Measure,
    Placed,
    Rule,
    Template,
    TemplateCall,
    Variable,
)
from rewrite.language.terms import LIST, Fact, Signature, measure, show_fact, signature
from rewrite.memory import by_identity

MAX_CALL_DEPTH = 50
MAX_EXPANSION = 500_000
"""Conditions, calls and static facts in a whole program."""
MAX_CONDITIONS = 1_000
"""In one rule."""

_Definition = TypeVar("_Definition", Macro, Template)
_Result = TypeVar("_Result")
_Consulted = dict[tuple[Signature, str], Definition | None]
"""What each name stood for, in the file that it was met in."""


@by_identity
def _expansions(statement: Placed) -> list[tuple[Any, _Consulted, int]]:
    """The last two, as `diff` has two programs. Each comes with what it rests on, and with its number of parts."""
    return []


@dataclass
class _Scope:
    """What the variables of one rule, or of one call, stand for."""

    arguments: Mapping[Variable, Any] = field(default_factory=dict)
    suffix: str = ""
    via: tuple[Place, ...] = ()
    calls: tuple[Macro | Template, ...] = ()


class Expander:
    def __init__(self, definitions: Mapping[Name, Definition] | None = None, names: Names | None = None) -> None:
        self._definitions = {} if definitions is None else definitions
        self._names = names or Names((), ())
        self._ordered = False
        """Whether any `otherwise` is still to be spelt out."""
        self._total = self._rule_start = 0
        self._copies = count(1)
        self._consulted: _Consulted = {}
        self._met: set[int] = set()

    def remembered(self, statement: Placed, expand: Callable[[], _Result]) -> _Result:
        """What `expand` makes of a statement, or made in an earlier load if its names still mean what they did."""
        is_repeated = id(statement) in self._met  # Each turn of a file that is included twice needs steps of its own.
        self._met.add(id(statement))
        kept = [] if is_repeated else _expansions(statement)
        for result, consulted, parts in kept[:]:
            if all(self._definitions.get(self._names.of(*name)) is found for name, found in consulted.items()):
                self._spend(statement, parts)
                return cast(_Result, result)
        self._consulted, self._copies, start = {}, count(1), self._total
        result = expand()
        kept[:] = (result, self._consulted, self._total - start), *kept[:1]
        return result

    def _definition(self, key: Signature, file: str) -> Definition | None:
        found = self._consulted[key, file] = self._definitions.get(self._names.of(key, file))
        return found

    def rule(self, rule: Rule) -> Rule:
        name = rule.name or f"{PurePath(rule.place.file).name}:{rule.place.line}"
        self._rule_start = self._total
        return self._spelt_out(self._rule(rule, name, _Scope()))

    def measure(self, measure: Measure) -> Measure:
        self._rule_start = self._total
        return replace(measure, left=self._in_order(self._left(measure.left, _Scope()), set()))

    def facts(self, literal: syntax.Literal) -> Iterator[Fact]:
        """One fact for each way to settle the choices in a literal."""
        term = self._term(literal.term, _Scope())
        choices = syntax.variables(term)
        for variable in choices:
            if not variable.among:
                raise literal.error(f"{variable} has no value here; write an atom or a number", variable.place)
        self._spend(literal, prod(len(choice.among) for choice in choices))
        return (_settle(term, iter(values)) for values in product(*(choice.among for choice in choices)))

    def call(self, call: TemplateCall, outer: _Scope | None = None) -> Iterator[tuple[Rule, tuple[str, ...]]]:
        """A call's rules, each with the names of the calls that made it."""
        outer = outer or _Scope()
        written = syntax.Literal(call.place, self._term(call.term, outer), via=outer.via)
        for term in self.facts(written):
            template, scope = self._enter(Template, written, term, outer)
            label = show_fact(term)
            for member in template.body:
                if isinstance(member, TemplateCall):
                    yield from ((rule, (label, *calls)) for rule, calls in self.call(member, scope))
                else:
                    self._rule_start = self._total
                    rule = self._rule(member, f"{label}.{member.name}" if member.name else label, scope)
                    yield self._spelt_out(rule), (label,)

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
        place, via = condition.place, condition.via or scope.via
        match condition:
            case syntax.Pattern(_, term, kept):
                return (syntax.Pattern(place, self._term(term, scope), kept, via=via),)
            case syntax.Call(_, term, chosen):
                return (syntax.Call(place, self._term(term, scope), chosen, via=via),)
            case syntax.Guard(_, operator, one, other):
                guard = syntax.Guard(place, operator, self._term(one, scope), self._term(other, scope), via=via)
                written = type(other) is syntax.Reference or type(other) is Variable and other.name == syntax.ANONYMOUS
                return (
                    _membership(guard) if written and type(guard.right) is Variable and guard.right.among else guard,
                )
            case syntax.Negation(_, body, keyword, name):
                return (syntax.Negation(place, self._left(body, scope), keyword, name, via=via),)
            case syntax.Disjunction(_, branches, ordered):
                self._ordered |= ordered
                return (syntax.Disjunction(place, tuple(self._left(one, scope) for one in branches), ordered, via=via),)
            case syntax.Aggregate(_, result, function, keys, body):
                result, keys = self._term(result, scope), self._term(keys, scope)
                return (syntax.Aggregate(place, result, function, keys, self._left(body, scope), via=via),)
            case syntax.MacroCall(_, term):
                term = self._term(term, scope)
                macro, inside = self._enter(Macro, Placed(place, via=via), term, scope)
                inside.suffix = f"{syntax.COPY}{next(self._copies)}"
                return self._left(macro.body, inside)

    def _term(self, term: Any, scope: _Scope) -> Any:
        if type(term) is tuple:
            return tuple([part if type(part) is str else self._term(part, scope) for part in term])
        if type(term) is Variable:
            if term.name == syntax.ANONYMOUS:
                return Variable(f"{term.name}{syntax.COPY}{next(self._copies)}", term.place, self._among(term))
            if term in scope.arguments:
                value = scope.arguments[term]
                return Variable(value.name, term.place, value.among) if type(value) is Variable else value
            return Variable(term.name + scope.suffix, term.place, term.among) if scope.suffix else term
        if type(term) is syntax.Reference:
            return self._term(self._value(term), scope)
        if type(term) is syntax.OpenList:
            return syntax.join_list(self._term(term.items, scope), self._term(term.tail, scope), term.tail.place)
        if type(term) is syntax.Operation:
            return syntax.Operation(term.operator, self._term(term.left, scope), self._term(term.right, scope))
        return term

    def _among(self, choice: Variable) -> tuple[Any, ...]:
        """The values of a choice, with those of the constants in it."""
        values = [one if type(one) is str else self._term(one, _Scope()) for one in choice.among]
        options = tuple(dict.fromkeys(one for value in values for one in getattr(value, "among", [value])))
        for inner in syntax.variables(options):
            raise RewriteError(f"a choice cannot hold {inner} inside a term; write the terms out", inner.place)
        return options

    def _value(self, reference: syntax.Reference) -> Any:
        """A constant may be made of earlier ones, which `constant` has put in already."""
        key = reference.name, 0
        found = self._definition(key, reference.place.file)
        if isinstance(found, syntax.Constant):
            return replace(found.value, place=reference.place) if type(found.value) is Variable else found.value
        if key in self._names.keepers and self._names.of(key, reference.place.file)[0] == PUBLIC:
            raise RewriteError(self._names.out_of_reach(key), reference.place)
        known = (name for _, (name, _) in self._definitions)
        remedy = did_you_mean(reference.name, known, "define it with :=, before any constant that is made of it")
        raise RewriteError(f"there is no constant {reference}; {remedy}", reference.place)

    def constant(self, constant: syntax.Constant) -> syntax.Constant:
        value = self._term(constant.value, _Scope())
        try:
            self._total += measure(("", value))[0] // 30
        except RewriteError as error:
            raise constant.error(error.message) from None
        return replace(constant, value=replace(value, name=syntax.ANONYMOUS) if type(value) is Variable else value)

    def _spelt_out(self, rule: Rule, bound: Set[Variable] = frozenset()) -> Rule:
        if not self._ordered:
            return rule
        known = set(bound)
        left = self._in_order(rule.left, known)
        inner = rule.inner and self._spelt_out(rule.inner, known)
        self._ordered = False
        return replace(rule, left=left, inner=inner)

    def _in_order(self, left: Left, bound: set[Variable]) -> Left:
        """`(one otherwise other)` is `(one | -one, other)`. `bound` gains the variables that the conditions bind."""
        found: list[Condition] = []
        for condition in left:
            match condition:
                case syntax.Negation() | syntax.Aggregate():
                    found.append(replace(condition, body=self._in_order(condition.body, set(bound))))
                    bound.update(syntax.variables(getattr(condition, "result", ())))
                case syntax.Disjunction(place, branches, ordered):
                    ends = [set(bound) for _ in branches]
                    ways = list(map(self._in_order, branches, ends))
                    failures = [self._failure(way, bound) for way in ways[:-1]] if ordered else []
                    ways = [(*failures[:number], *way) for number, way in enumerate(ways)]
                    found.append(syntax.Disjunction(place, tuple(ways), via=condition.via))
                    bound.update(set.intersection(*ends))
                case _:
                    found.append(condition)
                    bound.update(syntax.variables(condition))
        return tuple(found)

    def _failure(self, branch: Left, bound: Set[Variable]) -> syntax.Negation:
        """The negation of a branch, in which only the variables that were bound before it are shared."""
        scope = _Scope({variable: variable for variable in bound}, f"{syntax.COPY}{next(self._copies)}")
        return syntax.Negation(branch[0].place, self._left(branch, scope), "otherwise", via=branch[0].via)

    def _enter(self, form: type[_Definition], call: Placed, term: Fact, outer: _Scope) -> tuple[_Definition, _Scope]:
        name, kind = term[0], form.__name__.lower()
        definition = self._definition(called(term), call.place.file)
        if not isinstance(definition, form):
            raise call.error(self._unknown(kind, term, definition))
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

    def _unknown(self, kind: str, term: Fact, other: Definition | None) -> str:
        name, arity = signature(term)
        if isinstance(other, Template):
            return f"{name} is a template, not a macro; call it as a statement of its own"
        if isinstance(other, Macro):
            return f"{name} is a macro, not a template; call it on the left side of a rule"
        if called(term) in self._names.keepers:
            return self._names.out_of_reach(called(term))
        known = [signature(one.head) for one in self._definitions.values() if not isinstance(one, syntax.Constant)]
        if arities := sorted({str(number) for one, number in known if one == name}):
            return f"the {kind} {name} takes {' or '.join(arities)} arguments, not {arity}; correct the call"
        otherwise = f"define it with {':=' if kind == 'macro' else '::'}"
        return f"there is no {kind} {name}; {did_you_mean(name, (one for one, _ in known), otherwise)}"

    def _spend(self, where: Placed, parts: int = 1) -> None:
        self._total += parts
        if self._total > MAX_EXPANSION:
            raise where.error(f"the program expands to more than {MAX_EXPANSION:,} parts; use fewer calls or choices")


def _membership(guard: syntax.Guard) -> Condition:
    """`{%X = a | b}` is `{member(%X, [a, b])}`, and `{%X != a | b}` its negation."""
    if guard.operator not in ("=", "!=") or type(guard.left) is syntax.Operation:
        raise guard.error("a choice cannot be computed with; write {%Variable = one | other}, or the same with !=")
    call = syntax.Call(guard.place, ("member", guard.left, (LIST, *guard.right.among)), chosen=True, via=guard.via)
    return call if guard.operator == "=" else syntax.Negation(guard.place, (call,), via=guard.via)


def _settle(term: Any, values: Iterator[Any]) -> Any:
    """A term with the next value in the place of each choice."""
    if type(term) is tuple:
        return tuple([_settle(part, values) for part in term])
    return next(values) if type(term) is Variable else term
