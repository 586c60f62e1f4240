"""The protocol's requests and notifications, each answered by one call."""

import re

from lsprotocol import types

from rewrite.authoring import editing
from rewrite.editor.server import Server
from rewrite.editor.snapshot import path_of
from rewrite.errors import RewriteError
from rewrite.language.formatter import format_rules

RUN_EXAMPLES = "rewrite.runExamples"
WATCHED = "**/*.{rules,csv,tsv}"

_Kind = types.CompletionItemKind
_KINDS = {
    "predicate": _Kind.Function,
    "macro": _Kind.Method,
    "template": _Kind.Class,
    "attachment": _Kind.Interface,
    "constant": _Kind.Constant,
    "variable": _Kind.Variable,
    "value": _Kind.EnumMember,
    "keyword": _Kind.Keyword,
    "stage": _Kind.Module,
    "file": _Kind.File,
}


def serve(server: Server) -> None:
    """Answer on standard input and output until the editor leaves."""
    server.feature(types.INITIALIZED)(watch)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(opened)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(saved)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(changed)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(closed)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(changed_on_disk)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(list('%$@{+"')))(completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(references)
    server.feature(types.TEXT_DOCUMENT_FORMATTING)(formatting)
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(lenses)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION)(actions)
    server.command(RUN_EXAMPLES)(run_examples)
    server.start_io()


def watch(ls: Server, params: types.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(WATCHED)])
        wish = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([wish]))


async def opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    await ls.check()


async def saved(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    await ls.check()


async def changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    await ls.check(edited=True)


async def closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    await ls.check(edited=True)  # What was not saved is gone.


async def changed_on_disk(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    await ls.check(edited=any(change.uri not in ls.workspace.text_documents for change in params.changes))


def completion(ls: Server, params: types.CompletionParams) -> list[types.CompletionItem]:
    now = ls.snapshot()
    return [
        types.CompletionItem(
            one.text,
            kind=_KINDS.get(one.kind, _Kind.Reference),
            detail=one.detail or None,
            documentation=one.meaning or None,
            sort_text=f"{number:05}",
            text_edit=types.TextEdit(now.range(one.span), one.text),
        )
        for number, one in enumerate(editing.completions(*now.cursor(params.text_document.uri, params.position)))
    ]


def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    now = ls.snapshot()
    if not (found := editing.hover(*now.cursor(params.text_document.uri, params.position))):
        return None
    fence = "`" * max([2, *map(len, re.findall("`+", found.code))]) + "`"
    prose = (re.sub(r"([\\`*_\[\]<>&#~|!])", r"\\\1", text) for text in (found.meaning, found.origin) if text)
    text = "\n\n".join([f"{fence}rewrite\n{found.code}\n{fence}", *prose])
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), now.range(found.span))


def definition(ls: Server, params: types.DefinitionParams) -> list[types.Location]:
    now = ls.snapshot()
    return list(map(now.location, editing.definitions(*now.cursor(params.text_document.uri, params.position))))


def references(ls: Server, params: types.ReferenceParams) -> list[types.Location]:
    now = ls.snapshot()
    cursor = now.cursor(params.text_document.uri, params.position)
    return list(map(now.location, editing.references(*cursor, params.context.include_declaration)))


def formatting(ls: Server, params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    now, path = ls.snapshot(), path_of(params.text_document.uri)
    text = now.workspace.document(path).text
    try:
        formatted = format_rules(text, path.name).replace("\n", "\r\n" if "\r\n" in text else "\n")
    except RewriteError as error:
        ls.say(f"Not formatted. {error.place}: {error.message}", types.MessageType.Warning)
        return None
    return [types.TextEdit(now.whole(path), formatted)] * (formatted != text)


def lenses(ls: Server, params: types.CodeLensParams) -> list[types.CodeLens]:
    now, uri = ls.snapshot(), params.text_document.uri
    found = editing.examples(now.workspace, path_of(uri))
    return [types.CodeLens(now.range(one.subject), _run(len(one.lines), "", uri, one.subject.line)) for one in found]


def actions(ls: Server, params: types.CodeActionParams) -> list[types.Command]:
    """For editors that show no lenses."""
    uri = params.text_document.uri
    found = [] if params.context.only else editing.examples(ls.snapshot().workspace, path_of(uri))
    here = [one for one in found if one.covers(params.range.start.line + 1)]
    whole = [_run(sum(len(one.lines) for one in found), " of this file", uri, 0)] * bool(found)
    return [_run(len(one.lines), " of this rule", uri, one.subject.line) for one in here] + whole


async def run_examples(ls: Server, uri: str, line: int) -> None:
    """Those of the rule at a line, counted from 1, or with 0 those of the whole file."""
    await ls.run_examples(path_of(uri), line or None)


def _run(count: int, whose: str, uri: str, line: int) -> types.Command:
    title = f"Run {count} example{'s' * (count != 1)}{whose}"
    return types.Command(title=title, command=RUN_EXAMPLES, arguments=[uri, line])
