"""Whether an edit to the rules can have touched a run, judged from what that run left behind.

A run under the new rules goes exactly as the old one did until some step does otherwise. That takes a step that is gone
and had an effect, a new step that matches, or a match with an entry that a list has gained or lost. A match is looked
for among all the facts that the old run ever had, with every negation and aggregate waived, so none is missed.
"""

import marshal
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from rewrite.engine import Budget, Facts, Log, RuleSet
from rewrite.engine.plan import Planner
from rewrite.errors import RewriteError
from rewrite.language import syntax
from rewrite.language.entries import PHRASEBOOK
from rewrite.language.meaning import list_entries, list_named, parts
from rewrite.language.outlines import summary
from rewrite.language.syntax import Aggregate, Disjunction, Left, Measure, Negation, Pattern, Ratio, Rule, Step
from rewrite.language.terms import Fact, Signature, signature

MAX_PROBES = 99
"""Past this many, it is quicker to run the rules."""
_BUDGET = Budget(facts=20_000, steps=20_000)
_SHELVES = 6
_NAME_LENGTH = 8
"""Two rules that get one name only cause a needless run."""


Effects = Collection[str]
"""The steps that changed a fact or counted something, by names that they have in every version."""
Edition = list[tuple[str, str]]
"""For each of some steps, its fingerprint and that name."""
Packed = tuple[Effects, dict[int, bytes]]
"""What some runs of one set of rules left behind: their effects, and every fact that there ever was."""


def edition(rules: RuleSet) -> Edition:
    steps = ((step, summary(step).fingerprint) for step in rules.steps)
    return [(whole, whole[:_NAME_LENGTH] if isinstance(step, Rule) else step.name) for step, whole in steps]


def pack(log: Log, steps: Edition) -> Packed:
    found: dict[Signature, list[Fact]] = defaultdict(list)  # Sets are far slower to write, for marshal sorts them.
    for key, facts in log.facts:
        found[key] += facts
    shelves: dict[int, dict[Signature, bytes]] = defaultdict(dict)
    for key, listed in found.items():
        shelves[_shelf(key)][key] = marshal.dumps(listed)
    effects = [one if isinstance(one, str) else steps[one][1] for one in log.effects]
    return effects, {shelf: zlib.compress(marshal.dumps(table), 1) for shelf, table in shelves.items()}


@cache
def _shelf(key: Signature) -> int:
    """An edit asks about few predicates, so they are compressed in groups."""
    return zlib.crc32(ascii(key).encode()) % _SHELVES


class Footprints:
    """Some packed logs as one."""

    def __init__(self, packed: Sequence[Packed]) -> None:
        self._packed = [shelves for _, shelves in packed]
        self._tables: dict[int, list[dict[Signature, bytes]]] = {}
        self.effects = [name for effects, _ in packed for name in effects]

    def facts(self, key: Signature) -> set[Fact]:
        if (shelf := _shelf(key)) not in self._tables:
            self._tables[shelf] = [marshal.loads(zlib.decompress(one[shelf])) for one in self._packed if shelf in one]
        return set().union(*(marshal.loads(table[key]) for table in self._tables[shelf] if key in table))


class Reach:
    """That of the edit which led from some steps and static facts to the present rules."""

    def __init__(self, old: Edition, planner: Planner, rules: RuleSet) -> None:
        """The `planner` is made by `with_differences`."""
        before, after = [fingerprint for fingerprint, _ in old], [summary(step).fingerprint for step in rules.steps]
        blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
        kept = {now + at: was + at for was, now, size in blocks for at in range(size)}
        self._gone = {old[turn][1] for turn in set(range(len(old))).difference(kept.values())}
        self._planner = planner
        self._lists = {key for key in planner.statics if _difference(key) in planner.statics}
        try:
            lefts = ((step, one) for turn, step in enumerate(rules.steps) for one in self._probes(step, turn in kept))
            probes = [Measure(step.place, str(at), "count", (), left) for at, (step, left) in enumerate(lefts)]
            self._rules = RuleSet(rules.program, self._planner, probes).check() if len(probes) <= MAX_PROBES else None
        except RewriteError:
            self._rules = None

    def touches(self, effects: Effects, facts: Callable[[Signature], set[Fact]]) -> bool:
        """Given the effects of a run, and all the facts that it ever had of any predicate."""
        if self._rules is None or not self._gone.isdisjoint(effects):
            return True
        if not self._rules.steps:
            return False
        given = Facts()
        given.relations = {key: facts(key) for key in self._rules.predicates}
        try:
            return any(self._rules.apply(given, budget=_BUDGET).counts.values())
        except RewriteError:
            return True

    def _probes(self, step: Step, is_kept: bool) -> Iterator[Left]:
        """Left sides, of which one has a match if the step may do otherwise than it did."""
        if isinstance(step, Ratio):
            lefts: list[Left] = [] if is_kept else [()]
        elif not is_kept:
            lefts = [step.left]
        elif self._lists and any(key in self._lists for key, _ in summary(step).named):
            lefts = [left for part in parts(step) for left in self._with_other_entries(part.left)]
        else:
            lefts = []
        for left in lefts:
            try:
                self._planner.joins(waived := _waived(left))
            except RewriteError:  # A guard needs what an aggregate or an outer rule bound.
                waived = _waived(left, only_patterns=True)
            yield waived

    def _with_other_entries(self, left: Left) -> Iterator[Left]:
        """For each pattern that reads a changed list, the conditions around it, with the changed entries for it."""
        for at, condition in enumerate(left):
            inside: list[Left] = []
            if isinstance(condition, Pattern):
                term = _difference(signature(condition.term))[0], *condition.term[1:]
                inside = [(replace(condition, term=term),)] * bool(
                    list_entries(self._planner.statics, *list_named(term))
                )
            elif isinstance(condition, Negation | Aggregate):
                inside = list(self._with_other_entries(condition.body))
            elif isinstance(condition, Disjunction):
                inside = [found for branch in condition.branches for found in self._with_other_entries(branch)]
            yield from ((*found, *left[:at], *left[at + 1 :]) for found in inside)


def with_differences(old: Mapping[Signature, Set[Fact]], planner: Planner) -> Planner:
    """Each list has its old and its new entries, and a second list has those that differ."""
    statics = dict(planner.statics)
    for key in old.keys() | planner.statics.keys():
        was, now = old.get(key, frozenset()), planner.statics.get(key, frozenset())
        if was != now and not (key == PHRASEBOOK and was and now):  # What its entries say is for `questions`.
            other = _difference(key)
            statics |= {key: was | now, other: {(other[0], *fact[1:]) for fact in was ^ now}}
    return Planner(statics, planner.attachments)


def _difference(key: Signature) -> Signature:
    return f"{key[0]}{syntax.COPY}changed", key[1]


def _waived(left: Left, only_patterns: bool = False) -> Left:
    """The conditions that more facts can only make easier to meet."""
    found: list[syntax.Condition] = []
    for one in left:
        if isinstance(one, Disjunction):
            found.append(replace(one, branches=tuple(_waived(branch, only_patterns) for branch in one.branches)))
        elif isinstance(one, Pattern) or not (only_patterns or isinstance(one, Negation | Aggregate)):
            found.append(one)
    return tuple(found)
