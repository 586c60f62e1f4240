"""Defined terms, party aliases and abbreviations, which hold for the whole of their document."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rewrite.analysis.sentences import DEFINITION, ends_in_stop
from rewrite.documents.reading import Reader
from rewrite.documents.sources import Sources

OPENING = 8
"""The sentences from a document's start, and from its first heading, among which a line may name its subject."""
_CAPITALISED = re.compile(r"\b[A-Z][\w&]+")


class Swap(NamedTuple):
    """In one document, words that are read as the claim's words for the same thing, and the sentence that says so."""

    owner: int
    old: str
    new: str
    sentence: int


class Definitions:
    """Sentences that may define a term. The rules read one only when a claim first needs it.

    One with a term in quotes or brackets is needed if the claim has one of its words. The headings and fields that open
    a document are needed if the claim is like one of its sentences.
    """

    def __init__(self, sources: Sources, reader: Reader) -> None:
        self._sources, self._reader = sources, reader
        self._by_word: dict[str, list[int]] = {}
        self._first_heading: dict[int, int] = {}
        for number, sentence in enumerate(sources.sentences):
            if sentence.kind == "heading":
                self._first_heading.setdefault(sources.owners[number], number)
            if DEFINITION.search(sentence.text):
                for word in set(re.findall(r"\w+", sentence.text.lower())):
                    self._by_word.setdefault(word, []).append(number)

    def _opening(self, hit: int) -> Iterator[int]:
        owners, sentences = self._sources.owners, self._sources.sentences
        first = bisect_left(owners, owners[hit])
        for start in {first, self._first_heading.get(owners[hit], first)}:
            for number in range(start, min(start + OPENING, len(sentences))):
                if owners[number] == owners[hit] and not ends_in_stop(sentences[number].text):
                    yield number

    def swaps(self, claim: str, hits: Iterable[int]) -> tuple[Swap, ...]:
        """A term that a document defines in two ways is left alone. `hits` are the sentences most like the claim."""
        from rewrite.documents.index import is_rare

        words = [word.lower() for word in _CAPITALISED.findall(claim)]
        numbers = {number for word in words if is_rare(word) for number in self._by_word.get(word, ())}
        numbers.update(number for hit in hits for number in self._opening(hit))
        found: dict[tuple[int, str], dict[str, int]] = {}
        meanings: dict[tuple[int, str], set[frozenset[str]]] = {}
        for number in sorted(numbers):
            owner, aliases = self._sources.owners[number], self._reader.aliases(self._sources.sentences[number])
            for term, name, is_mutual in aliases:
                meanings.setdefault((owner, term), set()).add(frozenset(two for one, two, _ in aliases if one == term))
                has_term, has_name = _mentions(claim, term), _mentions(claim, name)
                if not is_mutual:
                    if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", claim, re.IGNORECASE):
                        found.setdefault((owner, term), {}).setdefault(name, number)
                elif has_term != has_name:
                    old, new = (name, term) if has_term else (term, name)
                    found.setdefault((owner, old), {}).setdefault(new, number)
        unclear = {key for key, names in meanings.items() if len(names) > 1}
        swaps = [
            Swap(
                owner,
                old,
                new := max(others, key=lambda words: (words.lower() in claim.lower(), len(words))),
                others[new],
            )
            for (owner, old), others in found.items()
            if len(set(others.values())) == 1 and unclear.isdisjoint((owner, words) for words in (old, *others))
        ]
        return tuple(sorted(swaps, key=lambda swap: (-len(swap.old), swap)))


def swapped(text: str, swaps: Sequence[Swap]) -> str:
    """A term is replaced only where it is whole, and so not in "Supplier Personnel" or in its own replacement."""
    if not swaps:
        return text
    news = {_lowered(new): new for _, _, new, _ in swaps} | {_lowered(old): new for _, old, new, _ in swaps}
    olds = sorted({words for _, old, new, _ in swaps for words in (old, new)}, key=lambda words: (-len(words), words))
    choices = (
        f"[{old[0]}{old[0].upper()}]{re.escape(old[1:])}" if old[0].islower() else re.escape(old) for old in olds
    )
    whole = rf"(?<![\w-])(?<![a-z] [A-Z])(?:{'|'.join(choices)})(?![\w-]| [A-Z])"
    text = re.sub(whole, lambda found: news[_lowered(found[0])], text)
    return text[:1].upper() + text[1:]


def _lowered(words: str) -> str:
    return words[:1].lower() + words[1:]


def _mentions(claim: str, phrase: str) -> bool:
    """Whether a claim has a phrase, or the first of its words with a capital."""
    key = _CAPITALISED.search(phrase)
    words, text = (key[0], claim) if key else (phrase.lower(), claim.lower())
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))
