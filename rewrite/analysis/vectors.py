"""A pipeline's word vectors, read without importing spaCy, which a run on cached parses never needs."""

from pathlib import Path

import numpy as np
import srsly
from numpy.typing import NDArray

from rewrite.analysis.model import damaged


class Vectors:
    """The table in a pipeline's folder, mapped into memory. A pipeline with no table knows no words."""

    def __init__(self, folder: Path) -> None:
        self._rows: dict[int, int] = {}
        try:
            if (folder / "vocab/key2row").exists():
                self._rows = srsly.read_msgpack(folder / "vocab/key2row")
            if self._rows:
                self._table: NDArray[np.float32] = np.asarray(np.load(folder / "vocab/vectors", mmap_mode="r"))
        except (OSError, ValueError) as error:
            raise damaged(folder, error) from None

    def rows(self, keys: list[int]) -> NDArray[np.float32]:
        """The vectors of words given by spaCy's keys, with zeros for a word that has none."""
        rows = np.array([self._rows.get(key, -1) for key in keys])
        vectors: NDArray[np.float32] = self._table[rows]
        vectors[rows < 0] = 0
        return vectors

    def similarity(self, one: str, other: str) -> float | None:
        """The cosine of two words' vectors, to three places; None if either has none."""
        first, second = self._vector(one), self._vector(other)
        if first is None or second is None:
            return None
        scale = float(first @ first) * float(second @ second)
        return round(float(first @ second) / scale**0.5, 3) if scale else None

    def _vector(self, word: str) -> NDArray[np.float32] | None:
        # A few words that spaCy uses as labels ("agent") are keyed by hash only in their capitalised spelling.
        for spelling in word, word.title():
            if (row := self._rows.get(_key(spelling))) is not None:
                vector: NDArray[np.float32] = self._table[row]
                return vector
        return None


def _key(word: str) -> int:
    """spaCy's key for a string: MurmurHash64A of its UTF-8, with seed 1."""
    data = word.encode(errors="replace")
    factor, size = 0xC6A4A7935BD1E995, 1 << 64
    key = 1 ^ len(data) * factor % size
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * factor % size
            block = (block ^ block >> 47) * factor % size
        key = (key ^ block) * factor % size
    key = (key ^ key >> 47) * factor % size
    return key ^ key >> 47
