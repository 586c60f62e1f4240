"""A document's sentences, found without the parser, so that only those which matter need to be parsed."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from rewrite.analysis.markup import Block, Kind, read_blocks

WRAP_WIDTHS = range(60, 133)

_STOP = re.compile(
    r"""(?<![.?!…])[.?!…]++(?:["'”’)\]]|\s++(?:''|[”’)\]]))*+""" r"""(?=\s++["'“‘(\[`]*+\s*+([^\W_]\w*|[$£€]))"""
)
_ENDS_IN_STOP = re.compile(r"""[.?!…][\s"'”’)\]]*$""")
_LAST_WORD = re.compile(r"[\w.&]*$")
# Initials, words with no vowel ("Mrs", "Sgt"), and the usual rest.
_ABBREVIATION = re.compile(
    r"(?:[^\W\d]\w?\.)*[^\W\d]|(?!km|kg|[cm]m|mph)[b-df-hj-np-tv-xz]{2,4}"
    r"|prof|gen|gov|sen|rep|rev|col|capt|maj|adm|hon|pres|messrs|supt|det|insp"
    r"|inc|corp|co|bros|dept|univ|ave|no|nos|vol|fig|figs|eq|sec|art|approx|etc|(?-i:al)|ca|est|incl|esp|viz"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|calif|fla|mass|ill|ariz|colo|conn|mich|minn|okla|tenn|va|pa|ga",
    re.IGNORECASE,
)
_SPLIT_NUMBER = re.compile(r"(?<![\d.])\d{1,3}(?:(?: ?, \d{3}(?!\d))+| ?\. \d+)")
_SPACED_OUT = re.compile(r"\w - \w|\( \w|[$£] \d|\w [,.] |\d, 0\d\d")
_CLOSED_UP = re.compile(r"\d[.,]\d|\w-\w|\(\w")
_OPENER = re.compile(r"The|An?|It|Its|He|His|She|Her|They|Their|We|Our|This|These|That|There|In|On|At|But|However")
# Text from a web page often lacks the space between two paragraphs. "http.Client" is left alone.
_GLUED_STOP = re.compile(rf"""(?<=[a-z]{{3}})[.?!]["”]?(?=(?:{_OPENER.pattern}),? \w)""")
_UNFINISHED = re.compile(r".*[.,(&-]|an?|the|of|and|or|but|to|by|with|from|for|in|at|that|as|is|was|are|were|its")


class Sentence(NamedTuple):
    start: int
    end: int
    kind: Kind


class Prose(NamedTuple):
    text: str
    """The document with blanks for its markup."""
    sentences: list[Sentence]


def read_prose(document: str) -> Prose:
    """Every word of a plain or Markdown text, but for its markup, is in exactly one sentence."""
    text, blocks = read_blocks(document)
    text = mend_numbers(text)
    sentences = []
    for block in blocks:
        first, last = block.lines[0][0], block.lines[-1][1]
        cuts = {first, last, *_stops(text, first, last), *_line_ends(text, block)}
        for start, end in pairwise(sorted(cuts)):
            piece = text[start:end]
            if any(map(str.isalnum, piece)):
                sentences.append(Sentence(end - len(piece.lstrip()), start + len(piece.rstrip()), block.kind))
    return Prose(text, sentences)


def mend_numbers(text: str) -> str:
    """In a text that a tokeniser has spaced out, "3, 800" and "2. 4" become one number each. The length stays."""
    if not _SPLIT_NUMBER.search(text) or not _SPACED_OUT.search(text) or _CLOSED_UP.search(text):
        return text
    return _SPLIT_NUMBER.sub(lambda number: number[0].replace(" ", "").ljust(len(number[0])), text)


def is_one_sentence(text: str) -> bool:
    """A text whose only stop ends it is one sentence however its lines are broken, unless it is a list."""
    if any(_stops(text, 0, len(text))):
        return False
    if "\n" not in text.strip():
        return True
    sentences = read_prose(text).sentences
    return len(sentences) < 2 or (bool(_ENDS_IN_STOP.search(text[-20:])) and all(s.kind != "item" for s in sentences))


def _stops(text: str, start: int, end: int) -> Iterator[int]:
    """Where a sentence ends with its punctuation."""
    yield from (stop.end() for stop in _GLUED_STOP.finditer(text, start, end))
    caseless = text[start + 1 : end].islower()
    for stop in _STOP.finditer(text, start, end):
        word = _LAST_WORD.search(text[max(start, stop.start() - 12) : stop.start()])[0]  # type: ignore[index]
        following = stop[1]
        if stop[0][0] == "." and _ABBREVIATION.fullmatch(word) and not re.fullmatch("[A-Z]{3,}", word):
            ends = following != "A" and bool(_OPENER.fullmatch(following))
        elif following[0].islower():
            alone = stop[0] == "." and (not word or text[stop.end()] in "\r\n")
            ends = following[1:2].isupper() or alone or (caseless and stop[0] in (".", "?", "!"))
        else:
            ends = True
        if ends:
            yield stop.end()


def _line_ends(text: str, block: Block) -> Iterator[int]:
    """Where a sentence ends with its line, as in a file with a claim on each, and not where prose was wrapped."""
    lines = [(end, line) for start, end in block.lines if (line := text[start:end].rstrip())]
    if len(lines) < 2:
        return
    width = max(len(line) for _, line in lines)
    is_prose = bool(_ENDS_IN_STOP.search(lines[-1][1][-20:]))
    is_lower_list = not any(line.lstrip()[0].isupper() or _ENDS_IN_STOP.search(line[-20:]) for _, line in lines)
    for (end, line), (_, below) in pairwise(lines):
        last, first = line.rsplit(maxsplit=1)[-1], below.split(maxsplit=1)[0]
        opens = bool(_OPENER.fullmatch(first))
        if _UNFINISHED.fullmatch(last) and not opens:
            continue
        is_full = width in WRAP_WIDTHS and len(line) + len(first) >= width - 8
        is_wrapped = block.kind == "item" or (is_prose and is_full)
        if first[0].islower():
            ends = is_lower_list and block.kind != "item"
        else:
            ends = opens or (first[0].isalnum() and not is_wrapped)
        if ends:
            yield end
