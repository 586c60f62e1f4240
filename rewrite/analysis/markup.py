"""Plain text or Markdown as blocks of prose. Markup is blanked out in place, so every offset stays the user's.

- The **van** is [red](van.png)   becomes      The   van   is  red
"""

import re
from typing import Literal, NamedTuple

Kind = Literal["paragraph", "item", "heading", "code"]

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_FENCE = re.compile(r"[\s>]*(```+(?!.*(?:`|''))|~~~+(?!.*~))")
_RULE = re.compile(r"[\s>]*[-=*_|:+][-=*_|:+\s]*$")
_OPENING = re.compile(
    r"[\s>]*?(?:(?P<heading>#{1,6}\s)|(?P<item>(?:(?:[-*+•◦▪‣–]|\(?\d{1,3}[.)]|\(?[a-z]\))\s+)+(?:\[[ xX]\]\s)?)"
    r"|(?P<row>\|)|(?P<link>\[[^\]^]{1,200}\]:\s*\S+\s*(?:\".*\"\s*)?$))|[\s>]*>(?!\d)"
)
# Where a pattern has a group, the group is prose and stays.
_INLINE = [
    re.compile(pattern)
    for pattern in (
        r"!?\[((?:[^\[\]\n]|\n(?!\n)){0,500})\](?:\((?:[^()\s]|\([^()\s]*\))*+(?: \"[^\"\n]*\")?\)|\[[\w -]*\])",
        r"\[\^\w+\]:?|(?<=[\w.,] )\[\d{1,3}\]|(?<=[\w.,])\[\d{1,3}\]",
        r"</?(?:a|b|br|code|details|div|em|i|img|li|ol|p|span|strong|su[bp]|summary|table|t[dhr]|ul)\b[^<>\n]*>",
        r"(?<![\w*])\*{1,3}(?=\S)((?:[^*\n]|\n(?!\n)){1,500})(?<=\S)\*{1,3}",
        r"(?<![\w*])\*{1,3}(?=\S)((?:[^*\n]|\n(?!\n)){1,500})(?<=\S)\*{1,3}",  # Emphasis may hold emphasis.
        r"(?<!\w)_{1,3}(?=\S)((?:[^_\n]|\n(?!\n)){1,500})(?<=\S)_{1,3}(?!\w)",
        r"(?<!`)`(?=[^\s`])([^`\n]{1,500})`(?!`)",
        r"~~[^~\n]{1,500}~~",
        r"\x1b\[[\d;]*m",  # Colours, in text that was saved from a terminal.
    )
]
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


class Block(NamedTuple):
    """Lines that may run on into each other, as offsets. A table's row is an item, and its header a heading."""

    kind: Kind
    lines: list[tuple[int, int]]


def read_blocks(text: str) -> tuple[str, list[Block]]:
    """The text without its markup, at the same length, and its blocks."""
    blocks: list[Block] = []
    pieces: list[str] = []
    fence, is_open = "", False
    for match in _LINE.finditer(_COMMENT.sub(_blanked, text)):
        line, extent = match[0], match.span()
        marker, opening = _FENCE.match(line), _OPENING.match(line)
        kind = opening and opening.lastgroup
        if marker and marker[1].startswith(fence):
            fence, line, is_open = "" if fence else marker[1], _blank(line), False
        elif fence:
            blocks.append(Block("code", [extent]))
        elif _RULE.match(line) or kind == "link":
            if is_open and _underlines(line, blocks[-1], pieces[-1]):
                blocks[-1] = blocks[-1]._replace(kind="heading")
            line, is_open = _blank(line), False
        else:
            line = _blank(opening[0]) + line[opening.end() :] if opening else line
            if kind == "row":
                line = re.sub(r"\|(?=\s*$)", " ", line).replace("|", ",")
            if not line.strip():
                is_open = False
            elif kind or not is_open:
                blocks.append(Block("heading" if kind == "heading" else "item" if kind else "paragraph", [extent]))
                is_open = kind != "heading"
            else:
                blocks[-1].lines.append(extent)
        pieces.append(line)
    prose = "".join(pieces)
    for pattern in _INLINE:
        prose = pattern.sub(_blanked, prose)
    return prose, blocks


def _underlines(rule: str, block: Block, last_line: str) -> bool:
    """Whether a line of dashes makes a heading of the block above, as it does of one line that is no sentence."""
    if "|" in rule:
        return len(block.lines) == 1
    return block.kind == "paragraph" and rule.strip()[0] in "-=" and not last_line.rstrip().endswith(".")


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _blanked(match: re.Match[str]) -> str:
    if not match.lastindex:
        return _blank(match[0])
    start, end = (offset - match.start() for offset in match.span(1))
    return _blank(match[0][:start]) + match[1] + _blank(match[0][end:])
