"""What the encoders see of a word, as the numbers that spaCy would give them."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rewrite.analysis.lean.tokeniser import Token
from rewrite.analysis.lean.weights import unpacked
from rewrite.analysis.model import MAX_WORDS
from rewrite.analysis.vectors import string_key

TABLES = Path(__file__).with_name("spacy.json")
"""The strings that spaCy numbers and does not hash, and its normal forms of marks. A test holds both to spaCy's."""

_LONG_RUN = re.compile(r"(.)\1{4,}")


class Features:
    def __init__(self, folder: Path) -> None:
        tables = json.loads(TABLES.read_bytes())
        symbols, self._marks = tables["symbols"], tables["norms"]
        self._norms = unpacked(folder / "vocab/lookups.bin").get("lexeme_norm", {})
        self._key = lru_cache(MAX_WORDS)(lambda text: symbols.get(text) or string_key(text))

    def of(self, tokens: Sequence[Token]) -> NDArray[np.uint64]:
        """A row for each of: word, normal form, prefix, suffix, shape, a space after it, and being a space."""
        key, rows = self._key, []
        for word, given, space in tokens:
            norm = given or self._norms.get(key(word)) or self._marks.get(word) or word.lower()
            rows.append((key(word), key(norm), key(word[0]), key(word[-3:]), key(_shape(word)), space, False))
        return np.array(rows, np.uint64).T


def _shape(word: str) -> str:
    """Xxxxx-dd for Apollo-11."""
    if len(word) >= 100:
        return "LONG"
    kinds = [("X" if char.isupper() else "x") if char.isalpha() else "d" if char.isdigit() else char for char in word]
    return _LONG_RUN.sub(lambda run: run[0][:4], "".join(kinds))


def hashes(keys: NDArray[np.uint64], seeds: NDArray[np.uint64]) -> NDArray[np.uint32]:
    """Four numbers for each key, on a new last axis: MurmurHash3's 128 bits for its 8 bytes."""
    mixed = keys * np.uint64(0x87C37B91114253D5)
    mixed = (mixed << np.uint64(31) | mixed >> np.uint64(33)) * np.uint64(0x4CF5AD432745937F)
    start, shift = seeds ^ np.uint64(8), np.uint64(33)
    halves = np.empty((*keys.shape, 2), "<u8")
    first, second = halves[..., 0], halves[..., 1]
    np.add(mixed ^ start, start, out=first)
    np.add(first, start, out=second)
    for factor in 0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53:
        halves ^= halves >> shift
        halves *= np.uint64(factor)
    halves ^= halves >> shift
    first += second
    second += first
    return halves.view("<u4")
