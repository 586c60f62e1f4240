"""The one model of a document that every format fills: blocks of words that know where they stand in the source."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rewrite.pairs.sides import Span

MAX_SPAN = 50
"""The columns that a cell may span."""


class Anchor(NamedTuple):
    """The words from `offset` on come from `source[start:end]`."""

    offset: int
    start: int
    end: int


class Words(NamedTuple):
    """Text without its markup, and the way back to the source."""

    text: str
    anchors: Sequence[Anchor] = ()
    base: int = 0

    def cut(self, start: int, end: int | None = None) -> "Words":
        """A stretch, without the space around it."""
        piece = self.text[start:end]
        return Words(piece.strip(), self.anchors, self.base + start + len(piece) - len(piece.lstrip()))

    @property
    def place(self) -> Span:
        first, last = self.base, self.base + len(self.text) - 1
        one, other = (bisect_right(self.anchors, at, key=lambda anchor: anchor.offset) - 1 for at in (first, last))
        opening, closing = self.anchors[one], self.anchors[other]
        start = min(opening.start + first - opening.offset, max(opening.start, opening.end - 1))
        is_whole = self.anchors[other + 1].offset == last + 1
        end = closing.end if is_whole else min(closing.start + last + 1 - closing.offset, closing.end)
        return Span(start, max(start, end))

    @property
    def line(self) -> str:
        return " ".join(self.text.split())

    def __bool__(self) -> bool:
        return any(map(str.isalnum, self.text))


class Draft:
    """Words that are being gathered."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._anchors: list[Anchor] = []
        self._length = self._end = 0

    def add(self, text: str, start: int | None = None, end: int | None = None) -> None:
        """Text that stands for `source[start:end]`; by default, for nothing, just after the last."""
        if text:
            start = self._end if start is None else start
            self._end = start if end is None else end
            self._anchors.append(Anchor(self._length, start, self._end))
            self._pieces.append(text)
            self._length += len(text)

    def take(self) -> Words:
        """All that was added since the last call."""
        words = Words("".join(self._pieces), [*self._anchors, Anchor(self._length, self._end, self._end)])
        self._pieces, self._anchors, self._length = [], [], 0
        return words.cut(0)


def words_at(text: str, start: int) -> Words:
    """Words that stand in the source just as they are."""
    draft = Draft()
    draft.add(text, start, start + len(text))
    return draft.take()


def as_lines(parts: Iterable[Words]) -> Words:
    """Several stretches as one, with a line for each."""
    draft = Draft()
    for words in parts:
        for piece in re.finditer(r"(\S+)(\s*)", words.text):
            draft.add(piece[1], *words.cut(*piece.span(1)).place)
            draft.add(piece[2])
        draft.add("\n")
    return draft.take()


class Block(NamedTuple):
    kind: Literal["paragraph", "item", "heading", "code", "table"]
    words: Words
    """Of a table, its caption."""
    level: int = 0
    """A heading's rank, from 1. For the rest, how many lists and quotations the block is in."""
    numbered: bool = False
    ticked: bool | None = None
    """None if the item has no box."""
    name: Words | None = None
    """What stands before the colon of a field, as in "Owner: Priya Nair"."""
    rows: Sequence[Sequence["Cell"]] = ()
    """A cell that spans several columns or rows is in each of them."""
    header_rows: int = 1


class Cell:
    """What a table has in one place: as a rule a few words, but it may be paragraphs, a list or another table."""

    __slots__ = "blocks", "text"

    def __init__(self, blocks: Iterable[Block] = ()) -> None:
        self.blocks = [block for block in blocks if block.words.text or block.rows]
        self.text: str = " ".join(text for block in self.blocks for text in _texts(block) if text)
        """All of it on one line, as when it is a header."""

    @classmethod
    def of(cls, words: Words) -> "Cell":
        return cls([Block("paragraph", words)])

    def __bool__(self) -> bool:
        return any(map(str.isalnum, self.text))


def _texts(block: Block) -> list[str]:
    return [block.words.line, *(cell.text for cell in dict.fromkeys(cell for row in block.rows for cell in row))]


class Contents(NamedTuple):
    text: str
    """What offsets count in: the file's own text or, for Word and PDF, the text that was taken from it."""
    blocks: list[Block]
    pages: Sequence[int] = ()
    """Where each page starts."""
    unread: Sequence[str] = ()
    """Parts that may hold words which could not be read, such as "page 3"."""
