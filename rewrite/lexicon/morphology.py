"""From an inflected form to its lemma and back, by WordNet's exceptions and suffix rules."""

import re
from functools import cache

from rewrite.lexicon.tables import keys, lookup
from rewrite.lexicon.wordnet import PARTS_OF_SPEECH, entry

POS_OF_TAG = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}

_PLURAL = (("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("hes", "h"), ("oes", "o"), ("ies", "y"))
_PAST = (("ed", ""), ("ed", "e"), ("ied", "y"))
_PROGRESSIVE = (("ing", ""), ("ing", "e"))
_COMPARATIVE = (("er", ""), ("er", "e"), ("ier", "y"))
_SUPERLATIVE = (("est", ""), ("est", "e"), ("iest", "y"))
_SUFFIXES = {
    **dict.fromkeys(("NNS", "NNPS", "noun"), (*_PLURAL, ("men", "man"))),
    "VBZ": _PLURAL,
    **dict.fromkeys(("VBD", "VBN"), _PAST),
    "VBG": _PROGRESSIVE,
    **dict.fromkeys(("JJR", "RBR"), _COMPARATIVE),
    **dict.fromkeys(("JJS", "RBS"), _SUPERLATIVE),
    "verb": _PLURAL + _PAST + _PROGRESSIVE,
    **dict.fromkeys(("adjective", "adverb"), _COMPARATIVE + _SUPERLATIVE),
}
_ENDINGS = {pos: tuple(suffix for suffix, _ in _SUFFIXES[pos]) for pos in PARTS_OF_SPEECH}

# Regular spelling run backwards, for words that WordNet lacks. The first pattern that fits is used.
_PLURAL_GUESSES = ((r"(..)ies$", r"\1y"), (r"(ss|x|zz|ch|sh)es$", r"\1"), (r"(.[^su'])s$", r"\1"))
_VERB_GUESSES = (
    (r"(..)ied$", r"\1y"),
    (r"(.[aeiou]([bdgkmnprtv]))\2(ed|ing)$", r"\1"),
    (r"(.(?:[iy][sz]|[^aeo]at|[cuv]|[bcdfgkptz]l|[^aeiou][aiu][bdgkmr]|dg))(ed|ing)$", r"\1e"),
    (r"([aeiouy].*[^e])(ed|ing)$", r"\1"),
)
_GUESSES = {
    **dict.fromkeys(("NNS", "VBZ"), _PLURAL_GUESSES),
    **dict.fromkeys(("VBD", "VBN", "VBG"), _VERB_GUESSES),
    "verb": _PLURAL_GUESSES + _VERB_GUESSES,
}
# A new verb that is a prefix and a known verb inflects as that one does: "upvoted".
_PREFIXED = re.compile(r"(under|over|down|out|mis|pre|up|un|re|de|co)(.{5,})")
_LONGEST_WORD = 80


def base_form(word: str, tag: str) -> str:
    """The lemma of a lower-case word, given its Penn tag or, less exactly, its part of speech."""
    pos = tag if tag in PARTS_OF_SPEECH else POS_OF_TAG.get(tag[:2])
    if pos is None or tag == "NNP" or len(word) > _LONGEST_WORD or _is_bare(word, pos):
        return word
    listed = bool(entry(word, pos).synsets)
    if listed and tag not in _SUFFIXES:
        return word
    # A form that cannot be what its tag says was mistagged, so any inflection is tried.
    stems = _stems(word, pos, tag) or ([] if listed else _stems(word, pos, pos))
    if stems:
        stem = max(stems, key=lambda stem: _count(stem, pos))
        may_be_lemma = listed and (pos == "noun" or tag == pos)  # "species" is not the plural of "specie".
        return word if may_be_lemma and _count(word, pos) > 2 * _count(stem, pos) + 2 else stem
    if listed:
        return word
    prefix, hyphen, last = word.rpartition("-")
    if prefix and last:
        return prefix + hyphen + base_form(last, tag)
    if pos == "verb" and (prefixed := _PREFIXED.fullmatch(word)) and (stems := _stems(prefixed[2], pos, tag)):
        return prefixed[1] + max(stems, key=lambda stem: _count(stem, pos))
    for pattern, replacement in _GUESSES.get(tag, ()):
        if (guess := re.sub(pattern, replacement, word)) != word:
            return guess
    return word


def gerund(verb: str) -> str:
    """The form of a verb in -ing."""
    for form in (f"{verb}{verb[-1:]}ing", f"{verb[:-2]}ying", f"{verb}king"):
        if verb in (lookup("wordnet", "irregular", f"{form} verb") or ()):
            return form
    return re.sub(r"(?<=.[^eoy])e$", "", verb) + "ing"


@cache
def _irregular_forms() -> frozenset[str]:
    return frozenset(key.rpartition(" ")[0] for key in keys("wordnet", "irregular"))


def _is_bare(word: str, pos: str) -> bool:
    """Whether a word cannot be an inflected form, so that WordNet need not be asked."""
    stem = prefixed[2] if (prefixed := _PREFIXED.fullmatch(word)) else word
    return word.isalpha() and not word.endswith(_ENDINGS[pos]) and _irregular_forms().isdisjoint((word, stem))


def _count(lemma: str, pos: str) -> int:
    return sum(entry(lemma, pos).counts)


def _stems(word: str, pos: str, tag: str) -> list[str]:
    """The lemmas in WordNet that the word can be a form of."""
    if word in _irregular_forms() and (irregular := lookup("wordnet", "irregular", f"{word} {pos}")):
        return list(irregular)
    if word.endswith("ss"):
        return []
    stems = [word.removesuffix(suffix) + ending for suffix, ending in _SUFFIXES.get(tag, ()) if word.endswith(suffix)]
    stems = [stem for stem in stems if len(stem) > 1 and entry(stem, pos).synsets]
    return [stem for stem in stems if not (f"{stem}e" in stems and _yields_to_e(stem, pos))]


def _yields_to_e(stem: str, pos: str) -> bool:
    """Whether the stem with an e is meant: "hop" would have given "hopped", and "ax" is only a spelling of "axe"."""
    is_spelling = set(entry(stem, pos).synsets) == set(entry(f"{stem}e", pos).synsets)
    return is_spelling or bool(re.search(r"[^aeiou][aeiou][^aeiouwxy]$", stem))
