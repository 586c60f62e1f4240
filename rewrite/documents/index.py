"""Finds the sentences that share rare words with a claim. Nothing is parsed, and all arithmetic is on integers."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from rewrite.analysis.cleaning import clean
from rewrite.documents.sources import Sources
from rewrite.lexicon import ATTACHMENTS
from rewrite.lexicon.morphology import base_form
from rewrite.lexicon.usage import idf
from rewrite.lexicon.wordnet import PARTS_OF_SPEECH

SAME, REWORDED, RELATED, NEARBY = 10, 9, 5, 4
"""The credit for having a word, a listed rewording of it, or a relative of it, and for having it in the two
sentences before."""
RELATIONS = ("synonym", "derivation", "pertainym", "antonym")
KIND_STEPS, MOST_KINDS = 4, 150
"""How far below a word its kinds are looked for, and how many end that search early."""
MAX_TERMS = 64
"""A longer claim is looked up by its rarest words."""
SHORTLIST = 40
"""Sentences whose word order is looked at."""
ORDER = 0.5
"""What it is worth, beside having all the words, to have every pair of neighbouring words too."""

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")


def terms(text: str) -> list[str]:
    """The words of a text, without their inflection."""
    return [_term(word) for word in _WORD.findall((text if text.isascii() else clean(text).text).lower())]


def is_rare(word: str) -> bool:
    return idf(word) > 0.3


@lru_cache(200_000)
def _term(word: str) -> str:
    return word.replace(",", "") if word[0].isdigit() else base_form(base_form(word, "verb"), "noun")


@lru_cache(10_000)
def relatives(term: str) -> set[str]:
    """The words that WordNet ties to a term, in the common senses of both."""
    found = {word for name in RELATIONS for pos in PARTS_OF_SPEECH for word in _linked(name, term, pos)}
    kinds = _linked("hyponym", term, "noun")
    found |= kinds | _linked("hyponym", term, "verb")
    for _ in range(KIND_STEPS - 1):
        if len(kinds) <= MOST_KINDS:
            kinds = {word for kind in kinds for word in _linked("hyponym", kind, "noun")} - found
            found |= kinds
    return {_term(word) for word in found if word.isalpha()}


def _linked(relation: str, word: str, pos: str) -> set[str]:
    return {other for other, *_, rank, other_rank in ATTACHMENTS[relation](word, pos) if max(rank, other_rank) <= 2}


class Index:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self._terms = [tuple(terms(sources.searched(number))) for number in range(len(sources.sentences))]
        postings = defaultdict(list)
        for number, words in enumerate(self._terms):
            for term in set(words):
                postings[term].append(number)
        self.postings: dict[str, list[int]] = dict(postings)

    def rare_terms(self, number: int) -> set[str]:
        return {term for term in terms(self.sources.sentences[number].text) if is_rare(term)}

    def shared_pairs(self, number: int, pairs: set[tuple[str, str]]) -> set[tuple[str, str]]:
        """Those of some pairs of words that stand side by side in a sentence."""
        return pairs.intersection(pairwise(self._terms[number]))

    def having(self, choices: Iterable[Iterable[str]]) -> set[int]:
        """The sentences that have, of each choice of words or phrases, all the words of one."""

        def with_all(phrase: str) -> set[int]:
            first, *others = [self.postings.get(term, []) for term in terms(phrase)] or [[]]
            return set(first).intersection(*others)

        found = [set[int]().union(*map(with_all, choice)) for choice in choices]
        return set.intersection(*found) if found else set()

    def weight(self, term: str) -> int:
        """A word weighs more if it is rare in English, and more again if it is rare here."""
        total = len(self.sources.sentences)
        here = math.log((total + 1) / (len(self.postings.get(term, ())) + 0.5)) / math.log(2 * total + 2)
        return 1 + round(1000 * idf(term) * (0.25 + here))


class Ranking:
    """The sentences of an index by how much of one claim they have."""

    def __init__(self, index: Index, claim: str, rewordings: Iterable[tuple[str, str]] = ()) -> None:
        """Each rewording is some of the claim's words, and other words that a sentence may have in their place."""
        words = terms(claim)
        wanted = sorted(set(words), key=lambda term: (-index.weight(term), term))[:MAX_TERMS]
        self._weights = np.array([index.weight(term) for term in wanted], dtype=np.int32)
        self._credit = credit = np.zeros((len(wanted), len(index.sources.sentences)), dtype=np.int8)
        reworded: dict[str, set[int]] = defaultdict(set)
        for ours, theirs in rewordings:
            found = index.having([[theirs]])
            for term in terms(ours):
                reworded[term] |= found
        for row, term in zip(credit, wanted, strict=True):
            for other in relatives(term) & index.postings.keys():
                row[index.postings[other]] = RELATED
            row[list(reworded[term])] = REWORDED
            row[index.postings.get(term, [])] = SAME
        self._full = max(1, SAME * int(self._weights.sum()))
        self._own = self._weights @ credit
        before = np.zeros_like(credit)
        before[:, 1:] = credit[:, :-1]
        before[:, 2:] = np.maximum(before[:, 2:], credit[:, :-2])
        scores = np.where(self._own > 0, self._weights @ np.maximum(credit, before * NEARBY // SAME), 0)
        self._present = self._weights @ ((credit | before) > 0)
        bigrams = set(pairwise(words))
        for number in _best(scores, SHORTLIST):
            shared = index.shared_pairs(number, bigrams)
            scores[number] += int(ORDER * self._full * len(shared) / max(1, len(bigrams)))
        self._scores = scores

    def hits(self, share: float) -> list[int]:
        """The sentences that score at least that share of the best one's score, best first."""
        floor = max(1, share * min(self._full, self._scores.max()))
        return _best(self._scores, int((self._scores >= floor).sum()))

    def leaders(self, count: int, share: float) -> list[int]:
        """The best few sentences, of those that score that share of the best one's score."""
        floor = share * self._scores.max()
        return [number for number in _best(self._scores, count) if self._scores[number] >= floor]

    def best_of(self, numbers: Iterable[int], count: int) -> list[int]:
        return sorted(numbers, key=lambda number: (-self._scores[number], number))[:count]

    def candidates(self, share: float) -> list[int]:
        """The sentences that, with the two before, have that share of the claim in some form; best first."""
        scores = np.where(SAME * self._present >= share * self._full, self._scores, 0)
        return _best(scores, int(np.count_nonzero(scores)))

    def near_misses(self, share: float) -> list[int]:
        """The hits that lack at most one of the claim's weightier words, as one that conflicts with it would."""
        weighty = 2 * self._weights >= np.median(self._weights if len(self._weights) else 0)
        lacking = (self._credit[weighty] == 0).sum(axis=0)
        return [number for number in self.hits(share) if lacking[number] <= 1]

    def cover(self) -> Iterator[tuple[int, float]]:
        """The best sentence, then each time the one that adds most of what is still missing, with the share it adds."""
        number = int(self._scores.argmax())
        covered = np.zeros(len(self._weights), dtype=np.int8)
        gains = self._own
        while True:
            yield number, int(gains[number]) / self._full
            covered = np.maximum(covered, self._credit[:, number])
            gains = self._weights @ np.maximum(self._credit - covered[:, None], 0)
            if not gains.any():
                return
            number = int(np.where(gains > 0, 4 * gains + self._scores, 0).argmax())


def _best(scores: Sequence[int] | np.ndarray, count: int) -> list[int]:
    return [int(number) for number in np.argsort(-np.asarray(scores), kind="stable")[:count] if scores[number] > 0]
