"""Writes PENMAN. A graph whose facts are as they were keeps its bytes, and any other its comments, names and order."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import penman
from penman.layout import LayoutMarker
from penman.models.amr import model

from rewrite.engine import Facts
from rewrite.graphs.graph import BOM, UnfitError, is_node
from rewrite.graphs.penman import INSTANCE, PREDICATES, Amr, Triple, constant, plainly_spaced
from rewrite.language.terms import Fact, Term, order, show, show_fact

INDENT = 6
_SYMBOL = re.compile(r'[^\s"()/:~#][^\s"()/:~]*')
_BARE = ("-", "+", "imperative", "expressive", "interrogative")
"""The constants that AMR writes with no quotes."""


def write(facts: Facts, original: Amr | None) -> str:
    before = original.facts if original else Facts()
    changed = {key for key in PREDICATES if facts.relations.get(key) != before.relations.get(key)}
    if not original:
        return "".join(f"{line}\n" for line in (*_comments(facts, before, []), _Layout(facts, None).text(INDENT), ""))
    block = original.block
    if not changed:
        return block.source
    raw = block.raw_lines()
    head, body = "".join(raw[: original.start]), "".join(raw[original.start : original.end])
    if ("meta", 2) in changed:
        head = "".join(line + block.newline for line in _comments(facts, before, block.lines()[: original.start]))
    if changed != {("meta", 2)}:
        second = raw[original.start + 1] if original.end > original.start + 1 else None
        indent = None if second is None else len(second) - len(second.lstrip()) or INDENT
        body = _Layout(facts, original).text(indent).replace("\n", block.newline) + body[len(body.rstrip("\r\n")) :]
    return BOM * block.source.startswith(BOM) + head + body + "".join(raw[original.end :])


def _comments(facts: Facts, before: Facts, lines: list[str]) -> Iterator[str]:
    """New ones stand with the old, above any gap, since comments that a gap parts belong to different graphs."""
    gone = {fact[1] for fact in before.named("meta") if fact not in facts}
    end = max((at for at, line in enumerate(lines, 1) if line), default=len(lines))
    for line in lines[:end]:
        start, *fields = line.rsplit("::")  # From the right, as the library reads them.
        keys = (field.partition(" ")[0] for field in plainly_spaced(line).rsplit("::")[1:])
        kept = [field for field, key in zip(fields, keys, strict=True) if key not in gone]
        if kept or not fields:
            yield "::".join([start, *kept]).rstrip()
    for fact in facts.named("meta"):
        if fact not in before and len(fact) == 3:
            if not re.fullmatch(r"[^\s:]+ (?!.*::)[^\r\n]*", f"{fact[1]} {fact[2]}") or " " in str(fact[1]):
                raise UnfitError(f"{show_fact(fact)} cannot stand in a comment; leave out line breaks and ::", [fact])
            yield f"# ::{fact[1]} {fact[2]}".rstrip()
    yield from lines[end:]


class _Layout:
    def __init__(self, facts: Facts, original: Amr | None) -> None:
        self._original, self._before = original, original.facts if original else Facts()
        self._instances, self._edges, tops = (
            sorted(facts.relations.get(key, ()), key=order) for key in (("instance", 2), ("edge", 3), ("top", 1))
        )
        if len(tops) != 1:
            message = f"the graph has {len(tops) or 'no'} top nodes; leave exactly one fact top(%Node)"
            raise UnfitError(message, [*tops, *self._before.named("top")])
        self._top = tops[0][1]
        self._old: dict[Fact, Triple] = (
            {original.fact(triple): triple for triple in original.graph.triples} if original else {}
        )
        self._targets = {triple[2] for triple in self._old.values() if triple[1] != INSTANCE}
        self._concepts: dict[Term, Any] = {}
        for fact in self._instances:
            if self._concepts.setdefault(fact[1], fact[2]) != fact[2]:
                both = [one for one in self._instances if one[1] == fact[1]]
                raise UnfitError(f"{show(fact[1])} has two concepts; consume the old one, by leaving out its +", both)
        self._check_nodes(tops[0])
        self._names = self._named()
        self._variables = set(self._names.values())

    def _check_nodes(self, top: Fact) -> None:
        neighbours: dict[Term, list[Term]] = {node: [] for node in self._concepts}
        for fact in (top, *self._edges):
            ends = [fact[1], *(end for end in fact[3:] if is_node(end) or isinstance(end, tuple))]
            for node in ends:
                if node not in self._concepts and ("instance", node, None) not in self._old:
                    cause = f"{show(node)} has no concept, but stands in {show_fact(fact)}"
                    lost = [old for old in self._before.named("instance") if old[1] == node]
                    raise UnfitError(f"{cause}; keep its instance with a +, or consume this fact too", [fact, *lost])
                self._concepts.setdefault(node, None)
                neighbours.setdefault(node, []).extend(ends)
        reached = [self._top]
        for node in reached:
            reached += neighbours.pop(node, ())
        if neighbours:
            cut = [fact for fact in (*self._old, *self._instances) if not neighbours.keys().isdisjoint(fact[1:])]
            node = next(iter(neighbours))
            cause = f"no edge joins {show(node)} ({self._concepts[node]}) to the top"
            raise UnfitError(f"{cause}; add one, or consume the node's instance and edges", cut)

    def _named(self) -> dict[Term, str]:
        """A new node is named as in AMR, by its concept's first letter."""
        nodes: list[Any] = list(self._concepts)
        names = {one: one[1] for one in nodes if is_node(one) and type(one[1]) is str and _SYMBOL.fullmatch(one[1])}
        taken = {*names.values(), *self._targets}
        numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        for node in nodes:
            if node not in names:
                letter = "".join(re.findall("^[a-z]", str(self._concepts[node]).lower())) or "x"
                spellings = (f"{letter}{n if n > 1 else ''}" for n in numbers[letter])
                names[node] = next(name for name in spellings if name not in taken)
        return names

    def _triple(self, fact: Fact) -> Triple:
        if fact in self._old:
            return self._old[fact]
        role, value = INSTANCE if fact[0] == "instance" else f":{fact[2]}", fact[-1]
        is_turned = fact[0] == "edge" and (role == INSTANCE or model.is_role_inverted(role))
        if is_turned or not _SYMBOL.fullmatch(role[1:]) or (fact[0] == "edge" and isinstance(fact[2], tuple)):
            remedy = "name it with no space, bracket or final -of, and swap the nodes to turn it round"
            raise UnfitError(f"{show(fact[2])} cannot be a role; {remedy}", [fact])
        if fact[0] == "edge" and isinstance(value, tuple):
            return self._names[fact[1]], role, self._names[value]
        if isinstance(value, tuple) or re.search(r"[\r\n]", str(value)):
            raise UnfitError(f"PENMAN cannot hold the value in {show_fact(fact)}; use an atom of one line", [fact])
        text = str(value)
        spelt = text in self._targets and constant(text) == value
        is_bare = _SYMBOL.fullmatch(text) if role == INSTANCE else value in _BARE or not isinstance(value, str)
        if not (is_bare or (spelt and _SYMBOL.fullmatch(text) and text not in self._variables)):
            text = '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'
        return self._names[fact[1]], role, text

    def text(self, indent: int | None) -> str:
        bare = [("instance", node, None) for node, concept in self._concepts.items() if concept is None]
        wanted = dict.fromkeys(map(self._triple, (*self._instances, *bare, *self._edges)))
        old = self._original.graph if self._original else penman.Graph()
        new = [triple for triple in wanted if triple not in old.epidata]
        by_ends = {_ends(triple): [triple] for triple in reversed(new)}
        marks: dict[Triple, list[Any]] = {}
        for triple in old.triples:  # A triple with a new role or concept takes the place of the one that it replaces.
            heirs = [triple] if triple in wanted else by_ends.get(_ends(triple), [])
            marks |= {heir: old.epidata[triple] for heir in heirs if heir not in marks}
        marks |= {triple: [] for triple in new if triple not in marks}
        unplaced = {
            triple: [one for one in kept if not isinstance(one, LayoutMarker)] for triple, kept in marks.items()
        }
        for epidata in (marks, unplaced):  # Old marks of nesting may no longer fit.
            with suppress(penman.PenmanError):
                graph = penman.Graph(list(marks), top=self._names[self._top], epidata=epidata)
                text: str = penman.encode(graph, model=model, indent=indent)
                if sorted(penman.decode(text, model=model).triples, key=repr) == sorted(wanted, key=repr):
                    return text
        raise UnfitError("the graph cannot be laid out as PENMAN; write it with --to facts", [*self._edges, *self._old])


def _ends(triple: Triple) -> tuple[str, Any]:
    return triple[0], None if triple[1] == INSTANCE else triple[2]
