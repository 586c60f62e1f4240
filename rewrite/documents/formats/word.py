"""Word files, with tracked changes as if accepted. Their text is taken out a paragraph or a table's row to a line."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Literal

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from rewrite.documents.blocks import MAX_SPAN, Block, Cell, Contents, Words, words_at
from rewrite.errors import RewriteError

MAX_UNPACKED = 200_000_000
"""Bytes in all the parts of a file."""

_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_RUNS = "(.//w:r | .//m:oMath)[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"
_SHOWN = "w:t | w:tab | w:ptab | w:br | w:cr | w:noBreakHyphen | w:sym | w:fldChar/w:ffData/w:checkBox"
_WRAPPERS = tuple(map(qn, ("w:sdt", "w:sdtContent", "w:customXml", "w:ins")))
_UNREAD = {"text boxes": ".//w:txbxContent", "embedded documents": ".//w:altChunk"}
_SYMBOLS = {
    "Symbol": {"2D": "-", "6D": "µ", "A3": "≤", "B0": "°", "B1": "±", "B3": "≥", "B4": "×", "B7": "•"},
    "Wingdings": {"6F": "☐", "71": "☐", "A8": "☐", "FB": "✗", "FC": "✓", "FD": "☒", "FE": "☑"},
}
"""The signs of two fonts that have them in the place of letters."""


def read_word(data: bytes) -> Contents:
    if data.startswith(_OLD_CONTAINER):
        raise RewriteError("this Word file is encrypted, or in the old format; save it as .docx with no password")
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise RewriteError(f"this file unpacks to more than {MAX_UNPACKED:,} bytes; split it")
        document = docx.Document(io.BytesIO(data))
        reader, body = _Reader(document), document.element.body
        blocks = [*reader.blocks(body), *reader.notes()]
        unread = [name for name, path in _UNREAD.items() if body.xpath(path)]
    except RewriteError:
        raise
    except Exception:  # A damaged file fails in whichever library reads that part.
        raise RewriteError("this is not a Word file, or is damaged; open it in Word and save it again") from None
    return Contents(reader.text.getvalue(), blocks, unread=unread)


class _Reader:
    def __init__(self, document: Any) -> None:
        self._document = document
        self.text = io.StringIO()
        self._styles: dict[str | None, list[Any]] = {}
        self._cited: list[Any] = []
        self._notes = {
            (note.tag + "Reference", note.get(qn("w:id"))): note
            for link in document.part.rels.values()
            if link.reltype.endswith(("/footnotes", "/endnotes")) and not link.is_external
            for note in parse_xml(link.target_part.blob).iterchildren(qn("w:footnote"), qn("w:endnote"))
        }

    def notes(self) -> Iterator[Block]:
        """The notes that were cited since the last call. They end their section, so as to cut into no list."""
        cited, self._cited = self._cited, []
        for paragraph in (paragraph for note in cited for paragraph in note.iter(qn("w:p"))):
            yield Block("paragraph", self._write(self._text(paragraph).strip(), "\n"))

    def blocks(self, parent: Any, in_cell: bool = False) -> Iterator[Block]:
        carried = ""
        for element, following in pairwise([*_children(parent, "w:p", "w:tbl"), parent]):
            if element.tag == qn("w:tbl"):
                yield from self._table(element, in_cell)
            elif following.tag == element.tag and element.xpath("./w:pPr/w:rPr/w:del"):  # Its end was deleted.
                carried += self._text(element)
            else:
                kind, level = self._kind(element)
                if kind == "heading" and not in_cell:
                    yield from self.notes()
                end = "\n" if not in_cell else "\t" if following is parent else " "
                yield Block(kind, self._write(carried + self._text(element), end), level)
                carried = ""

    def _write(self, text: str, end: str) -> Words:
        words = words_at(text, self.text.tell())
        self.text.write(text + end)
        return words

    def _kind(self, element: Any) -> tuple[Literal["heading", "item", "paragraph"], int]:
        styles = self._styles_of(element)
        names = " ".join(style.name or "" for style in styles)
        settings = [element, *(style.element for style in styles)]
        outline, listed, depth = (
            next((int(value) for one in settings for value in one.xpath(f"./w:pPr/{path}/@w:val")), None)
            for path in ("w:outlineLvl", "w:numPr/w:numId", "w:numPr/w:ilvl")
        )
        if names.startswith("Title"):
            return "heading", 1
        if outline is not None and outline < 9:
            return "heading", outline + 2
        if listed:
            by_style = re.match(r"List \w+ (\d)", names)
            return "item", depth + 1 if depth else int(by_style[1]) if by_style else 1
        return "paragraph", int("Quote" in names)

    def _styles_of(self, element: Any) -> list[Any]:
        """A paragraph's style, and those that it is based on."""
        if element.style not in self._styles:
            styles = self._styles[element.style] = []
            style = Paragraph(element, self._document).style
            while style is not None and style not in styles:
                styles.append(style)
                style = style.base_style
        return self._styles[element.style]

    def _text(self, paragraph: Any) -> str:
        pieces, raised = [], False
        for element in paragraph.xpath(_RUNS):
            run = Run(element, self._document)
            if element.tag == qn("m:oMath"):
                pieces.append(" ".join(part.text or "" for part in element.iter(qn("m:t"))))
            elif not (run.font.strike or run.font.double_strike or run.font.hidden):
                text = "".join(map(_shown, element.xpath(_SHOWN)))
                starts_power = run.font.superscript and not raised and not text.isalpha()
                pieces.append("^" * bool(starts_power and text) + text)
                raised = bool(run.font.superscript)
                marks = ((mark.tag, mark.get(qn("w:id"))) for mark in run.element)
                self._cited += [self._notes.pop(mark) for mark in marks if mark in self._notes]
        return "".join(pieces)

    def _table(self, table: Any, in_cell: bool) -> Iterator[Block]:
        """python-docx's own rows leave out cells in content controls, and so move the others to wrong columns."""
        lines = [line for line in _children(table, "w:tr") if not line.xpath("./w:trPr/w:del")]
        cells = [cell for line in lines for cell in _children(line, "w:tc")]
        if len(cells) == 1:  # A box around some text.
            yield from self.blocks(cells[0], in_cell)
            return
        rows: list[list[Cell]] = []
        for line in lines:
            row = [Cell()] * min(line.grid_before, MAX_SPAN)
            for cell in _children(line, "w:tc"):
                if cell.vMerge == "continue" and rows and len(row) < len(rows[-1]):
                    held = rows[-1][len(row)]
                else:
                    held = Cell(self.blocks(cell, in_cell=True))
                row += [held] * min(cell.grid_span, MAX_SPAN)
            rows.append(row)
            self.text.write("\n")
        yield Block("table", Words(""), rows=rows, header_rows=len(table.xpath("./w:tr/w:trPr/w:tblHeader")) or 1)


def _children(parent: Any, *tags: str) -> Iterator[Any]:
    """Those of some kinds, also from inside content controls."""
    for element in parent:
        if element.tag in _WRAPPERS:
            yield from _children(element, *tags)
        elif element.tag in map(qn, tags):
            yield element


def _shown(part: Any) -> str:
    """What a part of a run looks like. A sign that is not known still keeps its place, since it may change a unit."""
    if part.tag == qn("w:sym"):
        return _SYMBOLS.get(part.get(qn("w:font")), {}).get(part.get(qn("w:char"), "")[-2:].upper(), "\ufffd")
    if part.tag == qn("w:checkBox"):
        states = [one.get(qn("w:val"), "1") for name in ("w:default", "w:checked") for one in part.iter(qn(name))]
        return "☑" if states and states[-1] in ("1", "true", "on") else "☐"
    return "\n" if part.tag == qn("w:br") else str(part)
