"""The project's files, as the page may see and change them."""

import codecs
import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from rewrite.authoring.project import MANIFEST, RULES, SUITES, find_files
from rewrite.documents.collection import SUFFIXES as SEARCHED
from rewrite.errors import Place, RewriteError
from rewrite.files import PACKED, PathLike, open_input, read_text, suffix_of, unreadable, write_text
from rewrite.language.glossary import read_glossary
from rewrite.language.sources import library_name, locate

TABLES = (".csv", ".tsv")
EDITED = (*RULES, *TABLES, *SUITES)
CORPORA = (*TABLES, *SUITES, ".json", ".jsonl", ".txt", ".xml")
MAX_EDITED = 5_000_000
"""Bytes in a file that the editor opens."""


class Conflict(RewriteError):
    """The file on disk is not the one that an edit began from."""


def stamp(path: PathLike) -> str:
    """Changes when the file does, and is cheap to take. It is empty for a file that is not there."""
    with suppress(OSError):
        status = Path(path).stat()
        return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return ""


def name_of(file: PathLike, root: PathLike = ".") -> str:
    """What the page calls a file: its path from the project's folder, its `builtin:` name, or its whole path."""
    path, folder = Path(os.path.realpath(file)), os.path.realpath(root)
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else library_name(path) or str(path)


class Folder:
    """`corpora` are more files to judge or search, from anywhere."""

    def __init__(self, path: PathLike, corpora: tuple[PathLike, ...] = ()) -> None:
        if not os.path.isfile(Path(path, MANIFEST)):  # noqa: PTH113 - unlike Path.is_file, it takes any name.
            remedy = "name a project's folder, or start one with rewrite init"
            raise RewriteError(f"there is no {MANIFEST} here; {remedy}", Place(str(path)))
        self.root = Path(path).resolve()
        self._given = [file.resolve() for file in find_files(corpora, (*CORPORA, *SEARCHED))]
        self._saving = threading.Lock()

    def listing(self) -> list[dict[str, Any]]:
        """Each file, with its stamp and what the page can do with it."""
        suffixes = (*EDITED, *CORPORA, *SEARCHED, *(suffix + PACKED for suffix in (*CORPORA, *SEARCHED)))
        found = dict.fromkeys(file.resolve() for file in (*find_files([self.root], suffixes), *self._given))
        return [
            {"name": name_of(path, self.root), "stamp": stamp(path), "uses": list(self._uses(path))}
            for path in found
            if path.is_file()
        ]

    def read(self, name: str) -> dict[str, Any]:
        """Any rule file may be read, since the program may include it. A missing file has no text and no version."""
        path = locate(name, self.root)
        if suffix_of(path) not in RULES and not self._is_inside(path):
            raise RewriteError("this is not a file of the project; open it in another editor", Place(name))
        version = _version_of(self._bytes(path))  # Before the text, so that a change in between makes a conflict.
        text = read_text(path) if version else ""
        writable = not self._objection(path)
        return {"name": name_of(path, self.root), "text": text, "version": version, "writable": writable}

    def save(self, name: str, text: str, version: str) -> str:
        """Replace a file that still has that version, and give the new one. Line ends and byte order mark stay."""
        path = locate(name, self.root)
        if objection := self._objection(path):
            raise RewriteError(objection, Place(name))
        with self._saving:
            old = self._bytes(path)
            if _version_of(old) != version:
                cause = "this file changed on disk meanwhile" if version else "this file exists already"
                raise Conflict(f"{cause}, so nothing was written", Place(name))
            if old and 2 * old.count(b"\r\n") > old.count(b"\n"):
                text = text.replace("\n", "\r\n")
            text = "\ufeff" * (old or b"").startswith(codecs.BOM_UTF8) + text
            if len(data := text.encode()) > MAX_EDITED:
                raise _too_large(name)
            with suppress(OSError):  # Writing reports it.
                path.parent.mkdir(parents=True, exist_ok=True)
            write_text(path, text)
        return _version_of(data)

    def _uses(self, path: Path) -> Iterator[str]:
        if path.suffix.lower() in EDITED and self._is_inside(path):
            yield "edit"
        if suffix_of(path) in SEARCHED and suffix_of(path) not in CORPORA:
            yield "search"
        elif suffix_of(path) not in RULES and not _is_glossary(path):
            yield from ("judge", "search")

    def _is_inside(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return real.is_relative_to(self.root) and not any(part[0] == "." for part in real.relative_to(self.root).parts)

    def _objection(self, path: Path) -> str:
        """Why a file may not be written, if there is a reason."""
        if not self._is_inside(path):
            return "this is hidden, or outside the project's folder; choose a file inside it"
        if not {path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()} <= set(EDITED):
            return f"this is no rule file, glossary or suite; end its name in one of {', '.join(EDITED)}"
        if os.path.lexists(path) and not (path.is_file() and os.access(path, os.W_OK)):
            return "this is read-only, or is not a file; choose another"
        return ""

    def _bytes(self, path: Path) -> bytes | None:
        if not os.path.isfile(path):  # noqa: PTH113
            return None
        try:
            if path.stat().st_size > MAX_EDITED:
                raise _too_large(name_of(path, self.root))
            return path.read_bytes()
        except OSError as error:
            raise unreadable(name_of(path, self.root), error) from None


def _version_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def _too_large(name: str) -> RewriteError:
    return RewriteError(f"this file has more than {MAX_EDITED:,} bytes; split it, or use another editor", Place(name))


def _is_glossary(path: Path) -> bool:
    with suppress(RewriteError):
        if suffix_of(path) in TABLES:
            with open_input(path) as stream:
                read_glossary(b"".join(stream.readlines(500)).decode("utf-8-sig", "replace"), path.name)
            return True
    return False
