"""The one kind of error that users see: a place, a cause and a remedy."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    """A point in a file. Lines and columns start at 1; 0 means not known."""

    file: str
    line: int = 0
    column: int = 0
    excerpt: str = ""
    """The whole line, to draw a caret under."""

    def __str__(self) -> str:
        return ":".join(str(part) for part in self[:3] if part)

    def pointer(self) -> str:
        """The line with a caret under the column, each on a new line; nothing if the line is not known."""
        if not (self.excerpt and self.column):
            return ""
        start = max(0, self.column - 100)
        shown = self.excerpt[start : start + 160].replace("\t", " ")
        return f"\n  {shown}\n  {' ' * (self.column - 1 - start)}^"


class RewriteError(Exception):
    """Bad input or usage. The message reads `cause; remedy`, and `via` lists the calls that led to the place."""

    def __init__(self, message: str, place: Place | None = None, via: tuple[Place, ...] = ()) -> None:
        super().__init__(message, place, via)
        self.message = message
        self.place = place
        self.via = via

    def __str__(self) -> str:
        text = f"{self.place}: {self.message}{self.place.pointer()}" if self.place else self.message
        return text + "".join(f"\n{call}: called from here{call.pointer()}" for call in self.via)


def missing_extra(need: str, extra: str) -> RewriteError:
    """Rewrite is installed from its clone: in a package index, its name may be another project's."""
    return RewriteError(f'{need} needs the extra {extra}; in your clone of Rewrite, run: pip install ".[{extra}]"')


def did_you_mean(name: str, known: Iterable[str], otherwise: str) -> str:
    """A remedy that offers the nearest known name, or `otherwise` if none is near."""
    near = difflib.get_close_matches(name, sorted(set(known) - {name}), n=1)
    return f"did you mean {near[0]}?" if near else otherwise
