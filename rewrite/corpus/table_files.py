"""Pairs in TSV and CSV files."""

import csv
import itertools
import re
from collections.abc import Iterator
from typing import TextIO

from rewrite.corpus.records import MAX_ROW, Record, bounded_lines, find_fields, make_record
from rewrite.corpus.table_rows import quoted_rows, split_line, tabbed_rows
from rewrite.errors import Place, RewriteError

SEPARATORS = "\t,;|"
HEADER_SEARCH = 50
"""The number of lines in which the header must stand, below any title."""
QUOTED = re.compile(r'"[^"]*"')
NUMBERED_LABEL = re.compile(r"-?\d{1,2}(\.\d+)?")
SENTENCE = re.compile(r"""(?!not enough info)\S+\s+\S+\s+\S|.*[.!?]["'”’)]?$""", re.IGNORECASE | re.DOTALL)


def table_records(stream: TextIO, name: str) -> Iterator[Record]:
    """The rows below the header. Rows with nothing in them, and repeats of the header, are not pairs."""
    csv.field_size_limit(MAX_ROW)
    lines = enumerate(bounded_lines(stream, name), 1)
    header, separator, heading = _find_header(lines, name)
    columns = find_fields(tuple(header))
    if separator != "\t" or '"' in heading:
        rows, remedy = quoted_rows(lines, separator), f"quote cells that hold {separator!r}"
    else:
        needed = 1 + max(columns["text"] + columns["hypothesis"])
        rows, remedy = tabbed_rows(lines, len(header), needed), "remove the tabs inside cells"
    width = len(split_line(heading, separator) or ())
    for number, written, cells in rows:
        place = Place(name, number)
        if cells is None:
            yield Record({}, place, 'a quoted cell does not end properly; close it, and write a quote inside it as ""')
            continue
        too_many = f"this row has {len(cells)} cells but the header has {len(header)}; {remedy}"
        if any(cell.strip() for cell in cells[len(header) :]):
            yield Record({}, place, too_many)
        elif cells != header and any(cell.strip() for cell in cells):
            record = make_record(header, cells + [""] * (len(header) - len(cells)), place)
            label, is_long = str(record.fields.get("label", "")).strip(), len(cells) > width
            is_prose = f"{separator} " not in heading and separates_prose(written, separator)
            if not label and is_long and is_prose:
                record = record._replace(problem=too_many)
            elif label and _is_displaced(label, is_prose, is_long):
                record = record._replace(doubt=f"the label column holds {label[:40]!r}, which is no label; {remedy}")
            yield record


def separates_prose(row: str, separator: str) -> bool:
    """Whether a separator outside quotes stands as it would in a sentence: before a space, or within a number."""
    return separator != "\t" and bool(re.search(rf"[{separator}] |\d,\d{{3}}\b", QUOTED.sub('""', row)))


def _is_displaced(label: str, is_prose: bool, is_long: bool) -> bool:
    """Whether a label, should it not be a known one, is more likely words that a stray separator pushed there."""
    return not NUMBERED_LABEL.fullmatch(label) and bool(is_prose or is_long and " " in label or SENTENCE.match(label))


def _find_header(lines: Iterator[tuple[int, str]], name: str) -> tuple[list[str], str, str]:
    """The column names, the separator, and the line that holds them."""
    for _, line in itertools.islice(lines, HEADER_SEARCH):
        for separator in SEPARATORS:
            header = split_line(line, separator) or []
            if {"text", "hypothesis"} <= find_fields(tuple(header)).keys():
                while not header[-1].strip():
                    header.pop()
                return header, separator, line
    remedy = "name the columns text and hypothesis (or premise, sentence1, sentence2, ...) in a first row"
    raise RewriteError(f"no header names both a text and a hypothesis column; {remedy}", Place(name))
