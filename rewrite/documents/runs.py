"""What a search gives: runs of the rules, each with the sentences that it rests on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rewrite.pairs.pipeline import Comparison
from rewrite.pairs.sides import Span

FROM_NEIGHBOURS = ("context", "taken_back")
"""The kinds of doubt and of omission by which one sentence stops a proof from another."""


class Match(NamedTuple):
    """A run of the rules, and the sentences that it rests on."""

    comparison: Comparison
    evidence: tuple[Span, ...]
    """Their offsets, each in its own document."""
    sentences: tuple[int, ...] = ()
    readings: tuple[str, ...] = ()
    """Those of them that were read with their context, as they were read."""
    wordings: tuple[tuple[int, str], ...] = ()
    """The ways of putting them that the rules gave as evidence, each with its sentence's number."""

    @property
    def is_settled(self) -> bool:
        return self.comparison.outcome in ("proved", "conflict")


@dataclass(frozen=True)
class ClaimRuns:
    """All the runs for one claim."""

    together: Match
    """Against the sentences that between them have most of the claim, or against the whole of a short text."""
    apart: dict[int, Match] = field(default_factory=dict)
    """Against each of the best sentences, by its number, best first."""

    def settled(self, outcome: str) -> list[Match]:
        """The runs with that outcome. The joint one counts only where no sentence is enough."""
        found = [match for match in self.apart.values() if match.comparison.outcome == outcome]
        return found or [self.together] * (self.together.comparison.outcome == outcome)

    @property
    def decisive(self) -> Match:
        """A conflict anywhere outweighs a proof."""
        return [*self.settled("conflict"), *self.settled("proved"), self.together][0]


def doubted_by_neighbour(comparison: Comparison) -> bool:
    relations = comparison.result.relations
    causes = (fact[2] for key in (("doubt", 2), ("omission", 3)) for fact in relations.get(key, ()))
    return any(cause in FROM_NEIGHBOURS for cause in causes)
