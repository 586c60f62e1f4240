"""What the rules add to a claim's own words, in the search for its evidence."""

import re

from rewrite.engine import Result
from rewrite.language.terms import LIST
from rewrite.lexicon.morphology import base_form
from rewrite.pairs.pipeline import Pipeline


def rewordings(pipeline: Pipeline, claim: str) -> list[tuple[str, str]]:
    """Some of a claim's words, and others that a paraphrase or a glossary puts in their place."""
    tokens = [
        ("token", position, cased.lower(), base_form(cased.lower(), kind), cased)
        for position, cased in enumerate(re.findall(r"\w+", claim.replace(".", "")))
        for kind in ["noun" if base_form(cased.lower(), "noun") != cased.lower() else "verb"]
    ]
    words = {form for _, _, word, lemma, _ in tokens for form in (word, lemma, base_form(word, "verb"))}
    return [*pipeline.terms.rewordings(tuple(tokens)), *pipeline.paraphrases.rewordings(frozenset(words))]


def sought_words(facts: Result, predicate: str) -> list[list[list[str]]]:
    """For each `seek` or `recheck`, the choices of words. A lone word stands for a list of one."""

    def items(term: object) -> list[object]:
        return list(term[1:]) if isinstance(term, tuple) and term[0] == LIST else [term]

    requests = (request for _, request in facts.relations.get((predicate, 1), ()))
    return [[list(map(str, items(choice))) for choice in items(request)] for request in requests]
