"""The token encoders of spaCy's small pipelines, computed with the same weights in a few NumPy calls.

A pipeline has two, one for tags and arcs and one for entities. Each embeds every word alone, which is remembered
here, and then mixes neighbours in four convolutions, which run here for both at once. Passages take turns at a
layer, whose weights then stay in the processor's cache. They never share a matrix, because BLAS rounds differently for
different shapes and a parse must not depend on its batch.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise

import numpy as np

from rewrite.analysis.lean.features import Features, hashes
from rewrite.analysis.lean.tokeniser import Token
from rewrite.analysis.lean.weights import Floats, Network
from rewrite.analysis.model import MAX_WORDS
from rewrite.analysis.vectors import Vectors

_WIDTH, _PIECES, _DEPTH = 96, 3, 4
_WORDS_AT_ONCE = 64


class _Maxout:
    """The `index`th maxout layer of each encoder, with its normalisation. Arrays are (encoder, token, feature)."""

    def __init__(self, models: Sequence[Network], index: int) -> None:
        def stacked(kind: str, name: str) -> Floats:
            return np.stack([model[kind][index][name] for model in models])

        # Each piece gets a block of columns, so that the maximum is taken between slices.
        self.weights = [model["maxout"][index]["W"].T.reshape(-1, _PIECES * _WIDTH) for model in models]
        self._bias = stacked("maxout", "b").transpose(0, 2, 1).reshape(len(models), 1, -1)
        self._gain, self._shift = stacked("layernorm", "G")[:, None], stacked("layernorm", "b")[:, None]
        self._mean = np.full((_WIDTH, 1), 1 / _WIDTH, np.float32)

    def activate(self, products: Floats) -> Floats:
        products += self._bias
        best: Floats = np.maximum(products[..., :_WIDTH], products[..., _WIDTH : 2 * _WIDTH])
        np.maximum(best, products[..., 2 * _WIDTH :], out=best)
        best -= best @ self._mean
        best /= np.sqrt((best * best) @ self._mean + 1e-8)
        best *= self._gain
        best += self._shift
        return best

    def convolve(self, state: Floats) -> Floats:
        """Mixes each token with its neighbours, which uses up a row at both ends."""
        windows = np.concatenate([state[:, :-2], state[:, 1:-1], state[:, 2:]], axis=-1)
        products = np.empty((*windows.shape[:2], _PIECES * _WIDTH), np.float32)
        for window, weights, product in zip(windows, self.weights, products, strict=True):
            np.matmul(window, weights, out=product)
        return self.activate(products) + state[:, 1:-1]


class Encoder:
    """Gives each token a vector from each of the models."""

    def __init__(self, models: Sequence[Network], features: Features, vectors: Vectors) -> None:
        self._features, self._vectors = features, vectors
        # All the hash tables are kept as one, in which each has its feature, its seed, its size and its start.
        tables = [(column, table) for model in models for column, table in enumerate(model["hashembed"])]
        self._columns = np.array([1 + column for column, _ in tables])
        self._seeds = np.array([[table["seed"]] for _, table in tables], np.uint64)
        self._table = np.concatenate([table["E"] for _, table in tables])
        self._sizes = np.array([len(table["E"]) for _, table in tables], np.uint32)[:, None, None]
        self._starts = np.cumsum(self._sizes, axis=0, dtype=np.uint32) - self._sizes
        self._ends = list(accumulate(len(model["hashembed"]) * _WIDTH for model in models))
        self._projections = [model["static_vectors"][0]["W"].T for model in models]
        self._mixer, *self._convolutions = (_Maxout(models, index) for index in range(_DEPTH + 1))
        self._embedded: dict[Token, Floats] = {}

    def encode(self, passages: Sequence[Sequence[Token]]) -> list[Floats]:
        """For each passage, an array of (model, token, feature)."""
        if len(self._embedded) > 2 * MAX_WORDS:  # A word may come with a space after it or without.
            self._embedded.clear()
        new = [token for token in dict.fromkeys(chain(*passages)) if token not in self._embedded]
        for start in range(0, len(new), _WORDS_AT_ONCE):
            words = new[start : start + _WORDS_AT_ONCE]
            self._embedded.update(zip(words, self._embed(words), strict=True))
        states = list(map(self._padded, passages))
        for layer in self._convolutions:
            states = list(map(layer.convolve, states))
        return states

    def _padded(self, tokens: Sequence[Token]) -> Floats:
        """spaCy pads with a zero row for each convolution."""
        state = np.zeros((len(self._ends), len(tokens) + 2 * _DEPTH, _WIDTH), np.float32)
        state[:, _DEPTH:-_DEPTH] = np.array([self._embedded[token] for token in tokens]).swapaxes(0, 1)
        return state

    def _embed(self, words: Sequence[Token]) -> Floats:
        """(word, model, feature). Each word is a matrix of one row, so it gets the same bits whichever are new."""
        features = self._features.of(words)
        static = self._vectors.rows(features[0])[:, None]
        rows = self._table.take((hashes(features[self._columns], self._seeds) % self._sizes + self._starts).T, axis=0)
        parts = (rows[0] + rows[1] + rows[2] + rows[3]).reshape(len(words), 1, -1)
        own = zip(pairwise([0, *self._ends]), self._projections, self._mixer.weights, strict=True)
        products = [
            np.concatenate([parts[..., start:end], static @ projection], axis=-1) @ weights
            for (start, end), projection, weights in own
        ]
        return self._mixer.activate(np.concatenate(products, axis=1)[:, :, None])[:, :, 0]
