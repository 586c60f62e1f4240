"""The editor's texts at one moment, and the way between the protocol's addresses and ours."""

from pathlib import Path
from urllib.parse import quote

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import Workspace as Buffers

from rewrite.authoring.editing import Span, Workspace
from rewrite.authoring.editing.workspace import real
from rewrite.files import PathLike


def path_of(uri: str) -> Path:
    """A buffer that is no file, such as a new one or an old revision, stands in the current folder under its URI."""
    return real(to_fs_path(uri) or quote(uri, safe=""))


class Snapshot:
    def __init__(self, buffers: Buffers, rules: PathLike | None) -> None:
        documents = buffers.text_documents.values()
        self.open = {path_of(document.uri): (document.uri, document.version) for document in documents}
        self.workspace = Workspace({path_of(document.uri): document.source for document in documents}, rules)
        self._codec = buffers.position_codec

    def uri(self, path: Path) -> str:
        """As the editor spells it, which may be through a link."""
        return self.open[path][0] if path in self.open else path.as_uri()

    def cursor(self, uri: str, position: types.Position) -> tuple[Workspace, Path, int, int]:
        """The arguments of a question about a position."""
        path = path_of(uri)
        lines = [f"{line}\n" for line in self._lines(path)]
        found = self._codec.position_from_client_units(lines, position)
        return self.workspace, path, found.line + 1, min(found.character + 1, len(lines[found.line]))

    def range(self, span: Span) -> types.Range:
        line = "".join(self._lines(span.path)[span.line - 1 : span.line])
        ends = (self._codec.client_num_units(line[: column - 1]) for column in (span.column, span.end))
        return types.Range(*(types.Position(span.line - 1, end) for end in ends))

    def whole(self, path: Path) -> types.Range:
        lines = self._lines(path)
        return types.Range(types.Position(0, 0), self.range(Span(path, len(lines), 1, len(lines[-1]) + 1)).end)

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.path), self.range(span))

    def _lines(self, path: Path) -> list[str]:
        """Not those of pygls, which also end at a form feed or U+2028, as the protocol's do not."""
        return self.workspace.document(path).lexemes.lines
