"""How alike two words are, from 0 to 1: the best score over their senses."""

import math
from functools import cache

from rewrite.lexicon.tables import lookup
from rewrite.lexicon.wordnet import cached, closure, entry, synset


@cache
def _total(pos: int) -> int:
    return int(lookup("wordnet", "total", pos))


@cached
def _information(number: int) -> float:
    return math.log(_total(number % 4) / synset(number).weight)


@cached
def _reach(lemma: str, pos: str) -> dict[int, tuple[int, float]]:
    """For each synset at or above the word: the least distance to, and least information of, a sense below it."""
    reach: dict[int, tuple[int, float]] = {}
    for number in entry(lemma, pos).synsets:
        own = _information(number)
        for above, distance in closure(number).items():
            nearest, least = reach.get(above, (distance, own))
            reach[above] = min(nearest, distance), min(least, own)
    return reach


def _meetings(lemma: str, other: str, pos: str) -> list[tuple[int, float, float]]:
    """For each shared synset: the length of the path through it, its information, and that of the two senses."""
    first, second = _reach(lemma, pos), _reach(other, pos)
    return [
        (first[shared][0] + second[shared][0], _information(shared), first[shared][1] + second[shared][1])
        for shared in first.keys() & second.keys()
    ]


def path_similarity(lemma: str, other: str, pos: str) -> float:
    """One over the number of synsets on the shortest path."""
    return round(max((1 / (1 + length) for length, _, _ in _meetings(lemma, other, pos)), default=0.0), 4)


def lin_similarity(lemma: str, other: str, pos: str) -> float:
    """Lin's measure: the information that the senses share, over the mean of their own."""
    scores = (2 * shared / own if own else 1.0 for _, shared, own in _meetings(lemma, other, pos))
    return round(max(scores, default=0.0), 4)


def jiang_conrath_similarity(lemma: str, other: str, pos: str) -> float:
    """One over one plus Jiang and Conrath's distance, which is the information that the senses do not share."""
    return round(max((1 / (1 + own - 2 * shared) for _, shared, own in _meetings(lemma, other, pos)), default=0.0), 4)
