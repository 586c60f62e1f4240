"""A spaCy pipeline that the user has loaded, as the parser."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from rewrite.analysis.cleaning import clean
from rewrite.analysis.given import from_doc, is_spacy
from rewrite.analysis.parser import Parser
from rewrite.analysis.schemes import conversion
from rewrite.analysis.tokens import Fact
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.locks import process_lock

if TYPE_CHECKING:
    from spacy.language import Language

ParserChoice: TypeAlias = "PathLike | Parser | Language | None"

COMPONENT = "rewrite"

_turn = process_lock()


class LiveParser(Parser):
    """The word vectors stay the default pipeline's, which the shipped models were trained with."""

    def __init__(self, nlp: "Language") -> None:
        super().__init__()
        self.nlp = nlp

    def __reduce__(self) -> tuple[Any, ...]:
        return LiveParser, (self.nlp,), {"fingerprint": self.fingerprint}

    @cached_property
    def fingerprint(self) -> str:
        parts = Parser().fingerprint, conversion().fingerprint, *self.nlp.pipe_names
        weights = self.nlp.to_bytes(exclude=["vocab", "meta.json"])
        return hashlib.sha256(" ".join(parts).encode() + weights).hexdigest()[:16]

    def _facts(self, texts: Sequence[str]) -> Iterator[list[Fact]]:
        return map(self._facts_of, texts)

    def _facts_of(self, text: str) -> list[Fact]:
        cleaned = clean(text)
        if len(cleaned.text) > self.nlp.max_length:
            raise RewriteError(f"this pipeline takes {self.nlp.max_length:,} characters; raise its max_length")
        own = [name for name in self.nlp.pipe_names if self.nlp.get_pipe_meta(name).factory == COMPONENT]
        with _turn:
            doc = self.nlp(cleaned.text, disable=own)
        return list(from_doc(doc, (text, cleaned)).facts)


def parser_for(choice: ParserChoice) -> Parser:
    given: Any = choice
    return given if isinstance(given, Parser) else LiveParser(given) if is_spacy(given, "Language") else Parser(given)
