"""The relations and hash indexes that a program needs, and the code that keeps them current.

A run holds them in one list. An index is built when a rule first looks into it, is kept current from then on, and is
dropped after the last rule that could use it. A built index is never empty, for it has the key None.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from rewrite.engine.source import Source, has_shape, identifier, key_of
from rewrite.language.terms import Signature, signature


class Slot(Enum):
    """In the shape of an index: a part that goes into the key, or one that may be anything."""

    KEY = "key"
    ANY = "any"


Shape = tuple[Any, ...]
"""A fact with slots in it. `("match", (":", "h", ANY), KEY)` files the facts like `match(h:_, _)` by their end."""


@dataclass
class _Index:
    number: int
    shape: Shape
    walked: bool = False
    """Whether a rule reads its facts, and not only its keys."""
    last_turn: int = 0


class Tables:
    def __init__(self, name: str) -> None:
        self.name = name
        self.size = 0
        self.turn = 0
        """The number of the step that is being written."""
        self.relations: dict[Signature, int] = {}
        self.changes: dict[str, set[Signature]] = {"add": set(), "remove": set()}
        self._indexes: dict[Signature, dict[Shape, _Index]] = {}

    def relation(self, predicate: Signature) -> str:
        """The code for the set of a predicate's facts."""
        if predicate not in self.relations:
            self.relations[predicate] = self._new()
            self._indexes[predicate] = {}
        return f"{self.name}[{self.relations[predicate]}]"

    def index(self, shape: Shape, *, walked: bool = False) -> str:
        """The code for a dictionary with the keys of the facts of that shape. If `walked`, it leads to the facts."""
        self.relation(signature(shape))
        indexes = self._indexes[signature(shape)]
        if shape not in indexes:
            indexes[shape] = _Index(self._new(), shape)
        index = indexes[shape]
        index.walked, index.last_turn = index.walked or walked, self.turn
        return f"({self.name}[{index.number}] or {self._filer(index)}({self.name}))"

    def function(self, verb: str, predicate: Signature) -> str:
        """The name of the function that will `add` or `remove` a set of facts, and return those it changed."""
        self.relation(predicate)
        self.changes[verb].add(predicate)
        return identifier(f"{verb} {predicate[0]}", self.relations[predicate]) + f"_{self.name}"

    def expiries(self) -> dict[int, str]:
        """For some turns, the line that drops the indexes which no later step uses, and which could still change."""
        lines: dict[int, str] = {}
        for predicate, indexes in self._indexes.items():
            if any(predicate in changed for changed in self.changes.values()):
                for index in indexes.values():
                    lines[index.last_turn] = f"{self.name}[{index.number}] = {lines.get(index.last_turn, 'None')}"
        return lines

    def emit(self, source: Source) -> None:
        for predicate, indexes in self._indexes.items():
            for index in indexes.values():
                with source.scope():
                    self._emit_filer(source, index)
            for verb, emit in ("add", self._emit_add), ("remove", self._emit_remove):
                if predicate in self.changes[verb]:
                    with source.scope():
                        source.open(f"def {self.function(verb, predicate)}({self.name}, run, facts)")
                        emit(source, self.relation(predicate), list(indexes.values()))
                        source.line("return facts")

    def _filer(self, index: _Index) -> str:
        return identifier(f"index {index.shape[0]}", index.number) + f"_{self.name}"

    def _emit_filer(self, source: Source, index: _Index) -> None:
        """Static indexes are shared between threads, so an index takes its place only when it is full."""
        predicate, place = signature(index.shape), f"{self.name}[{index.number}]"
        source.open(f"def {self._filer(index)}({self.name}, facts=None)")
        source.line(f"index = {place} or {{None: ()}}")
        with source.scope():
            key = _each_key(source, index.shape, f"facts or {self.relation(predicate)}")
            has_facts = index.walked or predicate in self.changes["remove"]
            source.line(f"index.setdefault({key}, []).append(fact)" if has_facts else f"index[{key}] = ()")
        source.line(f"{place} = index")
        source.line("return index")

    def _emit_add(self, source: Source, relation: str, indexes: list[_Index]) -> None:
        with source.scope():
            source.open(f"if {relation}")
            source.line(f"if not (facts := facts - {relation}): return facts")
            source.line(f"{relation} |= facts")
        source.line(f"else: {relation} = facts")
        source.line("run.room -= len(facts)")
        source.line("if run.room < 0: run.overflow()")
        for index in indexes:
            source.line(f"if {self.name}[{index.number}]: {self._filer(index)}({self.name}, facts)")

    def _emit_remove(self, source: Source, relation: str, indexes: list[_Index]) -> None:
        source.line(f"{relation} -= facts")
        source.line("run.room += len(facts)")
        if indexes:
            with source.scope():
                source.open(f"if len(facts) > len({relation})")  # Building anew, if need be, is less work.
                source.line(" = ".join([*(f"{self.name}[{index.number}]" for index in indexes), "None"]))
                source.line("return facts")
        for index in indexes:
            with source.scope():
                source.open(f"if index := {self.name}[{index.number}]")
                source.line(f"unfile(index, {_each_key(source, index.shape, 'facts')}, fact)")

    def _new(self) -> int:
        self.size += 1
        return self.size - 1


def _each_key(source: Source, shape: Shape, facts: str) -> str:
    """Opens a loop over each `fact` of a shape, and gives the code for its key."""
    tests: list[str] = []
    keys: list[str] = []
    for position, part in enumerate(shape[1:], 1):
        _take_apart(part, f"fact[{position}]", tests, keys)
    source.open(f"for fact in {facts}")
    if tests:
        source.open(f"if {' and '.join(tests)}")
    return key_of(*keys)


def _take_apart(shape: Any, code: str, tests: list[str], keys: list[str]) -> None:
    if shape is Slot.KEY:
        keys.append(code)
    elif type(shape) is tuple:
        name = f"part_{len(tests)}"
        tests.append(has_shape(name, shape[0], len(shape)).replace(name, f"{name} := {code}", 1))
        for position, part in enumerate(shape[1:], 1):
            _take_apart(part, f"{name}[{position}]", tests, keys)
    elif shape is not Slot.ANY:
        tests.append(f"{code} == {shape!r}")
