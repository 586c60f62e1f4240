"""Counts of a claim's words in all its sources, of which the rules see only a few sentences.

They rest on the sentences that share a rare word with the claim, and on how rare a word is in English. So a sentence
about something else changes none of them.
"""

import re
from collections import Counter
from itertools import pairwise

from rewrite.documents.index import Index, is_rare, relatives, terms
from rewrite.lexicon.usage import idf
from rewrite.pairs.referee import LEAST_SENTENCES, SOURCE_COUNTS

CLOSEST = 8
"""Sentences in which the claim's pairs of neighbouring words are looked for."""

_WORD_AFTER_SPACE = re.compile(r"(?<=\s)\w+")


def source_counts(index: Index, claim: str) -> dict[str, float]:
    """Nothing, unless so many sentences share a rare word with the claim that the sources are a document about it."""
    words = terms(claim)
    rarity = {word: round(1000 * idf(word)) for word in words if is_rare(word)}
    shared: Counter[int] = Counter()
    for word, weight in rarity.items():
        shared.update(dict.fromkeys(index.postings.get(word, ()), weight))
    if len(shared) < LEAST_SENTENCES:
        return {}
    unsaid = rarity.keys() - index.postings.keys()
    names = {term for word in _WORD_AFTER_SPACE.findall(claim) if word[0].isupper() for term in terms(word)}
    pairs = set(pairwise(words))
    closest = sorted(shared, key=lambda number: (-shared[number], number))[:CLOSEST]
    copied = [index.shared_pairs(number, pairs) for number in closest]
    counts = {
        "sentences": len(shared),
        "new_rarity": sum(rarity[word] for word in unsaid if index.postings.keys().isdisjoint(relatives(word))) / 1000,
        "new_names": len(unsaid & names),
        "new_figures": sum(word[0].isdigit() for word in unsaid),
        "new_pairs": len(pairs.difference(*copied)),
        "copied_share": max(map(len, copied)) / max(1, len(pairs)),
    }
    return {name: counts[name.partition(":")[2]] for name in SOURCE_COUNTS}
