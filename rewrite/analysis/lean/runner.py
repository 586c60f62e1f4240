"""Which pipelines the lean pass can run, and the pass from passages to their parses."""

import json
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from rewrite.analysis.lean.encoder import Encoder
from rewrite.analysis.lean.features import Features
from rewrite.analysis.lean.tokeniser import Token, Tokeniser
from rewrite.analysis.lean.transitions import ArcEager, Biluo, saved_moves
from rewrite.analysis.lean.weights import Floats, network
from rewrite.analysis.parse import Parse, climb, top
from rewrite.analysis.vectors import Vectors
from rewrite.package import digest

_STANDARD = "e022c4f1c957844c1bf7ad6d432d3dad4eee3d578091a60eae867e8997eff8aa"
"""The digest of the default pipeline's settings."""


def is_standard(folder: Path) -> bool:
    """Whether all of a pipeline's settings are the default one's, for which a test holds the parse equal to spaCy's.

    The tokeniser, the vectors and each component keep settings of their own, which override config.cfg.
    """
    settings = [folder / "config.cfg", folder / "tokenizer", *folder.glob("*/*cfg"), *folder.glob("*/moves")]
    return digest(folder, settings) == _STANDARD


class Lean:
    """A standard pipeline, whose files give the same parse here as in spaCy, in less time."""

    def __init__(self, folder: Path, vectors: Vectors) -> None:
        shared, tagger, parser, ner = (network(folder / name) for name in ("tok2vec", "tagger", "parser", "ner"))
        self._tokeniser = Tokeniser(folder)
        self._encoder = Encoder([shared, ner], Features(folder), vectors)
        self._tags = json.loads((folder / "tagger/cfg").read_bytes())["labels"]
        (softmax,) = tagger["softmax"]
        self._tag_weights, self._tag_bias = softmax["W"].T, softmax["b"]
        self._arcs = ArcEager(parser, saved_moves(folder / "parser", "SDLRB"))
        self._entities = Biluo(ner, saved_moves(folder / "ner", "MBILUO"))

    def parse(self, passages: Sequence[str]) -> list[Parse]:
        tokens = list(map(self._tokeniser.tokens, passages))
        return list(map(self._parse, tokens, self._encoder.encode(tokens)))

    def _parse(self, tokens: Sequence[Token], encoded: Floats) -> Parse:
        for_syntax, for_entities = encoded
        tags = (for_syntax @ self._tag_weights + self._tag_bias).argmax(axis=1)
        heads, labels = self._arcs.parse(for_syntax)
        words = [word for word, _, _ in tokens]
        offsets = list(accumulate([len(word) + space for word, _, space in tokens[:-1]], initial=0))
        roots = [climb(heads, token)[0] for token in range(len(heads))]
        openers = [root != previous for previous, root in zip((None, *roots), roots, strict=False)]
        entities = [
            (start, end, top(heads, start, end), label)
            for start, end, label in self._entities.entities(for_entities, openers)
        ]
        return Parse(words, offsets, [self._tags[tag] for tag in tags.tolist()], heads, labels, openers, entities)
