"""The facts of one run, with their indexes.

Each relation and index is an attribute of a `Database`, under the name that `tables` gave it. An index is built when a
rule first looks into it, and is kept current until the last rule that could use it has had its turn. A built index is
never empty, for it has the key None.
"""

import sys
from collections.abc import Callable, Iterable, Mapping, Set
from functools import lru_cache
from typing import Any

from rewrite.engine.run import Run
from rewrite.engine.source import Source, has_shape, key_of
from rewrite.engine.tables import Shape, Slot, Uses
from rewrite.language.terms import Fact, Signature

_SHORT = 16
_FILE_KEY, _FILE_FACT = "index.add({})", "index.setdefault({}, []).append(fact)"
_UNFILE = "unfile(index, {}, fact)"


class _Index:
    __slots__ = ("file", "keys_only", "last", "relation", "shape")

    def __init__(self, relation: str, shape: Shape, keys_only: bool, last: int) -> None:
        self.relation, self.shape, self.keys_only, self.last = relation, shape[1:], keys_only, last
        self.file: Callable[[Any, Iterable[Fact]], None] = self._file_first

    def _file_first(self, index: Any, facts: Iterable[Fact]) -> None:
        self.file = _filer(self.shape, _FILE_KEY if self.keys_only else _FILE_FACT)
        self.file(index, facts)


class Layout:
    """All that the stretches of a program use. Each comes with the turn of its first step."""

    def __init__(self, uses: Iterable[tuple[int, Uses]]) -> None:
        self.predicates: dict[str, Signature] = {}
        self.changed: set[Signature] = set()
        self.indexes: dict[str, _Index] = {}
        for first, (relations, indexes, changed) in uses:
            self.predicates |= relations
            self.changed |= changed
            for name, (relation, shape, keys_only, turn) in indexes.items():
                self.indexes[name] = _Index(relation, shape, keys_only, first + turn)
        self.names = {predicate: name for name, predicate in self.predicates.items()}
        self.empty: dict[str, Any] = dict.fromkeys(map(sys.intern, [*self.predicates, *self.indexes]), ())
        self.empty |= {"layout": self, "built": None}


class Database:
    layout: Layout
    built: dict[str, dict[str, _Index]]
    """For each relation that has had facts or indexes, the indexes that were built."""

    def __init__(self, layout: Layout, relations: Mapping[Signature, Set[Fact]], *, shared: bool = False) -> None:
        """The relations that the rules change are copied if they are `shared` with a caller."""
        self.__dict__ = tables = layout.empty.copy()
        self.built = {}
        names, copied = layout.names, layout.changed if shared else ()
        for predicate, facts in relations.items():
            if name := names.get(predicate):
                tables[name], self.built[name] = set(facts) if predicate in copied else facts, {}

    def relations(self) -> dict[Signature, set[Fact]]:
        """Those that have facts."""
        tables, predicates = self.__dict__, self.layout.predicates
        return {predicates[name]: tables[name] for name in self.built if tables[name]}


def build(db: Database, name: str) -> Any:
    """Static indexes are shared between threads, so each builds its own, which takes its place when full."""
    tables, plan = db.__dict__, db.layout.indexes[name]
    index = {None} if plan.keys_only else {None: ()}
    plan.file(index, tables[plan.relation])
    db.built.setdefault(plan.relation, {})[name] = plan
    tables[name] = index
    return index


def add(db: Database, run: Run, relation: str, facts: set[Fact]) -> set[Fact]:
    """Gives the facts that are new."""
    tables = db.__dict__
    if old := tables[relation]:
        facts = facts.difference(old)
        if not facts:
            return facts
        old |= facts
    else:
        tables[relation] = facts
    if run.log:
        run.log.effects.add(run.turn)
    run.room -= len(facts)
    if run.room < 0:
        run.overflow()
    if indexes := db.built.setdefault(relation, {}):
        for name, plan in indexes.items():
            if plan.last < run.turn:
                tables[name] = ()
            elif index := tables[name]:
                plan.file(index, facts)
    return facts


def remove(db: Database, run: Run, relation: str, facts: set[Fact]) -> set[Fact]:
    tables = db.__dict__
    tables[relation] -= facts
    if run.log:
        run.log.effects.add(run.turn)
        run.log.facts.append((db.layout.predicates[relation], facts))
    run.room += len(facts)
    is_most = len(facts) > len(tables[relation])  # Building anew, if need be, is then less work.
    for name, plan in db.built[relation].items():
        if is_most or plan.keys_only or plan.last < run.turn:
            tables[name] = ()
        elif index := tables[name]:
            _filer(plan.shape, _UNFILE)(index, facts)
    return facts


class _Bag(set[Fact]):
    """Takes the place of a long list in an index, once facts are removed from it."""

    append = set.add


def _unfile(index: dict[Any, list[Fact] | _Bag], key: Any, fact: Fact) -> None:
    facts = index[key]
    if len(facts) == 1:
        del index[key]
        return
    if len(facts) > _SHORT and type(facts) is list:
        facts = index[key] = _Bag(facts)
    facts.remove(fact)


@lru_cache(1 << 12)
def _filer(arguments: Shape, action: str) -> Any:
    """A function of an index and some facts, which does the action with the key of each that has the shape."""
    source, tests, keys = Source(), list[str](), list[str]()
    for position, part in enumerate(arguments, 1):
        _take_apart(part, f"fact[{position}]", tests, keys)
    source.open("def file(index, facts)")
    source.open("for fact in facts")
    if tests:
        source.open(f"if {' and '.join(tests)}")
    source.line(action.format(key_of(*keys)))
    namespace = {"unfile": _unfile}
    exec(compile(str(source), "<rules>", "exec"), namespace)
    return namespace["file"]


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
