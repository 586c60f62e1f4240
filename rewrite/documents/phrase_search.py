"""Finds an English phrase with variables in analysed sentences, by the rules that find the phrases of a paraphrase."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

from rewrite.analysis.cleaning import clean
from rewrite.analysis.phrases import classes
from rewrite.documents.reading import STRUCTURE_STAGE
from rewrite.graphs.graph import Graph
from rewrite.graphs.index import Index
from rewrite.graphs.patterns import Match
from rewrite.graphs.vocabulary import written
from rewrite.language.sources import library_name
from rewrite.language.syntax import Pattern, Rule, conditions, variables
from rewrite.language.terms import order, show_fact, signature
from rewrite.lexicon.morphology import base_form, gerund
from rewrite.lexicon.wordnet import PARTS_OF_SPEECH
from rewrite.pairs import budget
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import TEXT, sided

_FILES = ("builtin:match/links", "builtin:match/phrases")
_WORD = re.compile("[a-z]+")
_FUSED_TO = re.compile(r"(?<=got)ta\b|(?<=gon)na\b")
"""The tokeniser divides these, and the first part is a verb."""
_UNSAID = frozenset({"be", "do", "have", "only", "person", "place", "thing"})
"""The analysis may supply these where a text has no form of them: "nobody" is "no person"."""


def is_english(pattern: str) -> bool:
    """A rule's left side has a bracket, a variable or a macro, or starts with a sign."""
    return bool(re.fullmatch(r"\s*\w[^(){}%@]*", pattern))


def needed_words(words: Iterable[Any]) -> set[str]:
    """What a text must have in some form, if its analysis is to have these lemmas with their categories."""
    return set(_WORD.findall(" ".join(str(lemma) for lemma, kind in words if kind in PARTS_OF_SPEECH))) - _UNSAID


@lru_cache(1 << 16)
def _lemmas(word: str) -> frozenset[str]:
    return frozenset({word, gerund(word), *(base_form(word, tag) for tag in ("NNS", "VB", "VBD", "VBG", "VBZ"))})


def _may_be(part: Any, value: Any) -> bool:
    return value in part.among if getattr(part, "among", ()) else part == value or bool(variables(part))


def _lemmas_in(text: str) -> set[str]:
    return set[str]().union(*map(_lemmas, _WORD.findall(text)))


class PhraseMatcher:
    """Beside the phrase's variables, a match has its `head` word, and that word's `truth`."""

    def __init__(self, phrase: str, pipeline: Pipeline) -> None:
        self._phrase, self._program = " ".join(phrase.split()), pipeline.program
        words = [fact[2:] for fact in pipeline.paraphrases.reader.read(self._phrase) if fact[0] == "word"]
        self._lemmas, self._needed = {lemma for lemma, _ in words}, needed_words(words)
        self._variables = tuple(classes(self._phrase))
        self.names = (*self._variables, "head", "truth")
        rules = pipeline.pair_rules
        files = {file for file in {step.place.file for step in rules.steps} if library_name(file) in _FILES}
        self._rules = rules.only(step for step in rules.steps if step.place.file in files)
        made = (name for name, _ in written(self._rules.steps))  # A private name may have its file's before it.
        self._spelling = {name.rpartition("/")[2]: name for name in made}

    def may_match(self, text: str, is_laid_out: bool) -> bool:
        """False only if a text lacks a word of the phrase in every form. It need then not be analysed."""
        text = _FUSED_TO.sub(" to", clean(text)[0].lower())
        lemmas = _lemmas_in(text)
        return all(word in text or word in lemmas or is_laid_out and word in self._of_layout for word in self._needed)

    @cached_property
    def _of_layout(self) -> set[str]:
        """The words that the rules for layout may add, as when they read "Sales up 5%" as "Sales rose 5%"."""
        rules = [step for step in self._program.stages.get(STRUCTURE_STAGE, ()) if isinstance(step, Rule)]
        tests = [one for rule in rules for one, negations in conditions(rule.left) if not negations % 2]
        patterns = {one.term for one in tests if isinstance(one, Pattern)}
        listed = [
            fact
            for term in patterns
            for fact in self._program.statics.get(signature(term), ())
            if all(map(_may_be, term, fact))
        ]
        spelled = [*tests, *(one for rule in rules for one in rule.right), *map(show_fact, listed)]
        return _lemmas_in(" ".join(map(str, spelled)).lower())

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
