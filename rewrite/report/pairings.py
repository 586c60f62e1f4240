"""Each word of a hypothesis beside its partner in the text, with how it stands and the firings that say so."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rewrite.engine import Firing
from rewrite.language.terms import Fact, order, show
from rewrite.pairs.faults import CONFLICT, GAP, faults, named_nodes
from rewrite.pairs.sides import HYPOTHESIS, TEXT, sided
from rewrite.pairs.verdict import TracedVerdict

SUPPORTED, SPARE = "supported", "spare"
STATES = (CONFLICT, GAP, SUPPORTED, SPARE)

_ENTAILING = ("equal", "narrower")
_MATCHES = {"predicate": "same word", "value": "same value", "hyponym": "a kind of", "hypernym": "broader"}
_EDGES = {
    "subj": "subject of",
    "obj": "object of",
    "comp": "completes",
    "mod": "describes",
    "compound": "part of the noun",
    "poss": "owner of",
    "amount": "amount of",
}
_MODALITIES = {"diamond": "possible", "box": "necessary", "negation": "negated"}


class Head(NamedTuple):
    """An edge from a node's head."""

    phrase: str
    unsupported: bool


class Word(NamedTuple):
    node: Any
    text: str
    heads: list[Head]
    modalities: list[str]


class Finding(NamedTuple):
    """Something that a rule said of a word."""

    text: str
    firing: Firing | None


@dataclass
class Pairing:
    """Either word may be missing."""

    state: str
    text: Word | None
    hypothesis: Word | None
    link: str
    """The type of their match, in words, and why it is not enough."""
    findings: list[Finding]

    @property
    def nodes(self) -> list[Any]:
        return [word.node for word in (self.text, self.hypothesis) if word]


class Pairings:
    def __init__(self, trace: TracedVerdict, grounds: list[Firing]) -> None:
        self._comparison, self._result = trace.comparison, trace.result
        self._faults = faults(trace.comparison)
        self._used = {fact for firing in grounds for fact in firing.matched}
        types = trace.pipeline.program.statics.get(("match_type", 3), ())
        self._entailing = {fact[1] for fact in types if fact[2] in _ENTAILING}
        self._reasons = [list(named_nodes(fact)) for name in ("conflict", "veto") for fact in self._result.named(name)]
        self._indexes: dict[tuple[str, int, int], dict[Any, list[Fact]]] = {}

    @cached_property
    def all(self) -> list[Pairing]:
        """What decided comes first: by state, those that a reason names, and then in the order of the words."""
        hypothesis = self._comparison.hypothesis
        said = {sided(HYPOTHESIS)(fact[1]) for fact in hypothesis.facts.relations.get(("pred", 2), ())}
        nodes = sorted(said | {node for node in self._faults if node[1] == HYPOTHESIS}, key=self._position)
        found = [self._pairing(node) for node in nodes if node in self._faults or self._words(node)]
        alone = self._faults.keys() - {node for one in found for node in one.nodes}
        for node in sorted(alone, key=self._position):
            found.append(Pairing(self._faults[node], self.word(node), None, "", list(self._about(node))))
        named = {node for reason in self._reasons for node in reason}
        return sorted(found, key=lambda one: (STATES.index(one.state), not one.hypothesis, named.isdisjoint(one.nodes)))

    def word(self, node: Any) -> Word:
        heads = [
            Head(self._edge(head, label), ("unsupported_edge", head, label, node) in self._result)
            for _, head, label, _ in self._facts("edge", 3, node, at=3)
        ]
        modalities = [_MODALITIES.get(fact[2], _plain(fact[2])) for fact in self._facts("modality", 2, node)]
        return Word(node, self._words(node) or show(node), heads, modalities)

    def _edge(self, head: Any, label: Any) -> str:
        """What a dependent is to its head. Any other label is a preposition or a subordinator."""
        words = self._words(head)
        return f'{_EDGES[label]} "{words}"' if label in _EDGES else f'"{words} {_plain(label)} …"'

    def _pairing(self, node: Any) -> Pairing:
        partner = self._partner(node)
        matches = sorted(self._facts("match", 3, node), key=lambda fact: (fact[2] != partner, fact not in self._used))
        own = [fact for fact in matches if fact[2] == partner]
        blocks = [fact for fact in self._facts("blocked", 3, node) if fact[2] == partner]
        holds = self._facts("supported", 1, node) or any(fact[3] in self._entailing for fact in own)
        state = self._faults.get(node) or (SUPPORTED if holds else SPARE)
        findings = [*self._about(node), *(self._finding(f"blocked by {_plain(one[3])}", one) for one in blocks)]
        for fact in matches:
            verb = "matches" if fact[2] == partner else "could also match"
            findings.append(self._finding(f'{verb} "{self._words(fact[2])}" as {_plain(fact[3])}', fact))
        link = self._link(own[0]) if own else ""
        if blocks:
            link += f", but blocked by {' and '.join(_plain(fact[3]) for fact in blocks)}"
        elif holds and self._facts("unsupported_edge", 3, node, at=3):
            link += ", but linked otherwise"
        return Pairing(state, partner and self.word(partner), self.word(node), link.lstrip(", "), findings)

    def _link(self, match: Fact) -> str:
        """Two words may share a predicate only because a rule has replaced that of one."""
        _, ours, theirs, kind = match
        if kind == "predicate" and self._words(ours).lower() != self._words(theirs).lower():
            for fact in (*self._facts("pred", 2, theirs), *self._facts("pred", 2, ours)):
                firing = self._result.tracer.origins.get(fact)
                if firing and any(one[:2] == fact[:2] for one in firing.matched):
                    return f'both read as "{_plain(fact[2])}"'
        return _MATCHES.get(kind, _plain(kind))

    def _partner(self, node: Any) -> Any:
        """The text's node that a reason sets against it, or else the aligned one, or else the only match."""
        matched = {fact[2] for fact in self._facts("match", 3, node)}
        aligned = [fact[2] for fact in self._facts("aligned", 2, node)]
        for reason in self._reasons:
            if node in reason and set(reason).isdisjoint(aligned):
                theirs = [one for one in reason if one[1] == TEXT]
                if found := [one for one in theirs if one in matched] or theirs * (len(reason) == 2):
                    return found[0]
        return next(iter(aligned or matched if aligned or len(matched) == 1 else ()), None)

    def _about(self, node: Any) -> Iterator[Finding]:
        """What the rules hold against a node."""
        for fact in self._facts("unsupported", 1, node):
            yield self._finding("nothing in the text entails it", fact)
        for fact in self._facts("unsupported_edge", 3, node, at=3):
            yield self._finding(f"the text lacks this link: {self._edge(*fact[1:3])}", fact)
        for fact in self._facts("doubt", 2, node):
            yield self._finding(f"it stops a proof, as a doubt of the kind {_plain(fact[2])}", fact)
        for fact in self._facts("unlicensed", 2, node, at=2):
            yield self._finding("no rule allows the hypothesis to leave it out", fact)
        for fact in self._facts("excused", 1, node):
            yield self._finding("it needs no support of its own", fact)

    def _finding(self, text: str, fact: Fact) -> Finding:
        return Finding(text, self._result.tracer.origins.get(fact))

    def _facts(self, name: str, arity: int, node: Any, at: int = 1) -> list[Fact]:
        """Those with a node as one argument, in a fixed order."""
        if (key := (name, arity, at)) not in self._indexes:
            index = self._indexes[key] = {}
            for fact in sorted(self._result.relations.get((name, arity), ()), key=order):
                index.setdefault(fact[at], []).append(fact)
        return self._indexes[key].get(node, [])

    def _words(self, node: Any) -> str:
        return next((self._comparison.side(one[1]).words([one[2]]) for one in named_nodes(node)), "")

    def _position(self, node: Any) -> tuple[object, ...]:
        return self._comparison.side(node[1]).span([node[2]]) or (), order(node)


def modality_in_words(types: str) -> list[str]:
    return [_MODALITIES.get(one, one) for one in types.split()]


def _plain(term: Any) -> str:
    return term.replace("_", " ") if isinstance(term, str) else show(term)
