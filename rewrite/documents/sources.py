"""The documents that claims are checked against, as one numbered run of sentences."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, NoReturn

from rewrite.analysis import check_text
from rewrite.analysis.limits import MAX_TEXT
from rewrite.documents.blocks import Contents
from rewrite.documents.formats import PDF, SUFFIXES, WORD, read_file, read_string
from rewrite.documents.formats.plain import divide
from rewrite.documents.outline import Sentence, outline
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, suffix_of, unreadable

Given = PathLike | Iterable[PathLike] | Mapping[str, str]
"""A file or folder, several, or texts by name."""


class Quote(NamedTuple):
    """A sentence as it stands in a file: `text` is `contents[start:end]`, and lines count from 1."""

    file: str
    line: int
    start: int
    end: int
    text: str


class EmptyError(RewriteError):
    """A document has no words."""


class Document:
    """A text with a name. `what` it is, such as "source", is for messages."""

    def __init__(self, name: str, given: str | Contents, what: str) -> None:
        self.name = name
        try:
            contents = _contents(given, name, what) if isinstance(given, str) else given
            self.sentences = list(outline(list(divide(contents.blocks))))
            if not self.sentences:
                raise EmptyError(f"the {what} is empty or has no words; give at least one word")
            # The limits on words and sentences hold for the prose, and so not for the address of an image.
            check_text("\n".join(sentence.text for sentence in self.sentences), what)
        except RewriteError as error:
            raise type(error)(error.message, Place(name) if name else None) from None
        self.text, _, self._pages, self.unread = contents

    def page(self, offset: int) -> int | None:
        """From 1; None unless the document is a PDF."""
        return bisect_right(self._pages, offset) or None

    def quote(self, start: int, end: int) -> Quote:
        return Quote(self.name, bisect_right(self._line_starts, start), start, end, self.text[start:end])

    def column(self, offset: int) -> int:
        """From 1."""
        return offset - self._line_starts[bisect_right(self._line_starts, offset) - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]


class Sources:
    """Documents in the order of their names, so that the order in which they were given changes nothing."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.documents = sorted(documents, key=lambda document: document.name)
        self.sentences: list[Sentence] = [one for document in self.documents for one in document.sentences]
        """A sentence is known by its place in this list."""
        self.owners = [number for number, document in enumerate(self.documents) for _ in document.sentences]
        """For each sentence, the number of its document."""

    def document(self, number: int) -> Document:
        return self.documents[self.owners[number]]

    def searched(self, number: int) -> str:
        """The words by which a sentence is found: its own, and those of its headers and of what it is nearest under."""
        sentence = self.sentences[number]
        frames = [frame.text for frame in sentence.frames[:3] if frame.direct or frame.kind in ("lead_in", "heading")]
        headers = (text for role, text in sentence.headers if role in ("row", "column", "corner"))
        return " ".join([*reversed(frames), *headers, sentence.text])


def load_documents(given: Given, what: str, but: Iterable[Document] = ()) -> tuple[list[Document], list[str]]:
    """The documents, and the names of the files that were passed over.

    Those are the files in folders that are empty, no documents, or Word and PDF files that cannot be read; the parts of
    a file that could not be read; and the files of `but`, unless nothing else was named.
    """
    given = [given] if isinstance(given, str | os.PathLike) else given if isinstance(given, Mapping) else list(given)
    if not given:
        raise RewriteError(f"there is no {what}; give at least one file or folder")
    if isinstance(given, Mapping):
        return [Document(name, text, what) for name, text in given.items()], []
    paths = sorted(map(str, given))
    unwanted = {os.path.realpath(document.name) for document in but}
    files: dict[str, str] = {}
    found: list[str] = []
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112  # Path.is_dir raises for a name that is too long.
        names = list(map(str, walk(path))) if is_folder else [path]
        found += names
        if is_folder:
            names = [name for name in names if suffix_of(name) in SUFFIXES and not Path(name).is_fifo()]
        if is_folder or len(paths) > 1:
            names = [name for name in names if os.path.realpath(name) not in unwanted]
        if is_folder and not names:
            raise RewriteError(
                f"this folder has no text, Markdown, HTML, Word or PDF file to use as a {what}; name one", Place(path)
            )
        for name in names:
            files.setdefault(os.path.realpath(name), name)
    if not files:
        raise RewriteError(f"there is no {what} but the claims themselves; give another file or folder")
    named = set(map(os.path.realpath, paths))
    documents: dict[str, Document] = {}
    for file, name in files.items():
        try:
            documents[file] = Document(name, read_file(name), what)
        except RewriteError as error:
            if file in named or not (isinstance(error, EmptyError) or suffix_of(name) in (WORD, PDF)):
                raise
            if not isinstance(error, EmptyError):
                found = [f"{name} ({error.message})" if other == name else other for other in found]
    if not documents:
        raise RewriteError(
            f"every document here is empty or unreadable; name a {what} with words", Place(", ".join(paths))
        )
    unread = [f"{one.name} ({', '.join(one.unread)})" for one in documents.values() if one.unread]
    return list(documents.values()), sorted(
        {*unread, *(name for name in found if os.path.realpath(name) not in documents)}
    )


def _contents(text: str, name: str, what: str) -> Contents:
    if len(text) > MAX_TEXT:
        check_text(text, what)
    return read_string(text, name)


def walk(folder: str) -> Iterator[Path]:
    """Every file below a folder that is not hidden. A link to a folder is not entered, and counts as a file."""

    def refuse(error: OSError) -> NoReturn:
        raise unreadable(error.filename, error)

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in sorted(names + links) if not name.startswith("."))
