"""Writing Python source. Rule text reaches it only as `repr` constants and as ASCII identifiers."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

_NO_LETTERS = re.compile(r"[^A-Za-z]+")


def identifier(text: str, number: int | str) -> str:
    """A readable name that its number makes unique."""
    return f"{_NO_LETTERS.sub('_', text).strip('_')[:40] or 'v'}_{number}"


@lru_cache(1 << 13)
def name_for(text: str, value: Any) -> str:
    """A readable name that is the same for equal values, so that code compiled apart can be linked."""
    spelling = ascii(sorted(map(ascii, value)) if type(value) is frozenset else value)
    return identifier(text, hashlib.sha256(spelling.encode()).hexdigest()[:14])


class _Block(NamedTuple):
    after: str
    loops: int


class Source:
    """Lines of code. A block stays open, so that what follows is nested in it, until the enclosing `scope` ends."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._blocks: list[_Block] = []
        self._names = 0

    def name(self, hint: str) -> str:
        self._names += 1
        return identifier(hint, self._names)

    def line(self, code: str) -> None:
        self.lines.append("    " * len(self._blocks) + code)

    def open(self, header: str, after: str = "") -> None:
        """Start a block. `after` is the line that follows it."""
        self.line(f"{header}:")
        loops = 0 if header.startswith("def ") else self.loops + header.startswith(("for ", "while "))
        self._blocks.append(_Block(after, loops))

    @contextmanager
    def scope(self) -> Iterator[None]:
        outside = len(self._blocks)
        yield
        while len(self._blocks) > outside:
            if after := self._blocks.pop().after:
                self.line(after)

    @property
    def loops(self) -> int:
        """How many loops are open in the innermost function."""
        return self._blocks[-1].loops if self._blocks else 0

    def __str__(self) -> str:
        return "\n".join(self.lines) + "\n"


def tuple_of(*items: str) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def key_of(*items: str) -> str:
    """One value stands for itself, and several make a tuple."""
    return items[0] if len(items) == 1 else tuple_of(*items)


def has_shape(code: str, name: str, length: int, exact: bool = True) -> str:
    """The test that a value is a compound with that name and length."""
    return f"type({code}) is tuple and len({code}) {'==' if exact else '>='} {length} and {code}[0] == {name!r}"
