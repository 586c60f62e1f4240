"""Private names: a predicate, macro, template or constant that belongs to one file, and to those that `use` it.

before:  a.rules: private seen(x).  p(%X) ==> seen(%X).     b.rules: q(%X) ==> seen(%X).
after:   p(%X) ==> "a/seen"(%X).                            q(%X) ==> seen(%X).

A private predicate keeps its plain name unless another has it too, so that traces and suites read as the rules do.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import PurePath
from typing import Any, TypeVar

from rewrite.errors import RewriteError, did_you_mean
from rewrite.language import syntax
from rewrite.language.sources import library_name
from rewrite.language.syntax import Declaration, Definition, Literal, Pattern, Placed, Statement, Use
from rewrite.language.terms import Fact, Signature, signature

PUBLIC = ""

Name = tuple[str, Signature]
"""The file that keeps a name, or `PUBLIC`, and its signature. That of a macro or a template starts with `@`."""

_Part = TypeVar("_Part")


def defined(statement: Declaration | Definition) -> Signature:
    if isinstance(statement, Declaration):
        return signature(statement.term)
    if isinstance(statement, syntax.Constant):
        return statement.name, 0
    return called(statement.head)


def called(term: Fact) -> Signature:
    return f"@{term[0]}", len(term) - 1


class Names:
    """Says what a name stands for in each file. `sources` gives the file that each `use` names."""

    def __init__(self, statements: Iterable[Statement], sources: Iterable[tuple[Use, str]]) -> None:
        self._owners: dict[tuple[str, Signature], str] = {}
        self.keepers: dict[Signature, list[str]] = {}
        kept: dict[str, dict[str, list[Signature]]] = {}
        for statement in statements:
            if isinstance(statement, Declaration | Definition) and statement.private:
                file, key = statement.place.file, defined(statement)
                self._owners[file, key] = file
                self.keepers.setdefault(key, []).append(file)
                kept.setdefault(file, {}).setdefault(key[0], []).append(key)
        for use, source in sources:
            for name, place in ((one.name, one.place) for one in use.names):
                if name not in (offered := kept.get(source, {})):
                    remedy = did_you_mean(name, offered, "name the file that does; a public name needs no use")
                    raise RewriteError(f"{use.path} keeps no {name} private; {remedy}", place)
                for key in offered[name]:
                    if (owner := self._owners.setdefault((place.file, key), source)) != source:
                        raise RewriteError(f"{name} already stands for the one in {owner}; rename one of them", place)

    def of(self, key: Signature, file: str) -> Name:
        return self._owners.get((file, key), PUBLIC), key

    def out_of_reach(self, key: Signature) -> str:
        """The message for a name that only another file has."""
        keeper = library_name(self.keepers[key][0]) or self.keepers[key][0]
        return f'{key[0]} is private to {keeper}; to share it, write: use {key[0]} from "{keeper}".'

    def qualified(self, statements: list[Statement]) -> list[Statement]:
        """The statements, with a name of its own for each private predicate whose plain name is taken."""
        taken = self._shared_names(statements)
        spellings: dict[Name, str] = {}
        for key, files in self.keepers.items():
            for file in list(dict.fromkeys(files))[key not in taken :] if key[0][0] not in "@$" else ():
                spelling = f"{PurePath(file).stem}/{key[0]}"
                spellings[file, key] = f"{len(spellings)}/{spelling}" if spelling in spellings.values() else spelling

        def respelt(statement: Statement) -> Statement:
            file = statement.place.file
            return _respelt(statement, lambda term: (spellings.get(self.of(signature(term), file), term[0]), *term[1:]))

        affected = {file for (file, key), owner in self._owners.items() if (owner, key) in spellings}
        return [respelt(statement) if statement.place.file in affected else statement for statement in statements]

    def _shared_names(self, statements: list[Statement]) -> set[Signature]:
        """The public predicates that have the name of a private one. One that is only read must be a mistake."""
        made: set[Signature] = set()
        read: dict[Signature, Placed] = {}
        for statement in statements if self.keepers else ():
            for mention in mentions(statement):
                if (key := signature(mention.term)) in self.keepers and (mention.place.file, key) not in self._owners:
                    if isinstance(mention, Pattern):
                        read.setdefault(key, mention)
                    else:
                        made.add(key)
        for key, pattern in read.items():
            if key not in made:
                raise pattern.error(self.out_of_reach(key))
        return made


def mentions(statement: Statement) -> Iterator[Pattern | Literal | Declaration]:
    """Each place where a statement, as it is written, names a predicate."""
    match statement:
        case Declaration():
            yield statement
        case syntax.Static(facts=facts):
            yield from facts
        case syntax.Template(body=body):
            for member in body:
                yield from mentions(member)
        case syntax.Rule(left=left) | syntax.Measure(left=left) | syntax.Macro(body=left):
            yield from (one for one, _ in syntax.conditions(left) if type(one) is Pattern)
    if isinstance(statement, syntax.Rule):
        yield from mentions(statement.inner) if statement.inner else statement.right


def names_in(statement: Statement) -> set[str]:
    """The predicates, macros, templates and constants in a statement, spelt as in `use`."""
    names, parts = set[str](), list[Any]([statement])
    for part in parts:  # The list grows meanwhile.
        kind: type = type(part)
        if kind in (Pattern, Literal):
            names.add(part.term[0])
        elif kind in (syntax.MacroCall, syntax.TemplateCall):
            names.add(called(part.term)[0])
        elif kind is syntax.Reference:
            names.add(part.name)
        elif kind is syntax.Example:
            names.update(fact[0] for fact in (*part.facts, *part.added))
        inside = part if kind is tuple else [getattr(part, name) for name in _inner_fields(kind)]
        parts += [one for one in inside if type(one) is not str]
    return names


@cache
def _inner_fields(kind: type) -> list[str]:
    return [one.name for one in fields(kind) if one.name not in ("place", "via")] if is_dataclass(kind) else []


def _respelt(part: _Part, spell: Callable[[Fact], Fact]) -> _Part:
    """Part of a statement, with each of its predicates spelt anew."""
    found: Any = part
    if type(part) is tuple:
        found = tuple(_respelt(one, spell) for one in found)
    elif isinstance(part, Pattern | Literal | Declaration):
        found = replace(found, term=spell(part.term))
    elif isinstance(part, syntax.Example):
        found = replace(found, facts=tuple(map(spell, part.facts)), added=tuple(map(spell, part.added)))
    elif isinstance(part, Placed) and not isinstance(part, syntax.Entry):
        holders = (name for name in ("left", "right", "inner", "body", "branches", "facts") if hasattr(part, name))
        found = replace(found, **{name: _respelt(getattr(part, name), spell) for name in holders})
    return found  # type: ignore[no-any-return]
