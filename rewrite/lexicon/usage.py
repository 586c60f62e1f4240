"""How words are used: how often, as which part of speech, and with which complements."""

import math
from collections.abc import Iterator
from functools import cache

from rewrite.lexicon.tables import lookup
from rewrite.lexicon.wordnet import PARTS_OF_SPEECH, cached, entry, spelling


@cached
def _counts(lemma: str) -> list[int]:
    """The number of passages that have the lemma, then its count in each part of speech."""
    return lookup("frequency", "lemma", spelling(lemma)) or [0] * (1 + len(PARTS_OF_SPEECH))


@cache
def _passages() -> int:
    return int(lookup("frequency", "total", "passages"))


def idf(lemma: str) -> float:
    """Inverse document frequency in general text, from near 0 for "the" to 1 for a word that was never seen."""
    return round(1 - math.log(_counts(lemma)[0] + 1) / math.log(_passages() + 1), 3)


def frequency(lemma: str, pos: str) -> int:
    """How often the lemma is that part of speech, in about 1.1 million words of general text."""
    return _counts(lemma)[1 + PARTS_OF_SPEECH.index(pos)] if pos in PARTS_OF_SPEECH else 0


def pos_share(lemma: str, pos: str) -> float:
    """The share of the lemma's uses that are that part of speech. Each WordNet sense counts as one more use."""
    uses = {part: frequency(lemma, part) + len(entry(lemma, part).synsets) for part in PARTS_OF_SPEECH}
    return round(uses.get(pos, 0) / max(1, sum(uses.values())), 3)


def subcategorisation(verb: str) -> Iterator[tuple[str, float]]:
    """Each pattern of complements that a verb takes, and the share of its uses whose sense allows that pattern."""
    for pattern, percent in (lookup("wordnet", "complements", spelling(verb)) or {}).items():
        yield _pattern(int(pattern)), percent / 100


@cache
def _pattern(index: int) -> str:
    return str(lookup("wordnet", "pattern", index))
