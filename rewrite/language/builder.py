"""Builds the syntax tree from the forms of the grammar, while Lark parses."""

import json
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from lark import Token, Transformer, v_args

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.language import syntax, terms
from rewrite.language.syntax import Left, Literal, Statement, Variable
from rewrite.language.terms import Fact

AGGREGATES = ("count", "sum", "max", "min", "list")

source: ContextVar[tuple[str, list[str]]] = ContextVar("source")
"""The name and lines of the file being parsed, since one parser serves every file."""


def place_at(line: int, column: int) -> Place:
    file, lines = source.get()
    return Place(file, line, column, lines[line - 1])


def _place(token: Token) -> Place:
    return place_at(token.line or 1, token.column or 1)


def _text(token: Token) -> str:
    if token.type != "STRING":
        return str(token)
    try:
        return str(json.loads(token, strict=False))
    except ValueError:
        raise RewriteError(r"this text has an unknown escape; write a backslash as \\", _place(token)) from None


def _ground(literal: Literal) -> Fact:
    for part in _open_parts(literal.term):
        raise RewriteError(f"a fact cannot hold {part}; write one atom or number here", part.place)
    return literal.term


def _open_parts(term: Any) -> Iterator[Variable | syntax.Reference]:
    if type(term) is tuple:
        for part in term:
            yield from _open_parts(part) if type(part) is not str else ()
    elif isinstance(term, Variable | syntax.Reference):
        yield term
    elif isinstance(term, syntax.OpenList):
        yield term.tail


def _bindings(term: Fact) -> list[Variable]:
    """The variables that are written with a choice, as in `%Type = alleged | former`."""
    return [one for one in syntax.variables(term) if one.among and one.name != syntax.ANONYMOUS]


def _with_choices(condition: syntax.Pattern | syntax.MacroCall | syntax.Call) -> Left:
    """`+p(%X = a | b)` is `+p(%X), {%X = a | b}`."""

    def plain(term: Any) -> Any:
        return tuple(map(plain, term)) if type(term) is tuple else replace(term, among=()) if term in found else term

    if not (found := _bindings(condition.term)):
        return (condition,)
    guards = (syntax.Guard(one.place, "=", plain(one), replace(one, name=syntax.ANONYMOUS)) for one in found)
    return replace(condition, term=plain(condition.term)), *guards


def _unbinding(*literals: Literal) -> tuple[Literal, ...]:
    for one in (one for literal in literals for one in _bindings(literal.term)):
        raise RewriteError(f"a choice cannot bind %{one.name} here; move it to the left side of a rule", one.place)
    return literals


def _options(values: tuple[Any, ...], place: Place) -> tuple[Any, ...]:
    for variable in syntax.variables(*values):
        raise RewriteError(f"a choice cannot hold {variable}; use (one | other) between patterns", variable.place)
    if syntax.Operation in map(type, values):
        raise RewriteError("a choice cannot hold arithmetic; use (one | other) between guards", place)
    return tuple(dict.fromkeys(values))


def _flat(items: tuple[Any, ...]) -> Left:
    """Conditions in a row, where a group in parentheses is a tuple of them."""
    return tuple(part for item in items for part in (item if type(item) is tuple else (item,)))


def _head(literal: Literal) -> Fact:
    parameters = literal.term[1:]
    plain = all(isinstance(one, Variable) and one.name != syntax.ANONYMOUS and not one.among for one in parameters)
    if not plain or len(set(parameters)) < len(parameters):
        raise literal.error("parameters must be different named variables; write them like name(%One, %Other)")
    return literal.term


@v_args(inline=True)
class Builder(Transformer[Token, Any]):
    """Builds the syntax tree while parsing. Each method is named after its form in the grammar."""

    def rule_file(self, *statements: Statement) -> list[Statement]:
        return list(statements)

    def fact_file(self, *literals: Literal) -> list[Fact]:
        return [_ground(literal) for literal in literals]

    def rule(self, name: Token | None, left: Left, arrow: Token, action: Any) -> syntax.Rule:
        if arrow.type == "OPTIONAL":
            raise RewriteError("the optional arrow ?=> is not supported; write ==> to keep one reading", _place(arrow))
        place, label = (_place(name), _text(name)) if name else (left[0].place, "")
        if arrow.type == "ITERATE":
            return syntax.Rule(place, label, left, str(arrow), inner=action)
        return syntax.Rule(place, label, left, str(arrow), _unbinding(*action))

    def inner(self, left: Left, arrow: Token, action: Any) -> syntax.Rule:
        return self.rule(None, left, arrow, action)

    def nothing(self, zero: Token) -> tuple[()]:
        if zero != "0":
            raise RewriteError("a number is not a fact; write facts here, or 0 to add nothing", _place(zero))
        return ()

    def left(self, *parts: Any) -> Left:
        branches: tuple[Left, ...] = parts[::2]
        if len(branches) == 1:
            return branches[0]
        return (syntax.Disjunction(branches[0][0].place, branches, ordered=parts[1].type == "OTHERWISE"),)

    branches = left

    def conjunction(self, *items: Any) -> Left:
        return _flat(items)

    def consumed(self, literal: Literal) -> Left:
        return _with_choices(syntax.Pattern(literal.place, literal.term, kept=False))

    def kept(self, plus: Token, literal: Literal) -> Left:
        return _with_choices(syntax.Pattern(_place(plus), literal.term, kept=True))

    def negation(self, minus: Token, *body: Any) -> syntax.Negation:
        return syntax.Negation(_place(minus), _flat(body))

    def exception(self, keyword: Token, name: Token, body: Left) -> syntax.Negation:
        return syntax.Negation(_place(keyword), body, str(keyword), str(name))

    def universal(self, keyword: Token, cases: Left, demand: Left) -> syntax.Negation:
        return syntax.Negation(_place(keyword), (*cases, syntax.Negation(demand[0].place, demand)), str(keyword))

    def macro_call(self, at: Token, literal: Literal) -> Left:
        return _with_choices(syntax.MacroCall(_place(at), literal.term))

    def aggregate(self, result: Token, function: Token, keys: tuple[Variable, ...], body: Left) -> syntax.Aggregate:
        if function not in AGGREGATES:
            remedy = did_you_mean(function, AGGREGATES, f"use one of {', '.join(AGGREGATES)}")
            raise RewriteError(f"{function} is not an aggregate; {remedy}", _place(function))
        return syntax.Aggregate(_place(result), self.variable(result), str(function), keys, body)

    def guard(self, brace: Token, left: Any, operator: Token, *right: Any) -> syntax.Guard:
        return syntax.Guard(_place(brace), str(operator), left, self.choice(*right) if right[1:] else right[0])

    def call(self, brace: Token, name: Token, *arguments: Any) -> Left:
        return _with_choices(syntax.Call(_place(brace), self.literal(name, *arguments).term))

    def operation(self, left: Any, operator: Token, right: Any) -> syntax.Operation:
        return syntax.Operation(str(operator), left, right)

    def macro(self, head: Literal, body: Left) -> syntax.Macro:
        return syntax.Macro(head.place, _head(head), body)

    def template(self, head: Literal, *body: syntax.Rule | syntax.TemplateCall) -> syntax.Template:
        return syntax.Template(head.place, _head(head), body)

    def template_call(self, at: Token, literal: Literal) -> syntax.TemplateCall:
        return syntax.TemplateCall(_place(at), _unbinding(literal)[0].term)

    def constant(self, name: Token, value: Any) -> syntax.Constant:
        for variable in syntax.variables(value):
            if variable is not value or variable.name != syntax.ANONYMOUS or not variable.among:
                raise RewriteError("a constant holds no variable; write one term, or one choice", variable.place)
        return syntax.Constant(_place(name), str(name), value)

    def private(self, keyword: Token, definition: syntax.Definition) -> syntax.Definition:
        return replace(definition, private=True)

    def private_predicate(self, keyword: Token, literal: Literal, meaning: Token | None) -> syntax.Declaration:
        return syntax.Declaration(_place(keyword), literal.term, _text(meaning) if meaning else "", private=True)

    def use(self, keyword: Token, *parts: Any) -> syntax.Use:
        return syntax.Use(_place(keyword), parts[:-1], _text(parts[-1]))

    def used(self, *parts: Token | None) -> syntax.Reference:
        tokens = [part for part in parts if part]
        return syntax.Reference("".join(tokens), _place(tokens[0]))

    def static(self, mark: Token, *facts: Literal) -> syntax.Static:
        return syntax.Static(_place(mark), _unbinding(*facts))

    def include(self, keyword: Token, argument: Token) -> syntax.Directive:
        return syntax.Directive(_place(keyword), str(keyword), _text(argument))

    stage = extend = include

    def disable(self, keyword: Token, name: Token, arguments: tuple[Any, ...] | None) -> syntax.Directive:
        target = terms.show_fact(self.literal(name, *arguments).term) if arguments else _text(name)
        return syntax.Directive(_place(keyword), str(keyword), target)

    def declaration(self, keyword: Token, name: Token, arguments: Any, meaning: Token) -> syntax.Declaration:
        return syntax.Declaration(_place(keyword), self.literal(name, *arguments or ()).term, _text(meaning))

    def measure(self, function: Token, name: Token, keys: tuple[Variable, ...] | None, left: Left) -> syntax.Measure:
        if not keys and function != "count":
            raise RewriteError(f"{function} needs a value; write {function} {name}(%Value, %Key)", _place(name))
        return syntax.Measure(_place(function), str(name), str(function), keys or (), left)

    def ratio(self, keyword: Token, name: Token, numerator: Token, denominator: Token) -> syntax.Ratio:
        return syntax.Ratio(_place(keyword), str(name), str(numerator), str(denominator))

    def paraphrase(self, keyword: Token, name: Token | None, left: Token, *rest: Token) -> syntax.Paraphrase:
        one, other, both_ways = _text(left), _text(rest[-1]), len(rest) > 1
        label = str(name or f"{one} {'<=>' if both_ways else '=>'} {other}")
        return syntax.Paraphrase(_place(keyword), label, one, other, both_ways)

    def glossary(self, keyword: Token, path: Token) -> syntax.Glossary:
        return syntax.Glossary(_place(keyword), _text(path))

    def text_example(self, keyword: Token, text: Token, hypothesis: Token | None) -> syntax.Example:
        if hypothesis is None and keyword in syntax.VERDICT_EXAMPLES:
            raise RewriteError(f'{keyword} needs a pair; write {keyword} "Text." => "Hypothesis."', _place(keyword))
        return syntax.Example(_place(keyword), str(keyword), _text(text), hypothesis and _text(hypothesis))

    def fact_example(self, keyword: Token, facts: tuple[Fact, ...], added: tuple[Fact, ...] = ()) -> syntax.Example:
        return syntax.Example(_place(keyword), str(keyword), facts=facts, added=added)

    def text_exception(self, keyword: Token, name: Token, text: Token, hypothesis: Token | None) -> syntax.Example:
        return replace(self.text_example(keyword, text, hypothesis), exception=str(name))

    def fact_exception(self, keyword: Token, name: Token, facts: tuple[Fact, ...]) -> syntax.Example:
        return replace(self.fact_example(keyword, facts), exception=str(name))

    def text_gives(self, keyword: Token, text: Token, added: tuple[Fact, ...]) -> syntax.Example:
        return syntax.Example(_place(keyword), str(keyword), _text(text), added=added)

    def pair_gives(self, keyword: Token, text: Token, hypothesis: Token, added: tuple[Fact, ...]) -> syntax.Example:
        return syntax.Example(_place(keyword), str(keyword), _text(text), _text(hypothesis), added=added)

    def facts(self, *literals: Literal) -> tuple[Fact, ...]:
        return tuple(map(_ground, literals))

    def literal(self, name: Token, *arguments: Any) -> Literal:
        literal = Literal(_place(name), (_text(name), *arguments))
        if tuple in map(type, arguments):
            try:
                terms.highest_node(literal.term)
            except RewriteError as error:
                raise literal.error(error.message) from None
        return literal

    def variables(self, *tokens: Token) -> tuple[Variable, ...]:
        return tuple(map(self.variable, tokens))

    def arguments(self, *arguments: Any) -> tuple[Any, ...]:
        return arguments

    right = arguments

    def choice(self, *parts: Any) -> Variable:
        return Variable(syntax.ANONYMOUS, _place(parts[1]), _options(parts[::2], _place(parts[1])))

    def binding(self, variable: Token, *parts: Any) -> Variable:
        return Variable(variable[1:], _place(variable), _options(parts[::2], _place(variable)))

    def reference(self, token: Token) -> syntax.Reference:
        return syntax.Reference(str(token), _place(token))

    def pair(self, left: Any, right: Any) -> Fact:
        return terms.PAIR, left, right

    def atom(self, token: Token) -> str:
        return _text(token)

    def compound(self, name: Token, *arguments: Any) -> Fact:
        return _text(name), *arguments

    def number(self, token: Token) -> int | float:
        try:
            return terms.read_number(token)
        except RewriteError as error:
            raise RewriteError(error.message, _place(token)) from None

    def variable(self, token: Token) -> Variable:
        return Variable(token[1:], _place(token))

    def closed_list(self, *items: Any) -> Fact:
        return terms.LIST, *items

    def open_list(self, *items: Any) -> Any:
        return syntax.join_list(items[:-2], items[-1], _place(items[-2]))
