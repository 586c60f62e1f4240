"""Finds the matches of a left side in many graphs, with one run of the engine.

Each condition gets a relation of its own, which the index fills with only the facts that have its constants, from only
the graphs that have every condition's. The graph's number is its first argument, which keeps a match within one graph.

before:  lemma(%V, buy), dep(%V, obj, %O)
after:   +c0(%G, %V), +c1(%G, %V, %O), +c2(%G) ==> found(%G, %V, %O).
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, combinations, repeat
from operator import add
from typing import Any

from rewrite.engine import Budget, Facts, OverrunError, RuleSet
from rewrite.engine.plan import branches
from rewrite.engine.run import MAX_CROSSINGS, MAX_FACTS
from rewrite.errors import Place, RewriteError
from rewrite.graphs.graph import Graph
from rewrite.graphs.index import Index, Selection
from rewrite.graphs.vocabulary import map_patterns
from rewrite.language.parser import parse_rules
from rewrite.language.program import load_program
from rewrite.language.syntax import ANONYMOUS, COPY, Guard, Left, Literal, Pattern, Rule, Variable, variables
from rewrite.language.terms import Signature, Term, order, signature

FILE = "<pattern>"
_GRAPH = Variable(f"graph{COPY}", Place(FILE))
_BUDGET = Budget(MAX_FACTS, MAX_CROSSINGS)


def parse_pattern(pattern: str, includes: Iterable[str] = ()) -> Rule:
    """A left side as a rule that adds nothing. The files that it `includes` give it their macros and constants."""
    pattern = pattern.strip().removesuffix(".")
    if not pattern or re.search(r"==>|\*=>|\*\*", re.sub(r'"(?:[^"\\]|\\.)*"', "", pattern)):
        raise RewriteError("a pattern is a rule's left side alone; write conditions such as: dep(%Verb, obj, %Thing)")
    text = f"{pattern}\n==> 0.\n"
    try:
        statements = parse_rules(text, FILE)
    except RewriteError as error:
        lines = pattern.split("\n")
        if not error.place or error.place.line <= len(lines):
            raise
        end = Place(FILE, len(lines), len(lines[-1]) + 1, lines[-1])
        raise RewriteError("the pattern stops short; close its brackets, or finish its last condition", end) from None
    if len(statements) != 1:
        raise RewriteError("a pattern is one left side; put commas between its conditions, and no period")
    includes = includes if re.search("[@$]", pattern) else ()  # The library takes a moment to load.
    program = load_program(FILE, text + "".join(f"include {json.dumps(path)}.\n" for path in includes))
    return next(step for step in program.steps if isinstance(step, Rule) and step.place.file == FILE)


class Match:
    """A value for each named variable of a pattern, in one graph. `match["Verb"]` is that variable's word."""

    __slots__ = ("_names", "_row", "graph")

    def __init__(self, graph: Graph, names: Sequence[str], row: Sequence[Any]) -> None:
        self.graph, self._names, self._row = graph, names, row

    @property
    def terms(self) -> dict[str, Term]:
        """The values as the facts have them. A variable of a branch that was not taken has none."""
        return {name: term for name, term in zip(self._names, self._row[2:], strict=True) if term is not None}

    @property
    def words(self) -> dict[str, str | float]:
        """The values, with its word or concept in the place of each node."""
        return {name: self.graph.spell(term) for name, term in self.terms.items()}

    @property
    def spans(self) -> dict[str, tuple[int, int]]:
        """Where in the graph's `text` the variables' words stand."""
        return {name: self.graph.spans[term] for name, term in self.terms.items() if term in self.graph.spans}

    def __getitem__(self, name: str) -> str | float:
        return self.words[name.removeprefix("%")]

    def __repr__(self) -> str:
        return f"<Match {self.graph.place}: {self.words}>"


class Matcher:
    """A left side, compiled with the static facts and the attachments of some rules."""

    def __init__(self, rule: Rule, host: RuleSet) -> None:
        self._statics: Mapping[Signature, Any] = host.planner.statics
        ways = branches(rule.left)
        bound = [join.bound for join in host.planner.joins(rule.left)]
        named = [
            Variable(one.name, one.place)
            for one in dict.fromkeys(variables(rule.left))
            if not one.name.startswith(ANONYMOUS) and COPY not in one.name and any(one in some for some in bound)
        ]
        self.names = tuple(one.name for one in named)
        self._ways = [_Way(str(number), left, self._statics) for number, left in enumerate(ways)]
        rights = [("found", _GRAPH, *(one if one in some else None for one in named)) for some in bound]
        steps = [
            Rule(rule.place, "pattern", way.left, "==>", (Literal(rule.place, right),))
            for way, right in zip(self._ways, rights, strict=True)
        ]
        self._rules = host.only(steps).check()

    def matches(self, index: Index) -> list[Match]:
        """In the order of the graphs, and within one by the values of the variables, the first written first."""
        graphs = index.graphs
        return [Match(graphs[row[1]], self.names, row) for row in self._rows(index, range(len(graphs)))]

    def _rows(self, index: Index, numbers: range) -> list[Any]:
        facts = Facts()
        facts.relations = dict(chain.from_iterable(way.relations(index, numbers) for way in self._ways))
        try:
            rows = self._rules.apply(facts, budget=_BUDGET).relations.get(("found", len(self.names) + 1), set())
        except OverrunError:
            if len(numbers) > 1:  # The limits are for one graph.
                return self._rows(index, numbers[: len(numbers) // 2]) + self._rows(index, numbers[len(numbers) // 2 :])
            message = "the pattern has too many combinations in this graph; make its conditions share variables"
            raise RewriteError(message, index.graphs[numbers[0]].place) from None
        try:
            return sorted(rows)
        except TypeError:
            return sorted(rows, key=order)


class _Way:
    """One way through a pattern's disjunctions."""

    def __init__(self, name: str, left: Left, statics: Mapping[Signature, Any]) -> None:
        self._name, self._statics = name, statics
        self._selections: dict[Signature, Selection] = {}
        lifted = map_patterns(left, self._lift)
        own = [signature(one.term) for one in lifted if isinstance(one, Pattern)]
        self._needed = [key for key in own if key in self._selections]
        self.left: Left = (*lifted, *self._distinct(left), Pattern(left[0].place, (f"graph {name}", _GRAPH), True))

    def _lift(self, pattern: Pattern) -> Pattern:
        if signature(pattern.term) in self._statics:
            return pattern
        arguments = dict(enumerate(pattern.term[1:], 1))
        kept = {at: replace(one, among=()) if type(one) is Variable else one for at, one in arguments.items()}
        kept = {at: one for at, one in kept.items() if variables(one)}
        allowed = {at: getattr(one, "among", ()) if at in kept else (one,) for at, one in arguments.items()}
        allowed = {at: values for at, values in allowed.items() if values}
        term = f"condition {self._name} {len(self._selections)}", _GRAPH, *kept.values()
        selection = Selection(signature(pattern.term), tuple(allowed), tuple(allowed.values()), tuple(kept))
        self._selections[signature(term)] = selection
        return replace(pattern, term=term, kept=True)

    def _distinct(self, left: Left) -> Iterator[Guard]:
        """As in a rule, two conditions with no plus need two facts."""
        plain = [
            one for one in left if type(one) is Pattern and not one.kept and signature(one.term) not in self._statics
        ]
        for one, other in combinations(plain, 2):
            could_agree = all(a == b or variables(a, b) for a, b in zip(one.term, other.term, strict=False))
            if could_agree and signature(one.term) == signature(other.term):
                yield Guard(other.place, "!=", one.term, other.term)

    def relations(self, index: Index, numbers: range) -> Iterator[tuple[Signature, set[Any]]]:
        among, rows = set(numbers), {}
        for key in sorted(self._needed, key=lambda key: not index.is_quick(self._selections[key])):
            rows[key] = index.rows(self._selections[key], among)
            among = rows[key].keys() & among
            if not among:
                return
        for key, selection in self._selections.items():
            found = rows.get(key) or index.rows(selection, among)
            yield key, set(map(add, repeat(key[:1]), chain.from_iterable(map(found.get, among, repeat(())))))
        yield (f"graph {self._name}", 1), set(zip(repeat(f"graph {self._name}"), among))
