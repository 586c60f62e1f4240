"""Pairs in TSV and CSV files."""

import csv
import itertools
import re
from collections.abc import Iterator
from typing import TextIO

from rewrite.corpus.records import MAX_ROW, Record, bounded_lines, find_fields, make_record
from rewrite.errors import Place, RewriteError

SEPARATORS = "\t,;|"
HEADER_SEARCH = 50
"""The number of lines in which the header must stand, below any title."""
ESCAPED = re.compile(r'"[^"]*(""[^"]*)+"')
"""Between tabs a quote is just a character, except in a cell as spreadsheets write it, with its own quotes doubled."""

Row = tuple[int, list[str] | None]
"""A line number and the cells that start there; None if their quotes are broken."""


def table_records(stream: TextIO, name: str) -> Iterator[Record]:
    """The rows below the header. Rows with nothing in them, and repeats of the header, are not pairs."""
    csv.field_size_limit(MAX_ROW)
    lines = enumerate(bounded_lines(stream, name), 1)
    header, separator, quoting = _find_header(lines, name)
    for number, cells in _quoted_rows(lines, separator) if quoting else _plain_rows(lines):
        place = Place(name, number)
        if cells is None:
            yield Record({}, place, 'a quoted cell does not end properly; close it, and write a quote inside it as ""')
        elif any(cell.strip() for cell in cells[len(header) :]):
            cause = f"this row has {len(cells)} cells but the header has {len(header)}"
            remedy = f"quote cells that hold {separator!r}" if quoting else "remove the tabs inside cells"
            yield Record({}, place, f"{cause}; {remedy}")
        elif cells != header and any(cell.strip() for cell in cells):
            yield make_record(header, cells + [""] * (len(header) - len(cells)), place)


def _find_header(lines: Iterator[tuple[int, str]], name: str) -> tuple[list[str], str, bool]:
    """The column names, the separator, and whether cells may be quoted: with tabs, only if the header is."""
    for _, line in itertools.islice(lines, HEADER_SEARCH):
        if "\0" in line:
            raise RewriteError("this is not UTF-8 text; save the file as UTF-8 CSV or TSV", Place(name))
        for separator in SEPARATORS:
            header = _cells(line, separator) or []
            if {"text", "hypothesis"} <= find_fields(tuple(header)).keys():
                while not header[-1].strip():
                    header.pop()
                return header, separator, separator != "\t" or '"' in line
    remedy = "name the columns text and hypothesis (or premise, sentence1, sentence2, ...) in a first row"
    raise RewriteError(f"no header names both a text and a hypothesis column; {remedy}", Place(name))


def _quoted_rows(lines: Iterator[tuple[int, str]], separator: str) -> Iterator[Row]:
    taken: list[tuple[int, str]] = []

    def take() -> Iterator[str]:
        for number, line in lines:
            taken.append((number, line))
            yield line

    reader = csv.reader(take(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        taken.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:  # An unclosed quote swallows the rows below it, so read those again, each alone.
            yield from ((number, _cells(line, separator)) for number, line in taken)
        else:
            yield taken[0][0], cells


def _plain_rows(lines: Iterator[tuple[int, str]]) -> Iterator[Row]:
    for number, line in lines:
        cells = line.rstrip("\n").split("\t")
        yield number, [cell[1:-1].replace('""', '"') if ESCAPED.fullmatch(cell) else cell for cell in cells]


def _cells(line: str, separator: str) -> list[str] | None:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
