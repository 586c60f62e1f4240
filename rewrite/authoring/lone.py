"""A run of the rules on one text or one graph, with no hypothesis. It is the run that `rewrite apply` makes."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rewrite.documents.collection import SUFFIXES, Loader, batches
from rewrite.documents.graphs import Passage
from rewrite.engine import Result, TracedResult
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, name_of, read_text, refuse_path, suffix_of
from rewrite.graphs import conllu
from rewrite.graphs.graph import Graph
from rewrite.language.program import Program
from rewrite.language.terms import Term
from rewrite.pairs.parses import as_text, from_conllu, is_conllu
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side, Span


@dataclass(frozen=True)
class GraphSide(Side):
    """A graph as a side, whose text is the names of its nodes in a row."""

    spans: Mapping[Term, Span] = field(default_factory=dict)

    @classmethod
    def of(cls, graph: Graph, facts: Result) -> "GraphSide":
        spans, start = {}, 0
        for node, name in graph.labels.items():
            spans[node], start = Span(start, start + len(name)), start + len(name) + 1
        return cls(" ".join(graph.labels.values()), facts, spans)

    @cached_property
    def tokens(self) -> dict[Term, Span]:
        return dict(self.spans)

    def span(self, nodes: Iterable[Term]) -> Span | None:
        """A node's name has its parts in it already."""
        found = [self.spans[node] for node in nodes if node in self.spans]
        return Span(min(found).start, max(found).end) if found else None


class LoneTrace(NamedTuple):
    pipeline: Pipeline
    side: Side
    graph: Graph
    """As it was given."""

    @property
    def result(self) -> TracedResult:
        assert isinstance(self.side.facts, TracedResult)
        return self.side.facts

    @property
    def is_analysis(self) -> bool:
        """Whether the rules that ran are the library's analysis, with any additions."""
        return not isinstance(self.side, GraphSide)


class Words(Graph):
    """A text that is yet to be parsed."""

    format = "text"


def is_file(argument: str) -> bool:
    """A file is told by its suffix. A name with spaces must also exist, since a sentence may end in a file's name."""
    return suffix_of(argument) in SUFFIXES and (len(argument.split()) == 1 or os.path.exists(argument))  # noqa: PTH110


class Examiner:
    """Reads what a command's argument stands for, and runs a program on it; by default, the library."""

    def __init__(self, rules: PathLike | None, parser: PathLike | None) -> None:
        self.loader, self._plain = Loader(rules, parser), Loader(None, parser)
        self._pipelines: dict[str, Pipeline] = {}

    def read(self, argument: str, format: str | None = None) -> Iterator[Graph | RewriteError]:
        """A text, or each sentence or graph of a file."""
        if format is None and not is_file(argument):
            refuse_path(argument, "give its format with --from")
            text = read_text(argument) if argument == "-" else argument
            yield from conllu.parse(text, name_of("-")) if is_conllu(text) else [Words((), text=text)]
            return
        notes: list[str] = []
        for batch in batches(self._plain.sources([argument], format, notes.append), notes.append):
            yield from (RewriteError(notes.pop(0)) for _ in list(notes))
            found = map(self._words, batch.items) if batch.format == "text" else self._plain.graphs(batch)
            yield from (one for one in found if one is not None)

    def one(self, argument: str, format: str | None, sentence: str | None) -> Graph:
        """The sentence with that name or number. With none, a file's English is taken as one text."""
        graphs = []
        number = 0
        for number, graph in enumerate(self.read(argument, format), 1):
            if sentence is None or sentence == str(number) or (isinstance(graph, Graph) and graph.id == sentence):
                if isinstance(graph, RewriteError):
                    raise graph
                if sentence is not None:
                    return graph
                graphs.append(graph)
        place = Place(name_of(argument)) if format or is_file(argument) else None
        if not number:
            raise RewriteError("this has no sentence and no graph; give one that has", place)
        if not graphs:
            raise RewriteError(f"there is no sentence {sentence}; give an id, or a number from 1 to {number}", place)
        if len(graphs) == 1:
            return graphs[0]
        if not self._is_english(graphs[0]):
            raise RewriteError(f"this has {number:,} graphs; choose one with --sentence, by its number or id", place)
        parsed = [graph for graph in graphs if isinstance(graph, conllu.Sentence)]
        return Words((), text=from_conllu(parsed) if parsed else " ".join(graph.text for graph in graphs))

    def prepare(self, graph: Graph) -> None:
        """Raise any error in the rules, which would be no one sentence's."""
        self.loader.setting("text" if self._is_english(graph) else graph.format)
        if self._is_english(graph):
            self.loader.analysis.side_rules.check(traced=self._is_library)

    def facts(self, graph: Graph) -> tuple[Side, Program | None]:
        """With the program, if it ran on English. For a text, the rules are the whole program."""
        if not self._is_english(graph):
            return self.trace(graph).side, None
        pipeline = Pipeline(self.loader.rules, self.loader.parser)
        return pipeline.analyse([english(graph)])[0], pipeline.program

    def trace(self, graph: Graph) -> LoneTrace:
        if self._is_english(graph) and self._is_library:
            pipeline = self.loader.analysis
            return LoneTrace(pipeline, pipeline.analyse([english(graph)], traced=True)[0], graph)
        if graph.format not in self._pipelines:
            setting = self.loader.setting(graph.format)
            self._pipelines[graph.format] = Pipeline((setting.rules or setting.host).program, self.loader.parser)
        pipeline = self._pipelines[graph.format]
        given = self.loader.analyser.graph(graph.text) if graph.format == "text" else graph
        return LoneTrace(pipeline, GraphSide.of(given, pipeline.rules.trace(given.facts)), graph)

    @property
    def _is_library(self) -> bool:
        return self.loader.rules is None or self.loader.has_analysis

    def _is_english(self, graph: Graph) -> bool:
        return graph.format == "text" or (graph.format == "conllu" and self._is_library)

    def _words(self, passage: Passage) -> Graph | RewriteError | None:
        try:
            text, _ = self.loader.analyser.wording(passage.sentence)
        except RewriteError as error:
            return error if error.place else RewriteError(str(error), Place(passage.file, passage.line))
        return Words((), text=text, file=passage.file, line=passage.line) if text else None


def english(graph: Graph) -> str:
    return as_text(graph) if isinstance(graph, conllu.Sentence) else graph.text
