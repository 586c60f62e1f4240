"""Finds an English phrase with variables in analysed sentences, by the rules that find the phrases of a paraphrase."""

import re
from itertools import product
from typing import Any

from rewrite.analysis.phrases import classes
from rewrite.graphs.graph import Graph
from rewrite.graphs.index import Index
from rewrite.graphs.patterns import Match
from rewrite.graphs.vocabulary import written
from rewrite.language.sources import library_name
from rewrite.language.terms import order
from rewrite.pairs import budget
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import TEXT, sided

_FILES = ("builtin:match/links", "builtin:match/phrases")


def is_english(pattern: str) -> bool:
    """A rule's left side has a bracket, a variable or a macro, or starts with a sign."""
    return bool(re.fullmatch(r"\s*\w[^(){}%@]*", pattern))


class PhraseMatcher:
    """Beside the phrase's variables, a match has its `head` word, and that word's `truth`."""

    def __init__(self, phrase: str, pipeline: Pipeline) -> None:
        self._phrase = " ".join(phrase.split())
        self._lemmas = {fact[2] for fact in pipeline.paraphrases.reader.read(self._phrase) if fact[0] == "word"}
        self._variables = tuple(classes(self._phrase))
        self.names = (*self._variables, "head", "truth")
        rules = pipeline.pair_rules
        files = {file for file in {step.place.file for step in rules.steps} if library_name(file) in _FILES}
        self._rules = rules.only(step for step in rules.steps if step.place.file in files)
        made = (name for name, _ in written(self._rules.steps))  # A private name may have its file's before it.
        self._spelling = {name.rpartition("/")[2]: name for name in made}

    def matches(self, index: Index) -> list[Match]:
        return [Match(graph, self.names, ("found", 0, *row)) for graph in index.graphs for row in self._rows(graph)]

    def _rows(self, graph: Graph) -> list[tuple[Any, ...]]:
        if not self._lemmas <= {lemma for _, _, lemma in graph.relation(("pred", 2))}:
            return []
        facts = [tuple(map(sided(TEXT), fact)) for key in self._rules.predicates for fact in graph.relation(key)]
        with budget.blaming((graph.text, graph.facts)):
            result = self._rules.apply([*facts, (self._spelling["sought"], TEXT, self._phrase)], budget=budget.BUDGET)
        truths = {node: truth for _, node, truth in graph.relation(("truth", 2))}
        heads, slots = (result.named(self._spelling[name]) for name in ("heads_phrase", "slot"))
        rows = []
        for head in (head for _, head, phrase in heads if phrase == self._phrase):
            own = [fact[3:] for fact in slots if fact[1:3] == (head, self._phrase)]
            fillers = ([node[2] for name, node in own if name == one] or [None] for one in self._variables)
            rows += [(*values, head[2], truths.get(head[2])) for values in product(*fillers)]
        return sorted(rows, key=lambda row: list(map(order, row)))
