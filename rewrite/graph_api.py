"""The Python interface to graphs: reading files, searching them once, and loading them to search often."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice
from typing import Any, overload

from rewrite.documents.collection import Batch, Loader, Note, Source, batches, some
from rewrite.documents.phrase_search import PhraseMatcher, is_english
from rewrite.engine import Attachments
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.graphs.conllu_scan import Scan
from rewrite.graphs.graph import Graph, Rewritten
from rewrite.graphs.index import Index
from rewrite.graphs.patterns import Match, Matcher, parse_pattern
from rewrite.graphs.vocabulary import NAMES, UnknownPredicateError, check_labels, check_reads, respelled
from rewrite.language.terms import Signature
from rewrite.memory import uncollected

__all__ = ["Corpus", "Graph", "Match", "read_graphs", "search"]

Paths = PathLike | Iterable[PathLike]
OnError = Callable[[RewriteError], object] | None

_INDEXED_TOGETHER = 4096
_REMEMBERED_PATTERNS = 128


@dataclass
class Search:
    """A pattern, compiled for each format that it meets."""

    pattern: str
    loader: Loader

    def __post_init__(self) -> None:
        if not isinstance(self.pattern, str):
            raise RewriteError(f"{self.pattern!r:.40} is not a pattern; give it as a string, before the files")
        self._matchers: dict[str, Matcher | PhraseMatcher] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Search, (self.pattern, self.loader)

    def matcher(self, format: str, present: Iterable[Signature] | None = None) -> Matcher | PhraseMatcher:
        """`present` is the predicates of graphs whose format does not fix them."""
        if format not in self._matchers and is_english(self.pattern):
            if format != "text":
                remedy = (
                    'read English CoNLL-U with format="parses"' if format == "conllu" else "write a rule's left side"
                )
                raise UnknownPredicateError(f"an English pattern does not fit {NAMES[format]}; {remedy}")
            self.loader.setting(format)
            self._matchers[format] = PhraseMatcher(self.pattern, self.loader.library)
        if format not in self._matchers:
            _, known, host, includes = self.loader.setting(format)
            rule: Any = respelled(parse_pattern(self.pattern, includes), format)
            if known is not None or present is not None:
                check_reads([rule], {*(known or ()), *(present or ()), *host.planner.statics}, format)
            check_labels([rule], format)
            self._matchers[format] = Matcher(rule, host)
        return self._matchers[format]

    def sources(self, paths: Iterable[PathLike], format: str | None, note: Note) -> list[Source]:
        """The files whose format has the pattern's predicates. It is an error if there are none."""
        sources = self.loader.sources(paths, format, note)
        sources = [source.analysed() for source in sources] if is_english(self.pattern) else sources
        present: set[Signature] = set()
        for batch in batches((source for source in sources if source.format == "facts"), note):
            present.update(*(graph.facts.relations for graph in _good(self.loader.graphs(batch), None)))
        self.prepare([source.kind for source in sources], present, lambda kind: _paths(sources, kind), note)
        return [source for source in sources if source.kind in self._matchers]

    def prepare(self, formats: Iterable[str], present: set[Signature], files: Callable[[str], str], note: Note) -> None:
        refusals = {}
        for format in sorted(set(formats), key=lambda format: (format == "text", format)):
            try:
                self.matcher(format, present if format == "facts" else None)
            except UnknownPredicateError as error:
                refusals[format] = error
        for format, refusal in refusals.items():
            if not self._matchers:
                raise refusal
            note(f"left out, since {refusal.message.partition(';')[0]}: {files(format)}")

    def run(self, batch: Batch) -> tuple[list[Match], list[Graph | RewriteError | None]]:
        """The matches in a batch, and all that was read."""
        if batch.format == "conllu" and not self.loader.setting(batch.format).rules:
            scan = Scan(batch.items)
            return self.matcher(batch.format).matches(scan), scan.found
        matcher = self.matcher(batch.format)
        if isinstance(matcher, PhraseMatcher) and self.loader.rules is None:  # A user's rules may make any word.
            skipped = [item.skipped(matcher.may_match) for item in batch.items]
            wanted = [item for item, empty in zip(batch.items, skipped, strict=True) if empty is None]
            read = iter(self.loader.graphs(batch._replace(items=wanted)))
            found = [next(read) if empty is None else empty for empty in skipped]
        else:
            found = self.loader.graphs(batch)
        return matcher.matches(Index([one for one in found if isinstance(one, Graph)])), found

    def over(self, format: str, index: Index) -> list[Match]:
        return self._matchers[format].matches(index) if format in self._matchers else []


def read_graphs(
    paths: Paths,
    *,
    format: str | None = None,
    rules: PathLike | None = None,
    parser: PathLike | None = None,
    attachments: Attachments | None = None,
    on_error: OnError = None,
) -> Iterator[Graph]:
    """Each graph of some files or folders, lazily, as any `rules` leave it.

    A bad sentence raises its error, unless `on_error` is there to take it.
    """
    loader = Loader(rules, parser, attachments)
    return _read(loader.sources(_names(paths), format, _warn), loader, on_error)


def search(
    pattern: str,
    paths: Paths,
    *,
    format: str | None = None,
    rules: PathLike | None = None,
    parser: PathLike | None = None,
    attachments: Attachments | None = None,
    on_error: OnError = None,
) -> Iterator[Match]:
    """Each match of a pattern in the graphs of `read_graphs`, lazily and in order."""
    task = Search(pattern, Loader(rules, parser, attachments))
    sources = task.sources(_names(paths), format, _warn)

    def matches() -> Iterator[Match]:
        for batch in batches(sources, _warn):
            with uncollected():
                found, read = task.run(batch)
            _good(read, on_error)
            yield from found

    return matches()


class Corpus(Sequence[Graph]):
    """Graphs held in memory with an index, for many searches. It takes what `read_graphs` does, or graphs."""

    @uncollected()
    def __init__(
        self,
        given: Paths | Iterable[Graph],
        *,
        format: str | None = None,
        rules: PathLike | None = None,
        parser: PathLike | None = None,
        attachments: Attachments | None = None,
        on_error: OnError = None,
    ) -> None:
        self._loader = Loader(rules, parser, attachments)
        items: list[Any] = [given] if isinstance(given, str | os.PathLike | Graph) else list(given)
        if all(isinstance(item, Graph) for item in items):
            self._graphs = [self._rewritten(graph) for graph in items]
        else:
            self._graphs = list(_read(self._loader.sources(_names(items), format, _warn), self._loader, on_error))
        self._indexes = [
            (kind, Index(part, lasting=True))
            for kind, run in groupby(self._graphs, _kind if isinstance(items and items[0], Graph) else _format)
            for part in iter(lambda run=run: list(islice(run, _INDEXED_TOGETHER)), [])  # type: ignore[misc]
        ]
        self._search = lru_cache(_REMEMBERED_PATTERNS)(self._compile)

    def _rewritten(self, graph: Graph) -> Graph:
        rules = self._loader.setting(_kind(graph)).rules
        return graph.rewritten(rules) if rules else graph

    def _compile(self, pattern: str) -> Search:
        task = Search(pattern, self._loader)
        free = (graph for kind, index in self._indexes if kind == "facts" for graph in index.graphs)
        present = set[Signature]().union(*(graph.facts.relations for graph in free))
        task.prepare([kind for kind, _ in self._indexes], present, lambda _: "the graphs of that format", _warn)
        return task

    @uncollected()
    def search(self, pattern: str) -> list[Match]:
        """Every match, in order. The first search for a constant in some place of a predicate indexes that place."""
        task = self._search(pattern)
        return [match for kind, index in self._indexes for match in task.over(kind, index)]

    def __len__(self) -> int:
        return len(self._graphs)

    @overload
    def __getitem__(self, at: int) -> Graph: ...
    @overload
    def __getitem__(self, at: slice) -> list[Graph]: ...
    def __getitem__(self, at: int | slice) -> Graph | list[Graph]:
        return self._graphs[at]


def _format(graph: Graph) -> str:
    return graph.format


def _kind(graph: Graph) -> str:
    """A graph that other rules have been over may have any predicate."""
    return "facts" if isinstance(graph, Rewritten) else graph.format


def _names(paths: Paths) -> list[PathLike]:
    names = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    for name in names:
        if not isinstance(name, str | os.PathLike):
            raise RewriteError(f"{name!r:.40} is not a path; name files, or give rewrite.Corpus graphs alone")
    return names


def _read(sources: Sequence[Source], loader: Loader, on_error: OnError) -> Iterator[Graph]:
    for source in sources:
        loader.setting(source.kind)
    found = (one for batch in batches(sources, _warn) for one in loader.graphs(batch))
    return (graph for one in found for graph in _good([one], on_error))


def _good(found: Sequence[Graph | RewriteError | None], on_error: OnError) -> list[Graph]:
    for one in found:
        if isinstance(one, RewriteError):
            if on_error is None:
                raise one
            on_error(one)
    return [one for one in found if isinstance(one, Graph)]


def _paths(sources: Iterable[Source], format: str) -> str:
    return some([source.path for source in sources if source.kind == format])


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=4)
