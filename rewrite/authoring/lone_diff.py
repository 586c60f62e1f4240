"""The facts that a change to the rules gains and loses on one text or graph, and the rules behind them."""

from typing import NamedTuple

from rewrite.authoring.diff import effects_of
from rewrite.authoring.lone import LoneTrace
from rewrite.authoring.wording import Wording
from rewrite.engine import Facts
from rewrite.graphs.graph import Graph
from rewrite.language.syntax import Step
from rewrite.language.terms import Fact


class Difference(NamedTuple):
    graph: Graph
    lost: list[str]
    gained: list[str]
    rules: list[tuple[str, Step]]
    """Each after how it changed: it `starts` or `stops` firing, or `differs` in what it adds and removes."""


def difference(old: LoneTrace | None, new: LoneTrace) -> Difference | None:
    """With no old run, the facts are compared with those that the new rules were given."""
    before = set(old.result if old else new.result.tracer.given)
    after = set(new.result)
    if before == after:
        return None
    was, now = effects_of(old.result.firings if old else []), effects_of(new.result.firings)
    rules = [
        ("starts" if key not in was else "stops" if key not in now else "differs", step)
        for key, (step, _) in (was | now).items()
        if key not in was or key not in now or was[key][1] != now[key][1]
    ]
    return Difference(new.graph, _spelt(before - after, old or new), _spelt(after - before, new), rules)


def _spelt(facts: set[Fact], trace: LoneTrace) -> list[str]:
    return list(map(Wording({"": trace.side}).fact, Facts(facts)))
