"""Reads a glossary: a CSV or TSV file of terms, each the same as another, a kind of it, or its opposite."""

import csv
import io
import re
from collections.abc import Iterator
from functools import lru_cache

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.language.syntax import GlossaryRow

RELATIONS = ("same", "kind", "opposite")
COLUMNS = ("term", "relation", "other")
LIMITS = ("noun", "verb", "adjective", "adverb", "name")
_SENSE = re.compile(r"\S+\.([nvasr])\.\d\d")

_LIMIT_COLUMNS = ("pos", "sense", "part of speech", "only", "limit")
_SHORT_LIMITS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "propn": "name"}
_SHORT_LIMITS |= {"a": "adjective", "s": "adjective", "r": "adverb"}
_SEPARATORS = "\t,;|"
_LONGEST_TERM = 200
_REMEMBERED_FILES = 64


@lru_cache(_REMEMBERED_FILES)
def read_glossary(text: str, file: str) -> tuple[GlossaryRow, ...]:
    """The entries below the header. Empty rows, repeats of the header and rows that start with # are none."""
    lines = io.StringIO(text.replace("\ufeff", "")).readlines()
    start, separator, header = _find_header(lines, file)
    columns = [header.index(name) for name in COLUMNS]
    limits = [index for index, name in enumerate(header) if name in _LIMIT_COLUMNS]
    found = []
    for place, cells in _rows(lines[start:], start, separator, file):
        if not any(cells) or cells[0].startswith("#") or _names(cells)[: len(header)] == header:
            continue
        if any(cells[len(header) :]):
            remedy = f"name the column in the header, or quote a cell that holds {separator!r}"
            raise RewriteError(f"this row has more cells than the header's {len(header)}; {remedy}", place)
        cells += [""] * (len(header) - len(cells))
        term, relation, other = (cells[index] for index in columns)
        found.append(_entry(place, term, relation.lower(), other, [cells[one] for one in limits if cells[one]]))
    return tuple(found)


def part_of_speech(limit: str) -> str:
    """That of a sense. Any other limit is one already."""
    return _SHORT_LIMITS[sense[1]] if (sense := _SENSE.fullmatch(limit)) else limit


def _rows(lines: list[str], above: int, separator: str, file: str) -> Iterator[tuple[Place, list[str]]]:
    reader, done = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 0
    try:
        for cells in reader:
            yield Place(file, above + done + 1), [" ".join(cell.split()) for cell in cells]
            done = reader.line_num
    except csv.Error:
        message = 'a quoted cell does not end properly; close it, and write a quote inside it as ""'
        raise RewriteError(message, Place(file, above + done + 1)) from None


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().strip('"').lower().replace("_", " ") for cell in cells]


def _find_header(lines: list[str], file: str) -> tuple[int, str, list[str]]:
    """The number of lines above the first entry, the separator, and the columns. A file may start with an entry."""
    first = next((number for number, line in enumerate(lines) if line.strip() and line[0] != "#"), None)
    for number, line in enumerate(lines):
        for separator in _SEPARATORS:
            names = _names(line.split(separator))
            if set(COLUMNS) <= set(names):
                while not names[-1]:
                    names.pop()
                return number + 1, separator, names
            if number == first and names[2:] and names[1] in RELATIONS:
                return 0, separator, [*COLUMNS, "only"]
    raise RewriteError(f"no header names the columns; begin the file with the row: {','.join(COLUMNS)}", Place(file))


def _entry(place: Place, term: str, relation: str, other: str, limits: list[str]) -> GlossaryRow:
    if relation not in RELATIONS:
        remedy = did_you_mean(relation, RELATIONS, "write same, kind or opposite")
        raise RewriteError(f"the column relation holds {relation!r}; {remedy}", place)
    for column, cell in (("term", term), ("other", other)):
        if not re.search(r"\w", cell) or len(cell) > _LONGEST_TERM:
            remedy = f"write a word or a phrase of up to {_LONGEST_TERM} characters there"
            raise RewriteError(f"the column {column} holds {cell[:40]!r}, which is no term; {remedy}", place)
    limits = [_SHORT_LIMITS.get(one.lower(), one.lower()) for one in limits]
    for limit in limits:
        if limit not in LIMITS and not _SENSE.fullmatch(limit):
            remedy = did_you_mean(limit, LIMITS, f"write {', '.join(LIMITS)}, or a WordNet sense such as bank.n.02")
            raise RewriteError(f"{limit!r} is no part of speech and no sense; {remedy}", place)
    return GlossaryRow(place.line, term, relation, other, max(limits, key=lambda one: "." in one, default=""))
