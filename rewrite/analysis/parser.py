"""Texts to base facts, by a spaCy pipeline that is loaded from its folder."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rewrite import package
from rewrite.analysis import model, values
from rewrite.analysis.casing import recased
from rewrite.analysis.cleaning import clean, passages
from rewrite.analysis.given import Parsed
from rewrite.analysis.limits import check_text
from rewrite.analysis.parse import Parse
from rewrite.analysis.schemes import LIBRARY_SCHEME, conversion, for_library
from rewrite.analysis.tokens import Fact as Fact
from rewrite.analysis.tokens import base_facts
from rewrite.files import PathLike
from rewrite.locks import process_lock

if TYPE_CHECKING:
    from rewrite.analysis.annotator import Annotator
    from rewrite.analysis.vectors import Vectors

_REMEMBERED_PASSAGES = 2048

_turn = process_lock()
"""spaCy's vocabulary changes as it reads, and its registries and the limit on BLAS's threads belong to the process."""


class Parser:
    """Parses English with a spaCy pipeline, given by package name or folder, which is loaded at the first parse."""

    def __init__(self, name: PathLike | None = None) -> None:
        self.name = model.DEFAULT if name is None else str(name)
        self._parses: dict[str, Parse] = {}

    def __reduce__(self) -> tuple[type["Parser"], tuple[str]]:
        return Parser, (self.name,)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a parse or an attachment might: with spaCy's pipeline, the package or a library."""
        converted = "" if self.name == model.DEFAULT else conversion().fingerprint
        return hashlib.sha256(f"{model.identity(self.name)} {package.fingerprint()}{converted}".encode()).hexdigest()[
            :16
        ]

    @property
    def attachments(self) -> dict[str, Callable[..., Any]]:
        """What rules can call, by name."""
        return {**values.ATTACHMENTS, "vector_similarity": self.vector_similarity}

    def vector_similarity(self, one: str, other: str) -> float | None:
        """The cosine of two words' vectors, from -1 to 1; nothing if the pipeline lacks either word."""
        return self._vectors.similarity(one, other)

    def parse(self, texts: Sequence[str]) -> list[list[Fact]]:
        """The base facts of each text. They never depend on the other texts."""
        for text in texts:
            check_text(text)
        found = self._facts([text for text in texts if not isinstance(text, Parsed)])
        return [list(text.facts) if isinstance(text, Parsed) else next(found) for text in texts]

    @cached_property
    def _vectors(self) -> "Vectors":
        from rewrite.analysis.vectors import Vectors

        return Vectors(model.locate(self.name))

    @cached_property
    def _annotator(self) -> "Annotator":
        from rewrite.analysis.annotator import Annotator

        return Annotator(model.locate(self.name), lambda: self._vectors, is_default=self.name == model.DEFAULT)

    def _annotate(self, sentences: Sequence[str]) -> list[Parse]:
        with _turn:
            if len(self._parses) > _REMEMBERED_PASSAGES:
                self._parses.clear()
            if new := [sentence for sentence in dict.fromkeys(sentences) if sentence not in self._parses]:
                self._parses.update(zip(new, self._annotator.parse(new), strict=True))
            return [self._parses[sentence] for sentence in sentences]

    def _facts(self, texts: Sequence[str]) -> Iterator[list[Fact]]:
        cleaned = list(map(clean, texts))
        pieces = [dict(self._sentences(one.text)) for one in cleaned]
        parses = iter(self._annotate([sentence for own in pieces for sentence in own.values()]))
        for text, one, offsets in zip(texts, cleaned, pieces, strict=True):
            facts = base_facts(one, zip(offsets, parses, strict=False))
            if self.name != model.DEFAULT:
                facts = for_library(text, [*facts, *[LIBRARY_SCHEME] * self._annotator.has_library_labels])
            yield facts

    def _sentences(self, text: str) -> Iterator[tuple[int, str]]:
        for base, passage in passages(text):
            for offset, sentence in passages(recased(passage, lambda words: self._annotate([words])[0])):
                yield base + offset, sentence
