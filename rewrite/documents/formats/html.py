"""HTML as a browser would lay it out. Scripts, comments and hidden elements are not text, and nothing is fetched."""

import html
import re
from collections import Counter
from itertools import count, takewhile
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rewrite.documents.blocks import MAX_SPAN, Block, Cell, Draft, Words
from rewrite.documents.formats.locating import HIDING, RAISED, UNREAD, Locator
from rewrite.errors import RewriteError

MAX_NESTING, MAX_HANGING = 200, 1_000
MAX_UNCLOSED = 20_000
"""Open elements of one name. The parser's time grows with the square of the depth, so this is checked first."""

_BLOCKS = set(
    "address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure "  # noqa: SIM905
    "footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre search section summary table "
    "tbody td textarea tfoot th thead title tr ul".split()
)
_INLINE = set(
    "a abbr b bdi bdo big cite code data dfn em font i img ins kbd label mark nobr q samp small span strong sub sup "  # noqa: SIM905
    "time tt u var wbr".split()
)
_APART = ("button", "mi", "mn", "mo", "mtext")
_LISTS = ("ul", "ol")
_ROW_GROUPS = ("thead", "tbody", "tfoot")
_TAG = re.compile(r"<(/?)([a-z][\w-]*+)[^<>]*+(?<!/)>")
_NEED_NO_END = set("a area br col dd dt hr img input li link meta option p source td th tr wbr".split())  # noqa: SIM905
_NESTING = ("li", "dd", "blockquote")
_NOT_TEXT = re.compile(
    r"(?is)<!--.*?(?:-->|\Z)|<(script|style|head|svg|template)\b.*?(?:</\1\s*>|<(?=body)|\Z)|<[a-z/!][^<>]*>|(&#?\w+;?)"
)
_SELF_CLOSED = re.compile(r"(?i)<(?:script|style|title|textarea|iframe|noscript|template)\b[^<>]*/>")
"""In XHTML these are empty. To an HTML parser, they would hold the rest of the page."""
_CLASS_RULE = re.compile(r"(?:^|\})\s*+(?:span)?\.([\w-]++)\s*+\{([^{}]*+)(?=\})")
_MARKING = re.compile(r"(?i)line-through|vertical-align\s*:\s*super")
_DISPLAY = re.compile(r"(?i)display\s*:\s*(\w+)")


def read_html(source: str, start: int = 0, level: int = 0) -> list[Block]:
    """The blocks of a page, or of a fragment that stands at an offset of a Markdown file."""
    source = _SELF_CLOSED.sub(lambda tag: " " * len(tag[0]), source)
    _check_unclosed(source)
    page = LexborHTMLParser(source)
    # A word processor's export strikes out and raises by class. What a class hides, a click usually shows.
    rules = (rule for sheet in page.css("style") for rule in _CLASS_RULE.findall(sheet.text()))
    classes = {name: " ".join(_MARKING.findall(style)) for name, style in rules}
    reader = _Reader(Locator(_shown(source, start)), level, classes)
    if page.body:
        reader.walk(page.body, 0)
    return reader.blocks


def _check_unclosed(source: str) -> None:
    unclosed = Counter[str]()
    for slash, name in _TAG.findall(source.lower()):
        if name not in _NEED_NO_END:
            unclosed[name] = max(0, unclosed[name] + (-1 if slash else 1))
            if unclosed[name] > MAX_UNCLOSED:
                raise RewriteError(f"elements are nested more than {MAX_NESTING} deep; save the page as text")


def _shown(source: str, start: int) -> Words:
    """Roughly the text of a page, in which the parser's text nodes are looked for to give them their offsets."""
    draft, done = Draft(), 0
    for match in _NOT_TEXT.finditer(source):
        draft.add(source[done : match.start()], start + done, start + match.start())
        draft.add(html.unescape(match[2] or ""), start + match.start(), start + match.end())
        done = match.end()
    draft.add(source[done:], start + done, start + len(source))
    return draft.take()


class _Reader:
    def __init__(self, locator: Locator, level: int, classes: dict[str, str]) -> None:
        self.blocks: list[Block] = []
        self._locator, self._draft, self._classes = locator, Draft(), classes
        self._next = Block("paragraph", Words(""), level)
        self._in_cell = self._in_code = False

    def walk(self, node: LexborNode, depth: int) -> None:
        if depth > MAX_NESTING:
            raise RewriteError(f"elements are nested more than {MAX_NESTING} deep; save the page as text")
        tag = node.tag or "-comment"
        if tag == "-text":
            self._text(node.text_content or "", self._draft)
        elif tag.startswith(("-", "_")):
            return
        elif self._is_unread(node):
            if tag not in ("script", "style", "svg", "template"):
                self._text(node.text(), Draft())
        elif tag == "br":
            self._draft.add("\n")
        elif tag == "input":
            self._box(node)
        elif not self._is_block(node):
            gap = " " * (tag in _APART)
            self._draft.add(gap + RAISED.get("sup" if "super" in self._style(node) else tag, ""))
            self._children(node, depth)
            self._draft.add(gap)
        elif tag == "table" and not _is_layout(node):
            self._flush()
            self._table(node, depth)
        else:
            self._block(node, tag, depth)

    def _style(self, node: LexborNode) -> str:
        classes = (node.attributes.get("class") or "").split()
        return " ".join([node.attributes.get("style") or "", *(self._classes.get(name, "") for name in classes)])

    def _is_unread(self, node: LexborNode) -> bool:
        """A page that hides its whole body shows it by a script."""
        is_hidden = "hidden" in node.attributes or bool(HIDING.search(self._style(node)))
        return node.tag in UNREAD or (is_hidden and node.tag != "body")

    def _is_block(self, node: LexborNode) -> bool:
        """Of the rest, such as a filing's `ix:nonFraction` or a prompt's `passage`, one that is not among words."""
        if node.tag in ("div", "span") and (display := _DISPLAY.search(self._style(node))):
            return display[1].lower() not in ("inline", "contents")
        if node.tag in _BLOCKS or node.tag in _INLINE or not node.parent:
            return node.tag in _BLOCKS
        return not (_has_words(node, "prev") or _has_words(node, "next")) and self._is_block(node.parent)

    def _box(self, node: LexborNode) -> None:
        if (node.attributes.get("type") or "").lower() in ("checkbox", "radio"):
            if self._in_cell:
                self._draft.add("☑ " if "checked" in node.attributes else "☐ ")
            else:
                self._next = self._next._replace(ticked="checked" in node.attributes)

    def _children(self, node: LexborNode, depth: int) -> None:
        for child in node.iter(include_text=True):
            self.walk(child, depth + 1)

    def _text(self, text: str, draft: Draft) -> None:
        for piece in re.findall(r"\s+|\S+(?: \S+)*", text):
            if piece.isspace():
                draft.add(piece if self._in_code else " ")
            else:
                self._locator.copy(piece, draft)

    def _block(self, node: LexborNode, tag: str, depth: int) -> None:
        self._flush()
        level = self._next.level
        is_sublist = tag in _LISTS and node.parent is not None and node.parent.tag in _LISTS
        if rank := re.fullmatch("h([1-6])", tag):
            self._next = Block("heading", Words(""), int(rank[1]))
        elif tag in _NESTING:
            kind: Any = "paragraph" if tag == "blockquote" else "item"
            self._next = Block(kind, Words(""), level + 1, numbered=bool(node.parent and node.parent.tag == "ol"))
        elif is_sublist:  # Editors put it beside the item that it belongs in.
            self._next = Block("paragraph", Words(""), level + 1)
        elif tag == "pre":
            self._next, self._in_code = Block("code", Words(""), level), True
        self._children(node, depth)
        self._flush()
        if rank or is_sublist or tag in (*_NESTING, "pre"):
            self._next, self._in_code = Block("paragraph", Words(""), level), False

    def _flush(self) -> None:
        if (words := self._draft.take()) or (self._in_cell and words.text):
            self.blocks.append(self._next._replace(words=words))
            if self._next.kind == "item" or self._next.ticked is not None:
                self._next = Block("paragraph", Words(""), self._next.level)

    def _table(self, table: LexborNode, depth: int) -> None:
        caption, headers = Words(""), 0
        rows: list[list[Cell]] = []
        hanging: dict[int, tuple[Cell, int]] = {}  # By column: the cell that fills it, and the row after its last.
        parts = _own(table, "caption", "tr")
        widest = max([MAX_SPAN, *(len(_own(part, "th", "td")) for part in parts)])
        for part in parts:
            if self._is_unread(part) or (part.parent and self._is_unread(part.parent)):
                self._text(part.text(), Draft())
                continue
            if part.tag == "caption":
                caption = Words(self._cell(part, depth).text)
                continue
            cells, number, column = _own(part, "th", "td"), len(rows), 0
            hanging = {at: held for at, held in hanging.items() if held[1] > number}
            if len(hanging) > MAX_HANGING:
                raise RewriteError(f"over {MAX_HANGING:,} columns of a table span several rows; save the page as text")
            for cell in cells:
                while column in hanging:
                    column += 1
                held = self._cell(cell, depth), number + _span(cell, "rowspan")
                width = min(widest, _span(cell, "colspan")) * self._has_place(cell)
                hanging |= dict.fromkeys(range(column, column + width), held)
            rows.append([hanging[at][0] for at in takewhile(hanging.__contains__, count())])
            in_head = part.parent is not None and part.parent.tag == "thead"
            headers += headers == number and (in_head or all(cell.tag == "th" or not cell.text() for cell in cells))
        headers = headers or int(not _has_headers(table) and any(len(row) > 2 for row in rows))
        self.blocks.append(Block("table", caption, self._next.level, rows=rows, header_rows=headers))

    def _has_place(self, cell: LexborNode) -> bool:
        display = _DISPLAY.search(self._style(cell))
        return "hidden" not in cell.attributes and not (display and display[1].lower() == "none")

    def _cell(self, cell: LexborNode, depth: int) -> Cell:
        outer = self.blocks, self._next, self._in_cell
        self.blocks, self._next, self._in_cell = [], Block("paragraph", Words("")), True
        self.walk(cell, depth + 1)
        self._flush()
        inner, (self.blocks, self._next, self._in_cell) = self.blocks, outer
        return Cell(inner)


def _has_words(node: LexborNode, side: str) -> bool:
    """Whether running text stands next to an element."""
    other = getattr(node, side)
    if other and other.tag == "-text" and other.text_content.isspace():
        other = getattr(other, side)
    return bool(other) and (other.tag == "-text" or other.tag in _INLINE)


def _is_layout(table: LexborNode) -> bool:
    """Whether a table only places things on the page: it is one box, or has no headers and holds a page's parts."""
    sizes = [len(_own(row, "th", "td")) for row in _own(table, "tr")]
    has_columns = len(sizes) > 1 and sizes[0] > 1 and _has_headers(table)
    return sum(sizes) == 1 or (not has_columns and len(table.css("table, h1, h2, h3")) > 1)


def _has_headers(table: LexborNode) -> bool:
    return any(_own(row, "th") for row in _own(table, "tr"))


def _own(parent: LexborNode, *tags: str) -> list[LexborNode]:
    """The parts of a table or a row, without those of any table in its cells."""
    children = (one for child in parent.iter() for one in (child.iter() if child.tag in _ROW_GROUPS else [child]))
    return [child for child in children if child.tag in tags]


def _span(cell: LexborNode, name: str) -> int:
    value = cell.attributes.get(name) or ""
    return max(1, int(value[:9])) if value.isascii() and value.isdigit() else 1
