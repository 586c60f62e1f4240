"""Orders the conditions of a left side into joins, one for each way through its disjunctions.

before:  -old(%B), +subj(%E, %A), +obj(%F, %B), +pred(%E, lift), +subj(%F, %A)
after:   +pred(%E, lift), +subj(%E, %A), +subj(%F, %A), +obj(%F, %B), -old(%B)
"""

from collections.abc import Iterable, Mapping, Set
from functools import cache, cached_property, partial
from itertools import chain, product
from math import inf, prod
from typing import Any, NamedTuple

from rewrite.engine import expressions
from rewrite.engine.attachments import Attachment, Member
from rewrite.errors import RewriteError, did_you_mean
from rewrite.language import syntax
from rewrite.language.meaning import list_entries, list_named
from rewrite.language.syntax import Aggregate, Call, Condition, Guard, Left, Negation, Pattern, Variable, variables
from rewrite.language.terms import LIST, Fact, Signature, Term, highest_node, signature

MAX_BRANCHES = 256

_FEW = 12
"""A list of this size is cheaper to walk than the facts of a sentence."""

# What a condition does to the matches so far, the most welcome first.
_COMPARES, _TESTS, _EXCLUDES, _NARROWS, _SEARCHES, _ASKS, _COMPUTES, _FOLLOWS, _ENUMERATES, _TOTALS, _STARTS = range(11)


Domains = Mapping[Variable, frozenset[Term]]
"""For some variables, all the values that they could take."""


class Join(NamedTuple):
    conditions: Left
    """In running order, with no disjunction among them."""
    bound: frozenset[Variable]
    """The variables that have values at the end."""
    crossings: tuple[Pattern, ...]
    """The patterns that share no variable with what comes before them: each makes a cross product."""
    domains: Domains


class _Entry(NamedTuple):
    """A condition, with the variables that it binds and, for each way it can run, those it needs."""

    condition: Condition
    binds: frozenset[Variable]
    needs: tuple[frozenset[Variable], ...]
    touches: frozenset[Variable]
    """All of those. It is ranked again only when one of them is bound."""
    leads: bool
    """Whether it is the first pattern as written, where authors tend to put the rarest one."""
    feeds: bool
    """Whether it is an aggregate whose result a pattern can take as a key, or a guard can test."""


class Planner:
    def __init__(self, statics: Mapping[Signature, Set[Fact]], attachments: Mapping[str, Attachment]) -> None:
        self.statics = statics
        self.attachments = attachments
        self._listed = cache(partial(list_entries, statics))
        self._columns: dict[tuple[int, Fact], frozenset[Term]] = {}

    @cached_property
    def highest(self) -> int:
        """The highest N of any var(N) in the static facts."""
        return highest_in(chain.from_iterable(self.statics.values()))

    def joins(self, left: Left, bound: Set[Variable] = frozenset()) -> list[Join]:
        """The plan for a left side, given the variables that are bound outside it."""
        return [self.join(branch, bound) for branch in branches(left)]

    def join(self, branch: Left, bound: Set[Variable], first: Condition | None = None) -> Join:
        entries, domains = self._entries(branch, bound), self.domains(branch)
        best = self._greedy(entries, domains, bound, first)
        if best.crossings and first is None:  # An attachment may lead from one pattern to another, but not back.
            others = (self._greedy(entries, domains, bound, start) for start in best.crossings)
            best = min(best, *others, key=lambda join: len(join.crossings))
        return best

    def domains(self, branch: Left) -> Domains:
        """What a choice, a static pattern or a written list leaves open for each variable: the narrowest of them."""
        found: list[tuple[Variable, frozenset[Term]]] = []
        for condition in branch:
            match condition:
                case Pattern(term=term):
                    listed = signature(term) in self.statics
                    for position, argument in enumerate(term):
                        if type(argument) is Variable and (argument.among or listed):
                            found.append((argument, frozenset(argument.among) or self._column(term, position)))
                case Call(term=("member", Variable(among=()) as item, (name, *items))) if name == LIST:
                    if not variables(*items) and isinstance(self.attachments["member"], Member):
                        found.append((item, frozenset(items)))
        return dict(sorted(found, key=lambda domain: -len(domain[1])))

    def _column(self, term: Fact, position: int) -> frozenset[Term]:
        """The values at a position, in the static facts that have a pattern's atoms."""
        atoms = tuple(part if type(part) is str else None for part in term)
        if (position, atoms) not in self._columns:
            facts: Iterable[Fact] = self._listed(*list_named(term))
            for at, atom in enumerate(atoms):
                facts = facts if atom is None or not at else [fact for fact in facts if fact[at] == atom]
            self._columns[position, atoms] = frozenset(fact[position] for fact in facts)
        return self._columns[position, atoms]

    def attachment(self, call: Call) -> Attachment:
        name, arity = signature(call.term)
        if name not in self.attachments:
            remedy = did_you_mean(name, self.attachments, "register it from Python, with attachments=")
            raise call.error(f"there is no attachment {name}; {remedy}")
        attachment = self.attachments[name]
        if arity != (expected := attachment.inputs + attachment.outputs):
            raise call.error(f"the attachment {name} takes {expected} arguments, not {arity}; correct the call")
        if attachment.function in expressions.ATTACHMENTS.values() and type(call.term[2]) is str:
            try:
                expressions.expression(call.term[2])
            except RewriteError as error:
                raise call.error(error.message) from None
        return attachment

    def _entries(self, branch: Left, bound: Set[Variable]) -> list[_Entry]:
        binds = [_set(_binding_part(condition)) for condition in branch]
        visible = frozenset(bound).union(*binds)
        lead = next((one for one in branch if type(one) is Pattern and signature(one.term) not in self.statics), None)
        entries = []
        for condition, own in zip(branch, binds, strict=True):
            needs: tuple[frozenset[Variable], ...] = (own,)
            match condition:
                case Pattern():
                    needs = (frozenset(),)
                case Call():
                    needs = (_set(self.attachment(condition).split(condition.term)[0]),)
                case Guard(operator="=", left=one, right=other):
                    ways = [(one, other), (other, one)]
                    needs = tuple(own if isinstance(to, syntax.Operation) else _set(known) for known, to in ways)
                case Negation():
                    needs = (_set(condition) & visible,)
                case Aggregate():
                    needs = (_set(condition.keys, condition.body) & visible,)
            feeds = isinstance(condition, Aggregate) and any(
                own & theirs for other, theirs in zip(branch, binds, strict=True) if isinstance(other, Pattern | Guard)
            )
            entries.append(_Entry(condition, own, needs, own.union(*needs), condition is lead, feeds))
        return entries

    def _greedy(self, entries: list[_Entry], domains: Domains, outside: Set[Variable], first: Condition | None) -> Join:
        waiting, bound, started = dict(enumerate(entries)), frozenset(outside), bool(outside)
        ordered, crossings = [], []
        ranks: dict[int, tuple[tuple[int, float], int]] = {}
        stale = waiting
        while waiting:
            for index, entry in stale.items():
                if any(map(bound.issuperset, entry.needs)):
                    ranks[index] = self._rank(entry, bound, domains, started), index
            ready = [ranks[index] for index in ranks if first is None or entries[index].condition is first]
            if not ready:
                raise _unbound(waiting.values(), bound)
            rank, index = ranks.pop(min(ready)[1])
            entry, first = waiting.pop(index), None
            new = entry.binds - bound
            stale = {at: one for at, one in waiting.items() if not new.isdisjoint(one.touches)}
            if rank[0] == _STARTS and isinstance(entry.condition, Pattern):
                if not started:
                    started, stale = True, waiting
                elif not all(variable.name.startswith(syntax.ANONYMOUS) for variable in entry.binds):
                    crossings.append(entry.condition)
            ordered.append(entry.condition)
            bound |= new
        return Join(tuple(ordered), bound, tuple(crossings), domains)

    def _rank(self, entry: _Entry, bound: frozenset[Variable], domains: Domains, started: bool) -> tuple[int, float]:
        condition = entry.condition
        short_list = _STARTS, -0.5 if started else 0.5  # Facts come first, since `domains` holds them to the list.
        match condition:
            case Guard():
                return _COMPARES, 0
            case Negation(body=[Pattern(term=term)]) if not any(one.among for one in variables(term)):
                return _EXCLUDES, 0
            case Negation() if _is_deep(condition):
                return _FOLLOWS, inf  # A pattern may yet rule the match out, at far less cost.
            case Negation():
                return _SEARCHES, len(condition.body)
            case Call() if entry.binds <= bound:
                return _ASKS, 0
            case Call() if self.attachment(condition).enumerates:
                return (_ENUMERATES, 0) if entry.needs[0] else short_list
            case Call():
                return _COMPUTES, 0
            case Pattern() if entry.binds <= bound:
                return _TESTS, 0
            case Pattern(term=term):
                key, part = list_named(term)
                facts = self._listed(key, part) if key in self.statics else None
                arguments = term[2:] if facts is not None and part else term[1:]  # A part counts as a list of its own.
                fixed = sum(_fixedness(argument, domains) for argument in arguments if argument not in bound)
                if shared := entry.binds & bound:
                    return _NARROWS if fixed else _FOLLOWS, -len(shared) - fixed
                if facts is None:
                    return _STARTS, -fixed - 0.95 * entry.leads
                return short_list if len(facts) <= _FEW else (_STARTS, 1)
        return (_FOLLOWS, -inf) if entry.feeds else (_TOTALS, 0)


def branches(left: Left) -> list[Left]:
    """A left side with its disjunctions multiplied out."""
    options = [
        [flat for branch in one.branches for flat in branches(branch)]
        if isinstance(one, syntax.Disjunction)
        else [(one,)]
        for one in left
    ]
    if prod(map(len, options)) > MAX_BRANCHES:
        remedy = "derive a fact for one of them in an earlier rule, or use a choice such as p(a | b)"
        raise left[0].error(f"these disjunctions multiply to more than {MAX_BRANCHES} branches; {remedy}")
    return [sum(parts, ()) for parts in product(*options)]


def highest_in(terms: Iterable[Fact]) -> int:
    """The highest N of any var(N) in the arguments of some terms."""
    return max((highest_node(part) for part in set(chain.from_iterable(terms)) if type(part) is tuple), default=0)


def _fixedness(argument: Any, domains: Domains) -> float:
    """How far an argument that is not bound narrows a pattern: a constant does most."""
    if type(argument) is Variable and argument in domains:
        return 0.9 if 0 < len(argument.among) <= _FEW else 0.7
    return 0 if type(argument) is Variable or type(argument) is not str and variables(argument) else 1


def _is_deep(negation: Negation) -> bool:
    """Whether it holds another search, to be made for each match of its own."""
    return any(isinstance(one, Negation) and len(one.body) > 1 for one, _ in syntax.conditions(negation.body))


def _binding_part(condition: Condition) -> Any:
    if isinstance(condition, Aggregate):
        return condition.result
    return () if isinstance(condition, Negation) else condition


def _set(*parts: Any) -> frozenset[Variable]:
    return frozenset(variables(*parts))


def _unbound(waiting: Iterable[_Entry], bound: frozenset[Variable]) -> RewriteError:
    entry = min(waiting, key=lambda entry: isinstance(entry.condition, Negation))
    missing = min((needed - bound for needed in entry.needs), key=len)
    variable = next(one for one in variables(entry.condition) if one in missing)
    remedy = did_you_mean(str(variable), map(str, bound), "bind it with a pattern")
    return entry.condition.error(f"{variable} needs a value here but nothing binds it; {remedy}", variable.place)
