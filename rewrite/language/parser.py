"""Rule text to statements, and fact text to facts. Lark is imported only when it has something to read."""

import io
import os
import pickle
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from rewrite.errors import Place, RewriteError
from rewrite.language.fact_files import plain_facts
from rewrite.language.syntax import Statement
from rewrite.language.terms import Fact
from rewrite.memory import uncollected
from rewrite.package import shipped
from rewrite.store import compiled

if TYPE_CHECKING:
    from lark import Lark

_REMEMBERED_FILES = 1024
"""Two programs that include the library, or a program and its linter, share one parse of each file."""

_Reading = TypeVar("_Reading")


def parse_rules(text: str, file: str = "<rules>") -> list[Statement]:
    """The statements of one rule file, as written: nothing is included or expanded."""
    return list(_statements(text, file))


@lru_cache(_REMEMBERED_FILES)
def _statements(text: str, file: str) -> list[Statement]:
    return _kept(_parse, text, file)


def _kept(read: Callable[[str, str], _Reading], text: str, file: str) -> _Reading:
    """What is made of a real file is kept on disk, for the next process."""
    if os.path.isfile(file):  # noqa: PTH113 - unlike Path.is_file, it takes any name.
        with suppress(RecursionError):  # Too deep to pickle.
            kept = compiled("files", f"{read.__name__} {text}", lambda: _pickled(read(text, file)))
            return cast(_Reading, _Unpickler(kept, file).load())
    return read(text, file)


def _pickled(reading: object) -> bytes:
    """With no file in its places, since a wheel is prepared far from where it is installed."""
    pickler = pickle.Pickler(data := io.BytesIO())
    pickler.dispatch_table = {Place: lambda place: (Place, place[1:])}
    pickler.dump(reading)
    return data.getvalue()


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, file: str) -> None:
        super().__init__(io.BytesIO(data))
        self._place = partial(Place, file)

    def find_class(self, module: str, name: str) -> Any:
        return self._place if (found := super().find_class(module, name)) is Place else found


def _parse(text: str, file: str) -> list[Statement]:
    with _reading(text, file) as text:
        return _parser().parse(text, "rule_file")  # type: ignore[return-value]


@uncollected()
def parse_fact_list(text: str, file: str = "<facts>") -> list[Fact]:
    if (facts := plain_facts(_normalised(text))) is not None:
        return facts
    with _reading(text, file) as text:
        return _parser().parse(text, "fact_file")  # type: ignore[return-value]


def tokenize(text: str, file: str) -> tuple[str, list[tuple[int, int]]]:
    """A rule file's text as the parser sees it, and where each token starts and ends there. Comments are no tokens."""
    return _kept(_tokenize, text, file)


def _tokenize(text: str, file: str) -> tuple[str, list[tuple[int, int]]]:
    from lark import UnexpectedInput

    with _reading(text, file) as text:
        parse = _parser().parse_interactive(text, "rule_file")
        try:
            tokens = parse.exhaust_lexer()
            parse.feed_eof()  # type: ignore[no-untyped-call]
        except UnexpectedInput:
            _parser().parse(text, "rule_file")  # Only a plain parse gives an error all that explains it.
            raise
    return text, [(token.start_pos or 0, token.end_pos or 0) for token in tokens]


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def _reading(text: str, file: str) -> Iterator[str]:
    """The text to parse. Meanwhile, places refer to it, and Lark's errors become ours."""
    from lark import UnexpectedInput

    from rewrite.language.builder import place_at, source
    from rewrite.language.mistakes import explain

    text = _normalised(text)
    outer = source.set((file, text.split("\n")))
    try:
        yield text
    except UnexpectedInput as error:
        message, line, column = explain(error, _parser())
        raise RewriteError(message, place_at(line, column)) from None
    except RecursionError:
        raise RewriteError("something is nested too deeply; flatten it", Place(file)) from None
    finally:
        source.reset(outer)


@cache
def _parser() -> "Lark":
    from lark import Lark, __version__

    from rewrite.language.builder import Builder

    def tables() -> bytes:
        grammar = (shipped("grammar") / "rules.lark").read_text(encoding="utf-8")
        Lark(grammar, parser="lalr", start=["rule_file", "fact_file"], transformer=Builder()).save(data := io.BytesIO())
        return data.getvalue()

    return Lark.load(io.BytesIO(compiled("files", f"tables {__version__}", tables)))
