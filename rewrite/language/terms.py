"""Ground terms, which are plain Python values.

An atom is a string, a number an int or a float, and a compound a tuple of its name and arguments. The pair `h:x` is
`(":", "h", "x")` and the list `[a, b]` is `("[]", "a", "b")`. A fact is always a tuple: `raining` is `("raining",)`.
"""

import json
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rewrite.errors import RewriteError

Fact = tuple[Any, ...]
Term = str | int | float | Fact
Signature = tuple[str, int]
"""A predicate: its name and its number of arguments."""

PAIR = ":"
LIST = "[]"
NODE = "var"

MAX_DEPTH = 200
MAX_SIZE = 100_000
MAX_NUMBER = 1e300

_BARE = re.compile(r"[^\W\d]\w*")


def signature(fact: Fact) -> Signature:
    return fact[0], len(fact) - 1


def number(value: float) -> int | float:
    """The one spelling of a number: whole numbers are ints."""
    if not -MAX_NUMBER <= value <= MAX_NUMBER:
        raise RewriteError(f"a number is beyond the limit of {MAX_NUMBER:g}; use a smaller one")
    return int(value) if value == int(value) else float(value)


def read_number(text: str) -> int | float:
    return number(int(text) if text.lstrip("-").isdigit() and len(text) < 400 else float(text))


def measure(term: Fact) -> tuple[int, int]:
    """A compound's number of parts, and its highest node. Refuses one that is too deep or large to hash and print."""
    level, size, highest = [term], 0, 0
    for _ in range(MAX_DEPTH + 1):
        below = []
        for compound in level:
            size += len(compound)
            if size > MAX_SIZE:
                raise RewriteError(f"a term has more than {MAX_SIZE:,} parts; split it into several facts")
            if compound[0] == NODE and len(compound) == 2 and type(compound[1]) in (int, float):
                highest = max(highest, int(compound[1]))
            elif tuple in map(type, compound):
                below += [part for part in compound if type(part) is tuple]
        if not below:
            return size, highest
        level = below
    raise RewriteError(f"a term is nested more than {MAX_DEPTH} deep; use a list, or stop the rule that grows it")


def highest_node(term: Fact) -> int:
    """The highest N of any var(N) in a compound, or 0."""
    return measure(term)[1]


def order(term: Term | None) -> tuple[Any, ...]:
    """A sort key: numbers by value, then atoms by code point, then compounds by name and arguments."""
    if isinstance(term, tuple):
        return 3, term[0], *map(order, term[1:])
    if term is None:
        return (0,)
    return 2 if isinstance(term, str) else 1, term


def quote(text: str) -> str:
    """Text in quotes, with escapes for whatever would not show or read back as itself."""
    plain = text.isprintable() and unicodedata.is_normalized("NFC", text)
    return json.dumps(text, ensure_ascii=not plain)


def show(term: Any, special: Callable[[Any], str | None] | None = None) -> str:
    """A term as it is written. `special` may give its own spelling to any part, such as a word for a node."""
    if special and (spelling := special(term)) is not None:
        return spelling
    if isinstance(term, str):
        return _show_atom(term)
    if not isinstance(term, tuple):
        return str(term)
    if term[0] == LIST:
        return f"[{', '.join([show(item, special) for item in term[1:]])}]"
    if is_pair(term):
        left, right = show(term[1], special), show(term[2], special)
        return f"({left}):{right}" if is_pair(term[1]) else f"{left}:{right}"
    return show_fact(term, special)


@lru_cache(1 << 12)
def _show_atom(atom: str) -> str:
    return atom if _BARE.fullmatch(atom) and unicodedata.is_normalized("NFC", atom) else quote(atom)


def show_fact(fact: Fact, special: Callable[[Any], str | None] | None = None) -> str:
    """A fact as it is written, without its period."""
    if len(fact) == 1:
        return show(fact[0])
    return f"{show(fact[0])}({', '.join([show(argument, special) for argument in fact[1:]])})"


def is_pair(term: Any) -> bool:
    return type(term) is tuple and len(term) == 3 and term[0] == PAIR
