"""Writes each step of a program as a Python function, traced or not.

before:  pets: cat(%X) ==> pet(%X).
after:   def pets_0(db, run):
             <collect the sets made_pet and gone_cat in nested loops; then remove the one, and add the other>
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from rewrite.engine.emit_join import JoinEmitter, Module
from rewrite.engine.plan import Join
from rewrite.engine.source import Source, tuple_of
from rewrite.language import syntax
from rewrite.language.syntax import Measure, Pattern, Ratio, Rule, Step, Variable, conditions, variables
from rewrite.language.terms import Fact, Signature, show_fact, signature

_Sets = dict[Signature, str]
"""The name of a set of facts, for each predicate."""


class _Outer(NamedTuple):
    """What the inner rule of a `**` knows of the rules around it."""

    matched: list[str]
    """The code for the facts that they matched."""
    uncertain: set[Variable]
    """The variables that they name but do not always bind."""


def emit_step(module: Module, step: Step, name: str, traced: bool) -> tuple[str, str]:
    """The source of a function `name(db, run)` that gives a step its turn, and any test of whether it is worth one."""
    source = Source()
    joins = JoinEmitter(module, source, step)
    source.open(f"def {name}(db, run)")
    source.line(f"# {ascii(step.name)} at {ascii(str(step.place))}")
    if isinstance(step, Ratio):
        source.line(f"run.divide({step.name!r}, {step.numerator!r}, {step.denominator!r})")
        return str(source), ""
    test = " and ".join(joins.preconditions(step.left))
    if isinstance(step, Measure):
        source.line(f"run.counts[{step.name!r}] = {joins.aggregate(step, step.function, step.keys, step.left)} or 0")
    else:
        _RuleEmitter(joins, step, traced).emit()
    return str(source), test


class _RuleEmitter:
    def __init__(self, joins: JoinEmitter, rule: Rule, traced: bool, outer: _Outer | None = None) -> None:
        self.joins = joins
        self.source = joins.source
        self.module = joins.module
        self.rule = rule
        self.traced = traced
        self.outer = outer or _Outer([], set())
        self._written = [one for one, _ in conditions(rule.left) if isinstance(one, Pattern)]
        self.plans = self.module.planner.joins(rule.left, joins.bound)
        certain = frozenset.intersection(*(plan.bound for plan in self.plans))
        self.uncertain = self.outer.uncertain | set(variables(rule.left)) - certain
        self.fresh = list(dict.fromkeys(one for one in variables(rule.right) if one not in certain))
        self._check()
        self.made = self._sets("made", [literal.term for literal in rule.right])
        self.gone = self._sets("gone", [term for plan in self.plans for term in self._consumed(plan)])
        self.in_order = bool(traced or self.fresh or rule.inner)

    def emit(self) -> None:
        if self.rule.arrow != "*=>":
            self._turn(list(enumerate(self.plans)))
        else:
            self._repeat()

    def _check(self) -> None:
        for literal in self.rule.right:
            if self.module.is_static(literal.term):
                name = show_fact(literal.term[:1])
                raise literal.error(f"{name} is static, so no rule may add to it; use another name, or |- for the fact")
            for variable in variables(literal):
                if variable.among and variable in self.fresh:
                    raise literal.error("a right side cannot choose; add each fact in full", variable.place)
        for variable in variables(self.rule.right):
            if variable in self.fresh and variable in self.uncertain:
                cause = f"{variable} is bound only inside a negation or an aggregate, or only in some branches"
                raise self.rule.error(f"{cause}; bind it for every match, or rename it for a new node", variable.place)

    def _sets(self, hint: str, terms: list[Fact]) -> _Sets:
        return {key: self.source.name(f"{hint} {key[0]}") for key in dict.fromkeys(map(signature, terms))}

    def _patterns(self, plan: Join) -> list[Pattern]:
        """The patterns of a join, in written order."""
        planned = set(map(id, plan.conditions))
        return [one for one in self._written if id(one) in planned]

    def _consumed(self, plan: Join) -> list[Fact]:
        return [one.term for one in self._patterns(plan) if not one.kept and not self.module.is_static(one.term)]

    def _repeat(self) -> None:
        """After its first turn, a rule that only adds need look only at matches that use a fact from the last one."""
        source, first = self.source, list(enumerate(self.plans))
        read = [(one, depth) for one, depth in conditions(self.rule.left) if isinstance(one, Pattern)]
        revives = any(depth > 1 and signature(one.term) in self.made for one, depth in read)
        changes = [*self.made.values(), *self.gone.values()]
        rounds = source.name("rounds")
        source.line(f"{rounds} = run.rounds()")
        self._turn(first, rounds)
        with self.joins.scope():
            source.open(f"while {' or '.join(changes) or 'False'}")
            if self.gone or self.fresh or revives:
                self._turn(first, rounds)
                return
            news = {key: source.name(f"new {key[0]}") for key in self.made}
            for key, name in news.items():
                source.line(f"{name} = {self.made[key]}")
            later = [
                (number, self.module.planner.join(plan.conditions, self.joins.bound, one))
                for number, plan in enumerate(self.plans)
                for one in plan.conditions
                if isinstance(one, Pattern) and signature(one.term) in news
            ]
            self._turn(later, rounds, news)

    def _turn(self, searches: list[tuple[int, Join]], rounds: str = "", news: _Sets | None = None) -> None:
        """Finds all matches, then removes, then adds. Afterwards the sets hold what really changed."""
        source, joins = self.source, self.joins
        for name in (*self.made.values(), *self.gone.values()):
            source.line(f"{name} = set()")
        matches = source.name("matches")
        named, nested = self._row() if self.in_order else ([], [])
        if self.in_order:
            source.line(f"{matches} = set()")
        numbers = {id(plan): str(number) for number, plan in searches}

        def keep(plan: Join) -> None:
            values = [joins.value(one) if self._holds(plan, one) else "None" for one in (*named, *nested)]
            joins.collect(matches, tuple_of(*values[: len(named)], numbers[id(plan)], *values[len(named) :]))

        ways = [plan for _, plan in searches]
        joins.join(ways, keep if self.in_order else self._fire, every=self.in_order, consuming=True, starts=news)
        if self.in_order:
            source.line(f"{matches} = run.in_order({matches}, {len(named) + 1})")
            self._each_match(matches, named, nested, self._fire)
        if rounds:
            source.line(f"{rounds}({' + '.join(f'len({name})' for name in self.made.values()) or 0})")
        self._commit()
        if self.rule.inner:
            self._each_match(matches, named, nested, self._iterate)

    def _row(self) -> tuple[list[Variable], list[Any]]:
        """What a stored match holds: its variables, and nested arguments such as h:%X, to save building them again."""
        named = [one for one in dict.fromkeys(variables(self.rule.left)) if one not in self.joins.known]
        nested = dict.fromkeys(part for plan in self.plans for one in self._patterns(plan) for part in one.term[1:])
        bound = [one for one in named if any(one in plan.bound for plan in self.plans)]
        return bound, list(filter(self.joins.builds, nested))

    def _holds(self, plan: Join, term: Any) -> bool:
        """Whether a variable, or a nested argument, has a value in the matches of a join."""
        if type(term) is Variable:
            return term in plan.bound
        return any(term in one.term[1:] for one in self._patterns(plan))

    def _each_match(self, matches: str, named: list[Any], nested: list[Any], write: Callable[[Join], None]) -> None:
        names = {term: self.joins.name(term) for term in (*named, *nested)}
        branch = self.source.name("branch")
        with self.joins.scope():
            row = tuple_of(*(names[term] for term in named), branch, *(names[term] for term in nested))
            self.source.open(f"for {row} in {matches}")
            for number, plan in enumerate(self.plans):
                with self.joins.scope():
                    if len(self.plans) > 1:
                        self.source.open(f"if {branch} == {number}")
                    self.joins.known |= {term: name for term, name in names.items() if self._holds(plan, term)}
                    write(plan)

    def _fire(self, plan: Join) -> None:
        source, joins = self.source, self.joins
        written = len(source.lines)
        for variable in self.fresh:
            joins.known[variable] = source.name(str(variable))
            source.line(f"{joins.known[variable]} = run.new_node()")
        for term in self._consumed(plan):
            source.line(f"{self.gone[signature(term)]}.add({joins.fact(term)})")
        for literal in self.rule.right:
            code = joins.fact(literal.term)
            grows = any(map(joins.builds, literal.term[1:]))
            joins.collect(self.made[signature(literal.term)], f"run.checked({code})" if grows else code)
        if self.traced and (self._consumed(plan) or not self.rule.inner):
            shown = [one for one in joins.known if type(one) is Variable and syntax.COPY not in one.name]
            bindings = ", ".join(f"{one.name!r}: {joins.value(one)}" for one in shown)
            removed = tuple_of(*map(joins.fact, self._consumed(plan)))
            added = tuple_of(*(joins.fact(literal.term) for literal in self.rule.right))
            matched = " + ".join([*self.outer.matched, self._matched(plan)])
            source.line(f"run.tracer.fire(run.step, {{{bindings}}}, {matched}, {removed}, {added})")
        if len(source.lines) == written:
            source.line("pass")

    def _matched(self, plan: Join) -> str:
        return tuple_of(*(self.joins.fact(one.term) for one in self._patterns(plan)))

    def _commit(self) -> None:
        tables = self.module.dynamic
        for key, name in self.gone.items():
            kept = f" - {self.made[key]}" if key in self.made else ""
            self.source.line(f"if {name}: {name} = {tables.change('remove', key, name + kept)}")
        for key, name in self.made.items():
            self.source.line(f"if {name}: {name} = {tables.change('add', key, name)}")
        if self.traced:
            self.source.line("run.tracer.end_turn()")

    def _iterate(self, plan: Join) -> None:
        assert self.rule.inner
        for variable in variables(self.rule.inner):
            if variable in self.uncertain and any(variable in other.bound for other in self.plans):
                message = f"{variable} is bound only in some branches; bind it in all of them, or rename it"
                raise self.rule.error(message, variable.place)
        outer = _Outer([*self.outer.matched, self._matched(plan)], self.uncertain)
        _RuleEmitter(self.joins, self.rule.inner, self.traced, outer).emit()
