"""`rewrite lsp`, as a process of its own, with a client that has VS Code's capabilities."""

import asyncio
import sys

import pytest
import pytest_lsp
from lsprotocol import types

from rewrite.authoring.scaffold import create_project
from rewrite.language.sources import locate

pytestmark = pytest.mark.asyncio(loop_scope="module")

BIRDS = 'declare bird(node) "It has <b>feathers</b>.".\npenguin(%B) := +bird(%B).\n'


@pytest_lsp.fixture(
    config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "rewrite", "lsp"]), scope="module", loop_scope="module"
)
async def client(lsp_client: pytest_lsp.LanguageClient):
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    await lsp_client.initialize_session(types.InitializeParams(pytest_lsp.client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


class Buffer:
    def __init__(self, client, uri, text):
        self.client, self.uri, self.version = client, uri, 1
        self.name = types.TextDocumentIdentifier(uri)
        client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "rewrite", 1, text)))

    def type(self, text):
        self.version += 1
        name = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(name, [change]))

    async def marks(self):
        """The next that are published, each as its kind and its range."""
        self.client.diagnostics.pop(self.uri, None)
        await until(lambda: self.uri in self.client.diagnostics)
        return [(one.code, str(one.range)) for one in self.client.diagnostics[self.uri]]

    def at(self, line, character):
        return {"text_document": self.name, "position": types.Position(line, character)}

    async def run(self, command):
        """What the user is told."""
        await self.client.workspace_execute_command_async(
            types.ExecuteCommandParams(command.command, command.arguments)
        )
        return self.client.messages[-1].message


async def until(holds):
    async with asyncio.timeout(120):
        while not holds():
            await asyncio.sleep(0.01)


@pytest.fixture
def edit(client, tmp_path):
    """Opens a file of a small project. On disk, own.rules is empty."""
    (tmp_path / "main.rules").write_text('include "birds.rules".\ninclude "mé too/own.rules".\n', encoding="utf-8")
    (tmp_path / "birds.rules").write_text(BIRDS)
    (tmp_path / "mé too").mkdir()
    (tmp_path / "mé too/own.rules").touch()
    opened = []

    def edit(text, file="mé too/own.rules", uri=None):
        opened.append(Buffer(client, uri or (tmp_path / file).as_uri(), text))
        return opened[-1]

    yield edit
    for buffer in opened:
        client.text_document_did_close(types.DidCloseTextDocumentParams(buffer.name))


async def test_marks_follow_the_typing_in_utf_16(edit):
    buffer = edit('# \u2028\f\r\n+bird("🐧e\u0301"), +brid(a) ==> b.')
    assert await buffer.marks() == [("unmade", "1:15-1:20")]
    buffer.type("@pengin(a) ==> ")
    buffer.type("@pengin(a) ==> b.")
    assert await buffer.marks() == [("error", "0:0-0:7")]
    buffer.type("@penguin(a) ==> b.")
    assert await buffer.marks() == []


async def test_an_edit_marks_the_files_that_it_breaks_and_so_does_a_change_on_disk(edit, client, tmp_path):
    user, birds = edit("@penguin(a) ==> b."), edit("", "birds.rules")
    assert await user.marks() == [("error", "0:0-0:8")]
    client.text_document_did_close(types.DidCloseTextDocumentParams(birds.name))
    assert await user.marks() == []
    (tmp_path / "birds.rules").unlink()
    gone = types.FileEvent(birds.uri, types.FileChangeType.Deleted)
    client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([gone]))
    assert await user.marks() == [("unchecked", "0:0-0:18")]
    assert "there is no file" in client.diagnostics[(tmp_path / "main.rules").as_uri()][0].message


async def test_a_buffer_with_no_file_is_a_program_of_its_own(edit):
    assert await edit("a ==> ==> b.", uri="untitled:Untitled-1").marks() == [("error", "0:6-0:9")]


async def test_hover_definition_references_and_completion_in_a_half_written_file(edit, client, tmp_path):
    buffer = edit('+bird("🐧🐧🐧🐧🐧🐧"), +bird(b) ==> c.\nnext: +bird("🐧"), @pe')
    shown = await client.text_document_hover_async(types.HoverParams(**buffer.at(0, 24)))
    assert str(shown.range) == "0:24-0:28"
    assert shown.contents.value.startswith("```rewrite\nbird(node)\n```\n\nIt has \\<b\\>feathers")
    [place] = await client.text_document_definition_async(types.DefinitionParams(**buffer.at(1, 8)))
    assert (place.uri, str(place.range)) == ((tmp_path / "birds.rules").as_uri(), "0:8-0:12")
    uses = types.ReferenceParams(context=types.ReferenceContext(False), **buffer.at(0, 2))
    found = await client.text_document_references_async(uses)
    assert [str(one.range) for one in found] == ["1:16-1:20", "0:1-0:5", "0:24-0:28"]
    [item] = await client.text_document_completion_async(types.CompletionParams(**buffer.at(1, 22)))
    assert (item.text_edit.new_text, str(item.text_edit.range)) == ("penguin", "1:20-1:22")
    assert await client.text_document_hover_async(types.HoverParams(**buffer.at(90, 90))) is None


async def test_formatting_keeps_line_ends_and_leaves_a_broken_file_alone(edit, client):
    buffer = edit('a==>b.\r\nc==>d("🐧").')
    request = types.DocumentFormattingParams(buffer.name, types.FormattingOptions(2, True))
    [change] = await client.text_document_formatting_async(request)
    assert (str(change.range), change.new_text) == ("0:0-1:12", 'a ==> b.\r\nc ==> d("🐧").\r\n')
    buffer.type("a==>")
    assert await client.text_document_formatting_async(request) is None
    assert client.messages[-1].message.startswith("Not formatted. own.rules:1:5: the file ends inside")


async def test_examples_run_from_a_lens_or_an_action_and_a_failure_stays_until_an_edit(edit, client):
    text = "one: bird(a) ==> b.\n  fires [bird(a)]\n  skips [bird(a)]\ntwo: bird(c) ==> d.\n  fires [bird(c)]\n"
    buffer = edit(text)
    first, second = await client.text_document_code_lens_async(types.CodeLensParams(buffer.name))
    assert (first.command.title, second.range.start.line) == ("Run 2 examples", 3)
    assert (await buffer.run(first.command)).startswith("1 passed, 1 failed. Line 3: should skip [bird(a)]")
    assert await buffer.run(second.command) == "1 passed, 0 failed"
    assert [(one.code, str(one.range)) for one in client.diagnostics[buffer.uri]] == [("failed", "2:2-2:7")]
    buffer.type(text.replace("skips", "fires"))
    assert await buffer.marks() == []
    here = types.CodeActionParams(buffer.name, second.range, types.CodeActionContext([]))
    _, whole = await client.text_document_code_action_async(here)
    assert await buffer.run(whole) == "3 passed, 0 failed"
    buffer.type(text + "(")
    assert (await buffer.run(whole)).startswith("The examples cannot run.")


@pytest.mark.slow
async def test_a_project_on_the_library(edit, client, tmp_path):
    create_project(tmp_path / "mine", "starter")
    buffer = edit((tmp_path / "mine/idioms.rules").read_text().replace("did not die", "died"), "mine/idioms.rules")
    assert await buffer.marks() == []
    paraphrase, glossary, lens = await client.text_document_code_lens_async(types.CodeLensParams(buffer.name))
    assert "2 passed, 0 failed" in await buffer.run(paraphrase.command)
    assert "1 passed, 0 failed" in await buffer.run(glossary.command)
    assert "5 passed, 1 failed" in await buffer.run(lens.command)
    [place] = await client.text_document_definition_async(types.DefinitionParams(**buffer.at(18, 3)))
    vocabulary = locate("builtin:vocabulary").resolve()
    assert place.uri == vocabulary.as_uri()

    library = edit(vocabulary.read_text(encoding="utf-8"), uri=place.uri)
    assert await library.marks() == []
    uses = types.ReferenceParams(types.ReferenceContext(False), library.name, place.range.start)
    found = [one.uri for one in await client.text_document_references_async(uses)]
    assert found[0] == buffer.uri
    assert locate("builtin:match/words").resolve().as_uri() in found
