"""A pipeline's word vectors, read without loading the pipeline."""

from pathlib import Path

import numpy as np
import srsly  # type: ignore[import-untyped]
from numpy.typing import NDArray
from spacy.strings import get_string_id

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

    def similarity(self, one: str, other: str) -> float | None:
        """The cosine of two words' vectors, to three places; None if either has none."""
        first, second = self._vector(one), self._vector(other)
        if first is None or second is None:
            return None
        scale = float(first @ first) * float(second @ second)
        return round(float(first @ second) / scale**0.5, 3) if scale else None

    def _vector(self, word: str) -> NDArray[np.float32] | None:
        for spelling in word, word.title():
            if (row := self._rows.get(get_string_id(spelling))) is not None:
                vector: NDArray[np.float32] = self._table[row]
                return vector
        return None
