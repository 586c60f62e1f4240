"""Writes a planned join as nested loops over indexes.

before:  +dep(%Verb, agent, %By), -time(%By)
after:   for _, Verb_1, _, By_2 in (db.dep_index_3e or build(db, 'dep_index_3e')).get('agent', ()):
             if not ('time', By_2) in db.time_1:

The branches of a disjunction share their loops for as long as their plans agree.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rewrite.engine.plan import Join, Planner
from rewrite.engine.run import LONG_LOOP
from rewrite.engine.source import Source, has_shape, key_of, name_for, tuple_of
from rewrite.engine.tables import Shape, Slot, Tables
from rewrite.errors import did_you_mean
from rewrite.language import syntax
from rewrite.language.syntax import Aggregate, Call, Guard, Negation, OpenList, Operation, Pattern, Variable, variables
from rewrite.language.terms import LIST, Fact, Signature, is_pair, signature

_FOUND = "return True"
_MAX_LOOPS = 12
"""Python nests at most 20 loops in a function, so a longer join goes on in an inner function."""


@dataclass
class Module:
    """What the functions of one stretch share."""

    planner: Planner
    dynamic: Tables = field(default_factory=lambda: Tables("db"))
    static: Tables = field(default_factory=lambda: Tables("static"))
    constants: dict[str, Any] = field(default_factory=dict)
    calls: dict[str, str] = field(default_factory=dict)
    """The attachment that each name stands for."""
    searches: dict[str, str] = field(default_factory=dict)
    """The source of each negation's function, by its name. Negations that read alike share one."""

    def constant(self, value: Fact | frozenset[Any]) -> str:
        """The name of a compound, or of a set: a plain one, which dictionary keys meet from the smaller side."""
        if (name := name_for("TERM" if type(value) is tuple else "SET", value)) not in self.constants:
            self.constants[name] = value if type(value) is tuple else set(value)
        return name

    def call(self, attachment: str) -> str:
        """The name of an attachment's function."""
        self.calls[name := name_for(f"call {attachment}", attachment)] = attachment
        return name

    def is_static(self, term: Fact) -> bool:
        return signature(term) in self.planner.statics

    def tables(self, term: Fact) -> Tables:
        return self.static if self.is_static(term) else self.dynamic


class JoinEmitter:
    """Writes the joins of one rule, and knows the code for every term that is bound so far."""

    def __init__(self, module: Module, source: Source, part: syntax.Step | Negation) -> None:
        self.module = module
        self.source = source
        self.known: dict[Any, str] = {}
        self._uses = Counter(variables(part))
        self._searching = isinstance(part, Negation)
        self._pays = False
        """Whether a loop that counts as steps has been written."""
        self._searches: dict[tuple[Any, ...], tuple[str, list[Any], bool]] = {}

    @property
    def bound(self) -> set[Variable]:
        return {term for term in self.known if type(term) is Variable}

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Closes the blocks, and forgets the variables, of whatever is written inside."""
        known = dict(self.known)
        with self.source.scope():
            yield
        self.known = known

    def join(
        self,
        ways: Sequence[Join],
        then: Callable[[Join], None],
        *,
        every: bool = False,
        consuming: bool = False,
        starts: Mapping[Signature, str] | None = None,
    ) -> None:
        """Writes the blocks inside which each way holds, and has `then` write what is done there.

        With `every`, matches that differ only in unused variables are all visited. `starts` names the sets of facts for
        the first pattern to walk, in the place of its whole relation.
        """

        def consumes(one: syntax.Condition) -> bool:
            return consuming and isinstance(one, Pattern) and not one.kept and not self.module.is_static(one.term)

        def write(alike: Sequence[Join], at: int) -> None:
            way, condition = alike[0], alike[0].conditions[at]
            match condition:
                case Pattern(term=term) if consumes(condition):
                    self._pattern(term, alike, every=True)
                    for other in filter(consumes, way.conditions[:at]):
                        if isinstance(other, Pattern) and signature(other.term) == signature(term):
                            self.source.open(f"if {self.fact(other.term)} != {self.fact(term)}")
                case Pattern(term=term) if starts and not at:
                    self._walk(starts[signature(term)], term, (term[0], *[Slot.ANY] * (len(term) - 1)))
                case Pattern(term=term):
                    self._pattern(term, alike, every)
                case _:
                    self._condition(condition)
            if any(condition is crossing for crossing in way.crossings):
                self.source.line("run.cross()")

        def go_on(alike: Sequence[Join], at: int) -> None:
            forks: dict[int, list[Join]] = {}
            for way in alike:
                if at < len(way.conditions):
                    forks.setdefault(id(way.conditions[at]), []).append(way)
                else:
                    with self.scope():
                        then(way)
            for fork in forks.values():
                with self.scope():
                    if self.source.loops >= _MAX_LOOPS:
                        name = self.source.name("further")
                        self.source.open(f"def {name}()", f"if {name}(): {_FOUND}" if self._searching else f"{name}()")
                    write(fork, at)
                    go_on(fork, at + 1)

        go_on(ways, 0)

    def _condition(self, condition: syntax.Condition) -> None:
        match condition:
            case Guard():
                self._guard(condition)
            case Call():
                self._call(condition)
            case Negation():
                self._negation(condition)
            case Aggregate():
                result = self.aggregate(condition, condition.function, condition.keys, condition.body)
                self.source.open(f"if {result} is not None")
                self._match(condition.result, result)

    def aggregate(self, where: syntax.Placed, function: str, keys: Fact, body: syntax.Left) -> str:
        """Writes the code that computes an aggregate, and returns the name of its result."""
        rows, row = self.source.name(function), key_of if function == "count" else tuple_of
        self.source.line(f"{rows} = set()")
        ways = self.module.planner.joins(body, self.bound)
        for join in ways:
            for key in variables(keys):
                if key not in join.bound:
                    remedy = did_you_mean(str(key), map(str, join.bound), "bind it with a pattern, in every branch")
                    raise where.error(f"{key} is measured but nothing binds it; {remedy}", key.place)
        self.join(ways, lambda _: self.collect(rows, row(*map(self.value, keys))))
        self.source.line(f"{rows} = {'len' if function == 'count' else function + '_of'}({rows})")
        return rows

    def collect(self, into: str, code: str) -> None:
        """Adds to a set, which nested loops must not be left to grow without end."""
        self.source.line(f"{into}.add({code})")
        if self.source.loops > 1:
            self.source.line(f"if len({into}) > run.limit: run.overflow()")

    def fact(self, term: Fact) -> str:
        return tuple_of(repr(term[0]), *map(self.value, term[1:]))

    def value(self, term: Any) -> str:
        """The code for a term whose variables are all bound."""
        if term in self.known:
            return self.known[term]
        if type(term) is OpenList:
            return f"prepend({tuple_of(*map(self.value, term.items))}, {self.value(term.tail)})"
        if type(term) is tuple:
            return self.fact(term) if variables(term) else self.module.constant(term)
        return repr(term)

    def builds(self, term: Any) -> bool:
        """Whether a term is put together here, rather than being a constant or a part of a matched fact."""
        return type(term) in (tuple, OpenList) and term not in self.known and bool(variables(term))

    def preconditions(self, left: syntax.Left, around: syntax.Left = (), passed: Sequence[str] = ()) -> list[str]:
        """Quick tests, of which one fails if a pattern has no fact to match. Those that need no index come first."""
        plain = (*around, *(one for one in left if not isinstance(one, syntax.Disjunction)))
        tables, domains = self.module.dynamic, self.module.planner.domains(plain)
        terms = [one.term for one in plain if isinstance(one, Pattern) and not self.module.is_static(one.term)]
        tests = [tables.relation(signature(term)) for term in terms]
        for term in terms:
            if any(map(self._is_bound, term[1:])):
                shape, key = self._lookup(term)
                keyed = variables(term)
                tests.append(f"{key} in {tables.index(shape, keys_only=True)}" if keyed else str(self._test(term)))
        for term in terms:
            for variable in [one for one in term[1:] if type(one) is Variable and one in domains][:1]:
                values = tables.index(_column(term, variable), keys_only=True)
                tests.append(f"not {self.module.constant(domains[variable])}.isdisjoint{values}")
        tests = [test for test in dict.fromkeys(tests) if test not in passed]
        for one in left:
            if isinstance(one, syntax.Disjunction):
                own = [" and ".join(self.preconditions(way, plain, [*passed, *tests])) for way in one.branches]
                tests += [f"({' or '.join(dict.fromkeys(own))})"] * all(own)
        return tests

    def _is_bound(self, term: Any) -> bool:
        if type(term) is str or term in self.known:
            return True
        return type(term) is not Variable and all(variable in self.known for variable in variables(term))

    def _pattern(self, term: Fact, ways: Sequence[Join], every: bool) -> None:
        if not any(variable in self.known for variable in variables(term)) and not self.module.is_static(term):
            listed = (one for one in term[1:] if type(one) is Variable and all(one in way.domains for way in ways))
            for variable in list(listed)[:1]:
                domain = frozenset().union(*{way.domains[variable] for way in ways})
                values = f"{self.module.dynamic.index(_column(term, variable))}.keys() & {self.module.constant(domain)}"
                self.source.open(f"for {(name := self.name(variable))} in {values}")
                self.known[variable] = name
        if test := self._test(term, every):
            self.source.open(f"if {test}")
            return
        shape, key = self._lookup(term)
        if all(part is Slot.ANY for part in shape[1:]):
            self._walk(self.module.tables(term).relation(signature(term)), term, shape)
        else:
            self._walk(f"{self.module.tables(term).index(shape)}.get({key}, ())", term, shape)

    def _test(self, term: Fact, every: bool = False) -> str | None:
        """The one look-up that settles a pattern, if it binds nothing that is used."""
        tables, free = self.module.tables(term), [one for one in variables(term) if one not in self.known]
        if not free and (tables is self.module.dynamic or len(term) == 1):
            return f"{self.fact(term)} in {tables.relation(signature(term))}"
        if free and (every or any(self._uses[one] > 1 or one.among for one in free) or _has_open_list(term)):
            return None
        shape, key = self._lookup(term)
        if all(part is Slot.ANY for part in shape[1:]):
            return tables.relation(signature(term))
        return f"{key} in {tables.index(shape)}"

    def _lookup(self, term: Fact) -> tuple[Shape, str]:
        """The shape of the index that serves a pattern, and the code for its key."""
        key: list[str] = []

        def shape(part: Any) -> Any:
            if self._is_bound(part):
                key.append(self.value(part))
                return Slot.KEY
            if is_pair(part) and type(part[1]) is str:  # The side of a node is worth an index of its own.
                return part[0], part[1], shape(part[2])
            return (part[0], *map(shape, part[1:])) if type(part) is tuple else Slot.ANY

        return (term[0], *map(shape, term[1:])), key_of(*key)

    def _walk(self, facts: str, term: Fact, shape: Shape) -> None:
        parts = list(zip(term[1:], shape[1:], strict=True))
        names = ["_" if slot is Slot.KEY else self.name(part) for part, slot in parts]
        if (self.source.loops or self._searching) and not self.module.is_static(term):
            self._pays = True
            pay = "run.search" if self._searching else "run.walk"
            facts = f"facts if len(facts := {facts}) < {LONG_LOOP} else {pay}(facts)"
        self.source.open(f"for {', '.join(['_', *names])} in {facts}")
        for (part, slot), name in zip(parts, names, strict=True):
            self._match(part, name, slot)

    def name(self, term: Any) -> str:
        return self.source.name(" ".join(map(str, variables(term)[:2])))

    def _match(self, term: Any, code: str, shape: Any = Slot.ANY) -> None:
        """Matches a term with a value, skipping the tests that the index of that shape has made."""
        if shape is not Slot.ANY and type(shape) is not tuple:
            return
        if shape is Slot.ANY and self._is_bound(term):
            self.source.open(f"if {code} == {self.value(term)}")
            return
        if type(term) is Variable:
            if term.among:
                self.source.open(f"if {code} in {self.module.constant(frozenset(term.among))}")
        elif type(term) is OpenList:
            self.source.open(f"if {has_shape(code, LIST, len(term.items) + 1, exact=False)}")
            for position, item in enumerate(term.items, 1):
                self._match(item, f"{code}[{position}]")
            self._match(term.tail, self._assign(term.tail, f"({LIST!r}, *{code}[{len(term.items) + 1}:])"))
        else:
            if shape is Slot.ANY:
                self.source.open(f"if {has_shape(code, term[0], len(term))}")
            for position, part in enumerate(term[1:], 1):
                self._match(part, f"{code}[{position}]", Slot.ANY if shape is Slot.ANY else shape[position])
        self.known[term] = code

    def _assign(self, term: Any, code: str) -> str:
        self.source.line(f"{(name := self.name(term))} = {code}")
        return name

    def _guard(self, guard: Guard) -> None:
        one, other = guard.left, guard.right
        if guard.operator == "=":
            if not self._is_bound(other):
                one, other = other, one
            if type(one) is not Operation:
                code = self._computed(other)
                self._match(one, self._assign(one, f"run.checked({code})" if self.builds(other) else code))
                return
        ordering = guard.operator not in ("=", "!=")
        left, right = (self._number(side) if ordering else self._computed(side) for side in (one, other))
        self.source.open(f"if {left} {'==' if guard.operator == '=' else guard.operator} {right}")

    def _computed(self, term: Any) -> str:
        if type(term) is not Operation:
            return self.value(term)
        left, right = self._number(term.left), self._number(term.right)
        if term.operator == "/":
            self.source.open(f"if {right} != 0")
        return self._assign((), f"rounded({left} {term.operator} {right})")

    def _number(self, term: Any) -> str:
        code = self._computed(term)
        if type(term) not in (Operation, int, float):
            self.source.open(f"if type({code}) in NUMBERS")
        return code

    def _asked(self, call: Call) -> tuple[str, Fact]:
        """The code for an attachment's results, and the terms to match them with."""
        attachment = self.module.planner.attachment(call)
        inputs, outputs = attachment.split(call.term)
        if attachment.name == "member" and not variables(inputs):
            return self.module.constant(frozenset(attachment.call(*inputs))), outputs
        return f"{self.module.call(attachment.name)}({', '.join(map(self.value, inputs))})", outputs

    def _call(self, call: Call) -> None:
        results, outputs = self._asked(call)
        if self._is_bound(outputs):
            self.source.open(f"if {key_of(*map(self.value, outputs))} in {results}" if outputs else f"if {results}")
            return
        names = [self.name(output) for output in outputs]
        self.source.open(f"for {', '.join(names)} in {results}")
        for output, name in zip(outputs, names, strict=True):
            if not (self.module.planner.attachment(call).plain or _are_atoms(self.module.constants.get(results))):
                self.source.line(f"run.checked({name})")
            self._match(output, name)

    def _negation(self, negation: Negation) -> None:
        only = negation.body[0]
        if len(negation.body) == 1 and isinstance(only, Pattern) and (test := self._test(only.term)):
            self.source.open(f"if not {test}")
            return
        inside = set(variables(negation))
        given = [term for term in self.known if inside.issuperset(variables(term))]
        if (key := (id(negation), frozenset(given))) not in self._searches:
            self._searches[key] = self._search(negation, given)
        name, needed, pays = self._searches[key]
        self.source.open(f"if not {name}({', '.join(['db', 'run', *(self.known[term] for term in needed)])})")
        self._pays |= pays
        if pays and not self._searching:
            self.source.line("if run.fuel < 0: run.exhausted()")

    def _search(self, negation: Negation, given: list[Any]) -> tuple[str, list[Any], bool]:
        """Writes a function that says if a negation's body has a match. Gives its name, its terms, and if it pays."""
        inner = JoinEmitter(self.module, Source(), negation)
        names = {term: inner.name(term) for term in given}
        inner.known = dict(names)
        inner.source.open("def search()")
        inner.join(self.module.planner.joins(negation.body, inner.bound), lambda _: inner.source.line(_FOUND))
        body = inner.source.lines[1:]
        if inner._pays:  # What a search finds is free, since how soon it does is chance.
            refund = partial(re.sub, f"{_FOUND}$", f"run.fuel = fuel; {_FOUND}")
            body = ["    fuel = run.fuel", *map(refund, body)]
        words = set(re.findall(r"\w+", text := "\n".join(body)))
        needed = [term for term, name in names.items() if name in words]
        text = f"({', '.join(['db', 'run', *(names[term] for term in needed)])}):\n{text}\n"
        name = name_for(negation.name or "found", text)
        self.module.searches.setdefault(name, f"def {name}{text}")
        return name, needed, inner._pays


def _column(term: Fact, variable: Variable) -> Shape:
    """The shape whose keys are the values that facts have in the place of one of a pattern's arguments."""
    shape = [_side(argument) for argument in term]
    shape[0], shape[term.index(variable)] = term[0], Slot.KEY
    return tuple(shape)


def _side(argument: Any) -> Any:
    """The shape of an argument, with only its side fixed."""
    return (*argument[:2], Slot.ANY) if is_pair(argument) and type(argument[1]) is str else Slot.ANY


def _are_atoms(results: set[Any] | None) -> bool:
    return results is not None and tuple not in map(type, results)


def _has_open_list(term: Any) -> bool:
    return type(term) is OpenList or type(term) is tuple and any(map(_has_open_list, term))
