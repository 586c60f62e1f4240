"""Reading and replacing users' files, with failures as messages."""

import os
import shutil
import sys
from pathlib import Path

from rewrite.errors import Place, RewriteError

PathLike = str | os.PathLike[str]

MAX_FILE = 100_000_000
"""Characters in a file that is read whole."""


def read_text(path: PathLike) -> str:
    """The contents of a UTF-8 file; `-` is standard input."""
    try:
        if path == "-":
            return sys.stdin.buffer.read().decode("utf-8-sig")
        with Path(path).open(encoding="utf-8-sig") as stream:
            text = stream.read(MAX_FILE + 1)
    except (OSError, UnicodeDecodeError) as error:
        raise unreadable(path, error) from None
    if len(text) > MAX_FILE:
        raise RewriteError(f"this file has more than {MAX_FILE:,} characters; split it", Place(str(path)))
    return text


def unreadable(path: PathLike, error: OSError | UnicodeDecodeError) -> RewriteError:
    """The message for a file that could not be read."""
    if isinstance(error, UnicodeDecodeError):
        return RewriteError("this is not UTF-8 text; save the file as UTF-8", Place(str(path)))
    return RewriteError(f"cannot read it ({error.strerror}); check the path and its permissions", Place(str(path)))


def write_text(path: PathLike, text: str) -> None:
    """Replace a file atomically, so that a failure leaves the old contents and no half-written file."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.exists() and not target.is_file():  # A device or a pipe must be written to, never replaced.
            target.write_text(text, encoding="utf-8")
            return
        try:
            draft.write_text(text, encoding="utf-8", newline="")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = f"cannot write it ({error.strerror}); choose another path or make room"
        raise RewriteError(message, Place(str(path))) from None
