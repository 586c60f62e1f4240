"""A pipeline's word vectors, read without importing spaCy."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rewrite.analysis.model import damaged
from rewrite.store import compiled

_REMEMBERED_WORDS = 1 << 14


class Vectors:
    """The table in a pipeline's folder, mapped into memory. A pipeline with no table knows no words."""

    def __init__(self, folder: Path) -> None:
        keys = rows = b""
        try:
            if (path := folder / "vocab/key2row").exists():
                version = f"{path.resolve()} {path.stat().st_size} {path.stat().st_ctime_ns}"
                keys, rows = compiled("vectors", version, lambda: _sorted_rows(path))
            if keys:
                self._table: NDArray[np.float32] = np.asarray(np.load(folder / "vocab/vectors", mmap_mode="r"))
        except Exception as error:  # A damaged file fails in whichever library reads it.
            raise damaged(folder, error) from None
        self._keys, self._rows = np.frombuffer(keys, np.uint64), np.frombuffer(rows, np.int32)
        self._vector = lru_cache(_REMEMBERED_WORDS)(self._find)

    def rows(self, keys: NDArray[np.uint64]) -> NDArray[np.float32]:
        """The vectors of words given by spaCy's keys, with zeros for a word that has none."""
        places = self._keys[:-1].searchsorted(keys)
        vectors: NDArray[np.float32] = self._table[self._rows[places]]
        vectors[self._keys[places] != keys] = 0
        return vectors

    def similarity(self, one: str, other: str) -> float | None:
        """The cosine of two words' vectors, to three places; None if either has none."""
        (first, first_square), (second, second_square) = self._vector(one), self._vector(other)
        scale = first_square * second_square
        return round(float(first.dot(second)) / scale**0.5, 3) if scale else None

    def _find(self, word: str) -> tuple[NDArray[np.float32], float]:
        """A word's vector, and the square of its length."""
        # A few words that spaCy uses as labels ("agent") are keyed by hash only in their capitalised spelling.
        for spelling in (word, word.title()) if len(self._keys) else ():
            place = self._keys[:-1].searchsorted(key := np.uint64(string_key(spelling)))
            if self._keys[place] == key:
                vector = self._table[self._rows[place]]
                return vector, float(vector.dot(vector))
        return np.zeros(0, np.float32), 0.0


def _sorted_rows(path: Path) -> tuple[bytes, bytes]:
    """The keys in order and their rows, as arrays, which load in a tenth of the time that spaCy's dictionary takes."""
    from srsly.msgpack import Unpacker

    with path.open("rb") as file:
        numbers = Unpacker(file)
        size = numbers.read_map_header()
        keys, rows = np.fromiter(numbers, np.uint64, 2 * size).reshape(size, 2).T
    order = keys.argsort()
    return keys[order].tobytes(), rows[order].astype(np.int32).tobytes()


def string_key(word: str) -> int:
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
