"""A clean passage cut into words as spaCy cuts it, by the pipeline's own patterns and exceptions.

"(don't!)"   becomes   (  do  n't  !  )
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from rewrite.analysis.lean.weights import unpacked
from rewrite.analysis.model import ABBREVIATIONS, MAX_WORDS

Token = tuple[str, str, bool]
"""A word, the normal form that an exception gives it or "", and whether a space follows."""
Exceptions = dict[str, list[Token]]

_WORD, _NORM = 65, 67
"""spaCy's numbers for these attributes."""
_PREFIX, _SUFFIX, _INFIX, _ADDRESS = "prefix_search", "suffix_search", "infix_finditer", "url_match"


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        rules = unpacked(folder / "tokenizer")
        self._pattern = cache(lambda name: re.compile(rules[name]))  # They are long, and a short text needs few.
        self._exceptions = {
            text: [(part[_WORD], part.get(_NORM, ""), False) for part in parts]
            for text, parts in rules["exceptions"].items()
        } | {word: _plain([word]) for word in ABBREVIATIONS}
        self._beginnings = {text[:end] for text in self._exceptions for end in range(1, len(text) + 1)}
        self._spaced = lru_cache(MAX_WORDS)(lambda chunk: _ending(self._cut(chunk, self._exceptions), True))
        self._pieces = cache(self._pieces_of)

    def tokens(self, passage: str) -> list[Token]:
        tokens = _ending([token for chunk in passage.split() for token in self._spaced(chunk)], False)
        taken: set[int] = set()
        chosen = []
        for size, back in sorted(self._broken([word for word, _, _ in tokens]), reverse=True):
            start, end = -back, size - back
            if start not in taken and end - 1 not in taken:
                chosen.append((start, end))
            taken.update(range(start, end))
        for start, end in sorted(chosen, reverse=True):
            words, _, spaces = zip(*tokens[start:end], strict=True)
            if not any(spaces[:-1]):
                tokens[start:end] = _ending(self._exceptions["".join(words)], spaces[-1])
        return tokens

    def _broken(self, words: list[str]) -> Iterator[tuple[int, int]]:
        """The runs that are an exception cut up by the patterns, each as its length and minus its start."""
        for start, text in enumerate(words):
            end = start + 1
            while text in self._beginnings:
                if text in self._exceptions and self._pieces(text) == words[start:end]:
                    yield end - start, -start
                if end == len(words):
                    break
                text, end = text + words[end], end + 1

    def _pieces_of(self, exception: str) -> list[str]:
        """What the patterns alone make of an exception; nothing if none of them touches it."""
        touched = any(self._pattern(name).search(exception) for name in (_PREFIX, _SUFFIX, _INFIX))
        return [word for word, _, _ in self._cut(exception, {})] if touched else []

    def _cut(self, text: str, exceptions: Exceptions) -> list[Token]:
        """Peel affixes off a stretch with no space, until an exception or a bare word is left."""
        before, after = [], []
        while text and text not in exceptions and not _is_bare(text):
            prefix = found[0] if (found := self._pattern(_PREFIX).search(text)) else ""
            rest = text[len(prefix) :]
            suffix = found[0] if rest not in exceptions and (found := self._pattern(_SUFFIX).search(rest)) else ""
            if suffix and text.removesuffix(suffix) in exceptions:
                prefix = ""
            if not (prefix or suffix):
                break
            before.append(prefix)
            after.append(suffix)
            text = text[len(prefix) : len(text) - len(suffix)]
        return [*_plain(before), *(exceptions.get(text) or _plain(self._parts(text))), *_plain(reversed(after))]

    def _parts(self, text: str) -> list[str]:
        if _is_bare(text):
            return [text]
        marks = [mark for infix in self._pattern(_INFIX).finditer(text) if infix.start() for mark in infix.span()]
        if not marks or self._pattern(_ADDRESS).match(text):
            return [text]
        return [text[start:end] for start, end in zip([0, *marks], [*marks, len(text)], strict=True)]


def _is_bare(text: str) -> bool:
    """No pattern cuts a word of plain letters."""
    return text.isascii() and text.isalpha()


def _plain(words: Iterable[str]) -> list[Token]:
    return [(word, "", False) for word in words if word]


def _ending(tokens: list[Token], space: bool) -> list[Token]:
    return [*tokens[:-1], (*tokens[-1][:2], space)]
