"""Finds how far a left side gets, by having the engine run its conditions one at a time.

A condition that no partial match survives is set aside and the rest go on, so what remains is a near miss.
"""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any

from rewrite.engine import Facts, RuleSet
from rewrite.engine.plan import Planner
from rewrite.errors import RewriteError
from rewrite.language import syntax
from rewrite.language.syntax import Aggregate, Condition, Guard, Left, Negation, Pattern, Variable, variables
from rewrite.language.terms import LIST, Term, signature

MOST_MATCHES = 50_000
MOST_NEAR_MISSES = 200

Match = Mapping[Variable, Term]
World = Callable[[Condition], Facts]
"""The facts to try a condition on."""

_ASKED, _ANSWER = "partial match", "longer match"


@dataclass(frozen=True)
class Progress:
    """Matches that satisfy the conditions `held`, and none of those that `failed`. The others could not be tried."""

    left: Left
    held: Left
    failed: Left
    matches: list[Match]


class Probe:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._planner = rules.planner
        self._compiled: dict[tuple[Condition, tuple[Variable, ...]], tuple[RuleSet, tuple[Variable, ...]]] = {}

    def progress(
        self, left: Left, world: World, seed: Match, last: Condition | None = None, most: int = -1
    ) -> Progress:
        """How far a left side with no disjunction gets from some given values, with one condition left till `last`.

        It gives up once `most` conditions have failed.
        """
        plan = self._planner.join(left, frozenset())
        seed = {variable: value for variable, value in seed.items() if variable in plan.bound}
        try:
            return self._explore(left, plan.bound, world, seed, last, most)
        except RewriteError:  # Too many partial matches, or an attachment met values that the rule keeps from it.
            return self._follow(left, plan.conditions, world, seed)

    def extend(self, matches: list[Match], condition: Condition, facts: Facts) -> list[Match]:
        """Each match, with the values that one more condition binds, in every way that it holds."""
        inputs = tuple(one for one in dict.fromkeys(variables(condition)) if one in matches[0])
        rules, outputs = self._compile(condition, inputs)
        keys = [tuple([match[one] for one in inputs]) for match in matches]
        given = Facts((_ASKED, *key) for key in keys)
        given.relations |= facts.relations
        answers: dict[Any, list[Match]] = {}
        for _, *values in rules.apply(given).named(_ANSWER):
            found = dict(zip(outputs, values[len(inputs) :], strict=True))
            answers.setdefault(tuple(values[: len(inputs)]), []).append(found)
        if sum(len(answers.get(key, ())) for key in keys) > MOST_MATCHES:
            raise condition.error(f"over {MOST_MATCHES:,} partial matches are too many to explain; use a shorter text")
        return [{**match, **more} for match, key in zip(matches, keys, strict=True) for more in answers.get(key, ())]

    def _explore(
        self, left: Left, visible: Set[Variable], world: World, seed: Match, last: Condition | None, most: int
    ) -> Progress:
        waiting, held, failed, matches = list(left), list[Condition](), list[Condition](), [seed]
        while len(failed) != most and (
            ready := [one for one in waiting if self._is_ready(one, matches[0].keys(), visible)]
        ):
            condition = min(ready, key=lambda one: (one is last, self._lateness(one, matches[0].keys())))
            waiting = [one for one in waiting if one is not condition]
            longer = self.extend(matches, condition, world(condition))
            (held if longer else failed).append(condition)
            matches = (longer or matches)[: MOST_NEAR_MISSES * 10 if failed else None]
        return Progress(left, tuple(held), tuple(failed), matches[:MOST_NEAR_MISSES])

    def _follow(self, left: Left, planned: Left, world: World, seed: Match) -> Progress:
        """The engine's own order, up to the first failure."""
        matches = [seed]
        for number, condition in enumerate(planned):
            if not (longer := self.extend(matches, condition, world(condition))):
                return Progress(left, planned[:number], (condition,), matches[:MOST_NEAR_MISSES])
            matches = longer
        return Progress(left, planned, (), matches[:MOST_NEAR_MISSES])

    def _is_ready(self, condition: Condition, bound: Set[Variable], visible: Set[Variable]) -> bool:
        match condition:
            case Pattern():
                return True
            case syntax.Call():
                return bound >= set(variables(self._planner.attachment(condition).split(condition.term)[0]))
            case Guard(operator="=", left=one, right=other):
                ways = (one, other), (other, one)
                needs = (condition if isinstance(to, syntax.Operation) else known for known, to in ways)
                return any(bound >= set(variables(needed)) for needed in needs)
            case Aggregate():
                return bound >= visible & set(variables(condition.keys, condition.body))
        return bound >= visible & set(variables(condition))

    def _lateness(self, condition: Condition, bound: Set[Variable]) -> int:
        """What the sentences say comes first, then word lists and look-ups, and last the tests that reject a match."""
        own = set(variables(condition))
        if isinstance(condition, Negation):
            return 5
        if isinstance(condition, Guard) and own <= bound:
            return 4
        listed = not isinstance(condition, Pattern) or signature(condition.term) in self._planner.statics
        return listed + 2 * bound.isdisjoint(own)

    def _compile(self, condition: Condition, inputs: tuple[Variable, ...]) -> tuple[RuleSet, tuple[Variable, ...]]:
        if (condition, inputs) not in self._compiled:
            bound = self._planner.join((condition,), set(inputs)).bound
            outputs = tuple(one for one in dict.fromkeys(variables(condition)) if one in bound and one not in inputs)
            asked = Pattern(condition.place, (_ASKED, *inputs), kept=True)
            answer = syntax.Literal(condition.place, (_ANSWER, *inputs, *outputs))
            rule = syntax.Rule(condition.place, str(condition), (asked, condition), "==>", (answer,))
            read = {signature(one.term) for one in patterns([condition])}  # Unread static facts would slow compiling.
            statics = {key: facts for key, facts in self._planner.statics.items() if key in read}
            planner = Planner(statics, self._planner.attachments)
            self._compiled[condition, inputs] = RuleSet(self.rules.program, planner, [rule]), outputs
        return self._compiled[condition, inputs]


def patterns(left: Iterable[Condition]) -> list[Pattern]:
    return [one for one, _ in syntax.conditions(left) if isinstance(one, Pattern)]


def fill(term: Any, match: Match) -> Any:
    """A term with the values that a match has for its variables."""
    match term:
        case Variable():
            return match.get(term, term)
        case tuple():
            return tuple([fill(part, match) for part in term])
        case syntax.Operation(operator, one, other):
            return syntax.Operation(operator, fill(one, match), fill(other, match))
        case syntax.OpenList(items, tail):
            rest = fill(tail, match)
            whole = type(rest) is tuple and rest[0] == LIST
            return (LIST, *fill(items, match), *rest[1:]) if whole else syntax.OpenList(fill(items, match), tail)
    return term


def fit(term: Any, goal: Any) -> Match | None:
    """The values that make a term into a goal, whose own variables stand for anything; None if there are none."""
    if isinstance(term, Variable):
        return {} if variables(goal) else {term: goal} if not term.among or goal in term.among else None
    if isinstance(goal, Variable):
        return {} if not goal.among or variables(term) or term in goal.among else None
    if isinstance(term, syntax.OpenList) or isinstance(goal, syntax.OpenList):
        return {}
    if not (type(term) is type(goal) is tuple and len(term) == len(goal)):
        return {} if term == goal else None
    match: dict[Variable, Term] = {}
    for part in map(fit, term, goal):
        if part is None or any(match.setdefault(variable, value) != value for variable, value in part.items()):
            return None
    return match
