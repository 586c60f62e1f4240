"""The state of one run, and the helpers that generated code calls."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from rewrite.engine.facts import Facts
from rewrite.engine.trace import Tracer
from rewrite.errors import RewriteError
from rewrite.language.syntax import Step
from rewrite.language.terms import (
    LIST,
    MAX_NUMBER,
    MAX_SIZE,
    NODE,
    Fact,
    Signature,
    Term,
    highest_node,
    number,
    order,
    show,
)

MAX_FACTS = 2_000_000
"""Beyond five times the input. It also bounds the matches of a turn, where their order matters, and of a trace."""
MAX_ROUNDS = 100_000
MAX_CROSSINGS = 50_000_000
"""Combinations that the cross products of a run may try. They take time even if they make nothing."""
LONG_LOOP = 24
"""An inner loop over this many facts counts against a run's steps. Shorter ones are not worth the counting."""

NUMBERS = (int, float)


class Budget(NamedTuple):
    """How much a run may do. Neither measure depends on the machine, or on the order in which facts are stored."""

    facts: int
    """Beyond those of the input."""
    steps: float
    """Turns of long inner loops."""


@dataclass
class Log:
    """What some runs did, at far less cost than a trace."""

    effects: set[int | str] = field(default_factory=set)
    """The turns of the rules that changed a fact, and the names of the counts that were not 0."""
    facts: list[tuple[Signature, set[Fact]]] = field(default_factory=list)
    """Those that were consumed, and those that were left."""


class OverrunError(RewriteError):
    """A run went beyond one of its limits."""


class Run:
    __slots__ = (
        "_crossings",
        "_given",
        "_highest",
        "_share",
        "_steps",
        "counts",
        "fuel",
        "limit",
        "log",
        "room",
        "tracer",
        "turn",
    )
    turn: int

    def __init__(
        self,
        steps: Callable[[], Sequence[Step]],
        given: Facts,
        highest: int,
        counts: dict[str, float],
        tracer: Tracer | None,
        share: float,
        budget: Budget | None,
        log: Log | None,
    ) -> None:
        """The run may use that `share` of each limit, and no more than any `budget`."""
        size = len(given)
        self.room, self.fuel = int(share * MAX_FACTS) + 5 * size, math.inf
        if budget:
            self.room, self.fuel = min(self.room, budget.facts), budget.steps
        self.limit = self.room + size
        self._share = share
        self.counts = counts
        self.tracer = tracer
        self.log = log
        self._steps = steps
        self._given: Facts | None = given
        self._highest = highest
        self._crossings = 0

    @property
    def step(self) -> Step:
        return self._steps()[self.turn]

    def overflow(self) -> NoReturn:
        remedy = "make its patterns share variables, so that it is no cross product, and make sure that it stops"
        raise OverrunError(f"it goes beyond the limit of {self.limit:,} facts or matches; {remedy}")

    def search(self, facts: Collection[Fact]) -> Collection[Fact]:
        """Pay for a loop in a negation. The cost is refunded if it finds something, since how soon is chance."""
        self.fuel -= len(facts)
        return facts

    def walk(self, facts: Collection[Fact]) -> Collection[Fact]:
        """Pay for a loop that will run to its end."""
        self.fuel -= len(facts)
        if self.fuel < 0:
            self.exhausted()
        return facts

    def exhausted(self) -> NoReturn:
        raise OverrunError("it takes more steps than one run may; give its patterns keys that fewer facts share")

    def cross(self) -> None:
        self._crossings += 1
        if self._crossings > self._share * MAX_CROSSINGS:
            cause = f"it is a cross product, and tries more than {MAX_CROSSINGS:,} combinations"
            raise OverrunError(f"{cause}; make its patterns share variables")

    def checked(self, term: Term) -> Term:
        """A newly built term, which must be within the limits and may hold a node that is not known yet."""
        if type(term) is tuple and (tuple in map(type, term) or term[0] == NODE or len(term) > MAX_SIZE):
            self._highest = max(self._highest, highest_node(term))
        return term

    def new_node(self) -> Fact:
        if self._given is not None:  # Only a run that makes nodes pays for finding the highest.
            relations, self._given = self._given.relations.values(), None
            for term in {argument for facts in relations for fact in facts for argument in fact}:
                self.checked(term)
        self._highest += 1
        return NODE, self._highest

    def in_order(self, matches: set[Fact], width: int) -> list[Fact]:
        """Matches, by the values of their first `width` parts."""
        if self.tracer and len(self.tracer.firings) + len(matches) > self.limit:
            self.overflow()
        return _sorted(matches, width)

    def rounds(self) -> Callable[[int], None]:
        """A function to call after each turn of a repeating rule, with the number of facts it made."""
        turns = work = 0

        def count(made: int) -> None:
            nonlocal turns, work
            turns, work = turns + 1, work + made
            if turns > self._share * MAX_ROUNDS or work > 5 * self.limit:
                limit = f"{MAX_ROUNDS:,} turns or {5 * self.limit:,} derivations"
                raise OverrunError(f"it does not settle within {limit}; add a guard or a negation that stops it")

        return count

    def divide(self, name: str, numerator: str, denominator: str) -> None:
        self.counts[name] = (
            rounded(self.counts[numerator] / self.counts[denominator]) if self.counts[denominator] else 0
        )


def _sorted(rows: set[Fact], width: int | None = None) -> list[Fact]:
    try:
        return sorted(rows)  # Python's own order is the same wherever it is defined.
    except TypeError:
        return sorted(rows, key=lambda row: tuple(map(order, row[:width])))


def rounded(value: float) -> float:
    """The result of arithmetic, to 15 digits, so that 1.1 * 1000 is 1100."""
    if type(value) is int and abs(value) <= MAX_NUMBER:
        return value
    return number(float(f"{value:.15g}") if type(value) is float else value)


def prepend(items: Fact, tail: Term) -> Fact:
    if type(tail) is not tuple or tail[0] != LIST:
        raise RewriteError(f"{show(tail)} cannot be the rest of a list; bind the variable after the bar to a list")
    return LIST, *items, *tail[1:]


def _values(rows: Iterable[Fact]) -> list[float]:
    return [row[0] for row in rows if type(row[0]) in NUMBERS]


HELPERS: dict[str, Any] = {
    "NUMBERS": NUMBERS,
    "rounded": rounded,
    "prepend": prepend,
    "sum_of": lambda rows: rounded(math.fsum(_values(rows))),
    "max_of": lambda rows: max(_values(rows), default=None),
    "min_of": lambda rows: min(_values(rows), default=None),
    "list_of": lambda rows: (LIST, *[row[0] for row in _sorted(rows)]),
}
