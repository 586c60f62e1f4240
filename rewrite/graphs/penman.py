"""Reads PENMAN. This finds where each graph starts, so that a bad one spoils no other, and `penman` parses it."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TextIO

import penman
from penman.models.amr import model

from rewrite.errors import RewriteError
from rewrite.graphs.graph import BOM, MAX_GRAPH, Block, Graph
from rewrite.language.terms import NODE, Fact, Term, number

PREDICATES = frozenset({("instance", 2), ("edge", 3), ("top", 1), ("meta", 2)})
INSTANCE = ":instance"
MAX_DEPTH = 200

logging.getLogger("penman").addHandler(logging.NullHandler())  # It remarks on what is harmless, or is refused here.

Triple = tuple[str, str, Any]

_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|(?<![^\s()])#.*|[()]')
"""Strings and comments are matched too, for the brackets in them do not count."""
_SPACES = re.compile(r'("(?:[^"\\]|\\.)*+"?)|\s')
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")


def blocks(stream: TextIO, file: str) -> Iterator[Block]:
    """A graph starts after one that is closed or, in case that one lacks a bracket, at the margin after a gap."""
    number, depth, size, has_graph, after_gap = 1, 0, 0, False, False
    held: list[str] = []
    while line := stream.readline(MAX_GRAPH + 1):
        words = line.removeprefix(BOM).strip()
        is_fresh = line.startswith("# ::") or (after_gap and line.startswith(("(", "#")))
        if has_graph:
            is_new = is_fresh or (depth <= 0 and words.startswith(("(", "#")))
        else:  # Comments stay with their graph, even across a gap. Those before them are a block of their own.
            is_new = after_gap and words.startswith("#")
        if is_new:
            yield Block(file, number, "".join(held))
            number, depth, size, has_graph, held = number + len(held), 0, 0, False, []
        held.append(line)
        if (size := size + len(line)) > MAX_GRAPH:
            raise Block(file, number, "").too_long()
        after_gap = not words
        if words and not words.startswith("#"):
            marks = _BRACKETS.findall(words)
            depth, has_graph = depth + marks.count("(") - marks.count(")"), True
    if held:
        yield Block(file, number, "".join(held))


def read(block: Block) -> "Amr | None":
    """None if the block has only comments."""
    lines = block.lines()
    start = next((at for at, line in enumerate(lines) if line and not line.lstrip().startswith("#")), None)
    return None if start is None else Amr(block, lines, start)


def parse(text: str, file: str = "<penman>") -> list["Amr"]:
    """The graphs in some text. The first bad one is an error."""
    return [one for block in blocks(io.StringIO(text, newline=""), file) if (one := read(block))]


class Amr(Graph):
    """A graph in PENMAN notation. A role that ends in -of is turned round, unless AMR has it as a role of its own."""

    format = "penman"

    def __init__(self, block: Block, lines: list[str], start: int) -> None:
        self.block, self.start = block, start
        self.end = _last_line(block, lines, start) + 1
        try:
            tree = next(penman.iterparse(map(plainly_spaced, lines[: self.end])))  # A string is also cut at U+0085.
        except penman.DecodeError as error:
            expected = (error.message or "").removeprefix("Expected: ").lower()
            cause = f"this is not PENMAN at column {(error.offset or 0) + 1} (expected: {expected})"
            raise block.error(f"{cause}; write (variable / concept :role value)", (error.lineno or 1) - 1) from None
        names = [name for name, _ in tree.nodes()]
        if tree.node[0] is None:
            raise block.error("this graph is empty; write (variable / concept), or remove it", start)
        self.variables = set(names)
        self.graph = penman.interpret(tree, model)
        concepts: dict[str, Any] = {}
        for source, role, target in self.graph.triples:
            if source is None or (target is None and role != INSTANCE):
                raise block.error(f"the role {role} has no value, or an empty one; give it one, or remove it", start)
            if role == INSTANCE and target and concepts.setdefault(source, target) != target:
                raise block.error(f"the variable {source} has two concepts; rename one of them", start)
        facts = [self.fact(triple) for triple in self.graph.triples if triple[2] is not None]
        facts += [("top", (NODE, self.graph.top)), *(("meta", *pair) for pair in tree.metadata.items())]
        text = tree.metadata.get("snt") or tree.metadata.get("tok") or " ".join(" ".join(lines[start:]).split())
        super().__init__(facts, text=text, file=block.file, line=block.line)

    def fact(self, triple: Triple) -> Fact:
        source, role, target = triple
        if role == INSTANCE:
            return "instance", (NODE, source), target and _unquoted(target)
        return "edge", (NODE, source), role[1:], (NODE, target) if target in self.variables else constant(target)


def constant(text: str) -> Term:
    """A number, or else an atom, whether or not it has quotes."""
    if _NUMBER.fullmatch(text):
        with suppress(RewriteError, ValueError):  # Too large for a number.
            return number(int(text) if text.lstrip("-").isdigit() else float(text))
    return _unquoted(text)


def plainly_spaced(line: str) -> str:
    """A graph that was copied from a page has no-break spaces, which the library would take for letters."""
    return line if line.isprintable() else _SPACES.sub(lambda found: found[1] or " ", line)


def _unquoted(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text[1:-1]) if text.startswith('"') else text


def _last_line(block: Block, lines: list[str], start: int) -> int:
    """Where the graph closes. The library would pass over whatever follows."""
    if not lines[start].lstrip().startswith("("):
        raise block.error("a PENMAN graph starts with a bracket; add it, or start a comment with #", start)
    depth = 0
    for at, line in enumerate(lines[start:], start):
        for mark in _BRACKETS.finditer(line):
            depth += (mark[0] == "(") - (mark[0] == ")")
            if depth > MAX_DEPTH:
                raise block.error(f"this graph is nested more than {MAX_DEPTH} deep; split it", at)
            if not depth:
                if any(rest.strip()[:1] not in ("", "#") for rest in (line[mark.end() :], *lines[at + 1 :])):
                    remedy = "remove the bracket that is too many, or start each graph on a new line"
                    raise block.error(f"the graph closes here, but more follows; {remedy}", at)
                return at
    raise block.error("this graph is never closed; add the bracket or the quote that is missing", start)
