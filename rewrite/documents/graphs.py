"""A document as graphs, one for each sentence, read in its place and analysed by the rules."""

import io
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from rewrite.analysis.limits import MAX_TEXT, check_text
from rewrite.documents.formats import SUFFIXES, read_file, read_string
from rewrite.documents.formats.plain import divide
from rewrite.documents.outline import Sentence, outline
from rewrite.documents.reading import STRUCTURE_STAGE, Reader
from rewrite.engine import Facts, Result
from rewrite.errors import Place, RewriteError
from rewrite.files import name_of, open_input, suffix_of
from rewrite.graphs import conllu
from rewrite.graphs.graph import Block, Graph, attempt
from rewrite.language.terms import Term
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.parses import from_conllu
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side

PIECE = 1_000_000
"""Characters of plain text that are read as one document."""
MAX_BYTES = 1 << 30
"""Of analyses on disk. A sentence takes 2 to 4 KB."""
_NEAR = 200
_WHOLE = set(SUFFIXES) - {".txt", ".text"}
AS_PARSED = (("dep", 3), ("root", 1))
"""The analysis consumes these. A search still wants them."""


class Passage(NamedTuple):
    file: str
    line: int
    sentence: Sentence | Block | RewriteError
    """A sentence of a document, or one in CoNLL-U, which brings its own parse."""

    @property
    def key(self) -> str:
        """All that its analysis depends on."""
        one = self.sentence
        if isinstance(one, RewriteError):
            return repr(one)
        return one.source if isinstance(one, Block) else repr(one._replace(start=0, end=0))

    def skipped(self, wanted: Callable[[str, bool], bool]) -> Graph | None:
        """An empty graph, to stand for a sentence that is not wanted, given its words and whether it has a layout."""
        one, words, is_laid_out = self.sentence, [], False
        if isinstance(one, Sentence):
            words = [one.text, *(frame.text for frame in one.frames), *(text for _, text in one.headers)]
            is_laid_out = len(words) > 1 or one.kind != "prose" or one.ticked is not None
        elif isinstance(one, Block) and isinstance(tree := attempt(conllu.read, one), Graph):
            words = list(tree.labels.values())
        text = " ".join(words)
        return Graph(()) if any(map(str.isalnum, text)) and not wanted(text, is_laid_out) else None


def passages(path: str, note: Callable[[str], None]) -> Iterator[Passage]:
    """A document's sentences, but for code. If it cannot be read, the last passage says why."""
    name = name_of(path)
    try:
        for first, given in _pieces(path) if suffix_of(path) not in _WHOLE else [(1, read_file(path))]:
            if isinstance(given, str) and "\0" in given:
                raise RewriteError("this is not UTF-8 text; save the file as UTF-8")
            if isinstance(given, str) and len(given) > MAX_TEXT:
                check_text(given, "document")
            contents = read_string(given, name) if isinstance(given, str) else given
            if contents.unread:
                note(f"{name}: left out: {', '.join(contents.unread)}")
            ends = [found.end() for found in re.finditer(r"\r\n?|\n", contents.text)]
            for sentence in outline(list(divide(contents.blocks))):
                if sentence.kind != "code":
                    yield Passage(name, first + bisect_right(ends, sentence.start), sentence)
    except RewriteError as error:
        yield Passage(name, 0, error if error.place else RewriteError(error.message, Place(name)))


def lines(path: str) -> Iterator[Passage]:
    """Each line as one sentence, with no layout."""
    for first, piece in _pieces(path):
        for number, line in enumerate(piece.split("\n"), first):
            if text := line.strip():
                yield Passage(name_of(path), number, Sentence(0, len(text), text))


def _pieces(path: str) -> Iterator[tuple[int, str]]:
    """Plain text of any size, in pieces with their first lines. A piece ends at a blank line if one is near."""
    with open_input(path) as stream, io.TextIOWrapper(stream, encoding="utf-8-sig") as text:
        line = 1
        while piece := text.read(PIECE):
            rest = [text.readline(MAX_TEXT)]
            while len(rest) < _NEAR and rest[-1].strip():
                rest.append(text.readline(MAX_TEXT))
            piece += "".join(rest)
            yield line, piece
            line += piece.count("\n")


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
            found = replace(parser.store("graphs"), max_bytes=MAX_BYTES).get(self._pipeline.fingerprint, keys, analyse)
        else:
            found = analyse(keys)
        return list(map(_graph, batch, found))

    def wording(self, sentence: Sentence | Block | RewriteError) -> tuple[str, str]:
        """A sentence as it is read in its place, and its id. It is empty if there are no words."""
        if isinstance(sentence, RewriteError):
            raise sentence
        if isinstance(sentence, Block):
            tree = conllu.read(sentence)
            text, name = (from_conllu([tree]), tree.id) if tree else ("", "")
        else:
            text, name = self._reader.read(sentence).text if self._reader else sentence.text, ""
        return text if any(map(str.isalnum, text)) else "", name

    def graph(self, text: str) -> Graph:
        return Analysed(Side(text, Result(self._relations(text), {})), "", 0)

    def _relations(self, text: str) -> Any:
        [parse] = self._pipeline.parser.parse([text])
        relations, parsed = self._pipeline.side(text, parse).facts.relations, Facts(parse).relations
        return relations | {key: parsed[key] for key in AS_PARSED if key in parsed}

    def _analyse(self, sentence: Sentence | Block | RewriteError) -> Any:
        try:
            text, name = self.wording(sentence)
            return (str.__str__(text), name, self._relations(text)) if text else None
        except RewriteError as error:
            return error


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
