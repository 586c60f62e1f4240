"""Finds a glossary's terms in the two sides of a pair, by their words alone, and says how they are related."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, NamedTuple

from rewrite.analysis.cleaning import clean
from rewrite.language.glossary import part_of_speech
from rewrite.language.program import Program
from rewrite.language.sources import digest
from rewrite.language.syntax import GlossaryRow
from rewrite.language.terms import Term
from rewrite.lexicon.morphology import base_form
from rewrite.lexicon.relations import known
from rewrite.pairs.phrasebook.indexes import made_of

_PIECE = re.compile(r"\w+|[^\w\s'-]")
_REMEMBERED_WORDS = 1 << 14

Meaning = tuple[str, str]
"""A term in its plain spelling, with what it is limited to."""
Link = tuple[Meaning, str, str]
"""Another meaning, the relation to it, and the name of the row that says so."""


class _Mention(NamedTuple):
    glossary: int
    meaning: Meaning
    stretch: Term


class Terms:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._reach = lru_cache(_REMEMBERED_WORDS)(self._reached)

    def listed_terms(self, book: str, theirs: list[Any], ours: list[Any]) -> Iterator[tuple[str, Term, Term, str]]:
        """Each row that joins a term of the text to one of the hypothesis, where each stands, and how the first does.

        A side is a list of token(Position, Word, Lemma, Cased). A term stands at term(First, Last, Limit).
        Two terms that both sides have need no entry.
        """
        wanted = list(self._mentions(ours))
        given = list(self._mentions(theirs)) if wanted else []
        shared = {one.meaning for one in given} & {one.meaning for one in wanted}
        for text, hypothesis in product(given, wanted):
            is_idle = text.meaning[0] == hypothesis.meaning[0] or {text.meaning, hypothesis.meaning} <= shared
            if is_idle or text.glossary != hypothesis.glossary:
                continue
            if found := self._reach(text.glossary, text.meaning).get(hypothesis.meaning):
                yield found[1], text.stretch, hypothesis.stretch, found[0]
            elif found := self._reach(text.glossary, hypothesis.meaning).get(text.meaning):
                yield found[1], text.stretch, hypothesis.stretch, "broader" if found[0] == "narrower" else found[0]

    def rewordings(self, tokens: tuple[Any, ...]) -> set[tuple[str, str]]:
        """Each term among a hypothesis's tokens, with each that may prove or deny it."""
        pairs = set[tuple[str, str]]()
        for glossary, meaning, _ in self._mentions(tokens):
            found = [meaning]
            for one in found:  # The list grows meanwhile.
                found += [other for other in self._sources[glossary].get(one, ()) if other not in found]
            pairs.update((meaning[0], other[0]) for other in found[1:] if meaning in self._reach(glossary, other))
        return pairs

    @property
    def version(self) -> str:
        return digest(book.digest for book in self._program.books if book.is_glossary)

    @cached_property
    def _sources(self) -> list[dict[Meaning, list[Meaning]]]:
        """For each glossary, the terms that have a link to each."""
        found: list[dict[Meaning, list[Meaning]]] = [{} for _ in self._indexes]
        for sources, (links, _) in zip(found, self._indexes, strict=True):
            for term, onward in links.items():
                for other, *_ in onward:
                    sources.setdefault(other, []).append(term)
        return found

    def _mentions(self, tokens: Iterable[Any]) -> Iterator[_Mention]:
        spellings, begun = self._spellings, list[tuple[int, str]]()
        for _, position, word, lemma, cased in tokens:
            forms = _forms(word, lemma, cased)
            if not forms or not begun and spellings.keys().isdisjoint(forms):
                continue
            longer = [(first, f"{start} {form}") for first, start in begun for form in forms]
            begun = [one for one in (*longer, *((position, form) for form in forms)) if one[1] in spellings]
            for first, spelling in begun:
                for glossary, meaning in spellings[spelling]:
                    yield _Mention(glossary, meaning, ("term", first, position, meaning[1] or "any"))

    def _reached(self, glossary: int, start: Meaning) -> dict[Meaning, tuple[str, str]]:
        """What a term is equal to, narrower than or the opposite of, through the rows of one file, and the last row."""
        links: dict[Meaning, list[Link]] = self._indexes[glossary][0]
        found, waiting = {start: ("equal", "")}, [start]
        for meaning in waiting:  # The list grows meanwhile.
            how = found[meaning][0]
            for other, relation, name in links.get(meaning, ()):
                onward = how if relation == "equal" else relation if how in ("equal", relation) else None
                if onward and other not in found and (how, relation) != ("opposite", "opposite"):
                    found[other] = onward, name
                    waiting.append(other)
        return found

    @cached_property
    def _indexes(self) -> list[Any]:
        return [made_of(self._program, book, _index) for book in self._program.books if book.is_glossary]

    @cached_property
    def _spellings(self) -> dict[str, list[tuple[int, Meaning]]]:
        """Each way to write a term, and with no meaning each way to begin one."""
        merged: dict[str, list[tuple[int, Meaning]]] = {}
        for glossary, (_, spellings) in enumerate(self._indexes):
            for spelling, meanings in spellings.items():
                merged.setdefault(spelling, []).extend([(glossary, one) for one in meanings])
        return merged


def _pieces(text: str) -> list[str]:
    """Words and signs. Hyphens and apostrophes only part them, and full stops are not read: U.S. is US."""
    return _PIECE.findall(text.replace(".", ""))


def _spelt(pieces: Iterable[str]) -> str:
    """Capitals count only in a word that has one after its first letter, such as MI."""
    return " ".join(one if one[1:] != one[1:].lower() else one.lower() for one in pieces)


@lru_cache(_REMEMBERED_WORDS)
def _forms(word: str, lemma: str, cased: str) -> frozenset[str]:
    """The spellings of a term's word that a token answers to."""
    plural = [cased[:-1]] if cased[-1:] == "s" and cased[:-1].isupper() else []
    return frozenset(filter(None, (_spelt(_pieces(one)) for one in (word, lemma, cased, *plural))))


def _uninflected(word: str, limit: str) -> str:
    """A form that is a word of its own, such as "arms", is not taken for an inflection."""
    kinds = [limit] if limit in ("noun", "verb") else [] if limit else ["noun", "verb"]
    if not word.islower() or any(known(word, kind) for kind in (*kinds, *([] if limit else ["adjective", "adverb"]))):
        return word
    return next((base for kind in kinds if (base := base_form(word, kind)) != word), word)


def _index(rows: list[GlossaryRow]) -> tuple[dict[Meaning, list[Link]], dict[str, list[Meaning]]]:
    links: dict[Meaning, list[Link]] = {}
    spellings: dict[str, list[Meaning]] = {}

    def meaning(term: str, limit: str, kind: str) -> Meaning:
        written = _spelt(_pieces(clean(term)[0])).split()
        head = 0 if kind == "verb" else -1
        plain = [*written]
        plain[head] = _uninflected(written[head], kind)
        found = " ".join(plain), limit
        for words in (written, plain):
            for end in range(1, len(words) + 1):
                meanings = spellings.setdefault(" ".join(words[:end]), [])
            meanings += [] if found in meanings else [found]
        return found

    for row in rows:
        kind = part_of_speech(row.limit)
        other_kind = "noun" if kind == "name" and row.other.islower() else kind
        term, other = meaning(row.term, row.limit, kind), meaning(row.other, other_kind, other_kind)
        relation = {"same": "equal", "kind": "narrower"}.get(row.relation, row.relation)
        links.setdefault(term, []).append((other, relation, row.name))
        if relation != "narrower":
            links.setdefault(other, []).append((term, relation, row.name))
    return links, spellings
