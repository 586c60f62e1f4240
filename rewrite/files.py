"""Reading and replacing users' files, with failures as messages. A name that ends in `.gz` is a gzip file."""

import gzip
import io
import os
import shutil
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from rewrite.errors import Place, RewriteError

PathLike = str | os.PathLike[str]

MAX_FILE = 100_000_000
"""Characters in a file that is read whole, after any unpacking."""
PACKED = ".gz"
_SMALL = 1 << 16

_opened: ContextVar[list[os.stat_result]] = ContextVar("opened")
_unsaved: ContextVar[Mapping[str, str]] = ContextVar("unsaved")


def name_of(path: PathLike) -> str:
    """What messages call an input."""
    return "standard input" if path == "-" else str(path)


def suffix_of(path: PathLike) -> str:
    """The suffix that tells a file's format.

    >>> suffix_of("Pairs.TSV.gz")
    '.tsv'
    """
    return Path(str(path).lower().removesuffix(PACKED)).suffix


def stem_of(path: PathLike) -> str:
    """A file's name without its suffixes of format and packing.

    >>> stem_of("data/dev.jsonl.gz")
    'dev'
    """
    return Path(Path(path).stem if _is_packed(path) else path).stem


@contextmanager
def open_input(path: PathLike) -> Iterator[io.BufferedReader]:
    """The bytes of a file, unpacked; `-` is standard input. A failure to read them becomes a message."""
    piped = path == "-"
    try:
        with open(sys.stdin.fileno() if piped else path, "rb", closefd=not piped) as stream:  # noqa: PTH123
            _opened.get([]).append(os.fstat(stream.fileno()))
            yield io.BufferedReader(gzip.GzipFile(fileobj=stream)) if _is_packed(path) else stream
    except (gzip.BadGzipFile, EOFError, zlib.error):
        message = "this is not a gzip file, or is damaged or cut short; fetch it again, or drop .gz if it is plain text"
        raise RewriteError(message, Place(str(path))) from None
    except (OSError, UnicodeDecodeError) as error:
        raise unreadable(name_of(path), error) from None


@contextmanager
def watch_inputs() -> Iterator[list[os.stat_result]]:
    """A list that gathers the status of each file that is opened for reading within the block."""
    token = _opened.set([])
    try:
        yield _opened.get()
    finally:
        _opened.reset(token)


@contextmanager
def unsaved(texts: Mapping[Path, str]) -> Iterator[None]:
    """Within the block, `read_text` gives these texts for their files, as if an editor had saved them."""
    token = _unsaved.set({os.path.realpath(path): text for path, text in texts.items()})
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_text(path: PathLike) -> str:
    """The contents of a UTF-8 file as Python reads text: with no byte order mark, and a line feed for each line end."""
    if (texts := _unsaved.get(None)) and (held := texts.get(os.path.realpath(path))) is not None:
        return io.StringIO(held.removeprefix("\ufeff"), newline=None).read()
    with open_input(path) as stream, io.TextIOWrapper(stream, encoding="utf-8-sig") as decoded:
        if len(text := decoded.read(_SMALL)) == _SMALL:  # To ask for more reserves as much, which takes time.
            text += decoded.read(MAX_FILE + 1)
    if len(text) > MAX_FILE:
        raise RewriteError(f"this file has more than {MAX_FILE:,} characters; split it", Place(name_of(path)))
    return text


def refuse_path(argument: str, remedy: str) -> None:
    """The name of a file is never analysed as if it were a sentence."""
    if os.path.isfile(argument) and (suffix_of(argument) or os.sep in argument):  # noqa: PTH113
        raise RewriteError(f"this is the name of a file, which is not read here; {remedy}", Place(argument))


def unreadable(path: PathLike, error: OSError | UnicodeDecodeError) -> RewriteError:
    """The message for a file that could not be read."""
    if isinstance(error, UnicodeDecodeError):
        return RewriteError("this is not UTF-8 text; save the file as UTF-8", Place(str(path)))
    return RewriteError(f"cannot read it ({error.strerror}); check the path and its permissions", Place(str(path)))


def write_text(path: PathLike, text: str) -> None:
    """Replace a file atomically, so that a failure leaves the old contents and no half-written file."""
    data = gzip.compress(text.encode(), mtime=0) if _is_packed(path) else text.encode()
    try:
        if Path(path).exists() and not Path(path).is_file():  # A device or a pipe must be written to, never replaced.
            Path(path).write_bytes(data)
            return
        target = Path(path).resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = f"cannot write it ({error.strerror}); choose another path or make room"
        raise RewriteError(message, Place(str(path))) from None


def _is_packed(path: PathLike) -> bool:
    return str(path).lower().endswith(PACKED)
