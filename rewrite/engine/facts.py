"""Sets of facts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set

from rewrite.errors import RewriteError
from rewrite.language.parser import parse_fact_list
from rewrite.language.terms import Fact, Signature, order, show_fact


class Facts(Set[Fact]):
    """A set of facts, kept by predicate. It iterates in one fixed order, and prints as a fact file."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        if isinstance(facts, str):
            raise RewriteError("these facts are still text; pass them through rewrite.parse_facts first")
        relations: dict[Signature, set[Fact]] = defaultdict(set)
        for fact in facts:
            relations[fact[0], len(fact) - 1].add(fact)
        self.relations = dict(relations)
        """The facts of each predicate, in no order. Read them, but do not change them."""

    def named(self, name: str) -> list[Fact]:
        """The facts with that name, in the order of their arguments."""
        found = (fact for (known, _), facts in self.relations.items() if known == name for fact in facts)
        return sorted(found, key=order)

    def __contains__(self, fact: object) -> bool:
        return isinstance(fact, tuple) and bool(fact) and fact in self.relations.get((fact[0], len(fact) - 1), ())

    def __len__(self) -> int:
        return sum(map(len, self.relations.values()))

    def __iter__(self) -> Iterator[Fact]:
        return (fact for key in sorted(self.relations) for fact in sorted(self.relations[key], key=order))

    def __str__(self) -> str:
        return "\n".join(sorted(f"{show_fact(fact)}." for facts in self.relations.values() for fact in facts))

    def __repr__(self) -> str:
        return f"<{len(self)} facts>"


def parse_facts(text: str, file: str = "<facts>") -> Facts:
    """The facts in the text of a fact file, such as `cat(tom). eel(ed).`"""
    return Facts(parse_fact_list(text, file))
