"""Finds where a parser's pieces of text stand in its input, since the parsers do not say."""

import re

from rewrite.documents.blocks import Draft, Words

RAISED = {"sup": "^", "sub": ""}
"""What is put before the text of these elements, so that 10<sup>3</sup> is not 103."""
UNREAD = (
    "script", "style", "template", "del", "s", "strike", "svg", "head", "noscript", "iframe", "select", "rt", "rp",
    "annotation",
)  # fmt: skip
"""Elements whose text a reader does not see, sees struck out, or sees only as a gloss."""
HIDING = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through")
"""In a style."""

_REACH = 20_000


class Locator:
    """Goes once through some words of the source, in which the pieces come in order."""

    def __init__(self, source: Words) -> None:
        self._source, self.at = source, 0

    def skip(self, pattern: re.Pattern[str]) -> None:
        if match := pattern.match(self._source.text, self.at):
            self.at = match.end()

    def copy(self, piece: str, draft: Draft, written: str | None = None) -> None:
        """Add the next piece to a draft. `written` is its form in the source, if that differs."""
        if self._find(written or piece, piece, draft):
            return
        for word in [piece] if written else re.findall(r"\w+|\s+|.", piece):
            if word.isspace() or not self._find(word, word, draft):
                draft.add(word)

    def _find(self, written: str, piece: str, draft: Draft) -> bool:
        text, anchors, base = self._source
        start = text.find(written, self.at, self.at + len(written) + _REACH)
        if start < 0 or not written:
            return False
        self.at = start + len(written)
        place = Words(written, anchors, base + start).place
        if piece != written or place.end - place.start == len(piece):
            draft.add(piece, *place)
        else:
            for offset, character in enumerate(piece, base + start):
                draft.add(character, *Words(character, anchors, offset).place)
        return True
