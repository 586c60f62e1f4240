"""The relations and hash indexes that some steps use, as the code that names them. `database` keeps them in a run."""

import re
from typing import Any, Final, NamedTuple

from rewrite.engine.source import name_for
from rewrite.language.terms import Signature, signature

_PLAIN = re.compile(r"[a-z][A-Za-z0-9_]*")


class Slot:
    """In the shape of an index: a part that goes into the key, or one that may be anything."""

    KEY: Final[Any] = ...
    ANY: Final[Any] = None


Shape = tuple[Any, ...]
"""A fact with slots in it. `("match", (":", "h", ANY), KEY)` files the facts like `match(h:_, _)` by their end."""


class Uses(NamedTuple):
    relations: dict[str, Signature]
    indexes: dict[str, tuple[str, Shape, bool, int]]
    """For each: its relation, its shape, whether it has only keys, and the last turn that uses it."""
    changed: set[Signature]


class Tables:
    def __init__(self, name: str) -> None:
        self.name = name
        self.turn = 0
        """The number of the step that is being written."""
        self.uses = Uses({}, {}, set())

    def relation(self, predicate: Signature) -> str:
        """The code for the set of a predicate's facts."""
        return f"{self.name}.{self._named(predicate)}"

    def index(self, shape: Shape, *, keys_only: bool = False) -> str:
        """The code for a dictionary from their keys to the facts of that shape, or for the set of those keys."""
        name = name_for(f"{shape[0]} {'keys' if keys_only else 'index'}", shape)
        self.uses.indexes[name] = self._named(signature(shape)), shape, keys_only, self.turn
        return f"({self.name}.{name} or build({self.name}, {name!r}))"

    def change(self, verb: str, predicate: Signature, facts: str) -> str:
        """The code that will `add` or `remove` a set of facts, and give those that it changed."""
        self.uses.changed.add(predicate)
        return f"{verb}({self.name}, run, {self._named(predicate)!r}, {facts})"

    def _named(self, predicate: Signature) -> str:
        word, arity = predicate
        name = f"{word}_{arity}" if _PLAIN.fullmatch(word) else name_for(f"facts {word}", predicate)
        self.uses.relations[name] = predicate
        return name
