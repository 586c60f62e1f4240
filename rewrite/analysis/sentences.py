"""A document's sentences, found without the parser, so that only those which matter need to be parsed."""

import re
from collections.abc import Iterator
from itertools import pairwise

WRAP_WIDTHS = range(60, 133)

_STOP = re.compile(
    r"""(?<![.?!…])[.?!…]++(?:["'”’)\]]|\s++(?:''|[”’)\]]))*+""" r"""(?=\s++["'“‘(\[`]*+\s*+([^\W_]\w*|[$£€]))"""
)
_ENDS_IN_STOP = re.compile(r"""[.?!…][\s"'”’)\]]*$""")
_LAST_WORD = re.compile(r"[\w.&°]*$")
# Initials, words with no vowel ("Mrs", "Sgt"), and the usual rest.
_ABBREVIATION = re.compile(
    r"(?:[^\W\d]\w?\.)*[^\W\d]|(?!km|kg|[cm]m|mph)[b-df-hj-np-tv-xz]{2,4}"
    r"|prof|gen|gov|sen|rep|rev|col|capt|maj|adm|hon|pres|messrs|supt|det|insp"
    r"|inc|corp|co|bros|dept|univ|ave|no|nos|vol|fig|figs|eq|sec|art|approx|etc|(?-i:al)|ca|est|incl|esp|viz"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|calif|fla|mass|ill|ariz|colo|conn|mich|minn|okla|tenn|va|pa|ga",
    re.IGNORECASE,
)
_OPENER = re.compile(r"The|An?|It|Its|He|His|She|Her|They|Their|We|Our|This|These|That|There|In|On|At|But|However")
# Text from a web page often lacks the space between two paragraphs. "http.Client" is left alone.
_GLUED_STOP = re.compile(rf"""(?<=[a-z]{{3}})[.?!]["”]?(?=(?:{_OPENER.pattern}),? \w)""")
_UNFINISHED = re.compile(r".*[.,(&-]|an?|the|of|and|or|but|to|by|with|from|for|in|at|that|as|is|was|are|were|its")

_SHORT_NAME = re.compile(r"\b[A-Z][a-z]{0,5}\.$")

CLAUSE_NUMBER = re.compile(r"""(?:\d{1,2}(?:\.\d{1,2})+\.?|\d{1,3}[.)])\s+(?=["“]?[A-Z])""")
LIST_MARK = re.compile(r"(?:[-*•·◦▪‣–●○■\uf0b7]|\(\d{1,2}\)|\(?(?:[a-z]|[ivx]{2,4})\)|\([A-Z]\))\s+(?=\S)")
FIELD = re.compile(
    r"(\d\d?:\d\d(?: [A-Za-z]{2,4})?(?= [-–—] )|[A-Z\d](?:[\w'’&/-]|\(s\)|(?<=\d)[:.]\d)*"
    r"(?: [\w'’&/%$-]+){0,4}(?: \([^():]{1,30}\))?(?=: ))"
    r"(?::| [-–—]) +(?=\S)"
)
"""A few words and a colon, or a time and a dash."""
CITATION = re.compile(
    r"\[\^[\w-]{1,40}\]|【[^】\n]{1,80}】|\^\[\d{1,3}\]"
    r"""|(?<![^\s.,;:!?"”%])(?:\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\])++(?<!^\[\d\])(?=\s*(?:$|[.,;:!?(]|[A-Z]))"""
    r"|(?<=\d)(?:\[\d{1,3}\])++(?=\.?\s*$)"
)
"""A mark such as [1] at the end of a clause. One that is joined to a word, as in items[2], is part of it."""
DEFINITION = re.compile(r"""["“‘](?:[A-Z][\w -]{1,40}|we)["”’](?:\)|,? [a-z]|, ["“‘])|\([A-Z][A-Za-z]?[A-Z]{1,6}s?\)""")
"""A term in quotes or an abbreviation in brackets, which the sentence may define."""

_MARKUP = re.compile(
    r"[\r\n\v\u2028\u2029|\x1b]|</?[a-zA-Z!]|&#?\w+;|\*\S.*\*|(?<!\w)_\S.*_|~~|(?<!`)`[^`']+`"
    r"|\]\(|\\[^\w\s]|^(?:[#>+☐☑☒✅❌]|\[[ xX]\])"
)
_REFERENCE = re.compile(r"\([A-Z][^()]{0,80}(?:, \d{4}[a-z]?\)|: )")


def split_sentences(text: str, is_item: bool = False) -> list[tuple[int, int]]:
    """The sentences of one paragraph or list item, as offsets. Every word is in exactly one."""
    cuts = sorted({0, len(text), *_stops(text, 0, len(text)), *_line_ends(text, is_item)})
    pieces = ((start, end, text[start:end]) for start, end in pairwise(cuts))
    return [
        (end - len(piece.lstrip()), start + len(piece.rstrip()))
        for start, end, piece in pieces
        if any(map(str.isalnum, piece))
    ]


def is_one_sentence(text: str) -> bool:
    """Whether no stop divides a text. Its line breaks still may."""
    return not any(_stops(text, 0, len(text)))


def is_plain(text: str, is_claim: bool = False) -> bool:
    """Whether a text surely has no layout, so that it needs no reader."""
    text = text.strip()
    if _MARKUP.search(text) or CITATION.search(text) or (_REFERENCE if is_claim else DEFINITION).search(text):
        return False
    return not any(mark.match(text) for mark in (CLAUSE_NUMBER, LIST_MARK, FIELD))


def ends_in_stop(text: str) -> bool:
    return bool(_ENDS_IN_STOP.search(text[-20:]))


def opens_sentence(text: str) -> bool:
    """Whether a text starts with a word that has a capital only at the start of a sentence."""
    return bool(_OPENER.fullmatch(text.partition(" ")[0]))


def may_run_on(above: str, sentence: str) -> bool:
    """Whether the break between two sentences is only a line's end, or a stop that may be an abbreviation's."""
    return bool(above) and (not ends_in_stop(above) or bool(_SHORT_NAME.search(above[-9:]) and sentence[:1].isupper()))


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


def _line_ends(text: str, is_item: bool) -> Iterator[int]:
    """Where a sentence ends with its line, as in a file with a claim on each, and not where prose was wrapped."""
    lines = [(match.end(), line) for match in re.finditer(".+", text) if (line := match[0].rstrip())]
    if len(lines) < 2:
        return
    width = max(len(line) for _, line in lines)
    is_prose = ends_in_stop(lines[-1][1])
    # Lines that all open with a capital may be a heading or a list, though only the last has a stop.
    is_column = all(line.lstrip()[0].isupper() for _, line in lines) and len(lines[-1][1].split()) > 1
    is_single = is_prose and is_one_sentence(text) and not is_column and not lines[0][1].isupper()
    is_lower_list = not any(line.lstrip()[0].isupper() or ends_in_stop(line) for _, line in lines)
    for (end, line), (_, below) in pairwise(lines):
        last, first = line.rsplit(maxsplit=1)[-1], below.split(maxsplit=1)[0]
        opens = bool(_OPENER.fullmatch(first))
        if _UNFINISHED.fullmatch(last) and not opens:
            continue
        is_full = width in WRAP_WIDTHS and len(line) + len(first) >= width - 8
        is_wrapped = is_item or is_single or (is_prose and (is_full or (last.istitle() and last != line)))
        starts_line = opens or (first[0].isalnum() and not is_wrapped)
        ends = (is_lower_list and not is_item) if first[0].islower() else starts_line
        if ends:
            yield end
