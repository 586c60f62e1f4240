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
from rewrite.graphs import conllu
from rewrite.graphs.graph import Block, Graph
from rewrite.language.terms import Term
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.parses import from_conllu
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side

AS_PARSED = (("dep", 3), ("root", 1))
"""The analysis consumes these. A search still wants them."""


class Passage(NamedTuple):
    file: str
    line: int
    sentence: Sentence | Block
    """A sentence of a document, or one in CoNLL-U, which brings its own parse."""

    @property
    def key(self) -> str:
        """All that its analysis depends on."""
        one = self.sentence
        return one.source if isinstance(one, Block) else repr(one._replace(start=0, end=0))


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
        keys, parser = [one.key for one in batch], self._pipeline.parser
        sentences = {key: one.sentence for key, one in zip(keys, batch, strict=True)}

        def analyse(missing: list[str]) -> list[Any]:
            return [self._analyse(sentences[key]) for key in missing]

        if isinstance(parser, CachedParser) and not self._pipeline.attachments:  # No fingerprint covers their code.
            found = parser.store("graphs").get(self._pipeline.fingerprint, keys, analyse)
        else:
            found = analyse(keys)
        return list(map(_graph, batch, found))

    def _analyse(self, sentence: Sentence | Block) -> Any:
        name = ""
        try:
            if isinstance(sentence, Block):
                tree = conllu.read(sentence)
                text, name = (from_conllu([tree]), tree.id) if tree else ("", "")
            else:
                text = self._reader.read(sentence).text if self._reader else sentence.text
            if not any(map(str.isalnum, text)):
                return None
            [parse] = self._pipeline.parser.parse([text])
            relations, parsed = self._pipeline.side(text, parse).facts.relations, Facts(parse).relations
        except RewriteError as error:
            return error
        return str.__str__(text), name, relations | {key: parsed[key] for key in AS_PARSED if key in parsed}


def _graph(passage: Passage, found: Any) -> Graph | RewriteError | None:
    if isinstance(found, RewriteError):
        is_placed = found.place and found.place.file == passage.file
        return found if is_placed else RewriteError(str(found), Place(passage.file, passage.line))
    if found is None:
        return None
    text, name, relations = found
    graph = Analysed(Side(text, Result(relations, {})), passage.file, passage.line)
    graph.id = name
    return graph
