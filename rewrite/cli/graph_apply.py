"""The work of `rewrite apply`."""

import json
import os
import sys
from dataclasses import dataclass
from typing import NamedTuple

from rewrite.documents.collection import SUFFIXES, Batch, Loader, batches
from rewrite.engine import Facts
from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import name_of, suffix_of
from rewrite.graphs import conllu, penman
from rewrite.graphs.graph import BOM, Graph, Rewritten
from rewrite.graphs.vocabulary import NAMES, written
from rewrite.graphs.writing import write
from rewrite.language.meaning import reads, writes
from rewrite.language.sources import library_name
from rewrite.language.terms import Signature, order, show, signature
from rewrite.parallel.workers import Workers
from rewrite.report.matches import table_header, table_row
from rewrite.report.terminal import harmless, warn

HELD = {"conllu": conllu.PREDICATES, "penman": penman.PREDICATES}
TARGETS = (*HELD, "facts", "csv")


class _Done(NamedTuple):
    text: str
    messages: list[str]
    failures: int
    left_out: set[Signature]


@dataclass(frozen=True)
class _Work:
    loader: Loader
    to: str
    predicate: Signature | None
    trace: bool
    json: bool
    is_lone: bool
    """Whether the input is one fact file, whose facts need no heading."""

    def __call__(self, batch: Batch) -> _Done:
        """What cannot be read or rewritten goes out as it came in, if the format is the same."""
        texts, messages, failures, left_out = [], list[str](), 0, set[Signature]()
        for item, graph in zip(batch.items, self.loader.graphs(batch), strict=True):
            text = item.source if batch.format == self.to != "facts" else ""
            try:
                if isinstance(graph, RewriteError):
                    raise graph
                if graph:
                    messages += self._firings(graph) if self.trace else ()
                    text = self._text(graph)
                    left_out |= graph.facts.relations.keys() - HELD.get(self.to, graph.facts.relations.keys())
            except RewriteError as error:
                if self.is_lone:
                    raise
                messages.append(str(error))
                failures += 1
            texts.append(text)
        return _Done("".join(texts), messages, failures, left_out)

    def _text(self, graph: Graph) -> str:
        if self.to in HELD:
            return write(graph, self.to)
        facts = Facts(graph.relation(self.predicate)) if self.predicate else graph.facts
        if self.to == "csv":
            return "".join(table_row(graph, map(graph.spell, fact[1:])) for fact in sorted(facts, key=order))
        lines = str(facts).split("\n") if facts else []
        if self.json:
            place = {} if self.is_lone else {"file": graph.file, "line": graph.line}
            lines = [json.dumps(place | {"fact": line.removesuffix(".")}, ensure_ascii=False) for line in lines]
        elif lines and not self.is_lone:
            lines = [" ".join(f"# {graph.place}: {graph.text}".split()), *lines, ""]
        return harmless("".join(f"{line}\n" for line in lines))

    def _firings(self, graph: Graph) -> list[str]:
        from rewrite.report.firings import show_firing

        if not isinstance(graph, Rewritten):
            return []
        result = graph.rules.trace(graph.given.facts)
        lines = [*map(show_firing, result.firings), *(f"{name} = {value}" for name, value in result.counts.items())]
        return [f"{graph.place}: {graph.text}"] * bool(lines and not self.is_lone) + lines


def run_apply(
    loader: Loader, path: str, format: str | None, to: str | None, name: str | None, trace: bool, json: bool, jobs: int
) -> bool:
    """Print each graph as the rules leave it. False if one could not be read or written."""
    workers = Workers(jobs)
    if to not in (None, *TARGETS):
        raise RewriteError(f"{to!r} is not a format to write; choose one of: {', '.join(TARGETS)}")
    to = to or ("facts" if json else "csv" if name else None)
    guessed = None if format else _unmarked(path, loader, to)
    sources = loader.sources([path], format or guessed, warn)
    formats = sorted({source.kind for source in sources})
    if len(formats) > 1:
        raise RewriteError(f"this folder mixes {' and '.join(formats)}; choose one with --from", Place(path))
    to = to or (formats[0] if formats[0] in HELD else "facts")
    if (json and to != "facts") or (name and to in HELD):
        raise RewriteError(f"{'--json' if json else '--predicate'} does not go with --to {to}; leave one out")
    if trace and formats == ["text"] and loader.has_analysis:
        raise RewriteError("--trace would list the whole library's firings; use rewrite trace on one sentence")
    setting = loader.setting(formats[0])
    predicate = _predicate(loader, setting.known, name) if name or to == "csv" else None
    if to in HELD and to != formats[0] != "facts" and not HELD[to] & written(loader.program.steps):
        raise RewriteError(
            f"these rules make none of the facts of {NAMES[to]}; add some that do, or choose another --to"
        )
    if to == "csv" and predicate:
        _emit(table_header(_columns(loader, formats[0], predicate)))
    work = _Work(loader, to, predicate, trace, json, formats == ["facts"] and sources[0].path == path)
    failures, left_out = 0, set[Signature]()
    try:
        for source in sources if to in HELD and len(sources) > 1 else [None]:
            text = ""
            for done in workers.map(work, batches([source] if source else sources, warn), batch=1):
                text = done.text.removeprefix(BOM) if source else done.text
                for message in done.messages:
                    warn(message)
                _emit(text)
                failures, left_out = failures + done.failures, left_out | done.left_out
            if source and text and not text.replace("\r", "").endswith("\n\n"):  # The next file starts a new graph.
                _emit("\n" if text.endswith("\n") else "\n\n")
    except RewriteError as error:
        if not (guessed == "facts" and error.place and error.place.file == name_of(path) and error.place.line):
            raise
        remedy = "If it is text, conllu or penman, say so with --from."
        raise RewriteError(f"{error}\nIt was read as facts. {remedy}") from None
    left_out &= written(loader.program.steps) - {signature(one.term) for one in loader.program.declarations}
    if left_out:
        names = ", ".join(f"{name}/{arity}" for name, arity in sorted(left_out))
        warn(f"{NAMES[to]} has no place for {names}, which the output lacks; declare or consume what only helps")
    if failures:
        fate = "unchanged" if to == formats[0] else "out"
        warn(f"{failures:,} failed, and {'was' if failures == 1 else 'were'} left {fate}")
    return not failures


def _unmarked(path: str, loader: Loader, to: str | None) -> str | None:
    """The format of a file whose suffix does not settle it. A .txt file is English only for the library or a table."""
    suffix = suffix_of(path)
    if suffix in (".txt", ".text"):
        if loader.has_analysis or to == "csv":
            return None
    elif suffix in SUFFIXES or os.path.isdir(path):  # noqa: PTH112
        return None
    return to if to in HELD else "facts"


def _predicate(loader: Loader, known: frozenset[Signature] | None, name: str | None) -> Signature:
    """With no name, the one that the user's rules make and do not read."""
    own = [step for step in loader.program.steps if not library_name(step.place.file)]
    made = written(own)
    if name is None:
        found = made - {signature(one.term) for step in own for one, _ in reads(step)} or made
        if len(found) == 1:
            return found.pop()
        choices = ", ".join(sorted({name for name, _ in found})) or "one"
        raise RewriteError(f"a table holds one predicate; name {'one of ' * bool(found)}{choices} with --predicate")
    known = known or frozenset(made | {signature(one.term) for step in own for one, _ in reads(step)})
    fitting = sorted(key for key in known if name in (key[0], f"{key[0]}/{key[1]}"))
    if len(fitting) > 1:
        raise RewriteError(f"several predicates are called {name}; write one such as {name}/{fitting[0][1]}")
    if not fitting:
        remedy = did_you_mean(name, (key[0] for key in known), "name one that the rules make")
        raise RewriteError(f"there is no predicate {name}; {remedy}")
    return fitting[0]


def _columns(loader: Loader, format: str, predicate: Signature) -> list[str]:
    """The names in a predicate's declaration, or else in the first rule that makes it."""
    declarations = (*loader.program.declarations, *(loader.analysis.program.declarations if format == "text" else ()))
    literals = (literal for step in loader.program.steps for literal in writes(step))
    terms = [one.term for one in declarations] + [one.term for one in literals]
    terms = [term for term in terms if signature(term) == predicate]
    names = [show(part).removeprefix("%") for part in terms[0][1:]] if terms else [""] * predicate[1]
    return [name if name.isidentifier() and names.count(name) == 1 else f"arg{at}" for at, name in enumerate(names, 1)]


def _emit(text: str) -> None:
    """To a file or a pipe, the very bytes."""
    if sys.stdout.isatty():
        sys.stdout.write(harmless(text.replace("\r\n", "\n")))
    else:
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
    sys.stdout.flush()
