"""Some graphs, with their facts filed under the constants that patterns ask for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import product
from operator import itemgetter
from typing import Any, NamedTuple

from rewrite.graphs.graph import Graph
from rewrite.language.terms import Fact, Signature, Term

Rows = Mapping[int, Sequence[Fact]]
"""For each graph that has any, by its number: rows of that number and the arguments that are kept."""


class Selection(NamedTuple):
    """The facts that could match a condition: for some arguments, by position, the values that it allows."""

    predicate: Signature
    positions: tuple[int, ...]
    values: tuple[tuple[Term, ...], ...]
    kept: tuple[int, ...]
    """The positions of the arguments that the condition still has to see."""


class Index:
    """If it is `lasting`, each table is made for all the graphs when a pattern first needs it, and then kept."""

    def __init__(self, graphs: Sequence[Graph], *, lasting: bool = False) -> None:
        self.graphs, self._lasting = graphs, lasting
        self._tables: dict[Any, Mapping[Any, Rows]] = {}

    def rows(self, selection: Selection, among: Collection[int]) -> Rows:
        """Those of the graphs `among`, and perhaps of others."""
        keys = [key[0] if len(key) == 1 else key for key in product(*selection.values)]
        shape = selection._replace(values=())
        if not self._lasting:
            table = self._table(selection, among, set(keys))
        elif shape in self._tables:
            table = self._tables[shape]
        else:
            table = self._tables[shape] = self._table(selection, range(len(self.graphs)), None)
        found = [table[key] for key in keys if key in table]
        if len(found) == 1:
            return found[0]
        joined: dict[int, list[Fact]] = defaultdict(list)
        for rows in found:
            for number, facts in rows.items():
                joined[number] += facts
        return dict(joined)

    def is_quick(self, selection: Selection) -> bool:
        """Whether it is best asked for first, to narrow the graphs for the others."""
        return bool(selection.positions)

    def facts(self, selection: Selection, numbers: Collection[int]) -> Iterable[tuple[int, Iterable[Fact]]]:
        """Facts of those graphs, with the graph's number. Unless it is `lasting`, they need only hold the selection."""
        return ((number, self.graphs[number].relation(selection.predicate)) for number in numbers)

    def _table(self, selection: Selection, numbers: Collection[int], keys: set[Any] | None) -> Mapping[Any, Rows]:
        _, positions, _, kept = selection
        key_of: Callable[[Fact], Any] = itemgetter(*positions) if positions else lambda _: ()
        row_of = itemgetter(-1, *kept) if kept else itemgetter(slice(-1, None))
        table: dict[Any, dict[int, list[Fact]]] = defaultdict(dict)
        for number, facts in self.facts(selection, numbers):
            for fact in facts:
                key = key_of(fact)
                if keys is None or key in keys:
                    table[key].setdefault(number, []).append(row_of((*fact, number)))
        return dict(table)
