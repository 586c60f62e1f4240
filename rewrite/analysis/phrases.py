"""An English phrase with variables, read as a pattern over the analysed graph.

before:  X:organization lets Y go
after:   word(head, let, verb), arc(head, subj, X), arc(head, comp, 1), word(1, go, verb), arc(1, subj, Y),
         variable(X, organization), variable(Y, anything)

Each variable gives way to a stand-in, and the sentence is analysed as any other. rules/match/phrases.rules lists the
stand-ins, and says what it takes to match a pattern.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rewrite.engine import Facts
from rewrite.errors import RewriteError, did_you_mean
from rewrite.language.sources import digest
from rewrite.language.terms import Fact, Signature, quote, show
from rewrite.lexicon.relations import is_a, known
from rewrite.lexicon.wordnet import supersense

HEAD, ANYTHING = "head", "anything"
VARIABLE = re.compile(r"(?<![\w.&-])([A-Z])(?::([\w.]*\w))?(?![\w&-]|\.\w)")
"""A single capital letter, with its class."""
STAND_INS, SAMPLES, MEMBERS, MINOR_WORDS = ("stand_in", 3), ("sample_nouns", 1), ("class_member", 2), ("minor_word", 1)
MAX_PHRASE = 200
_WITH_ARTICLES = 1
"""The attempt whose stand-ins are nouns."""
_MISWRITTEN = re.compile(r"%[A-Za-z]\w*|^[xyz](?= )|(?<= )[xyz]$")
"""A variable as a rule writes it, or in lower case."""
_NOUN_PHRASE = re.compile(r"([Tt]he|an?|An) |\S+['’]s ")

Statics = Mapping[Signature, Set[Fact]]
Reading = tuple[list[Fact], str]
"""A phrase's pattern, or else its fault."""


def classes(phrase: str) -> dict[str, str]:
    """The variables of a phrase, in order, each with its class."""
    found: dict[str, str] = {}
    for name, kind in VARIABLE.findall(phrase):
        found[name] = kind or found.get(name, ANYTHING)
    return found


def with_classes(phrase: str, kinds: Mapping[str, str]) -> str:
    """The phrase with a class after each variable that has one."""
    return VARIABLE.sub(lambda one: f"{one[1]}:{kinds[one[1]]}".removesuffix(f":{ANYTHING}"), phrase)


def show_pattern(pattern: Sequence[Fact]) -> str:
    """Its arcs, as in `[buy -subj-> X, buy -obj-> Y]`, and what else it asks."""
    names = {one[1]: f"own({one[2]})" if one[0] == "own" else one[2] for one in pattern if one[0] in ("word", "own")}
    names |= {one[1]: f"{one[1]}:{one[2]}".removesuffix(f":{ANYTHING}") for one in pattern if one[0] == "variable"}
    arcs = ", ".join(f"{names[one[1]]} -{one[2]}-> {names[one[3]]}" for one in pattern if one[0] == "arc")
    return f"[{arcs or names[HEAD]}]" + ", negated" * (("polarity", "negated") in pattern)


@dataclass(frozen=True)
class PhraseReader:
    statics: Statics
    analyse: Callable[[str], Facts]
    """Runs the parser and the stages before `match`."""

    def read(self, phrase: str) -> list[Fact]:
        """The first pattern that two sets of stand-ins agree on, or else the first. To have none is an error."""
        if len(phrase) > MAX_PHRASE or not re.search(r"\w", VARIABLE.sub("", phrase)):
            remedy = f'write up to {MAX_PHRASE} characters, with some word beside the variables, as in "X buys Y"'
            raise RewriteError(f"{quote(phrase[:MAX_PHRASE])} is no phrase; {remedy}")
        if stray := _MISWRITTEN.search(phrase):
            remedy = f"write a variable as one capital letter, such as {stray[0].lstrip('%')[0].upper()}"
            raise RewriteError(f"{quote(stray[0])} in {quote(phrase)} is no variable; {remedy}")
        for name, kind in classes(phrase).items():
            if kind not in self.classes and "." not in kind:
                remedy = did_you_mean(kind, self.classes, f"use one of {', '.join(sorted(self.classes))}")
                raise RewriteError(f"{name}:{kind} names no class; {remedy}")
        first, patterns = None, []
        for attempt in sorted({fact[2] for fact in self.statics.get(STAND_INS, ())}):
            text, places = self.filled(phrase, attempt)
            analysis = _Analysis(phrase, self.analyse(text), places)
            if fault := next(analysis.faults(self.minor_words), None):
                first = first or f"{quote(phrase)} is read as {analysis}, {fault}"
            elif (pattern := sorted(analysis.pattern(), key=repr)) in patterns:
                return pattern
            else:
                patterns.append(pattern)
        if patterns:
            return patterns[0]
        raise RewriteError(first or 'phrases need the library\'s analysis; begin with: include "builtin:main".')

    def attempt(self, phrase: str) -> Reading:
        try:
            return self.read(phrase), ""
        except RewriteError as error:
            return [], error.message

    def filled(self, phrase: str, attempt: int, order: Sequence[str] = ()) -> tuple[str, dict[range, str]]:
        """A sentence with a stand-in for each variable, and where each stands. They are taken in `order`, if given."""
        kinds, rows = classes(phrase), {one[1:3]: one[3][1:] for one in self.statics[STAND_INS]}
        text, places, done = "", {}, 0
        for found in VARIABLE.finditer(phrase):
            kind = kinds[found[1]]
            members = [f"the {one}" for one in self._members(kind)] if attempt == _WITH_ARTICLES else []
            words = rows.get((kind, attempt)) or members or rows[ANYTHING, attempt]
            text += phrase[done : found.start()]
            word, done = words[list(order or kinds).index(found[1]) % len(words)], found.end()
            places[range(len(text), len(text) + len(word))] = found[1]
            text += word
        text = (text + phrase[done:]).rstrip(" .")
        return f"{text[0].upper()}{text[1:]}.", places

    def _members(self, kind: str) -> list[str]:
        """Some nouns of a class: the samples that fit it, and the words that its traits are named after."""
        traits = sorted(one[2] for one in self.statics.get(MEMBERS, ()) if one[1] == kind) or [kind]
        samples = [word for fact in self.statics.get(SAMPLES, ()) for word in fact[1][1:]]
        nouns = [*samples, *(trait.partition(".")[0] for trait in traits if known(trait.partition(".")[0], "noun"))]

        def fits(noun: str, trait: str) -> bool:
            return trait in (noun, supersense(noun, "noun")) or "." in trait and is_a(noun, trait) == 1

        return [
            noun for noun in nouns if kind != ANYTHING and "_" not in noun and any(fits(noun, one) for one in traits)
        ]

    @cached_property
    def fingerprint(self) -> str:
        """Of what the rules say about reading phrases."""
        lists = (self.statics.get(key, ()) for key in (STAND_INS, SAMPLES, MEMBERS, MINOR_WORDS))
        return digest(ascii(sorted(map(ascii, one))) for one in lists)

    @cached_property
    def classes(self) -> set[str]:
        return {fact[1] for key in (STAND_INS, MEMBERS) for fact in self.statics.get(key, ())}

    @cached_property
    def minor_words(self) -> set[str]:
        """The words of a phrase that a text may lack, or put another way."""
        return {fact[1] for fact in self.statics.get(MINOR_WORDS, ())}


class _Analysis:
    """The analysis of a phrase with its stand-ins."""

    def __init__(self, phrase: str, facts: Facts, places: Mapping[range, str]) -> None:
        self._phrase, self._facts, self._kinds = phrase, facts, classes(phrase)
        self._words, self._preds, self._tags = self._table("word"), self._table("pred"), self._table("tag")
        self._categories, self._determiners = self._table("category"), self._table("determiner")
        self._parts, self._tenses = self._table("part"), self._table("tense")
        starts = sorted((start, node) for _, node, start, _ in facts.named("span"))
        self._stand_ins = {node: name for start, node in starts for place, name in places.items() if start in place}
        self._edges = sorted((fact[1:] for fact in facts.named("edge")), key=lambda edge: (edge[2], edge[0], edge[1]))
        self._heads = sorted(fact[1] for fact in facts.named("main"))
        self._places: dict[Any, Any] = dict.fromkeys(self._heads[:1], HEAD)
        self._arcs: list[Fact] = []
        reached = [one for one in self._places if one not in self._stand_ins]
        for parent in reached:  # The list grows meanwhile.
            for _, label, node in (edge for edge in self._edges if edge[0] == parent and edge[2] not in self._places):
                name = self._stand_ins.get(node)
                self._places[node] = name if name and name not in self._places.values() else len(reached)
                self._arcs.append(("arc", self._places[parent], label, self._places[node]))
                reached += [] if self._places[node] == name else [node]

    def __str__(self) -> str:
        def named(node: Any) -> str:
            return self._stand_ins.get(node) or show(self._preds.get(node, self._words[node]))

        outer = (one for one in self._edges if one[0] not in self._stand_ins or named(one[0]) != named(one[2]))
        edges = ", ".join(f"{named(head)} -{label}-> {named(node)}" for head, label, node in outer)
        return f"[{edges or ', '.join(map(named, sorted(self._preds)))}]"

    def _table(self, name: str) -> dict[Any, Any]:
        return {fact[1]: fact[2] for fact in sorted(self._facts.named(name), key=repr) if len(fact) > 2}

    def _owner(self, node: Any) -> str | None:
        """The variable that a second mention stands for. A pronoun such as "his" or "itself" stands for the first."""
        is_bound = self._tags[node] == "PRP$" or self._words[node].endswith(("self", "selves"))
        return self._stand_ins.get(node) or (next(iter(self._kinds), None) if is_bound else None)

    def faults(self, minor_words: Set[str]) -> Iterator[str]:
        again = 'reword it as one plain clause, such as "X buys Y"'
        if len(self._heads) != 1:
            yield f"which is not one clause; {again}"
        head = self._heads[0]
        if head in self._stand_ins:
            yield f"in which {self._stand_ins[head]} is the main word; {again}"
        if ("clause", head) not in self._facts and not _NOUN_PHRASE.match(self._phrase):
            yield f'which has no verb; {again}, or begin a noun phrase with "the" or "a"'
        for name in self._kinds:
            if name not in self._places.values():
                yield f"in which {name} is lost; {again}, or give {name} a class such as {name}:do or {name}:number"
        categories = {place: self._categories.get(node) for node, place in self._places.items()}
        for _, parent, label, place in self._arcs:
            if label == "compound" and (categories[parent] != "noun" or parent == HEAD and place in self._kinds):
                yield f"which makes a compound of words that are none; {again}"
        if ("imperative", head) in self._facts:
            yield f"which is a command; {again}"
        if head in self._table("force") or self._tenses.get(head) == "future":
            yield "which has a modal; leave it out, since a phrase is found under any modal"
        labels = {word for _, _, label, _ in self._arcs for word in label.split("_")}
        folded = {*minor_words, *labels, *self._determiners.values()}
        unread = {fact[1] for fact in self._facts.named("unread")}
        for node, word in sorted(self._words.items()):
            whole = self._parts.get(node, node)
            is_placed = whole in self._places or node in self._stand_ins or whole != node and whole not in self._preds
            is_folded = node not in self._preds and (word in folded or not word.isalnum())
            if node in unread or not (is_placed or is_folded):
                yield f"in which {quote(word)} has no place; {again}"

    def pattern(self) -> Iterator[Fact]:
        yield from self._arcs
        for node, place in self._places.items():
            if place in self._kinds:
                yield "variable", place, self._kinds[place]
            elif owner := self._owner(node):
                yield "own", place, owner
            else:
                yield "word", place, self._preds[node], self._categories[node]
                yield "determiner", place, self._determiners.get(node, "none")
                if ("plural", node) in self._facts:
                    yield "plural", place
        for token, node in self._parts.items():
            if node in self._places and node not in self._stand_ins and self._tags[token] in ("RP", "IN", "RB"):
                yield "particle", self._places[node], self._words[token]
        yield "tense", self._tenses.get(self._heads[0], "none")
        yield "polarity", "negated" if self._table("truth").get(self._heads[0]) == "no" else "plain"
