"""PDF files. They hold only letters in places, so blocks are told by the size and the spacing of lines."""

import re
from bisect import bisect, bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from rewrite.analysis.limits import MAX_TEXT
from rewrite.documents.blocks import Block, Cell, Contents, Draft, Words, words_at
from rewrite.errors import RewriteError
from rewrite.locks import process_lock

LARGER, PARAGRAPH_GAP, COLUMN_GAP = 1.12, 1.6, 1.5
"""In font sizes: a heading against the body, a step down that ends a paragraph, and a space that ends a cell."""
RAISED, STRUCK = 0.15, (0.35, 0.65)
"""In heights of a line: how far an exponent is lifted, and between where a stroke runs through the letters."""
THIN = 2.5
"""In points."""
MARK_REACH, SMALLEST_BOX, LARGEST_BOX = 3, 0.55, 1.6
"""In font sizes: how far before a line its mark may be drawn, and the widths of a box. A bullet is smaller."""

_Bounds = tuple[float, float, float, float]
"""Left, foot, right and top."""

_GAP = re.compile(r"\s+")
_turn = process_lock()
"""PDFium may not be called from two threads at once."""


class _Line(NamedTuple):
    page: int
    start: int
    text: str
    size: float
    height: float
    """Above the foot of the page."""
    cells: list[tuple[int, int]]
    """The stretches of the text that stand well apart."""


def read_pdf(data: bytes) -> Contents:
    text, starts, lines, scanned = "", [], [], []
    try:
        with _turn, pypdfium2.PdfDocument(data) as document:
            for number, page in enumerate(document, 1):
                starts.append(len(text))
                for line in _lines(page, number):
                    lines.append(line._replace(start=len(text)))
                    text += line.text + "\n"
                if len(text) == starts[-1] and any(page.get_objects()):
                    scanned.append(f"page {number}")
                if len(text) > MAX_TEXT:
                    raise RewriteError(f"this PDF has more than {MAX_TEXT:,} characters; split it")
                page.close()
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise RewriteError("this PDF is encrypted; save a copy with no password") from None
        raise RewriteError("this is not a PDF, or is damaged; fetch or export it again") from None
    if scanned and not lines:
        raise RewriteError("this PDF has no text, and may be a scan; run it through text recognition (OCR) first")
    return Contents(text, list(_blocks(_without_margins(lines))), starts, scanned)


def _lines(page: Any, number: int) -> Iterator[_Line]:
    letters = page.get_textpage()
    codes = (raw.FPDFText_GetUnicode(letters, index) for index in range(letters.count_chars()))
    # PDFium marks a hyphen at the end of a line with 2 or U+FFFE, and leaves out the line break.
    text = "".join("\xad" if code in (2, 0xFFFE) else chr(code) if 0 < code < 0x110000 else " " for code in codes)
    text = re.sub("[\ud800-\udfff]", "\ufffd", text).replace("\u2010\r\n", "\xad\0\0")
    spans = [line.span() for line in re.finditer(r"\S(?:[^\r\n]*\S)?", text)]
    margins = [(round(letters.get_charbox(a, True)[0]), round(letters.get_charbox(b - 1, True)[2])) for a, b in spans]
    flush, shown = Counter(margins), _shown(letters, text)
    shapes = [path.get_bounds() for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)]
    shapes.sort(key=_middle)
    for index in _struck(shapes, letters, text):
        shown[index] = ""
    for (first, end), margin in zip(spans, margins, strict=True):
        size, cuts, gaps = _size(letters, first), [first], list(_GAP.finditer(text, first, end))
        shown[first] = _drawn_mark(shapes, letters.get_charbox(first, loose=True), size) + shown[first]
        for gap in gaps:
            width = letters.get_charbox(gap.end())[0] - letters.get_charbox(gap.start() - 1)[2]
            is_mark = len(cuts) == 1 and text[first] in "(•0123456789" and gap.start() - first <= 4
            cuts += gap.span() * (width > COLUMN_GAP * size and not is_mark)
        if gaps and len(cuts) > 2 * len(gaps) and flush[margin] > 2 and text[gaps[-1].end()].islower():
            cuts = [first]  # The line is justified.
        pieces = ["".join(shown[start:stop]) for start, stop in pairwise([*cuts, end])]
        cells = list(pairwise(accumulate(map(len, pieces), initial=0)))[::2]
        if (line := "".join(pieces)).strip():
            yield _Line(number, 0, line, size, letters.get_charbox(first, loose=True)[1], cells)


def _size(letters: Any, index: int) -> float:
    raw.FPDFText_GetMatrix(letters, index, matrix := raw.FS_MATRIX())
    return round(float(raw.FPDFText_GetFontSize(letters, index) * abs(complex(matrix.c, matrix.d))), 1)


def _shown(letters: Any, text: str) -> list[str]:
    """What stands for each character. A raised figure gets a ^, so that a power of ten is not read as 103."""
    shown = [letter.strip("\0") for letter in text]
    for at in (figure.start() for figure in re.finditer(r"(?<=\S)[-−]?\d", text)):
        before, own = (letters.get_charbox(index, loose=True) for index in (at - 1, at))
        if own[1] - before[1] > RAISED * (before[3] - before[1]) and _size(letters, at) < _size(letters, at - 1):
            shown[at] = "^" + text[at]
    return shown


def _middle(shape: _Bounds) -> float:
    return (shape[1] + shape[3]) / 2


def _drawn_mark(shapes: list[_Bounds], letter: _Bounds, size: float) -> str:
    """The bullet or box that is drawn before a line. A box is ticked by any shape besides its fill and outline."""
    level = shapes[bisect(shapes, letter[1], key=_middle) : bisect(shapes, letter[3], key=_middle)]
    near = [one for one in level if letter[0] - MARK_REACH * size < one[0] < one[2] < letter[0]]
    if not near:
        return ""
    left, low, right, top = max(near, key=lambda one: one[2] - one[0])
    width = right - left
    if not 0.8 * width < top - low < 1.25 * width or width > LARGEST_BOX * size:
        return ""
    if width < SMALLEST_BOX * size:
        return "• "
    inside = [stop - start for start, _, stop, _ in near if left <= start and stop <= right]
    return "☑ " if len(inside) > 2 or min(inside) < 0.8 * width else "☐ "


def _struck(shapes: list[_Bounds], letters: Any, text: str) -> Iterator[int]:
    """The characters that a stroke runs through. One that goes on beyond the words belongs to a form or a drawing."""
    strokes = [one for one in shapes if one[3] - one[1] < THIN]
    for line in re.finditer(r"[^\s\0\xad][^\r\n\xad]*(?<!\s)", text) if strokes else ():
        first, end = line.span()
        left, low, _, top = letters.get_charbox(first, loose=True)
        right, height = letters.get_charbox(end - 1, loose=True)[2], top - low
        level = strokes[slice(*(bisect_left(strokes, low + share * height, key=_middle) for share in STRUCK))]
        within = [(start, stop) for start, _, stop, _ in level if left - height < start < stop - THIN < right + height]
        for index in range(first, end) if within else ():
            middle = sum(letters.get_charbox(index, loose=True)[::2]) / 2
            if any(start < middle < stop for start, stop in within):
                yield index


def _without_margins(lines: list[_Line]) -> list[_Line]:
    """A line at the top or the foot that comes back on most pages, but for its numbers, would cut into a sentence."""
    pages = [list(page) for _, page in groupby(lines, lambda line: line.page)]
    placed = [sorted(page, key=lambda line: line.height) for page in pages]
    edges = {line.start: re.sub(r"\d+", "0", line.text) for page in pages + placed for line in (page[0], page[-1])}
    counts = Counter(form for form in edges.values() if not form.rstrip().endswith("."))
    running = {start for start, form in edges.items() if counts[form] > max(1, len(pages) / 2)}
    return [line for line in lines if line.start not in running]


def _blocks(lines: list[_Line]) -> Iterator[Block]:
    amounts: Counter[float] = Counter()
    for line in lines:
        amounts[line.size] += len(line.text)
    body = max(amounts, key=amounts.__getitem__, default=0)
    ranks = sorted((size for size in amounts if size > LARGER * body), reverse=True)
    groups: list[list[_Line]] = []
    for line in lines:
        if groups and _goes_on(groups[-1][-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    for group in groups:
        if len(group) > 1 and len(group[0].cells) > 1:
            yield _table(group)
            continue
        draft = Draft()
        for line in group:
            draft.add(line.text + "\n", line.start, line.start + len(line.text) + 1)
        size = group[0].size
        yield (
            Block("heading", draft.take(), ranks.index(size) + 1) if size in ranks else Block("paragraph", draft.take())
        )


def _goes_on(above: _Line, line: _Line) -> bool:
    if len(above.cells) > 1 or len(line.cells) > 1:
        return len(above.cells) > 1 and len(line.cells) > 1
    return abs(above.size - line.size) < 0.6 and (
        above.page != line.page or above.height - line.height < PARAGRAPH_GAP * line.size or line.text[0].islower()
    )


def _table(lines: list[_Line]) -> Block:
    """A header may lack its first cell. In any other short row, the column of a cell is not known, so it has none."""
    rows = [[Cell.of(words_at(one.text[start:end], one.start + start)) for start, end in one.cells] for one in lines]
    width = max(map(len, rows))
    if len(rows[0]) == width - 1:
        rows[0].insert(0, Cell())
    rows = [row if len(row) == width else [row[0], *[Cell()] * width, *row[1:]] for row in rows]
    return Block("table", Words(""), rows=rows)
