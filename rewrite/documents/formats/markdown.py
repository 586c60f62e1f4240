"""CommonMark with tables, task lists, footnotes and struck-out text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from rewrite.documents.blocks import Anchor, Block, Cell, Draft, Words
from rewrite.documents.formats.locating import HIDING, RAISED, UNREAD, Locator
from rewrite.errors import RewriteError

MAX_NESTING = 100

_UNSEEN = re.compile(r"\x1b\[[\d;]*[mK]|\ufeff")
"""The colours of text that was saved from a terminal, and the byte order marks of files that were joined."""
_BLANKS = str.maketrans("\0\xa0\v\u2028\u2029", "  \n\n\n")
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+) *\r?\n(?=[a-z])((?:(?:[a-z][\w-]*+ ?[:=]|[ \t#\[]|- ).*+\n|\r?\n)++)\1 *(?:\r?\n|\Z)"
)
_TITLE = re.compile(r"""(?m)^title ?[:=] *+["']?(.*[^\s"'])""")
_PRODUCT = re.compile(r"(?<=\d)\*\*?(?=\d)")
_INLINE_MARKUP = re.compile(r"[\\`*_~\[<&\r]")
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)")
_IMAGE = re.compile(r'(?i)<img\s[^>]*?\bsrc="')
_ADDRESS = re.compile(r"[*_`~]*\](?:\((?:[^()]|\([^()]*\))*+\)|\[[^\]]*\])?")


@cache
def _parsers() -> tuple[MarkdownIt, MarkdownIt]:
    """One for blocks and one for their text. Indented lines are prose, as they are in plain text."""
    blocks = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable("table").disable(["code", "inline"])
    blocks.use(footnote_plugin, inline=False, move_to_end=False)
    # "[Update]: collapsed" defines no link, since its one word is no address.
    blocks.validateLink = lambda url: bool(re.search(r"[/#:]|\w\.\w", url))  # type: ignore[method-assign]
    blocks.block.ruler.at("list", _list, {"alt": ["paragraph", "reference", "blockquote"]})
    inline = MarkdownIt("commonmark").enable("strikethrough").disable("text_join")
    inline.inline.ruler.before("emphasis", "product", _product)
    return blocks, inline


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """CommonMark would take the second item of a list that is indented by four spaces for more of the first."""
    outer, state.listIndent = state.listIndent, -1
    is_list = list_block(state, start, end, silent)
    state.listIndent = outer
    return is_list


def _product(state: StateInline, silent: bool) -> bool:
    """The stars of 2*3*4 are no emphasis, which would leave 234."""
    if stars := _PRODUCT.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)


def read_markdown(source: str) -> list[Block]:
    seen = _seen(source)
    if not (matter := _FRONT_MATTER.match(seen.text)):
        return list(_Reader(seen).blocks())
    body = list(_Reader(Words(seen.text[matter.end() :], seen.anchors, matter.end())).blocks())
    title = _TITLE.search(seen.text, *matter.span(2))
    if title and not any(block.kind == "heading" and block.level == 1 for block in body):
        body.insert(0, Block("heading", seen.cut(*title.span(1)), 1))
    return [Block("code", seen.cut(*matter.span(2))), *body]


def _seen(source: str) -> Words:
    """The text as it looks, with plain spaces and line ends."""
    anchors, start, length = [], 0, 0
    for end, after in [*(code.span() for code in _UNSEEN.finditer(source)), (len(source), len(source))]:
        anchors += [Anchor(length, start, end)] * (end > start)
        start, length = after, length + end - start
    return Words(_UNSEEN.sub("", source).translate(_BLANKS), [*anchors, Anchor(length, start, start)])


class _Reader:
    def __init__(self, seen: Words) -> None:
        self._seen, self._source = seen, (source := seen.text)
        self._lines = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", source)), len(source)]
        self._references: dict[str, Any] = {}

    def blocks(self) -> Iterator[Block]:
        tokens = iter(_joined(_parsers()[0].parse(self._source, self._references)))
        level, item, rank = 0, None, 0
        for token in tokens:
            if token.level >= MAX_NESTING - 1:
                raise RewriteError(
                    f"lists or quotations are nested about {MAX_NESTING // 2} deep or more; flatten them"
                )
            level += token.nesting * (token.tag in ("li", "blockquote"))
            if token.tag == "li":
                item = token if token.nesting > 0 else None
            elif token.type.startswith("heading"):
                rank = int(token.tag[1]) * (token.nesting > 0)
                if rank and token.markup in "-=" and self._is_prose(token):
                    rank = 0
            elif token.type == "inline":
                words = self._inline(token, self._locator(token))
                kind: Any = "heading" if rank else "item" if item else "paragraph"
                yield Block(kind, words, rank or level, numbered=bool(item and item.info))
                item = None
            elif token.type == "table_open":
                yield Block("table", Words(""), level, rows=list(self._rows(tokens)))
            elif token.type in ("fence", "html_block"):
                yield from self._raw(token, level)

    def _extent(self, token: Token) -> tuple[int, int]:
        assert token.map
        return self._lines[token.map[0]], self._lines[min(token.map[1], len(self._lines) - 1)]

    def _is_prose(self, heading: Token) -> bool:
        """Dashes below a sentence are a rule, whatever CommonMark makes of them."""
        return bool(re.search(r"\.\s+[-=]+\s*$", self._source[slice(*self._extent(heading))][-200:]))

    def _locator(self, token: Token) -> Locator:
        start, end = self._extent(token)
        start = max(start, self._source.find(token.content.partition("\n")[0], start, end))
        return Locator(self._seen.cut(start, end))

    def _rows(self, tokens: Iterator[Token]) -> Iterator[list[Cell]]:
        for token in tokens:
            if token.type == "table_close":
                return
            if token.type == "tr_open":
                row, locator = [], self._locator(token)
                written = escapedSplit(self._source[slice(*self._extent(token))].strip().lstrip("> ").removeprefix("|"))
            elif token.type == "inline":
                row.append(self._inline(token, locator))
            elif token.type == "tr_close":
                for cell in filter(str.strip, written[len(row) :]):  # The parser drops cells that have no header.
                    row.append(self._inline(Token("inline", "", 0, content=cell.strip()), locator))
                yield list(map(Cell.of, row))

    def _raw(self, token: Token, level: int) -> Iterator[Block]:
        """Code or HTML. What is opened and never closed would hide the rest of the file, and so is prose."""
        start, end = self._extent(token)
        if token.type == "fence":
            inside = self._lines[(token.map or [0])[0] + 1]
            is_closed = token.markup in self._source[inside:end]
            body = self._seen.cut(inside, self._source.rfind(token.markup, inside, end) if is_closed else end)
            yield Block("code" if is_closed or level else "paragraph", body, level)
        elif re.match(r"(?is)\s*<(?:!--(?!.*-->)|(script|style|textarea)(?!.*</\1)|\?(?!.*\?>))", token.content):
            yield Block("paragraph", self._seen.cut(start, end), level)
        else:
            from rewrite.documents.formats.html import read_html

            words = self._seen.cut(start, end)
            yield from read_html(words.text, words.place.start, level) if words.text else ()

    def _inline(self, token: Token, locator: Locator) -> Words:
        draft = Draft()
        if _INLINE_MARKUP.search(token.content):
            [line] = _parsers()[1].parseInline(token.content, self._references)
            _gather(line.children or (), locator, draft)
        else:
            for line_text in token.content.split("\n"):
                locator.copy(line_text.strip(), draft)
                draft.add("\n")
        return draft.take()


def _gather(tokens: Sequence[Token], locator: Locator, draft: Draft) -> None:
    """The text of some inline tokens. A tag that nothing closes is text, as in "the <b> tag"."""
    paired, hidden, nowhere = _paired_tags(tokens), 0, Draft()
    for number, token in enumerate(tokens):
        into = nowhere if hidden else draft
        if token.type in ("text", "code_inline", "text_special"):
            locator.copy(token.content, into, token.markup if token.type == "text_special" else None)
        elif token.type in ("softbreak", "hardbreak"):
            into.add("\n")
        elif token.tag == "s":
            hidden += token.nesting
        elif token.type == "image" or (token.type == "link_close" and token.markup != "autolink"):
            locator.copy(token.content, nowhere)
            locator.skip(_ADDRESS)
        elif token.type == "html_inline":
            tag = _TAG.match(token.content)
            name = tag[2].lower() if tag else ""
            is_markup = number in paired or not tag or name in ("br", "wbr") or _IMAGE.match(token.content)
            locator.copy(token.content, nowhere if is_markup else into)
            if tag and number in paired:
                hidden += _hides(tokens[min(number, paired[number])].content) * (-1 if tag[1] else 1)
                into.add("" if tag[1] else RAISED.get(name, ""))
            into.add("\n" * (name == "br"))


def _hides(tag: str) -> bool:
    name = _TAG.match(tag)
    return bool(name and name[2].lower() in UNREAD or HIDING.search(tag) or re.search(r"\shidden[\s>]", tag))


def _joined(tokens: Sequence[Token]) -> Iterator[Token]:
    """A blank line ends a block of HTML, but not the table or the hidden element that the block opens."""
    paired, done = _paired_tags(tokens), 0
    others = list(accumulate(token.type != "html_block" for token in tokens))
    for number, token in enumerate(tokens):
        last = paired.get(number, number)
        if last > number >= done and token.map and tokens[last].level == token.level:
            tag = token.content.lstrip().lower().partition(">")[0] + ">"
            if _hides(tag) or (tag.startswith("<table") and others[number] == others[last]):
                yield token.copy(map=[token.map[0], (tokens[last].map or token.map)[1]])
                done = last + 1
        if number >= done:
            yield token


def _paired_tags(tokens: Sequence[Token]) -> dict[int, int]:
    """For each token with a tag that another token closes or opens, that other's number."""
    paired: dict[int, int] = {}
    opened: dict[str, list[int]] = {}
    for number, token in enumerate(tokens):
        tags = _TAG.findall(token.content) if token.type in ("html_inline", "html_block") else []
        for at, (slash, name) in enumerate(tags[: 1 if token.type == "html_inline" else None]):
            waiting = opened.setdefault(name.lower(), [])
            if not slash:
                waiting.append(-1 if at else number)
            elif waiting and (first := waiting.pop()) >= 0:
                paired |= {first: number, number: first}
    return paired
