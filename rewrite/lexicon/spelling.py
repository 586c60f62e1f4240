"""Words that are spelled nearly alike."""

from rapidfuzz.distance import OSA

from rewrite.lexicon.relations import known


def spelled_alike(word: str, other: str) -> bool:
    """Two spellings differ by about a letter in five, and are not simply two words of the dictionary."""
    slips = min(len(word), len(other)) // 5
    close = word != other and OSA.distance(word, other, score_cutoff=slips) <= slips
    return close and word.isalpha() and other.isalpha() and not (known(word, "noun") and known(other, "noun"))
