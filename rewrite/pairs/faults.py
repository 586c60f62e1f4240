"""The words on which a pair fails, on both sides, for the pages to mark."""

from collections.abc import Iterator
from typing import Any

from rewrite.pairs.pipeline import Comparison
from rewrite.pairs.sides import TEXT, is_sided

CONFLICT, GAP = "conflict", "gap"


def faults(comparison: Comparison) -> dict[Any, str]:
    """The nodes that a conflict is about, and those that keep the text from proving the hypothesis, with their sides.

    The partner of such a node is one too, since it is what the other side says there.
    """
    result, outcome = comparison.result, comparison.outcome
    if outcome == "proved":
        return {}
    aligned = [fact[1:] for fact in result.relations.get(("aligned", 2), ())]

    def with_partners(*facts: Any) -> set[Any]:
        nodes = set(named_nodes(facts))
        return nodes.union(*(pair for pair in aligned if not nodes.isdisjoint(pair)))

    blocked = [fact for fact in result.named("blocked") if ("aligned", *fact[1:3]) in result]
    gaps = with_partners(*result.named("unsupported"), *blocked, *result.named("veto"))
    gaps.update(named_nodes(tuple(fact[-1] for fact in result.named("unsupported_edge"))))
    if not outcome:  # A note may also name the words of the hypothesis that are supported.
        gaps.update(node for node in named_nodes(tuple(result.named("note"))) if node[1] == TEXT)
        gaps.update(named_nodes(tuple(result.named("doubt"))))
        if all(node[1] == TEXT for node in gaps):
            gaps |= with_partners(*gaps, *(fact[1] for fact in result.named("unlicensed")))
    return dict.fromkeys(gaps, GAP) | dict.fromkeys(with_partners(*result.named("conflict")), CONFLICT)


def named_nodes(term: Any) -> Iterator[Any]:
    """The nodes of either side at any depth of a term."""
    if is_sided(term):
        yield term
    elif type(term) is tuple:
        yield from (node for part in term for node in named_nodes(part))
