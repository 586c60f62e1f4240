"""The files that commands save, which must cost the user no other file.

page = Output(html, PAGE)
with guarded(page, force=force):
    ...  # Read every input.
...  # Do the work.
page.save(text)
"""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from rewrite.errors import Place, RewriteError
from rewrite.files import read_text, watch_inputs, write_text
from rewrite.report.terminal import warn


class Kind(NamedTuple):
    """A sort of output. Its last line is a seal, a comment with a checksum, by which a later run knows it unedited."""

    name: str
    comment: str
    """A comment of its format, with {} for the words. Without one there is no seal."""
    knows: Callable[[str], bool]
    """Whether a text with no seal, as the Python API and version 0.1 save it, has the form of such an output."""

    def sealed(self, text: str) -> str:
        text = text.removesuffix("\n") + "\n"
        words = f"{self._signature} {_checksum(text)}"
        return text + self.comment.format(words) + "\n" if self.comment else text

    def is_sealed(self, text: str) -> bool:
        return self._signature in text

    def objection(self, text: str) -> str:
        """Why a file with this text may not be replaced, if there is a reason."""
        if self.is_sealed(text):
            body = text.removesuffix("\n").rpartition("\n")[0]
            return "" if text == self.sealed(body + "\n") else f"this {self.name} was edited after Rewrite saved it"
        return "" if not text or self.knows(text) else self.foreign

    @property
    def foreign(self) -> str:
        return f"this file exists, and is not an unedited {self.name} from Rewrite"

    @property
    def _signature(self) -> str:
        return f"Rewrite saved this {self.name}, and replaces it only while it is unedited. Checksum:"


_PAGE = re.compile(r'\s*<!doctype html>\n<html lang="en">\n(<meta .*\n)+(?<=unsafe-inline\'">\n)<title>Rewrite: ')
PAGE = Kind("page", "<!-- {} -->", lambda text: bool(_PAGE.match(text)))


class Output(NamedTuple):
    path: str | None
    """None if it was not asked for."""
    kind: Kind

    def save(self, text: str) -> None:
        assert self.path is not None
        write_text(self.path, self.kind.sealed(text))


@contextmanager
def guarded(*outputs: Output, force: bool) -> Iterator[None]:
    """Refuse an output that would replace a file which the block reads, or any but an earlier output of its kind.

    After the block, a reader that closes standard output no longer ends the command, so the outputs are still saved.
    """
    wanted = [(path, kind) for path, kind in outputs if path is not None]
    _check_places([path for path, _ in wanted])
    with watch_inputs() as inputs:
        yield
    for path, kind in () if force else wanted:
        if cause := _loss(path, kind, inputs):
            raise RewriteError(f"{cause}; save to another file, or replace it with --force", Place(path))
    for path, kind in () if force else wanted:
        _keep_unsealed(path, kind)
    if wanted:
        sys.stdout, sys.stderr = _Outlasting(sys.stdout), _Outlasting(sys.stderr)


def _check_places(paths: Sequence[str]) -> None:
    taken = set()
    for path in paths:
        if path == "-":
            raise RewriteError("- is not a file to save to; name one", Place(path))
        target = Path(os.path.realpath(path))
        if target.is_dir() or target.is_symlink() or not target.parent.is_dir():  # Only a loop is still a link.
            raise RewriteError("a file cannot be saved there; name a file in a folder that exists", Place(path))
        if Path(path).exists() and not Path(path).is_file():
            continue  # A device or a pipe holds nothing to lose.
        if not os.access(target.parent, os.W_OK):
            raise RewriteError("you may not write in that folder; choose another", Place(path))
        if (name := str(target).casefold()) in taken:  # Windows and macOS do not tell letter cases apart.
            raise RewriteError("this command already uses that file for another output; name two files", Place(path))
        taken.add(name)


def _loss(path: str, kind: Kind, inputs: Sequence[os.stat_result]) -> str:
    if not Path(path).is_file():
        return ""
    status = Path(path).stat()
    if any(os.path.samestat(status, other) for other in inputs):
        return "this command already uses that file as an input"
    with suppress(RewriteError):
        return kind.objection(read_text(path))
    return kind.foreign


def _keep_unsealed(path: str, kind: Kind) -> None:
    """Without a seal an edit cannot be seen, so the old file is copied before it is replaced."""
    if Path(path).is_file() and (text := read_text(path)) and not kind.is_sealed(text):
        write_text(copy := f"{path}.{_checksum(text)[:8]}.bak", text)
        warn(f"{path} has no checksum, and may have been edited; its old contents are kept in {copy}")


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class _Outlasting:
    """A stream that drops what is written once its reader has gone."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        try:
            self.stream.write(text)
            self.stream.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())
        return len(text)
