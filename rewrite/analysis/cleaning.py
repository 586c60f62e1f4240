"""Text as people type it, made into text as the parser knows it, with a way back to the user's offsets.

“ Zoë ’s  van , ”   becomes   "Zoe's van,"
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rewrite.analysis.limits import MAX_SENTENCE

_PLAIN_FORMS = {
    **dict.fromkeys("‘’‚‛′´ʼ", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", " -- "),
    **dict(zip("øØłŁđĐı…²³", ["o", "O", "l", "L", "d", "D", "i", "...", "2", "3"], strict=True)),
    **{"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe"},
}
_TREEBANK_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}


class Cleaned(NamedTuple):
    """A text, and for each of its characters the stretch of the user's text that it stands for."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def replace(self, pattern: str, replacement: Callable[[str], str]) -> "Cleaned":
        """The same with every match of `pattern` replaced."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in re.finditer(pattern, self.text):
            start, end = match.span()
            new = replacement(match[0])
            pieces += self.text[done:start], new
            starts += *self.starts[done:start], *[self.starts[start]] * len(new)
            ends += *self.ends[done:start], *[self.ends[end - 1]] * len(new)
            done = end
        if not pieces:
            return self
        return Cleaned("".join(pieces) + self.text[done:], [*starts, *self.starts[done:]], [*ends, *self.ends[done:]])


def clean(text: str) -> Cleaned:
    """Fold accents and typography, drop what is invisible, and space the words and punctuation as print does."""
    cleaned = Cleaned(text, range(len(text)), range(1, len(text) + 1))
    cleaned = cleaned.replace("|".join(_TREEBANK_BRACKETS), _TREEBANK_BRACKETS.__getitem__)
    cleaned = cleaned.replace(r"(?<=[“‘])\s+|(?<=``)\s+|(?<!\s)\s+(?=”|'')", lambda _: "")
    if not (text.isascii() and text.isprintable()):
        cleaned = cleaned.replace(r"(?<=\d)[²³]", lambda power: "^" + _fold(power))
        cleaned = cleaned.replace(r"(?s).[\u0300-\u036f]+|[^ -~]", _fold)
    for pattern, new in _SPACING:
        cleaned = cleaned.replace(pattern, new)
    return cleaned


def _fold(characters: str) -> str:
    """The plain form of one character with its accents."""
    character = characters[0]
    if character in _PLAIN_FORMS:
        return _PLAIN_FORMS[character]
    category = unicodedata.category(character)
    if category == "Cf" and character != "\u200b":
        return ""
    if category[0] in "CZ" and category != "Cn":
        return " "
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKD", character).replace("⁄", "/")
    if category[0] == "L" or unicodedata.east_asian_width(character) == "F":
        letters = unicodedata.normalize("NFKD", character)
        return "".join(_PLAIN_FORMS.get(letter, letter) for letter in letters if not unicodedata.combining(letter))
    return character


_SPACING: tuple[tuple[str, Callable[[str], str]], ...] = (
    (r"  +", lambda _: " "),
    (r"(?<=\d)\^(?=-?\d)", lambda _: "ˆ"),  # A letter to the tokeniser, so that a power stays one word.
    (r"(?<=[\dKMB])-(?=[$£€]\d)", lambda _: " to "),
    (r"``|''|`", lambda quote: '"' if len(quote) == 2 else "'"),
    # The tokeniser peels punctuation off a word a character at a time, so a long run would take quadratic time.
    (r"[^\w ]{9,}", lambda run: run[:4] + run[-4:]),
    (
        r"(?i) (?:(?<=^ )|$|(?<=[(\[$£€] )|(?=[,;:?!%)\]]|\.(?![\w.])|(?:n't|'s|'re|'ve|'ll|'d|'m)\b|(?<=s )' ))",
        lambda _: "",
    ),
)

# A stop between an ordinary word or a number and a capital. After a short capitalised word or an initial ("Sgt.",
# "U.S.") it may mark an abbreviation, and the parser decides.
_SENTENCE_END = re.compile(
    r"""(?:[ -](?!(?:vs?|cf|al|ca?|approx|etc|incl|esp|viz)\.)[a-z]{2,}|[a-z]{5}|\d\d|[%)])"""
    r"""(?:\.["')]?|[?!]) (?=["'(]?[A-Z])"""
)


def passages(text: str) -> Iterator[tuple[int, str]]:
    """Cut a clean text where a sentence surely ends, so that no parse depends on its neighbours: (offset, passage)."""
    start = 0
    for end in [*(match.end() - 1 for match in _SENTENCE_END.finditer(text)), len(text)]:
        while end - start > MAX_SENTENCE:
            window = text[start : start + MAX_SENTENCE]
            cut = window.rfind(". ") + 2 if ". " in window else window.rfind(" ") + 1 or MAX_SENTENCE
            yield start, window[:cut].rstrip()
            start += cut
        if end > start:
            yield start, text[start:end]
        start = end + 1
