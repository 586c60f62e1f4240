"""Files of any kind as graphs, a batch at a time, after any rules of the user's."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from rewrite.documents import formats
from rewrite.documents.graphs import Analyser, Passage, lines, passages
from rewrite.documents.sources import walk
from rewrite.engine import Attachments, RuleSet, parse_facts
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, name_of, read_text, suffix_of, unreadable
from rewrite.graphs import conllu, penman
from rewrite.graphs.graph import Block, Graph, attempt, open_lines
from rewrite.graphs.vocabulary import begun, check_labels, check_reads, respelled, written
from rewrite.graphs.writing import called
from rewrite.language.program import Program, load_program
from rewrite.language.sources import library_name
from rewrite.language.terms import Signature, signature
from rewrite.pairs import cache
from rewrite.pairs.pipeline import LIBRARY, MATCH_STAGE, Pipeline

SUFFIXES = {
    **dict.fromkeys((".conllu", ".conll"), "conllu"),
    **dict.fromkeys((".amr", ".penman"), "penman"),
    **dict.fromkeys(formats.SUFFIXES, "text"),
    ".facts": "facts",
}
PARSES = "parses"
"""English CoNLL-U that is analysed as text is, but on its own trees."""
LINES = "lines"
"""Text with one sentence on each line."""
FORMATS = (*dict.fromkeys(SUFFIXES.values()), PARSES, LINES)
BATCHES = {"conllu": 512, "penman": 128, "text": 32, "facts": 1}
"""Graphs that are worked on together."""
_READERS: dict[str, Any] = {"conllu": conllu, "penman": penman}
_ANALYSIS = "syntax"
"""A program with this stage has the library's analysis in it."""

Note = Callable[[str], None]


class Source(NamedTuple):
    path: str
    format: str

    @property
    def kind(self) -> str:
        """The format whose predicates its graphs have."""
        return "text" if self.format in (PARSES, LINES) else self.format

    def analysed(self) -> "Source":
        return self._replace(format=PARSES) if self.format == "conllu" else self


class Batch(NamedTuple):
    format: str
    items: Sequence[Any]
    """Blocks of a file, or passages of a document."""


def _find_sources(paths: Iterable[PathLike], format: str | None, note: Note) -> list[Source]:
    """Each file once, in the order given. A folder stands for the files below it whose suffix is known."""
    if format not in (None, *FORMATS):
        raise RewriteError(f"{format!r} is not a format; choose one of: {', '.join(FORMATS)}")
    sources: dict[str, Source] = {}
    wanted = {PARSES: "conllu", LINES: "text"}.get(format or "", format)
    for path in map(str, paths):
        names = [path]
        if os.path.isdir(path):  # noqa: PTH112  # Path.is_dir raises for a name that is too long.
            below = list(map(str, walk(path)))
            kinds = {name: SUFFIXES.get(suffix_of(name)) for name in below if Path(name).is_file()}
            names = [name for name, kind in kinds.items() if kind and wanted in (None, kind)]
            if not names:
                raise RewriteError(
                    "this folder has no file of a known format; name its files, with --from", Place(path)
                )
            if others := sorted(set(below) - set(names)):
                note(f"left out, for their suffixes: {some(others)}")
        elif path != "-":
            try:
                Path(path).stat()
            except OSError as error:
                raise unreadable(path, error) from None
        for name in names:
            if not (kind := format or SUFFIXES.get(suffix_of(name))):
                remedy = f"give it with --from: {', '.join(FORMATS)}"
                raise RewriteError(f"its name does not tell its format; {remedy}", Place(name_of(name)))
            sources.setdefault(os.path.realpath(name), Source(name, kind))
    if not sources:
        raise RewriteError("there is nothing to read; give at least one file or folder")
    return list(sources.values())


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + f" and {len(names) - 5:,} more" * (len(names) > 5)


def batches(sources: Iterable[Source], note: Note) -> Iterator[Batch]:
    for source in sources:
        path, format = source
        with contextlib.ExitStack() as stack:
            items: Iterator[Any]
            if format in _READERS:
                items = _READERS[format].blocks(stack.enter_context(open_lines(path)), name_of(path))
            elif format == PARSES:
                blocks = conllu.blocks(stack.enter_context(open_lines(path)), name_of(path))
                items = (Passage(block.file, block.line, block) for block in blocks)
            elif format == "facts":
                items = iter([Block(name_of(path), 1, read_text(path))])
            else:
                items = lines(path) if format == LINES else passages(path, note)
            while batch := list(islice(items, BATCHES[source.kind])):
                yield Batch(source.kind, batch)


class Setting(NamedTuple):
    """What holds for all graphs of one format."""

    rules: RuleSet | None
    """What is still to run on a graph once it is read."""
    known: frozenset[Signature] | None
    """The predicates that a graph may then have; None if it may have any."""
    host: RuleSet
    """The rules whose static facts and attachments a pattern may use."""
    includes: tuple[str, ...]
    """The files whose macros it may use."""


def reads_english(program: Program) -> bool:
    return _ANALYSIS in program.stages and any(map(library_name, program.files))


@dataclass
class Loader:
    """Text is analysed by the library before `rules` run on it, unless they include the library themselves."""

    rules: PathLike | None = None
    parser: PathLike | None = None
    attachments: Attachments | None = None

    def __post_init__(self) -> None:
        self._settings: dict[str, Setting] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Loader, (self.rules, self.parser, self.attachments)

    @cached_property
    def program(self) -> Program:
        return load_program(self.rules) if self.rules is not None else Program()

    @property
    def has_analysis(self) -> bool:
        return reads_english(self.program)

    @cached_property
    def analysis(self) -> Pipeline:
        program = self.program if self.has_analysis else LIBRARY
        return Pipeline(program, cache.CachedParser(self.parser), self.attachments)

    @cached_property
    def library(self) -> Pipeline:
        """A pipeline that also has the library's rules for matching."""
        own = self.analysis
        return own if MATCH_STAGE in own.program.stages else Pipeline(LIBRARY, own.parser)

    @cached_property
    def analyser(self) -> Analyser:
        self.analysis.side_rules.check()
        return Analyser(self.analysis)

    def sources(self, paths: Iterable[PathLike], format: str | None, note: Note) -> list[Source]:
        """Rules that include the library have CoNLL-U analysed, unless its format is named."""
        found = _find_sources(paths, format, note)
        return [one.analysed() for one in found] if self.has_analysis and not format else found

    def setting(self, format: str) -> Setting:
        """Raises any error in the rules."""
        if format not in self._settings:
            self._settings[format] = self._text_setting() if format == "text" else self._setting(format)
        return self._settings[format]

    def _setting(self, format: str, given: Iterable[Signature] = ()) -> Setting:
        stages = {name: [respelled(step, format) for step in steps] for name, steps in self.program.stages.items()}
        rules = Pipeline(replace(self.program, stages=stages), self.parser, self.attachments).rules
        given = _READERS[format].PREDICATES if format in _READERS else given
        known = frozenset({*given, *written(rules.steps), *self.program.statics})
        own = [step for step in rules.steps if not library_name(step.place.file)]
        if format != "facts":
            check_reads(own, {*given, *begun(rules.steps), *self.program.statics}, format)
            check_labels(own, format)
        includes = () if self.rules is None else (str(self.program.files[0].absolute()),)
        return Setting(rules.check() if rules.steps else None, None if format == "facts" else known, rules, includes)

    def _text_setting(self) -> Setting:
        program, rules = self.analysis.program, self.analysis.side_rules
        public = {signature(one.term) for one in program.declarations if not one.private}
        own = [step for step in rules.steps if not library_name(step.place.file)]
        known = frozenset(public & rules.predicates | written(own) | program.statics.keys())
        if self.has_analysis:
            check_reads(own, known | written(rules.steps), "text")
            return Setting(None, known, rules, (str(program.files[0].absolute()),))
        after = self._setting("text", known - program.statics.keys())
        statics = Program(statics=program.statics | self.program.statics)
        host = Pipeline(statics, self.analysis.parser, self.attachments).rules
        return Setting(after.rules, known | (after.known or set()), host, (LIBRARY, *after.includes))

    def graphs(self, batch: Batch) -> list[Graph | RewriteError | None]:
        """For each item: its graph, why it has none, or None if it has only comments or no words."""
        rules = self.setting(batch.format).rules
        if batch.format == "text":
            found = self.analyser.graphs(batch.items)
        else:
            read = _READERS[batch.format].read if batch.format in _READERS else _read_facts
            found = [attempt(read, block) for block in batch.items]
        return [_rewritten(one, rules) if isinstance(one, Graph) else one for one in found] if rules else found


def _read_facts(block: Block) -> Graph:
    return Graph(parse_facts(block.source, block.file), file=block.file, line=1)


def _rewritten(graph: Graph, rules: RuleSet) -> Graph | RewriteError:
    try:
        return graph.rewritten(rules)
    except RewriteError as error:
        return RewriteError(f"in {called(graph)}: {error}", graph.place) if graph.text else error
