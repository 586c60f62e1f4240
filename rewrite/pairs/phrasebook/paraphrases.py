"""Finds the paraphrases whose words a pair has, and reads a phrase only when one is found."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Set
from functools import cached_property, lru_cache, partial
from itertools import chain

from rewrite import lexicon
from rewrite.analysis.cleaning import clean
from rewrite.analysis.phrases import ANYTHING, VARIABLE, PhraseReader, Reading, classes, with_classes
from rewrite.language.entries import Book
from rewrite.language.program import Program
from rewrite.language.sources import digest, library_name
from rewrite.language.syntax import Paraphrase
from rewrite.language.terms import Fact, Term, quote
from rewrite.lexicon.morphology import base_form
from rewrite.pairs.phrasebook.indexes import made_of
from rewrite.store import remembered

_REMEMBERED_PHRASES = 4096

Words = tuple[frozenset[str], ...]
"""The words that a text needs for a phrase, each in the forms that will do."""
Row = tuple[str, str, str, bool, Words, Words]
"""A name, the two phrases with their classes, whether it holds both ways, and the words of each phrase."""


class Paraphrases:
    def __init__(self, program: Program, reader: PhraseReader, analysis: Callable[[], str], *, keeps: bool) -> None:
        """`analysis` gives the analysis's version. If it `keeps`, its entries' patterns outlast the process."""
        self._program, self.reader, self._analysis, self._keeps = program, reader, analysis, keeps
        self.readings: Callable[[list[str]], list[Reading]] = self._readings
        """Of the entries' phrases."""
        self._reading = lru_cache(_REMEMBERED_PHRASES)(self._recall)
        self.attachments: dict[str, Callable[..., object]] = {
            "listed_paraphrase": self.listed_paraphrase,
            "phrase_pattern": self.phrase_pattern,
            "phrase_variable": self.phrase_variable,
        }

    def listed_paraphrase(self, book: str, theirs: list[str], ours: list[str]) -> Iterator[tuple[str, str, str, str]]:
        """Each entry that the words of a text and a hypothesis allow, its phrase for each, and their relation."""
        return _listed(self._index, set(theirs), set(ours))

    def finder(self, entries: list[Paraphrase]) -> Callable[[set[str], set[str]], Iterator[tuple[str, str, str, str]]]:
        """As `listed_paraphrase`, for entries that are in no file yet."""
        return partial(_listed, self._by_word(entries))

    def rewordings(self, words: frozenset[str]) -> set[tuple[str, str]]:
        """The words of each phrase that a hypothesis with these words may have, and those of one that gives it."""
        found = (one for word in self._by_conclusion.keys() & words for one in self._by_conclusion[word])
        return {(" ".join(map(max, ours)), " ".join(map(max, theirs))) for ours, theirs in found if _has(words, ours)}

    def phrase_pattern(self, phrase: str) -> Iterator[Term]:
        """The facts of a phrase's pattern. One of the library's that another parser misreads has none."""
        return iter(self._reading(phrase)[0])

    def phrase_variable(self, phrase: str) -> Iterator[tuple[str | int, str, str, str]]:
        """Each arc of the pattern that ends in a variable, and that variable's class."""
        pattern = self._reading(phrase)[0]
        kinds = {fact[1]: fact[2] for fact in pattern if fact[0] == "variable"}
        return ((*fact[1:], kinds[fact[3]]) for fact in pattern if fact[0] == "arc" and fact[3] in kinds)

    def check(self) -> None:
        """Raise the first error in the paraphrases that a program adds to the library's."""
        for entry, message in self.faults():
            raise entry.error(message)

    def faults(self) -> Iterator[tuple[Paraphrase, str]]:
        """The same, for all of them. A phrase is parsed only if it is new, or the analysis has changed."""
        for book in self._books:
            if not library_name(book.file):
                found = made_of(self._program, book, self._faults, self.pattern_version)
                yield from ((self._program.rows(book)[index], message) for index, message in found)

    def _faults(self, entries: list[Paraphrase]) -> list[tuple[int, str]]:
        both = [_with_classes(entry.left, entry.right) for entry in entries]
        phrases = list(chain(*both))
        messages = {phrase: fault for phrase, (_, fault) in zip(phrases, self.readings(phrases), strict=True)}
        found = []
        for index, entry in enumerate(entries):
            faults = *_variable_faults(entry), *map(messages.get, both[index])
            found += [(index, message) for message in filter(None, faults)][:1]
        return found

    def patterns(self, entry: Paraphrase) -> dict[str, list[Fact]]:
        """The pattern of each of its phrases. Any fault is an error."""
        for message in _variable_faults(entry):
            raise entry.error(message)
        (left, one), (right, other) = map(self._reading, _with_classes(entry.left, entry.right))
        if one or other:
            raise entry.error(one or other)
        return {entry.left: left, entry.right: right}

    def _recall(self, phrase: str) -> Reading:
        """A phrase that is in no rule file may come from a user's text, and is never written to disk."""
        return self.readings([phrase])[0] if phrase in self._phrases else self.reader.attempt(phrase)

    def _readings(self, phrases: list[str]) -> list[Reading]:
        if not self._keeps:
            return list(map(self.reader.attempt, phrases))
        start = len(self.pattern_version)
        return remembered(
            "patterns", [self.pattern_version + one for one in phrases], lambda key: self.reader.attempt(key[start:])
        )

    @cached_property
    def version(self) -> str:
        """Of all that decides which entries some words allow."""
        return digest([self.reader.fingerprint, *(book.digest for book in self._books)])

    @cached_property
    def pattern_version(self) -> str:
        """Of all that a pattern depends on."""
        return digest([self._analysis(), lexicon.fingerprint(), self.reader.fingerprint])

    @cached_property
    def _phrases(self) -> set[str]:
        return {phrase for rows in self._index.values() for row in rows for phrase in row[1:3]}

    @property
    def _books(self) -> list[Book]:
        return [book for book in self._program.books if not book.is_glossary]

    @cached_property
    def _index(self) -> dict[str, list[Row]]:
        merged: dict[str, list[Row]] = {}
        for book in self._books:
            for word, rows in made_of(self._program, book, self._by_word, self.reader.fingerprint).items():
                merged.setdefault(word, []).extend(rows)
        return merged

    @cached_property
    def _by_conclusion(self) -> dict[str, set[tuple[Words, Words]]]:
        """The words of each phrase that follows from another, with that one's, under the forms of the first."""
        found: dict[str, set[tuple[Words, Words]]] = {}
        for *_, both_ways, left, right in chain.from_iterable(self._index.values()):
            for ours, theirs in [(right, left), (left, right)][: 1 + both_ways]:
                for form in chain(*ours[:1]):
                    found.setdefault(form, set()).add((ours, theirs))
        return found

    def _by_word(self, entries: list[Paraphrase]) -> dict[str, list[Row]]:
        """Each entry under the forms of its rarest word."""
        rows = [
            (
                one.name,
                *_with_classes(one.left, one.right),
                one.both_ways,
                self._words(one.left),
                self._words(one.right),
            )
            for one in entries
        ]
        uses = Counter(forms for row in rows for forms in chain(*row[-2:]))
        index: dict[str, list[Row]] = {}
        for row in rows:
            for form in min(chain(*row[-2:]), key=lambda forms: (uses[forms], -len(min(forms))), default=[""]):
                index.setdefault(form, []).append(row)
        return index

    def _words(self, phrase: str) -> Words:
        found = re.findall(r"(?<![\w'])[a-z]+(?![\w'])", clean(VARIABLE.sub("", phrase))[0].lower())
        return tuple(_forms(word) for word in found if word not in self.reader.minor_words)


def _listed(index: dict[str, list[Row]], text: set[str], hypothesis: set[str]) -> Iterator[tuple[str, str, str, str]]:
    for word in index.keys() & {"", *text, *hypothesis}:
        for name, left, right, both_ways, left_words, right_words in index[word]:
            if _has(text, left_words) and _has(hypothesis, right_words):
                yield name, left, right, "equal" if both_ways else "narrower"
            if _has(text, right_words) and _has(hypothesis, left_words):
                yield name, right, left, "equal" if both_ways else "broader"


@lru_cache(_REMEMBERED_PHRASES)
def _forms(word: str) -> frozenset[str]:
    return frozenset({word, base_form(word, "verb"), base_form(word, "noun")})


def _has(words: Set[str], needed: Words) -> bool:
    return not any(map(words.isdisjoint, needed))


def _with_classes(left: str, right: str) -> tuple[str, str]:
    """A class that is given once holds on both sides."""
    kinds = classes(f"{left} {right}")
    return with_classes(left, kinds), with_classes(right, kinds)


def _variable_faults(entry: Paraphrase) -> Iterator[str]:
    left, right = classes(entry.left), classes(entry.right)
    for name in sorted(right.keys() - left.keys()):
        yield f"{name} stands only on the right; put it into {quote(entry.left)} too, or leave it out"
    for name in sorted(left.keys() - right.keys()) if entry.both_ways else ():
        yield f"{name} is lost in {quote(entry.right)}; put it there too, or write => for one way only"
    given = dict.fromkeys(found for found in VARIABLE.findall(f"{entry.left} {entry.right}") if found[1] != ANYTHING)
    for name, count in Counter(name for name, kind in given if kind).items():
        if count > 1:
            yield f"{name} has {count} classes; give it one, which holds on both sides"
