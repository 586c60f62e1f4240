"""The record of a traced run."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rewrite.language.syntax import Step
from rewrite.language.terms import Fact, Term


@dataclass(frozen=True, slots=True, eq=False)
class Firing:
    """One match of one rule."""

    rule: Step
    """With its `name`, its `place`, and in `via` the template calls that made it."""
    bindings: Mapping[str, Term]
    matched: tuple[Fact, ...]
    removed: tuple[Fact, ...]
    added: tuple[Fact, ...]
    sources: tuple["Firing | None", ...] = field(repr=False)
    """For each matched fact, the firing that made it; None for an input fact or a static one."""
    turn: int
    """The firings of one turn saw the same facts."""


class Tracer:
    def __init__(self) -> None:
        self.firings: list[Firing] = []
        self.origins: dict[Fact, Firing | None] = {}
        """For every fact so far, even one since consumed, the firing that last brought it into being."""
        self.given: frozenset[Fact] = frozenset()
        """The input of the latest run."""
        self._present: set[Fact] = set()
        self._settled = self._turn = 0

    def start(self, facts: Iterable[Fact]) -> None:
        self.given = frozenset(facts)
        self._present = set(self.given)
        self.origins = dict.fromkeys(self._present) | self.origins

    def fire(self, rule: Step, bindings: dict[str, Term], matched: Fact, removed: Fact, added: Fact) -> None:
        sources = tuple(map(self.origins.get, matched))
        self.firings.append(Firing(rule, bindings, matched, removed, added, sources, self._turn))

    def end_turn(self) -> None:
        turn = self.firings[self._settled :]
        added = {fact: firing for firing in reversed(turn) for fact in firing.added}
        self.origins.update((fact, firing) for fact, firing in added.items() if fact not in self._present)
        self._present.difference_update(fact for firing in turn for fact in firing.removed)
        self._present.update(added)
        self._settled, self._turn = len(self.firings), self._turn + bool(turn)

    def inherit(self, earlier: "Tracer", rename: Callable[[Any], Any]) -> None:
        """Take over the record of a run whose result, with its terms renamed, is input to this one."""
        copies: dict[Firing | None, Firing | None] = {None: None}
        for old in earlier.firings:
            bindings = {name: rename(value) for name, value in old.bindings.items()}
            matched, removed, added = (tuple(map(rename, facts)) for facts in (old.matched, old.removed, old.added))
            sources = tuple(copies[source] for source in old.sources)
            copies[old] = new = Firing(old.rule, bindings, matched, removed, added, sources, self._turn + old.turn)
            self.firings.append(new)
        self.origins |= {rename(fact): copies[origin] for fact, origin in earlier.origins.items()}
        self._settled, self._turn = len(self.firings), self._turn + earlier._turn

    def derivation(self, facts: Iterable[Fact]) -> list[Firing]:
        """The firings that some facts rest on, back to the input, in running order."""
        needed: set[Firing | None] = {self.origins.get(fact) for fact in facts}
        for firing in reversed(self.firings):
            if firing in needed:
                needed.update(firing.sources)
        return [firing for firing in self.firings if firing in needed]
