"""A document as graphs, one for each sentence, read in its place and analysed by the rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from rewrite.documents.formats import read_file
from rewrite.documents.outline import Sentence
from rewrite.documents.reading import STRUCTURE_STAGE, Reader
from rewrite.documents.sources import Document, EmptyError
from rewrite.engine import Facts, Result
from rewrite.errors import Place, RewriteError
from rewrite.files import name_of
from rewrite.graphs.graph import Graph
from rewrite.language.terms import Term
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side

AS_PARSED = (("dep", 3), ("root", 1))
"""The analysis consumes these. A search still wants them."""


class Passage(NamedTuple):
    file: str
    line: int
    sentence: Sentence


def passages(path: str) -> tuple[Iterator[Passage], Sequence[str]]:
    """A document's sentences, but for code, and the parts of it that could not be read."""
    try:
        document = Document(name_of(path), read_file(path), "document")
    except EmptyError:
        return iter(()), ()
    sentences = (one for one in document.sentences if one.kind != "code")
    return (Passage(document.name, document.quote(one.start, one.end).line, one) for one in sentences), document.unread


class Analysed(Graph):
    format = "text"

    def __init__(self, side: Side, file: str, line: int) -> None:
        super().__init__(side.facts, text=side.text, file=file, line=line)
        self._side = side

    @cached_property
    def spans(self) -> Mapping[Term, tuple[int, int]]:
        """A name, a number or a date is one node, with all its words."""
        return {node: (span.start, span.end) for node in self._side.tokens if (span := self._side.span([node]))}

    @cached_property
    def labels(self) -> Mapping[Term, str]:
        made = {node: str(lemma) for _, node, lemma in sorted(self.relation(("pred", 2)), key=repr)}
        return made | {node: self.text[start:end] for node, (start, end) in self.spans.items()}


class Analyser:
    """Keeps each analysis on disk, beside the parses, so that a second search does neither again."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._reader = Reader(pipeline) if STRUCTURE_STAGE in pipeline.program.stages else None

    def graphs(self, batch: Sequence[Passage]) -> list[Graph | RewriteError | None]:
        sentences = {repr(one.sentence._replace(start=0, end=0)): one.sentence for one in batch}
        keys = [repr(one.sentence._replace(start=0, end=0)) for one in batch]
        parser = self._pipeline.parser

        def analyse(missing: list[str]) -> list[Any]:
            return [self._analyse(sentences[key]) for key in missing]

        if isinstance(parser, CachedParser) and not self._pipeline.attachments:  # No fingerprint covers their code.
            found = parser.store("graphs").get(self._pipeline.fingerprint, keys, analyse)
        else:
            found = analyse(keys)
        return list(map(_graph, batch, found))

    def _analyse(self, sentence: Sentence) -> Any:
        try:
            text = self._reader.read(sentence).text if self._reader else sentence.text
            if not any(map(str.isalnum, text)):
                return None
            [parse] = self._pipeline.parser.parse([text])
            relations, parsed = self._pipeline.side(text, parse).facts.relations, Facts(parse).relations
        except RewriteError as error:
            return error
        return text, relations | {key: parsed.get(key, set()) for key in AS_PARSED}


def _graph(passage: Passage, found: Any) -> Graph | RewriteError | None:
    if isinstance(found, RewriteError):
        return RewriteError(str(found), Place(passage.file, passage.line))
    return found and Analysed(Side(found[0], Result(found[1], {})), passage.file, passage.line)
