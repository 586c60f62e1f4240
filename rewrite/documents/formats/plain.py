"""The layout that people type into any format: numbered clauses, bullets, boxes and fields, each at a line's start."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rewrite.analysis.sentences import CLAUSE_NUMBER, FIELD, LIST_MARK, ends_in_stop, opens_sentence
from rewrite.documents.blocks import Block, Cell, as_lines

_BOX = re.compile(r"(?:\[([ xX])\]|([☐☑☒✅❌✓✔✗✘⬜])\ufe0f?)(?:\s+|$|(?<=[☐☑☒]))")
_TICKS = "xX☑☒✅✓✔"
_HEADING_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*[.)]\s+|\d{1,2}(?:\.\d{1,2})+\s+(?=[A-Z])")


def divide(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks, with a new one for each line that has such a mark, and the marks taken off."""
    lines = (line for block in blocks for line in block.words.text.split("\n"))
    nesting = _Nesting(has_clauses=sum(bool(CLAUSE_NUMBER.match(line.lstrip())) for line in lines) > 1)
    for block in blocks:
        if block.kind == "heading":
            number = _HEADING_NUMBER.match(block.words.text)
            block = block._replace(words=block.words.cut(number.end() if number else 0))
        if block.kind in ("paragraph", "item"):
            yield from (_field(boxed(nesting.place(part))) for part in _parts(block, nesting))
        else:
            nesting.styles.clear()
            yield block


def divide_cell(cell: Cell) -> list[Block]:
    """A cell is narrow, so a new paragraph there is only a new line. One line has no layout: "- 5" is a figure."""
    blocks: list[Block] = []
    for is_plain, group in groupby(cell.blocks, lambda block: block.kind == "paragraph" and not block.level):
        parts = list(group)
        words = as_lines(part.words for part in parts) if is_plain and len(parts) > 1 else parts[0].words
        blocks += [Block("item", words)] if is_plain else parts
    if len(blocks) == 1 and not blocks[0].rows and "\n" not in blocks[0].words.text:
        return [Block("item", blocks[0].words)]
    return list(divide(blocks))


class _Nesting:
    """A mark of a new style opens a list inside the last item, and one of an earlier style goes back to its list."""

    def __init__(self, has_clauses: bool) -> None:
        self._has_clauses = has_clauses
        self.styles: list[str] = []
        self._last_letter, self._leads, self._outer = "", False, 0

    def mark(self, line: str) -> re.Match[str] | None:
        """A lone "2.5" may be a figure, so it needs other clauses, or a word after it that starts sentences."""
        number = CLAUSE_NUMBER.match(line)
        return (
            number if number and (self._has_clauses or opens_sentence(line[number.end() :])) else LIST_MARK.match(line)
        )

    def place(self, block: Block) -> Block:
        if mark := self.mark(block.words.text):
            style = self._style(mark[0].strip())
            if style in self.styles:
                del self.styles[self.styles.index(style) :]
            elif style.startswith("clause"):
                self.styles = [one for one in self.styles if one.startswith("clause") and one < style]
            self.styles.append(style)
            words = block.words.cut(mark.end())
            block = Block("item", words, len(self.styles), numbered=style.startswith("clause"), ticked=block.ticked)
        elif block.level:
            if not any(style.startswith("clause0") or style == "list" for style in self.styles):
                self._outer = len(self.styles) * self._leads
            first = "clause0" if block.numbered and not self._outer else "list"
            self.styles[self._outer :] = [first, *["list"] * (block.level - 1)]
            block = block._replace(level=len(self.styles))
        else:
            self.styles.clear()
        self._leads = block.words.text.endswith(":")
        return block

    def _style(self, mark: str) -> str:
        label = mark.strip("().")
        if label[0].isdigit():
            return "number" if mark[0] == "(" else f"clause{label.count('.')}"
        if not label.isalpha():
            return mark
        follows = len(label) == 1 and self._last_letter == chr(ord(label) - 1)
        if not follows and not label.strip("ivx"):
            return "roman"
        self._last_letter = label
        return "letter" if label.islower() else "capital"


def _parts(block: Block, nesting: _Nesting) -> Iterator[Block]:
    start, above, in_field = 0, "", False
    for line in re.finditer(r"\S.*", block.words.text):
        is_field = bool(FIELD.match(line[0])) and (not above or in_field or ends_in_stop(above) or len(above) < 40)
        after_lead_in = above.endswith(":") and line[0][0].isupper()
        after_field = in_field and line[0][0].isupper() and len(above) < 50
        if above and (nesting.mark(line[0]) or _BOX.match(line[0]) or is_field or after_lead_in or after_field):
            yield block._replace(words=block.words.cut(start, line.start()))
            block, start, in_field = block._replace(kind="paragraph", ticked=None), line.start(), False
        above, in_field = line[0].rstrip(), in_field or is_field
    yield block._replace(words=block.words.cut(start))


def boxed(block: Block) -> Block:
    """With the box that opens it, if any, taken off and noted."""
    if not (box := _BOX.match(block.words.text)):
        return block
    ticked = (box[1] or box[2]) in _TICKS
    return block._replace(kind="item", words=block.words.cut(box.end()), level=block.level or 1, ticked=ticked)


def _field(block: Block) -> Block:
    if not (field := FIELD.match(block.words.text)):
        return block
    return block._replace(name=block.words.cut(0, field.end(1)), words=block.words.cut(field.end()))
