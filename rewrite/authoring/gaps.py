"""What stands between a pair and a proof: the parts of the hypothesis that are unsupported or blocked."""

from collections import Counter
from dataclasses import dataclass

from rewrite.authoring.grounds import forbidden
from rewrite.authoring.probe import fill
from rewrite.authoring.why import Inquiry, Miss
from rewrite.engine import Firing, TracedResult
from rewrite.errors import Place
from rewrite.language.syntax import Variable
from rewrite.language.terms import Fact, Term
from rewrite.pairs.verdict import TracedVerdict

MOST_EXPLAINED = 8
STOPS = ("doubt", "dropped", "unlicensed")
"""What stops a proof though all of the hypothesis is supported."""


@dataclass(frozen=True)
class Gap:
    fact: Fact
    """Of `unsupported`, `unsupported_edge`, `blocked`, `conflict`, `veto` or `STOPS`; or the missing `proved`."""
    firing: Firing | None = None
    """What made a block, a conflict, a veto or a doubt, or found an omission."""
    instead: tuple[Fact, ...] = ()
    """An unsupported word's matches with its aligned word, or the text's edges nearest to an unsupported one.

    For a doubt, the notes that put it into words.
    """
    counterpart: Term | None = None
    """For a word with no match, the text's word that stands in its place."""
    miss: Miss | None = None


def gaps(trace: TracedVerdict) -> list[Gap]:
    """Nothing if the pair is proved. An edge is left out if a word of it is unsupported, which comes first."""
    inquiry, result, outcome = Inquiry.of(trace), trace.result, trace.comparison.outcome
    if outcome == "proved":
        return []
    aligned = {fact[1]: fact[2] for fact in result.named("aligned") if len(fact) == 3}
    words = [fact for fact in result.named("unsupported") if len(fact) == 2]
    unmatched = {fact[1] for fact in words}
    edges = [fact for fact in result.named("unsupported_edge") if len(fact) == 4 and unmatched.isdisjoint(fact)]
    blocks = [fact for fact in result.named("blocked") if fact[1:3] in aligned.items()]
    deciding = (result.named(outcome) if outcome else []) + blocks
    found = [Gap(fact, result.tracer.origins[fact]) for fact in deciding]
    found += [_unsupported(inquiry, fact, aligned) for fact in (words + edges)[:MOST_EXPLAINED]]
    found += map(Gap, (words + edges)[MOST_EXPLAINED:])
    if outcome != "conflict" and not words and not edges:
        stops = (fact for name in STOPS for fact in result.named(name) if len(fact) == 3)
        found += (_stop(result, fact) for fact in stops if fact[0] != "unlicensed" or not _is_dropped(result, fact))
    proof = "proved", _anything("Reason")
    return found or [Gap(proof, miss=inquiry.nearest(proof))]


def _is_dropped(result: TracedResult, omission: Fact) -> bool:
    return any(fact[-1] == omission[-1] for fact in result.named("dropped"))


def _stop(result: TracedResult, fact: Fact) -> Gap:
    origins = result.tracer.origins
    if fact[0] == "unlicensed":
        omissions = (one for one in result.named("omission") if one[1::2] == fact[1:])
        return Gap(fact, origins[next(omissions, fact)])
    notes = (one for one in result.named("note") if (firing := origins[one]) and fact in firing.matched)
    return Gap(fact, origins[fact], tuple(notes) if fact[0] == "doubt" else ())


def _unsupported(inquiry: Inquiry, fact: Fact, aligned: dict[Term, Term]) -> Gap:
    result, node = inquiry.result, fact[1]
    if len(fact) == 2 and node not in aligned:
        counterpart = _counterpart(inquiry, node, aligned)
        goal = "match", node, counterpart or _anything("Node"), _anything("Type")
        return Gap(fact, counterpart=counterpart, miss=inquiry.nearest_about_words(goal))
    if len(fact) == 2:
        instead = [one for one in result.named("match") if one[1:3] == (node, aligned[node])]
    else:
        head, label, dependent = aligned.get(fact[1]), fact[2], aligned.get(fact[3])
        edges = [one for one in result.named("edge") if head in one]
        instead = [one for one in edges if dependent in one] or [one for one in edges if one[1:3] == (head, label)]
    miss = None
    if firing := result.tracer.origins[fact]:  # The first fact whose absence let the gap's rule fire would close it.
        values = {_anything(name): value for name, value in firing.bindings.items()}
        goals = (fill(term, values) for term in forbidden(firing.rule))
        miss = next((inquiry.nearest(goal, firing.rule, follow=True) for goal in goals), None)
    if len(fact) == 2 and miss and miss.lacks_entry:  # The types of its matches have said that already.
        miss = inquiry.nearest_about_words(("match", node, aligned[node], _anything("Type")))
        makers = (firing.rule for one in instead if (firing := result.tracer.origins[one]))
        miss = None if miss and miss.step in makers else miss
    return Gap(fact, instead=tuple(instead), miss=miss)


def _counterpart(inquiry: Inquiry, node: Term, aligned: dict[Term, Term]) -> Term | None:
    """The free word of the text, in a node's category, that has most of its edges to aligned neighbours."""
    result = inquiry.result
    edges = [fact[1:] for fact in result.named("edge") if len(fact) == 4]
    ends = [(one, (label, "down"), other) for one, label, other in edges]
    ends += [(other, (label, "up"), one) for one, label, other in edges]
    around = {(label, aligned.get(other)) for one, label, other in ends if one == node}
    categories = {fact[1]: fact[-1] for fact in result.named("category")}
    free = {one for one in categories if categories[one] == categories.get(node)} - set(aligned.values())
    votes = Counter(one for one, label, other in ends if (label, other) in around and one in free)
    return max(votes, key=votes.__getitem__, default=None)


def _anything(name: str) -> Variable:
    return Variable(name, Place(""))
