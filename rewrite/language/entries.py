"""Paraphrases and glossaries in a program. They take no turn: a few of the library's rules apply them all."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rewrite.errors import Place
from rewrite.language.meaning import writes
from rewrite.language.syntax import Entry, Glossary, Step
from rewrite.language.terms import Fact, signature

PHRASEBOOK = "phrasebook", 1
"""The static fact that holds a digest of the entries, so that the rules that read them change when they do."""
REWORDED = "reworded", 4
"""What a rule adds when it applies an entry, with the entry's name as the third argument."""


class Book(NamedTuple):
    file: str
    is_glossary: bool
    digest: str
    """Of what its entries say."""


class Appliers(tuple[Step, ...]):
    """The rules that apply entries, standing for those with some names."""

    names: frozenset[str]

    @classmethod
    def of(cls, steps: Iterable[Step], names: Iterable[str]) -> "Appliers":
        found = cls(steps)
        found.names = frozenset(names)
        return found


def appliers(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if any(signature(one.term) == REWORDED for one in writes(step))]


def applied(facts: Iterable[Fact]) -> list[str]:
    """The names of the entries that made some facts."""
    return [fact[3] for fact in facts if signature(fact) == REWORDED]


def places(entry: Entry) -> Iterator[tuple[str, Place]]:
    """A paraphrase, or each row of a glossary, by name."""
    if isinstance(entry, Glossary):
        return ((row.name, Place(entry.path, row.line)) for row in entry.rows)
    return iter([(entry.name, entry.place)])


def title(entry: Entry) -> str:
    return entry.path if isinstance(entry, Glossary) else entry.name


def books(entries: Iterable[Entry]) -> dict[Book, list[Any]]:
    """The paraphrases of each rule file, and the rows of each glossary."""
    files: dict[tuple[str, bool], list[Any]] = {}
    for one in entries:
        file, rows = (one.path, one.rows) if isinstance(one, Glossary) else (one.place.file, (one,))
        files.setdefault((file, isinstance(one, Glossary)), []).extend(rows)

    def digest(rows: list[Any], is_glossary: bool) -> str:
        said = [one[1:] if is_glossary else (one.name, one.left, one.right, one.both_ways) for one in rows]
        return hashlib.sha256(ascii(said).encode()).hexdigest()

    return {Book(*key, digest(rows, key[1])): rows for key, rows in files.items()}
