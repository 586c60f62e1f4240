"""Any text as a run of words and marks, for files that do not parse yet, and to turn a place into a stretch of text.

The parser's places count the characters of normalised text, where an accent and its letter are one. An editor counts
them as they are stored.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rewrite.errors import Place

LINE_END = re.compile(r"\r\n|\r|\n")
PREFIXES = ("+", "-", "@", "{")
"""The marks at which a condition with a name is placed."""

_LETTER = r"(?:\w|[^\x00-\x7f\s\ufeff])"
_PIECE = re.compile(
    rf'\s+|#.*|"(?:[^"\\]|\\.)*"?|%%|\d+\.\d+|[%$]{_LETTER}*|{_LETTER}+|[=*?<]=>|=>|:=|::|\|-|\*\*|[!<>]=|.', re.DOTALL
)


class Span(NamedTuple):
    """A stretch of one line. `end` is the column after its last character."""

    path: Path
    line: int = 1
    column: int = 1
    end: int = 1


class Lexeme(NamedTuple):
    text: str
    """As the parser reads it."""
    span: Span
    placed: tuple[int, int]
    """Its line and column in the parser's places."""

    @property
    def is_name(self) -> bool:
        return self.text[0] in '"_' or self.text[0].isalpha()

    def holds(self, line: int, column: int) -> bool:
        """Whether a cursor touches it."""
        return self.span.line == line and self.span.column <= column <= self.span.end


class Lexemes:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.lines = LINE_END.split(text)
        found = [one for number, line in enumerate(self.lines, 1) for one in self._split(number, line)]
        self.all = [one for one in found if one.text[0] != "#"]
        self.comments = {one.span.line: one for one in found if one.text[0] == "#"}

    def _split(self, number: int, line: str) -> Iterator[Lexeme]:
        column = 1
        for piece in _PIECE.finditer(line, int(number == 1 and line.startswith("\ufeff"))):
            text = unicodedata.normalize("NFC", piece[0])
            if not text.isspace():
                yield Lexeme(text, Span(self.path, number, piece.start() + 1, piece.end() + 1), (number, column))
            column += len(text)

    def index(self, place: Place) -> int:
        """Of the last lexeme that starts at a place or before it."""
        return max(bisect_right(self.all, (place.line, place.column or 1), key=lambda one: one.placed) - 1, 0)

    def before(self, line: int, column: int) -> int:
        """How many lexemes start before a cursor."""
        return bisect_right(self.all, (line, column - 1), key=lambda one: one.span[1:3])

    def span(self, place: Place) -> Span:
        """The word at a place, with its sign. A place that has no column is its whole line."""
        if not (self.all and place.column):
            line = min(place.line or 1, len(self.lines))
            return Span(self.path, line, 1, len(self.lines[line - 1]) + 1)
        last = first = self.index(place)
        for following in self.all[first + 1 : first + 3]:
            if self.all[last].text in PREFIXES and following.span.line == place.line:
                last += 1
        return self.all[first].span._replace(end=self.all[last].span.end)

    def comment_above(self, line: int) -> str:
        """The comment lines that end just before a line, as one paragraph."""
        first = line
        while first - 1 in self.comments and self.lines[first - 2].lstrip("\ufeff \t").startswith("#"):
            first -= 1
        remarks = (self.comments[number].text.lstrip("# ").strip() for number in range(first, line))
        return " ".join(remark for remark in remarks if not remark.startswith("lint:"))
