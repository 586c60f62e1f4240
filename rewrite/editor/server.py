"""The server's state: what it has marked in the editor, and the checks that run beside the user's typing."""

import asyncio
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from rewrite.authoring import editing
from rewrite.authoring.editing import Diagnostic
from rewrite.authoring.editing.diagnostics import ERROR, UNCHECKED
from rewrite.authoring.editing.examples import FAILED
from rewrite.editor.snapshot import Snapshot
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.pairs.cache import CachedParser

PAUSE = 0.15
"""Seconds without an edit before a check starts."""

_SEVERITIES = {
    ERROR: types.DiagnosticSeverity.Error,
    FAILED: types.DiagnosticSeverity.Error,
    UNCHECKED: types.DiagnosticSeverity.Information,
}


class Server(LanguageServer):
    def __init__(self, rules: PathLike | None = None, parser: PathLike | None = None) -> None:
        # Whole texts, since pygls misplaces a partial change in a file with a line separator of Unicode's.
        super().__init__("rewrite", version("rewrite"), types.TextDocumentSyncKind.Full)
        self._rules, self._parser_name = rules, parser
        self._edits = 0
        self._working = asyncio.Lock()
        self._found: dict[Path, list[Diagnostic]] = {}
        self._failed: dict[Path, list[Diagnostic]] = {}
        self._marked: set[str] = set()

    def snapshot(self) -> Snapshot:
        return Snapshot(self.workspace, self._rules)

    def say(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self.window_show_message(types.ShowMessageParams(kind, message))

    async def check(self, edited: bool = False) -> None:
        """Mark what is wrong, unless there is more to check by then. An edit outdates the results of examples."""
        self._edits = edits = self._edits + 1
        if edited:
            self._failed = {}
        await asyncio.sleep(PAUSE)
        async with self._working:
            if edits == self._edits:
                now = self.snapshot()
                found = await asyncio.to_thread(editing.diagnostics, now.workspace, *now.open)
                if edits == self._edits:
                    self._found = found
                    self._publish(now)
                    await asyncio.to_thread(now.workspace.prepare, *now.open)

    async def run_examples(self, path: Path, line: int | None) -> None:
        now, failed = self.snapshot(), self._failed
        try:
            async with self._working:
                ran, failures = await asyncio.to_thread(editing.run_examples, now.workspace, self._parser, path, line)
        except RewriteError as error:
            place = f"{error.place}: " if error.place else ""
            self.say(f"The examples cannot run. {place}{error.message}", types.MessageType.Error)
            return
        if failed is self._failed:  # Or the text has changed meanwhile.
            again = {at for one in editing.examples(now.workspace, path) if one.covers(line) for at in one.lines}
            failed[path] = [one for one in failed.get(path, ()) if one.span.line not in again] + failures
            await self.check()
        tally = f"{ran - len(failures)} passed, {len(failures)} failed"
        if failures:
            self.say(f"{tally}. Line {failures[0].span.line}: {failures[0].message}", types.MessageType.Error)
        else:
            self.say(tally if ran else "No example ran: there is none, or its rule is disabled or never called.")

    @cached_property
    def _parser(self) -> CachedParser:
        return CachedParser(self._parser_name)

    def _publish(self, now: Snapshot) -> None:
        marks: dict[str, list[types.Diagnostic]] = {uri: [] for uri in self._marked}
        for path, found in self._found.items():
            marks[now.uri(path)] = [_mark(now, one) for one in (*found, *self._failed.get(path, ()))]
        versions = dict(now.open.values())
        for uri, some in marks.items():
            if some or uri in self._marked or uri in versions:
                self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, some, versions.get(uri)))
        self._marked = {uri for uri, some in marks.items() if some}


def _mark(now: Snapshot, diagnostic: Diagnostic) -> types.Diagnostic:
    related = [types.DiagnosticRelatedInformation(now.location(span), "see here") for span in diagnostic.related]
    return types.Diagnostic(
        now.range(diagnostic.span),
        diagnostic.message,
        _SEVERITIES.get(diagnostic.kind, types.DiagnosticSeverity.Warning),
        code=diagnostic.kind,
        source="rewrite",
        related_information=related or None,
    )
