"""Puts a part of an analysed sentence back into English, as a phrase of a paraphrase.

before:  "The hook was dropped by the crew", its words dropped and hook, and X for crew
after:   X drops the hook

It is the reverse of `analysis/phrases.py`, which has the last word: what is written here is read again before use.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rewrite.language.terms import Term
from rewrite.pairs.sides import Side

ARGUMENTS = ("subj", "obj", "comp")
MODIFIERS = ("mod", "compound")

_IRREGULAR = {"be": "is", "have": "has"}
_CLAUSES = {"VB": ("to", "do"), "VBG": ("", "doing")}


class Arc(NamedTuple):
    head: Term
    label: str
    node: Term


class Graph:
    """What the analysis says of one side's words."""

    def __init__(self, side: Side, links: Iterable[Arc]) -> None:
        """Of the `links` that follow from its edges, it takes those that say what a noun or an adjective describes."""
        self.side = side
        self.category, self.tag = map(self._table, ("category", "tag"))
        self.pred = {one: word for one, word in self._table("pred").items() if one in self.category and one in self.tag}
        self.word, self.lemma, self.cased, self.whole = map(self._table, ("word", "lemma", "cased", "part"))
        self.determiner, self.tense = map(self._table, ("determiner", "tense"))
        self.truth, self.monotone = map(self._table, ("truth", "monotone"))
        edges = [Arc(*fact[1:]) for fact in side.facts.named("edge") if len(fact) == 4]
        described = (one for one in links if one.label == "subj" and self.category.get(one.head) != "verb")
        self._below: dict[Term, list[Arc]] = {}
        self._above: dict[Term, list[Arc]] = {}
        for arc in sorted(filter(self._is_worded, {*edges, *described}), key=self._order):
            self._below.setdefault(arc.head, []).append(arc)
            self._above.setdefault(arc.node, []).extend([arc] * (arc in edges))

    def below(self, node: Term) -> list[Arc]:
        return self._below.get(node, [])

    def above(self, node: Term) -> list[Arc]:
        return self._above.get(node, [])

    def has(self, name: str, node: Term) -> bool:
        return (name, node) in self.side.facts

    def tokens(self, node: Term) -> list[Term]:
        parts = (part for part, whole in self.whole.items() if whole == node)
        return sorted({node, *parts}, key=self.side.tokens.__getitem__)

    def is_word(self, node: Term, *, is_head: bool = False) -> bool:
        """Whether it may stand in a phrase. A name is particular to its sentence, but a term may be a short form."""
        is_short_form = is_head and self.category.get(node) == "name" and self.cased.get(node, "").isupper()
        spelt = all(re.fullmatch(r"[^\W\d_]{2,}|-", self.word[one]) for one in self.tokens(node))
        return spelt and (is_short_form or self.category.get(node) in ("noun", "verb", "adjective", "adverb"))

    def _table(self, name: str) -> dict[Term, Any]:
        return {fact[1]: fact[2] for fact in self.side.facts.named(name) if len(fact) == 3}

    def _is_worded(self, arc: Arc) -> bool:
        return arc.head != arc.node and arc.head in self.pred and arc.node in self.pred

    def _order(self, arc: Arc) -> tuple[Any, ...]:
        return self.side.tokens[arc.node], self.side.tokens[arc.head], arc.label


class Piece(NamedTuple):
    """A tree within a graph. Its leaves may be variables, and all its other nodes are words."""

    graph: Graph
    head: Term
    arcs: tuple[Arc, ...]
    variables: tuple[Term, ...]

    @property
    def words(self) -> list[Term]:
        """Without the "his" of "loses his job"."""
        nodes = (arc.node for arc in self.arcs if arc.node not in self.variables)
        return [self.head, *(one for one in nodes if self.graph.category.get(one) != "pronoun")]

    @property
    def is_general(self) -> bool:
        """Whether it holds of any subject, and names nothing."""
        subjects = [arc.node for arc in self.arcs if arc.label == "subj"]
        subjects = subjects or [arc.node for arc in self.arcs if arc[:2] == (self.head, "obj")]
        are_words = (self.graph.is_word(one, is_head=one == self.head) for one in self.words)
        return (
            all(are_words) and bool(subjects or not self.is_clause) and all(one in self.variables for one in subjects)
        )

    @property
    def is_clause(self) -> bool:
        return self.graph.category.get(self.head) == "verb" or any(one[:2] == (self.head, "subj") for one in self.arcs)


class Phrasing(NamedTuple):
    piece: Piece
    names: Mapping[Term, str]
    """What is written for each variable."""
    past: bool = False
    negated: bool = False

    def __str__(self) -> str:
        piece = self.piece
        words = self._clause() if piece.is_clause else self._group(piece.head, "the")
        spaced = " ".join(filter(None, words)).replace(" - ", "-").replace(" 's", "'s")
        return re.sub(r"\ban?(?= (\w))", lambda found: "an" if found[1] in "aeio" else "a", spaced)

    def _clause(self) -> Iterator[str]:
        graph, head = self.piece[:2]
        subjects, objects = self._arcs(head, "subj"), self._arcs(head, "obj")
        be = ("was" if self.past else "is") + " not" * self.negated
        first = (subjects or objects)[:1]
        for arc in first:
            yield from self._group(arc.node)
        if graph.category[head] != "verb":
            yield be
            yield from self._group(head, "the" if graph.determiner.get(head) == "the" else "a")
            return
        lemma, word, tag = graph.lemma.get(head, graph.word[head]), graph.word[head], graph.tag[head]
        if lemma == "be":
            verb = be
        elif not subjects:
            verb = f"{be} {word}"
        elif self.negated:
            verb = f"{'did' if self.past else 'does'} not {lemma}"
        else:
            verb = f"has {word}" if self.past and tag == "VBN" else word if self.past else _third_person(lemma)
        yield from self._spelt(head, verb)
        yield from self._after(head, first)

    def _group(self, node: Term, article: str = "") -> Iterator[str]:
        """A node with all below it. With an `article` it is the main word, and loses its own and its plural."""
        graph = self.piece.graph
        if node in self.names or graph.category[node] == "pronoun":
            pronoun = "his" if graph.tag[node] == "PRP$" else "it" if graph.word[node] == "it" else "himself"
            yield self.names.get(node, pronoun)
            return
        owners = self._arcs(node, "poss")
        for arc in owners:
            yield from self._group(arc.node)
            yield "'s" * (graph.category[arc.node] != "pronoun" or arc.node in self.names)
        if graph.category[node] in ("noun", "name") and not owners:
            yield article or graph.determiner.get(node, "").replace("_", " ")
        words = (arc for arc in self._arcs(node, *MODIFIERS) if arc.node not in self.names)
        before = [arc for arc in words if graph.side.tokens[arc.node] < graph.side.tokens[node]]
        for arc in before:
            yield from self._group(arc.node)
        is_plural = article and graph.tag[node] == "NNS"
        yield from self._spelt(node, graph.lemma.get(node, "") if is_plural else "")
        yield from self._after(node, [*owners, *before, *self._arcs(node, "subj")])

    def _after(self, head: Term, done: list[Arc]) -> Iterator[str]:
        graph = self.piece.graph
        rest = (arc for arc in self.piece.arcs if arc.head == head and arc not in done)
        for _, label, node in sorted(rest, key=lambda arc: (arc.label != "obj", graph.side.tokens[arc.node])):
            if label == "comp" and (node in self.names or graph.tag[node] == "VB"):
                yield _CLAUSES.get(graph.tag[node], ("that",))[0]
            elif label == "compound" and node in self.names:
                yield "of"
            elif label not in (*ARGUMENTS, *MODIFIERS):
                yield label.replace("_", " ")
            yield from self._group(node)

    def _spelt(self, node: Term, form: str) -> Iterator[str]:
        """Its own words, with another `form` for the chief one."""
        graph = self.piece.graph
        for token in graph.tokens(node):
            written = graph.cased.get(token, "") if graph.category[node] == "name" else ""
            yield form if form and token == node else written or graph.word[token]

    def _arcs(self, head: Term, *labels: str) -> list[Arc]:
        found = (arc for arc in self.piece.arcs if arc.head == head and arc.label in labels)
        return sorted(found, key=lambda arc: self.piece.graph.side.tokens[arc.node])


def class_of(graph: Graph, node: Term) -> str:
    """The class without which a variable for this node would be misread, if there is one."""
    category = graph.category.get(node)
    if category == "verb" or graph.has("clause", node) and any(one.label == "comp" for one in graph.above(node)):
        return _CLAUSES.get(graph.tag[node], ("", "statement"))[1]
    return category if category in ("number", "date") else ""


def _third_person(verb: str) -> str:
    ending = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|[^o]o)$", r"\1e", verb))
    return _IRREGULAR.get(verb, f"{ending}s")
