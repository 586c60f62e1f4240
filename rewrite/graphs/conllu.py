"""Reads CoNLL-U, as universaldependencies.org/format.html defines it.

A sentence is kept as columns, and each predicate's facts are made only when asked for. The `conllu` library is several
times slower, gives no line numbers, and lets short lines and heads that do not exist pass.
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Any, TextIO

from rewrite.engine import Facts
from rewrite.graphs.graph import BOM, MAX_GRAPH, Block, Graph
from rewrite.language.terms import NODE, Fact, Signature, Term

COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)
UNSET = "_"

_CHUNK = 1 << 18
_NUMBER = "[1-9][0-9]{0,8}"
_RANGE = re.compile(f"({_NUMBER})-({_NUMBER})")
_EMPTY = re.compile(rf"(0|{_NUMBER})\.{_NUMBER}")
_ENHANCED = rf"(?:0|{_NUMBER})(?:\.{_NUMBER})?:[^|\t]+"
_DEPS = re.compile(rf"(?:(?:_|{_ENHANCED}(?:\|{_ENHANCED})*)\t)*")


def blocks(stream: TextIO, file: str) -> Iterator[Block]:
    """A file's sentences, each up to the end of the blank lines after it."""
    held, number = stream.read(_CHUNK), 1
    newline = "\r" if "\r" in held and "\n" not in held else "\n"
    gap = re.compile(rf"{newline}(?:[^\S{newline}]*+{newline})+")
    while held:
        more, start = stream.read(_CHUNK), 0
        ends = [found.end() for found in gap.finditer(held)]
        for end in ends[:-1] if more else dict.fromkeys([*ends, len(held)]):  # The last gap may go on.
            yield Block(file, number, source := held[start:end])
            number, start = number + source.count(newline), end
        if len(held) - start > MAX_GRAPH:
            raise Block(file, number, "").too_long()
        held = held[start:] + more


def read(block: Block) -> "Sentence | None":
    """None if the block has only comments."""
    lines = block.lines()
    for start, line in enumerate(lines):
        if line and line[0] != "#":
            return Sentence(block, lines, start)
    return None


def parse(text: str, file: str = "<conllu>") -> list["Sentence"]:
    """The sentences in some text. The first bad one is an error."""
    return [one for block in blocks(io.StringIO(text, newline=""), file) if (one := read(block))]


class Sentence(Graph):
    format = "conllu"
    nodes: tuple[Any, ...]
    heads: list[int | None]

    def __init__(self, block: Block, lines: list[str], start: int) -> None:
        self.block, self.file, self.line = block, block.file, block.line
        self.comments = lines[:start]
        rows = [line.split("\t") for line in lines[start:]]
        columns = self._columns(rows)
        self.others: list[list[str]] = []
        """The rows of multiword tokens and empty nodes."""
        if columns[ID] != _ids(len(rows)):
            columns = self._columns(self._words(rows))
        self.columns = columns
        """Of the words alone. Index them with `FORM`, `HEAD` and the like."""
        self.nodes = _nodes(len(columns[ID]))
        self.heads = list(map(_heads(len(self.nodes)).get, columns[HEAD], repeat(-1)))
        """Each word's head, counted from 1. It is 0 for a root, and None if the column is not filled."""
        if -1 in self.heads:
            word = self.heads.index(-1)
            cause = f"the head {columns[HEAD][word]!r} is no word of this sentence"
            raise self._error(f"{cause}; write a number from 0 to {len(self.nodes)}", columns[ID][word])
        if word := in_cycle(self.heads):
            raise self._error(f"the heads of word {word} lead back to it; give one of them another head", str(word))

    def _columns(self, rows: list[list[str]]) -> list[tuple[str, ...]]:
        first = len(self.comments)
        if set(map(len, rows)) != {len(COLUMNS)}:
            at, row = next((at, row) for at, row in enumerate(rows) if len(row) != len(COLUMNS))
            if row[0].removeprefix(BOM).startswith("#"):
                raise self.block.error("a comment stands among the words; put a blank line before it", first + at)
            cause = f"CoNLL-U has 10 columns, and this line has {len(row)}"
            raise self.block.error(f"{cause}; put one tab between columns, and _ in an empty one", first + at)
        if "\t\t" in self.block.source:
            for at, row in enumerate(rows):
                if "" in row:
                    raise self.block.error(f"{COLUMNS[row.index('')].upper()} is empty; write _ in it", first + at)
        columns = list(zip(*rows, strict=True))
        if not _DEPS.fullmatch("\t".join(columns[DEPS]) + "\t"):
            at = next(at for at, cell in enumerate(columns[DEPS]) if not _DEPS.fullmatch(cell + "\t"))
            raise self.block.error(f"DEPS is {rows[at][DEPS]!r}; write _ or pairs such as 2:nsubj|4:obj", first + at)
        return columns

    def _words(self, rows: list[list[str]]) -> list[list[str]]:
        words: list[list[str]] = []
        taken: set[str] = set()
        for at, row in enumerate(rows, len(self.comments)):
            if row[ID] == str(len(words) + 1):
                words.append(row)
                continue
            span, empty = _RANGE.fullmatch(row[ID]), _EMPTY.fullmatch(row[ID])
            if not (
                (span and len(words) + 1 == int(span[1]) < int(span[2])) or (empty and int(empty[1]) == len(words))
            ):
                remedy = "number the words in order, and put a blank line between sentences"
                raise self.block.error(f"the ID is {row[ID]!r} where word {len(words) + 1} is due; {remedy}", at)
            if row[ID] in taken:
                raise self.block.error(f"the ID {row[ID]} stands twice; give each line its own", at)
            taken.add(row[ID])
            self.others.append(row)
        for row in self.others:
            if not words or int(row[ID].partition("-")[2] or 0) > len(words):
                raise self._error(f"the sentence ends before the words of {row[ID]}; add them, or mend the ID", row[ID])
        return words

    def _error(self, message: str, word: str) -> Exception:
        lines = self.block.lines()
        return self.block.error(message, next(at for at, line in enumerate(lines) if line.startswith(f"{word}\t")))

    def relation(self, predicate: Signature) -> Iterable[Fact]:
        return _RELATIONS[predicate](self) if predicate in _RELATIONS else ()

    @cached_property
    def facts(self) -> Facts:  # type: ignore[override]
        facts = Facts()
        facts.relations = {key: found for key, make in _RELATIONS.items() if (found := set(make(self)))}
        return facts

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        """Its comment `text`, or else its tokens with their spaces."""
        given = (value for key, value in map(comment_pair, self.comments) if key == "text")
        spaced = (form + " " * ("SpaceAfter=No" not in misc.split("|")) for form, misc, _ in self._tokens())
        return next(given, "") or "".join(spaced).rstrip()

    @cached_property
    def labels(self) -> Mapping[Term, str]:
        empties: dict[Term, str] = {node_of(row[ID]): row[FORM] for row in self.empty_nodes}
        return dict(zip(self.nodes, self.columns[FORM], strict=True)) | empties

    @cached_property
    def spans(self) -> Mapping[Term, tuple[int, int]]:
        """The words of a multiword token divide it if they spell it, and otherwise share it."""
        spans: dict[Term, tuple[int, int]] = {}
        end = 0
        for form, _, words in self._tokens():
            if (start := self.text.find(form, end)) < 0:
                continue
            end, parts = start + len(form), [self.columns[FORM][word] for word in words]
            divides = "".join(parts) == form
            for word, part in zip(words, parts, strict=True):
                spans[self.nodes[word]] = start, start + len(part) if divides else end
                start += len(part) * divides
        return spans

    @property
    def empty_nodes(self) -> list[list[str]]:
        return [row for row in self.others if "." in row[ID]]

    @property
    def multiwords(self) -> list[tuple[int, int, list[str]]]:
        """The first word, the last and the row of each multiword token."""
        return [(int(span[1]), int(span[2]), row) for row in self.others if (span := _RANGE.fullmatch(row[ID]))]

    def _tokens(self) -> Iterator[tuple[str, str, range]]:
        """Each token as it is written: its form, its MISC, and its words, counted from 0."""
        multiwords = {first - 1: (row[FORM], row[MISC], range(first - 1, last)) for first, last, row in self.multiwords}
        at = 0
        while at < len(self.nodes):
            token = multiwords.get(at) or (self.columns[FORM][at], self.columns[MISC][at], range(at, at + 1))
            yield token
            at = token[2].stop


def in_cycle(heads: Sequence[int | None]) -> int:
    """A word whose heads lead back to it, or 0."""
    reached_from = [0] * (len(heads) + 1)
    for start, word in enumerate(heads, 1):
        while word and not reached_from[word]:
            reached_from[word] = start
            word = heads[word - 1]
        if word and reached_from[word] == start:
            return word
    return 0


def comment_pair(line: str) -> tuple[str, str]:
    """The key and the value of `# key = value`."""
    key, _, value = line[1:].partition("=")
    return key.strip(), value.strip()


def node_of(name: str) -> Fact:
    """Word 8 is var(8), and the empty node 8.1 is var("8.1")."""
    return NODE, name if "." in name else int(name)


@lru_cache(4096)
def pairs(cell: str) -> tuple[tuple[str, str], ...]:
    """The names and values in FEATS or MISC. An item with no `=` has the empty value."""
    return () if cell == UNSET else tuple(item.partition("=")[::2] for item in cell.split("|"))


@lru_cache(4096)
def _features(cell: str) -> tuple[tuple[str, str], ...]:
    return tuple((name, value) for name, values in pairs(cell) for value in values.split(","))


@lru_cache(256)
def _ids(size: int) -> tuple[str, ...]:
    return tuple(map(str, range(1, size + 1)))


@lru_cache(256)
def _nodes(size: int) -> tuple[Fact, ...]:
    return tuple(zip(repeat(NODE), range(1, size + 1)))


@lru_cache(256)
def _heads(size: int) -> dict[str, int | None]:
    return {UNSET: None} | {str(number): number for number in range(size + 1)}


_Relation = Callable[[Sentence], Iterable[Fact]]


def _column(column: int) -> _Relation:
    def facts(one: Sentence) -> Iterable[Fact]:
        cells = one.columns[column]
        found = zip(repeat(COLUMNS[column]), one.nodes, cells)
        if column == FORM or UNSET not in cells:
            return found
        forms = one.columns[FORM]  # The word "_" has the lemma "_".
        return [fact for fact in found if fact[2] != UNSET or (column == LEMMA and forms[fact[1][1] - 1] == UNSET)]

    return facts


def _items(name: str, column: int, split: Callable[[str], Iterable[tuple[str, str]]]) -> _Relation:
    return lambda one: [
        (name, node, key, value)
        for node, cell in zip(one.nodes, one.columns[column], strict=True)
        for key, value in split(cell)
        if value or key not in ("", UNSET)
    ]


def _dependencies(one: Sentence) -> list[Fact]:
    nodes, arcs = one.nodes, zip(one.heads, one.columns[DEPREL], one.nodes, strict=True)
    return [("dep", nodes[head - 1], label, node) for head, label, node in arcs if head]


def _enhanced(one: Sentence) -> list[Fact]:
    cells = [*zip(one.nodes, one.columns[DEPS], strict=True), *((node_of(r[ID]), r[DEPS]) for r in one.empty_nodes)]
    arcs = ((node, item.split(":", 1)) for node, cell in cells if cell != UNSET for item in cell.split("|"))
    return [("edep", node_of(head), label, node) for node, (head, label) in arcs]


def _empty(one: Sentence) -> Iterator[Any]:
    for row in one.empty_nodes:
        for column in (FORM, LEMMA, UPOS, XPOS, FEATS, MISC):
            if column == FORM or row[column] != UNSET:
                yield "empty", node_of(row[ID]), COLUMNS[column], row[column]


_RELATIONS: dict[Signature, _Relation] = {
    **{(COLUMNS[column], 2): _column(column) for column in (FORM, LEMMA, UPOS, XPOS)},
    ("feat", 3): _items("feat", FEATS, _features),
    ("misc", 3): _items("misc", MISC, pairs),
    ("dep", 3): _dependencies,
    ("root", 1): lambda one: [("root", node) for node, head in zip(one.nodes, one.heads, strict=True) if head == 0],
    ("edep", 3): _enhanced,
    ("position", 2): lambda one: [("position", node, node[1]) for node in one.nodes],
    ("next", 2): lambda one: zip(repeat("next"), one.nodes, one.nodes[1:]),
    ("multiword", 3): lambda one: [("multiword", (NODE, a), (NODE, b), row[FORM]) for a, b, row in one.multiwords],
    ("empty", 3): _empty,
    ("meta", 2): lambda one: [("meta", *comment_pair(line)) for line in one.comments if line],
}
PREDICATES = frozenset(_RELATIONS)
