"""Paraphrases that cannot be read, and entries that say nothing or have been said."""

from collections.abc import Iterator
from functools import cache

from rewrite.authoring.lint.findings import Finding
from rewrite.authoring.project import Scope, is_shipped
from rewrite.errors import Place
from rewrite.language.syntax import Entry, Glossary, Paraphrase
from rewrite.pairs.pipeline import Pipeline

Said = tuple[str, str, str]
"""The two sides, and what holds between them."""


def unreadable(scope: Scope) -> Iterator[Finding]:
    """Only a file that has changed is parsed. The library's own are left to `rewrite test --entries`."""
    files = {one.place.file for one in scope.program.entries if isinstance(one, Paraphrase) and one in scope}
    if not all(map(is_shipped, files)):
        for entry, message in Pipeline(scope.program).paraphrases.faults():
            if entry in scope:
                yield Finding("phrase", message, entry.place, entry.place)


def repeated(scope: Scope) -> Iterator[Finding]:
    """A project may repeat the library, which can change under it."""
    first: dict[tuple[bool, frozenset[str], str], tuple[Said, Place]] = {}
    shipped = cache(is_shipped)
    for entry in scope.program.entries:
        for said, limit, place in _said(entry):
            known, earlier = first.setdefault((shipped(entry.place.file), frozenset(said[:2]), limit), (said, place))
            if entry not in scope:
                continue
            if said[0] == said[1]:
                yield Finding("idle_entry", "the two sides are the same; change one", place, entry.place)
            elif earlier != place and (known == said or known[2] in ("same", "opposite") and known[2] == said[2]):
                yield Finding("idle_entry", f"{earlier} says this already; remove one", place, entry.place)
            elif earlier != place and "opposite" in (known[2], said[2]):
                yield Finding("clashing_entry", f"{earlier} says otherwise; remove one", place, entry.place)


def _said(entry: Entry) -> Iterator[tuple[Said, str, Place]]:
    if isinstance(entry, Glossary):
        return (((one.term, one.other, one.relation), one.limit, Place(entry.path, one.line)) for one in entry.rows)
    return iter([((entry.left, entry.right, "same" if entry.both_ways else "kind"), "", entry.place)])
