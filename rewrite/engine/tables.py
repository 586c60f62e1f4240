"""The relations and hash indexes that a program needs, and the code that keeps them current.

A run holds them in one list. Each index is filled as facts are added, so no rule ever builds one.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Any

from rewrite.engine.source import Source, has_shape, identifier, key_of
from rewrite.language.terms import Signature


class Slot(Enum):
    """In the shape of an index: a part that goes into the key, or one that may be anything."""

    KEY = "key"
    ANY = "any"


Shape = tuple[Any, ...]
"""A fact with slots in it. `("match", (":", "h", ANY), KEY)` files the facts like `match(h:_, _)` by their end."""


class Tables:
    def __init__(self, name: str) -> None:
        self.name = name
        self.kinds: list[type] = []
        self.relations: dict[Signature, int] = {}
        self.consumed: set[Signature] = set()
        self._indexes: dict[Signature, dict[Shape, int]] = {}

    def relation(self, predicate: Signature) -> str:
        """The code for the set of a predicate's facts."""
        if predicate not in self.relations:
            self.relations[predicate] = self._new(set)
            self._indexes[predicate] = {}
        return f"{self.name}[{self.relations[predicate]}]"

    def index(self, shape: Shape) -> str:
        """The code for the dictionary from keys to the facts of that shape."""
        predicate = shape[0], len(shape) - 1
        self.relation(predicate)
        indexes = self._indexes[predicate]
        if shape not in indexes:
            indexes[shape] = self._new(dict)
        return f"{self.name}[{indexes[shape]}]"

    def function(self, verb: str, predicate: Signature) -> str:
        """The name of the function that will `add` or `remove` a set of facts, and return those it changed."""
        self.relation(predicate)
        if verb == "remove":
            self.consumed.add(predicate)
        return identifier(f"{verb} {predicate[0]}", self.relations[predicate]) + f"_{self.name}"

    def emit(self, source: Source) -> None:
        for predicate in self.relations:
            relation, shrinks = self.relation(predicate), predicate in self.consumed
            with source.scope():
                source.open(f"def {self.function('add', predicate)}({self.name}, run, facts)")
                source.line(f"facts = facts - {relation}")
                source.line(f"{relation} |= facts")
                source.line("run.room -= len(facts)")
                source.line("if run.room < 0: run.overflow()")
                for index, key in self._each_entry(source, predicate):
                    source.line(f"if (key := {key}) in {index}: {index}[key].{'add' if shrinks else 'append'}(fact)")
                    source.line(f"else: {index}[key] = {'{fact}' if shrinks else '[fact]'}")
                source.line("return facts")
            if shrinks:
                with source.scope():
                    source.open(f"def {self.function('remove', predicate)}({self.name}, run, facts)")
                    source.line(f"{relation} -= facts")
                    source.line("run.room += len(facts)")
                    for index, key in self._each_entry(source, predicate):
                        source.line(f"if len({index}[key := {key}]) == 1: del {index}[key]")
                        source.line(f"else: {index}[key].remove(fact)")
                    source.line("return facts")

    def _each_entry(self, source: Source, predicate: Signature) -> Iterator[tuple[str, str]]:
        """Writes a loop over `facts`, and yields the code for each index that a fact belongs in and for its key."""
        indexes = self._indexes[predicate]
        if not indexes:
            return
        for number in indexes.values():
            source.line(f"index_{number} = {self.name}[{number}]")
        with source.scope():
            source.open("for fact in facts")
            arguments = [f"argument_{position}" for position in range(1, predicate[1] + 1)]
            source.line(f"_, {', '.join(arguments)} = fact")
            groups: dict[str, list[tuple[str, str]]] = {}
            for shape, number in indexes.items():
                tests: list[str] = []
                keys: list[str] = []
                for part, code in zip(shape[1:], arguments, strict=True):
                    _take_apart(part, code, tests, keys)
                groups.setdefault(" and ".join(tests), []).append((f"index_{number}", key_of(*keys)))
            for test, entries in groups.items():
                with source.scope():
                    if test:
                        source.open(f"if {test}")
                    yield from entries

    def _new(self, kind: type) -> int:
        self.kinds.append(kind)
        return len(self.kinds) - 1


def _take_apart(shape: Any, code: str, tests: list[str], keys: list[str]) -> None:
    if shape is Slot.KEY:
        keys.append(code)
    elif type(shape) is tuple:
        tests.append(has_shape(code, shape[0], len(shape)))
        for position, part in enumerate(shape[1:], 1):
            _take_apart(part, f"{code}[{position}]", tests, keys)
    elif shape is not Slot.ANY:
        tests.append(f"{code} == {shape!r}")
