"""What all graphs have, whatever they were read from."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO

from rewrite.engine import Facts, RuleSet
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, open_input
from rewrite.language.terms import NODE, Fact, Signature, Term, show

if TYPE_CHECKING:
    import networkx

MAX_GRAPH = 5_000_000
"""Characters in one graph, with its comments."""
BOM = "\ufeff"

_UNDECODED = re.compile("[\0\udc80-\udcff]")


class Block(NamedTuple):
    """One graph's lines exactly as they stand, with the blank ones after them. A file is the sum of its blocks."""

    file: str
    line: int
    source: str

    def lines(self) -> list[str]:
        """The lines as they are read: in NFC, as rules are, and with no blanks at their ends or after the last."""
        text = self.source
        if not text.isascii() or "\0" in text:
            if found := _UNDECODED.search(text):
                raise self.error("this is not UTF-8 text; save the file as UTF-8", text.count("\n", 0, found.start()))
            text = unicodedata.normalize("NFC", text.removeprefix(BOM))
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        return list(map(str.rstrip, text.rstrip().split("\n")))

    def raw_lines(self) -> list[str]:
        """The same lines untouched, each with its end, and then the blank ones."""
        return io.StringIO(self.source.removeprefix(BOM), newline="").readlines()

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n?|\n", self.source)
        return found[0] if found else "\n"

    def error(self, message: str, offset: int = 0) -> RewriteError:
        return RewriteError(message, Place(self.file, self.line + offset))

    def too_long(self) -> RewriteError:
        return self.error(f"this graph has more than {MAX_GRAPH:,} characters; put a blank line after each graph")


@contextmanager
def open_lines(path: PathLike) -> Iterator[TextIO]:
    """A file's lines with their own ends. Bytes that are not UTF-8 spoil only their block, and can be written back."""
    with open_input(path) as stream, io.TextIOWrapper(stream, "utf-8", "surrogateescape", newline="") as lines:
        yield lines


class Graph:
    """Some facts, with the sentence that they are about and the place where it stands."""

    format = "facts"

    def __init__(self, facts: Iterable[Fact], *, text: str = "", file: str = "", line: int = 0) -> None:
        self.facts = facts if isinstance(facts, Facts) else Facts(facts)
        self.text, self.file, self.line = text, file, line

    facts: Facts
    text: str

    def __repr__(self) -> str:
        return f"<Graph {self.place}: {self.text!r}>"

    @property
    def place(self) -> Place:
        return Place(self.file or "<graph>", self.line)

    @cached_property
    def id(self) -> str:
        """The name that its comments give it, if any."""
        named = {key: value for _, key, value in self.relation(("meta", 2))}
        return str(named.get("sent_id", named.get("id", "")))

    def relation(self, predicate: Signature) -> Iterable[Fact]:
        """The facts of one predicate, in no order."""
        return self.facts.relations.get(predicate, ())

    @cached_property
    def labels(self) -> Mapping[Term, str]:
        """What to call each node: its word, or its concept."""
        names = ("instance", 2), ("word", 2), ("form", 2)
        return {node: str(label) for name in names for _, node, label in sorted(self.relation(name), key=repr)}

    @cached_property
    def spans(self) -> Mapping[Term, tuple[int, int]]:
        """Where in `text` each node's words stand, if that is known."""
        return {}

    def spell(self, term: Term) -> str | float:
        """A value for people to read: an atom or a number as it is, and a node as its words."""
        if not isinstance(term, tuple):
            return term
        return self.labels.get(term) or (
            term[1] if is_node(term) and type(term[1]) is str else show(term, self.labels.get)
        )

    def to_networkx(self) -> "networkx.MultiDiGraph":
        """A node for each node, an edge for each fact that joins two, and attributes for the other facts."""
        from rewrite.graphs.networks import to_networkx

        return to_networkx(self)

    @staticmethod
    def from_networkx(network: "networkx.Graph") -> "Graph":
        """The reverse of `to_networkx`, for any kind of networkx graph."""
        from rewrite.graphs.networks import from_networkx

        return from_networkx(network)

    def to_conllu(self) -> str:
        from rewrite.graphs.writing import write

        return write(self, "conllu")

    def to_penman(self) -> str:
        from rewrite.graphs.writing import write

        return write(self, "penman")

    def rewritten(self, rules: RuleSet) -> "Graph":
        """The same sentence, as some rules leave it."""
        return Rewritten(self, rules)


class Rewritten(Graph):
    def __init__(self, given: Graph, rules: RuleSet) -> None:
        super().__init__(rules.apply(given.facts), text=given.text, file=given.file, line=given.line)
        self.format, self.given, self.rules = given.format, given, rules
        self.origin: Graph = given.origin if isinstance(given, Rewritten) else given
        """As it was read."""

    @cached_property
    def id(self) -> str:
        return self.origin.id

    @cached_property
    def labels(self) -> Mapping[Term, str]:
        """A node keeps its name when rules consume the fact that gave it."""
        if self.format == "text":
            return self.origin.labels
        return {**self.origin.labels, **Graph(self.facts).labels}

    @cached_property
    def spans(self) -> Mapping[Term, tuple[int, int]]:
        return self.origin.spans


class UnfitError(RewriteError):
    """A format cannot hold a result. The rules that made or consumed `facts` are the cause."""

    def __init__(self, message: str, facts: Iterable[Fact] = ()) -> None:
        super().__init__(message)
        self.facts = set(facts)


def attempt(read: Callable[[Block], Graph | None], block: Block) -> Graph | RewriteError | None:
    """A block's graph, why it has none, or None if it has only comments."""
    try:
        return read(block)
    except RewriteError as error:
        return error


def is_node(term: Any) -> bool:
    return type(term) is tuple and len(term) == 2 and term[0] == NODE
