"""Blocks to sentences, each with what it stands under. What that means is for the rules to say."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from rewrite.analysis.sentences import CITATION, ends_in_stop, may_run_on, split_sentences
from rewrite.documents.blocks import Block, Cell, Words
from rewrite.documents.formats.plain import boxed, divide_cell

LABEL_WORDS = 8
"""The longest line with no stop that may be a heading, though nothing marks it as one."""
_LABEL_RANK = 99
_VALUE_WORDS = 2
"""So few words in a field are a bare value, which says nothing of what is outside it."""


class Frame(NamedTuple):
    """Something that a sentence stands under. rules/layout.rules explains the kinds."""

    kind: Literal["lead_in", "field", "heading", "title", "subtitle", "label", "preamble"]
    text: str
    direct: bool = False
    """Whether the sentence opens an item or a value of this frame, and so may complete it."""
    endings: tuple[str, ...] = ()
    """The last word of each item of that list."""
    sequel: str = ""
    """The first word of a paragraph that goes on in lower case after that list."""
    corner: str = ""
    """Of a row's header: what heads its column."""


class Entry(NamedTuple):
    """A cell, as the rest of its row sees it."""

    column: int
    header: str
    text: str


class InRow(NamedTuple):
    column: int
    entries: tuple[Entry, ...]
    """The row's cells after the first, this one among them."""


class Sentence(NamedTuple):
    start: int
    end: int
    text: str
    """On one line, without markup or citation marks."""
    kind: Literal["prose", "lead_in", "heading", "label", "code", "cell"] = "prose"
    frames: tuple[Frame, ...] = ()
    """The nearest first."""
    ticked: bool | None = None
    headers: tuple[tuple[str, str], ...] = ()
    """Of a cell: its `row`, `column`, `corner` and `caption`, and the cell to its `left` with its `left_column`."""
    below: str = ""
    """Of a lead-in or a heading: the first word of the item after it."""
    runs_on: bool = False
    """Whether the break before it may be none."""
    is_open: bool = False
    """Whether only a line break ends it."""
    citations: tuple[str, ...] = ()
    rows: tuple[InRow, ...] = ()
    """Where its cell is, and any cell that holds that one's table. The sentences of one cell have the same."""

    @property
    def is_fragment(self) -> bool:
        """Whether it goes on from a lead-in with no capital of its own."""
        return self.text[:1].islower() and any(frame.direct and frame.kind == "lead_in" for frame in self.frames)

    @property
    def context(self) -> list[str]:
        """What it stands under, from the outside in."""
        headers = [text for role, text in self.headers if role in ("row", "column")]
        return [*(frame.text for frame in reversed(self.frames) if frame.kind != "preamble"), *headers]

    def may_speak_of(self, other: "Sentence") -> bool:
        """Whether the two stand under the same things, but for a field, such as "Correction:", that one is in."""
        is_bare = not ends_in_stop(self.text) or len(self.text.split()) <= _VALUE_WORDS
        return self.context in (other.context, other._outside_field) or (
            not is_bare and self._outside_field == other.context
        )

    @property
    def _outside_field(self) -> list[str]:
        return self._replace(frames=tuple(frame for frame in self.frames if frame.kind != "field")).context


class _Lead(NamedTuple):
    """What a block hands down to the blocks in it."""

    level: int
    frames: tuple[Frame, ...]
    is_unticked: bool


def outline(blocks: Sequence[Block]) -> Iterator[Sentence]:
    blocks = _worded(blocks)
    return _outline(blocks, _title(blocks))


def _worded(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if block.words or block.rows]


def _outline(blocks: Sequence[Block], title: Block | None) -> Iterator[Sentence]:
    headings: list[tuple[int, Frame]] = []
    leads: list[_Lead] = []
    kinds = {id(title): "title", id(_subtitle(blocks, title)): "subtitle"}
    for number, block in enumerate(blocks):
        after = blocks[number + 1] if number + 1 < len(blocks) else None
        rank = block.level if block.kind == "heading" else _LABEL_RANK * _is_label(blocks, number)
        if rank:
            rank = 1 if block is title else rank
            headings, leads = [one for one in headings if one[0] < rank], []
        depth = block.level + (block.kind in ("table", "code") and blocks[number - 1].level == block.level)
        leads = [lead for lead in leads if lead.level < depth or (lead.level == depth and _follows(blocks, number))]
        ticked = False if leads and leads[-1].is_unticked else block.ticked
        frames = list(leads[-1].frames) if leads else [frame for _, frame in reversed(headings)]
        if frames and not rank and (block.kind == "item" or _follows(blocks, number)):
            frames[0] = frames[0]._replace(direct=True)
        if block.kind == "table":
            yield from _cells(block, frames)
            continue
        if block.name:
            frames.insert(0, Frame("field", block.name.line, True))
        sentences = list(_sentences(block, tuple(frames), ticked, whole=bool(rank)))
        if not sentences:
            continue
        last, level = sentences[-1], -1 if rank else block.level
        inside = _inside(blocks, number, level) if after else []
        items = [one for one in inside if one.kind == "item" and one.level == inside[0].level]
        endings = tuple(sorted({word for item in items for word in re.findall(r"\w+$", item.words.text[-9:].lower())}))
        below = "".join(re.findall(r"^\w+", items[0].words.text.lower())) if items else ""
        if rank:
            kind = "label" if rank == _LABEL_RANK else kinds.get(id(block), "heading")
            headings.append((rank, Frame(kind, last.text, endings=endings)))  # type: ignore[arg-type]
            sentences[-1] = last._replace(kind="label" if kind == "label" else "heading", below=below)
        elif after and after.kind != "heading" and block.kind != "code":
            has_parts = after.level > level or after.kind == "table"
            if last.text.endswith(":") or (has_parts and not ends_in_stop(last.text)):
                sentences[-1] = last._replace(kind="lead_in", below=below)
                lead_in = Frame("lead_in", last.text, endings=endings, sequel=_sequel(blocks, number, len(inside)))
                leads.append(_Lead(level, (lead_in, *last.frames), ticked is False))
                if not has_parts:
                    headings = [one for one in headings if one[1].kind != "preamble"]
                    headings.append((_LABEL_RANK, Frame("preamble", last.text)))
            elif has_parts:
                outer = (frame._replace(direct=False) for frame in last.frames)
                leads.append(_Lead(level, (Frame("preamble", last.text), *outer), ticked is False))
        yield from sentences


def _title(blocks: Sequence[Block]) -> Block | None:
    """The first heading, if it is the only one of the first rank. Where none is marked, a first line of some length."""
    headings = [block for block in blocks if block.kind == "heading"]
    if not headings:
        return blocks[0] if blocks and _is_label(blocks, 0) and len(blocks[0].words.text.split()) > 2 else None
    return headings[0] if [block for block in headings if block.level == 1] == headings[:1] else None


def _subtitle(blocks: Sequence[Block], title: Block | None) -> Block | None:
    """A heading straight after the title, with all the others below it, and at least two of them."""
    headings = [block for block in blocks if block.kind == "heading"]
    if len(headings) < 4 or not any(one is title and two is headings[1] for one, two in pairwise(blocks)):
        return None
    return headings[1] if all(block.level > headings[1].level for block in headings[2:]) else None


def _follows(blocks: Sequence[Block], number: int) -> bool:
    """Whether a paragraph carries on from a colon or a semicolon, as a list with no marks does."""
    block, above = blocks[number], blocks[number - 1]
    carries_on = re.search(r"(?::|;(?: \w{2,3})?)$", above.words.text[-6:])
    return bool(number and carries_on and block.kind == "paragraph" and block.level == above.level)


def _is_label(blocks: Sequence[Block], number: int) -> bool:
    """Whether a block looks like a heading: a short line by itself with no stop, above a sentence, list or table."""
    block, text = blocks[number], blocks[number].words.text
    if number + 1 == len(blocks) or block.name or block.ticked is not None or block.kind not in ("paragraph", "item"):
        return False
    if "\n" in text or len(text.split()) > LABEL_WORDS or text[0].islower() or re.search(r"[.!:;,][\"”’)]*$", text):
        return False
    after = blocks[number + 1]
    if block.kind == "item":
        before = blocks[number - 1] if number else None
        in_list = before and (before.words.text.endswith(":") or before.level == block.level == 1)
        return block.numbered and block.level == 1 and not in_list and after.level != 1
    has_text = after.kind == "table" or bool(after.name) or bool(re.search(r"[.:]", after.words.text))
    return not block.level and not _follows(blocks, number) and not after.level and has_text


def _inside(blocks: Sequence[Block], number: int, level: int) -> list[Block]:
    """The blocks of the list that comes straight after a block."""
    following = (blocks[other] for other in range(number + 1, len(blocks)))
    return list(takewhile(lambda block: block.kind != "heading" and block.level > max(0, level), following))


def _sequel(blocks: Sequence[Block], number: int, listed: int) -> str:
    """The word with which a sentence goes on, after the block that leads in and so many blocks of its list."""
    end = number + 1 + listed
    goes_on = number + 1 < end < len(blocks) and blocks[end].kind == "paragraph"
    return "".join(re.findall(r"^[a-z]+\b(?=[ ,])", blocks[end].words.text)) if goes_on else ""


def _sentences(block: Block, frames: tuple[Frame, ...], ticked: bool | None, whole: bool) -> Iterator[Sentence]:
    text = CITATION.sub(lambda mark: " " * len(mark[0]), block.words.text)
    if block.kind == "code":
        spans = [line.span() for line in re.finditer(r".*\w.*", text)]
    else:
        spans = [(0, len(text))] if whole else split_sentences(text, is_item=block.kind == "item")
    above = ""
    for (start, end), limit in zip(spans, [*(span[0] for span in spans[1:]), len(text)], strict=False):
        words = block.words.cut(start, end)
        line = re.sub(r" (?=[.,;:]$)", "", " ".join(text[start:end].split()))
        place = words.place._replace(start=block.name.place.start) if block.name and not above else words.place
        is_prose = block.kind != "code"
        runs_on, is_open = is_prose and may_run_on(above, line), is_prose and limit < len(text)
        marks = tuple(CITATION.findall(block.words.text, start, limit))
        kind: Literal["prose", "code"] = "prose" if is_prose else "code"
        if any(map(str.isalnum, line)):
            yield Sentence(*place, line, kind, frames, ticked, (), "", runs_on, is_open, marks)
        frames, above = tuple(frame._replace(direct=False) for frame in frames), line
        if is_open and len(line.split()) <= LABEL_WORDS and not ends_in_stop(line) and ends_in_stop(text):
            frames = Frame("label", line), *(frame for frame in frames[:1] if frame.kind != "label"), *frames[1:]


def _cells(table: Block, frames: list[Frame]) -> Iterator[Sentence]:
    """Each cell but those that head a row or a column. A row with one cell heads the rows below it."""
    head, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
    if table.words:
        frames = [Frame("label", table.words.line), *frames]
    caption = " ".join(frame.text for frame in frames[:2])
    if not body:
        head, body = (), head

    @cache
    def header(column: int) -> str:
        return " ".join(dict.fromkeys(row[column].text for row in head if column < len(row) and row[column].text))

    section: list[Frame] = []
    nesting: set[Cell] = set()  # Under each row that it spans, a table in a table would multiply without end.
    for row in body:
        cells = [(column, cell) for column, cell in enumerate(row) if not (column and cell is row[column - 1])]
        entries = tuple(Entry(column, header(column), cell.text) for column, cell in cells if column and cell.text)
        cells = [(column, cell) for column, cell in cells if cell]
        for column, cell in cells[len(cells) > 1 and cells[0][0] == 0 :]:
            if cell in nesting:
                continue
            nesting.update(cell for block in cell.blocks if block.rows)
            name = row[0].text if column else ""
            headers = {"row": name, "column": header(column), "corner": header(0) * bool(column), "caption": caption}
            if column > 1:
                headers |= {"left": row[column - 1].text, "left_column": header(column - 1)}
            known = {role: text for role, text in headers.items() if any(map(str.isalnum, text)) or text == "#"}
            lost = [Frame("heading", "?")] * bool(head and column and not headers["column"] and len(row) > 2)
            sentences = _in_cell(cell, known, (*lost, *section, *frames), InRow(column, entries))
            is_unticked = _is_unticked(row[0].text) or _is_unticked(cell.text)
            yield from (one._replace(ticked=False) if is_unticked and not one.ticked else one for one in sentences)
        if len(row) > 1 and [column for column, _ in cells] == [0]:
            section = [Frame("heading", row[0].text)]


def _in_cell(cell: Cell, headers: dict[str, str], frames: tuple[Frame, ...], place: InRow) -> Iterator[Sentence]:
    """A cell is laid out as a document is. What has a place in that layout stands under the headers as under fields."""
    for sentence in _outline(_worded(divide_cell(cell)), None):
        is_bare = sentence.kind == "prose" and not sentence.frames
        yield sentence._replace(
            kind="cell" if sentence.kind == "prose" else sentence.kind,
            frames=frames if is_bare else (*sentence.frames, *as_fields(headers), *frames),
            headers=tuple(headers.items()) if is_bare else sentence.headers,
            rows=(*sentence.rows, place) if headers else sentence.rows,
        )


def as_fields(headers: Mapping[str, str]) -> list[Frame]:
    corners = {"column": "", "row": headers.get("corner", "")}
    return [Frame("field", headers[role], corner=corner) for role, corner in corners.items() if role in headers]


def _is_unticked(text: str) -> bool:
    return boxed(Block("item", Words(text))).ticked is False


def title_of(sentence: Sentence) -> str:
    return " ".join(frame.text for frame in reversed(sentence.frames) if frame.kind in ("title", "subtitle"))
