"""Files of generated answers, each with the passages that were retrieved for it."""

import ast
import contextlib
import csv
import io
import itertools
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TextIO

from rewrite.corpus.json_files import DECODER, json_line_records, json_records
from rewrite.corpus.pairs import BY_OPENING, UNDECODED, BadRow, as_text, opening_of
from rewrite.corpus.records import MAX_ROW, Record, bounded_lines, squash
from rewrite.corpus.table_files import HEADER_SEARCH, SEPARATORS, separates_prose
from rewrite.corpus.table_rows import quoted_rows, split_line
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, name_of, open_input, suffix_of

FIELD_NAMES = {
    "answer": ("answer", "response", "actualoutput"),
    "contexts": ("contexts", "retrievedcontexts", "retrievalcontext", "context"),
    "question": ("question", "userinput", "input"),
    "id": ("id",),
}
"""Ours, then those of RAGAS and DeepEval, in order of preference and as `squash` writes them."""
LIST_NAMES = ("rows", "data", "samples")
"""Where a JSON file that is one object keeps its rows."""
TEXT_NAMES = ("text", "page_content", "content")
"""Where a context that is an object keeps its words."""

_STRING = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_PRINTED_LIST = re.compile(rf"\[\s*+(?:(?:{_STRING})\s*+,?\s*+)*+\]")
"""As Python prints a list of strings, or NumPy, which leaves out the commas."""
_JOINING_BAR = re.compile(r"(?<=\S)\||\|(?=\S)")


class AnswerRow(NamedTuple):
    id: str
    answer: str
    contexts: tuple[str, ...]
    question: str
    place: Place


def read_rows(path: PathLike) -> Iterator[AnswerRow | BadRow]:
    """Stream the rows of a file, or of standard input for `-`. A row with no id has its number, from 1.

    Damage that hides the rest of the file is a last bad row, unless nothing stands above it.
    """
    name, number = name_of(path), 0
    try:
        with open_input(path) as stream:
            for number, record in enumerate(_records(stream, name), 1):
                yield _row(record, number)
    except RewriteError as error:
        if not number:
            raise
        yield BadRow(str(number + 1), error)
    if not number:
        raise RewriteError("there are no rows here; give an answer and its contexts in each", Place(name))


def _records(stream: io.BufferedReader, name: str) -> Iterator[Record]:
    suffix, opening = suffix_of(name), opening_of(stream)
    text = as_text(stream, name)
    if suffix in (".csv", ".tsv") or not (opening.startswith(("[", "{")) or suffix in (".json", ".jsonl")):
        return _table_records(text, name)
    is_whole = any(reader is json_records and re.match(start, opening) for start, reader in BY_OPENING.items())
    is_whole |= suffix == ".json" and not opening.startswith("{")
    return (json_records if is_whole else json_line_records)(text, name, _object_records)


def _object_records(value: object, place: Place) -> Iterator[Record]:
    """The row that a JSON value is, or the rows that it holds in a list or in columns."""
    if not isinstance(value, dict):
        yield Record({}, place, "this is not a row; write an object with the fields answer and contexts")
        return
    record = _record(value.items(), place)
    answers = record.fields.get("answer")
    columns = [column for column in record.fields.values() if isinstance(column, list)]
    if isinstance(answers, dict):  # As pandas writes a table: each column by the names of the rows.
        named = [one for one in record.fields.values() if isinstance(one, dict) and one.keys() == answers.keys()]
        columns = [[column[name] for name in answers] for column in named]
    rows = next((value[key] for key in LIST_NAMES if isinstance(value.get(key), list)), None)
    if answers is None and rows:
        yield from (record for row in rows for record in _object_records(row, place))
    elif answers and len(columns) == len(record.fields) > 1 and len(set(map(len, columns))) == 1:
        for cells in zip(*columns, strict=True):
            yield record._replace(fields=dict(zip(record.fields, cells, strict=True)))
    else:
        yield record


def _table_records(stream: TextIO, name: str) -> Iterator[Record]:
    csv.field_size_limit(MAX_ROW)
    lines = enumerate(bounded_lines(stream, name), 1)
    header, separator, heading = _header(lines, name)
    width = len(split_line(heading, separator) or ())
    for number, written, cells in quoted_rows(lines, separator):
        place = Place(name, number)
        if cells is None:
            yield Record({}, place, 'the quotes of a cell are broken; close them, and write a quote inside it as ""')
        elif "".join(cells[len(header) :]).strip() or (len(cells) > width and separates_prose(written, separator)):
            yield Record({}, place, f"this row has more cells than the header; quote cells that hold {separator!r}")
        elif cells[: len(header)] != header and "".join(cells).strip():
            yield _record(zip(header, cells, strict=False), place)


def _header(lines: Iterator[tuple[int, str]], name: str) -> tuple[list[str], str, str]:
    """The column names, the separator, and the line that holds them."""
    for (_, line), separator in ((one, mark) for one in itertools.islice(lines, HEADER_SEARCH) for mark in SEPARATORS):
        header = split_line(line.rstrip().rstrip(separator), separator) or []
        if {"answer", "contexts"} <= _record(((cell, "") for cell in header), Place(name)).fields.keys():
            return header, separator, line
    remedy = "write JSON, or name the columns answer and contexts (or response, retrieved_contexts, ...) in a first row"
    raise RewriteError(f"no header names both an answer and its contexts; {remedy}", Place(name))


def _record(cells: Iterable[tuple[str, object]], place: Place) -> Record:
    named = [(squash(name), value) for name, value in cells]
    fields, problem = {}, ""
    for field, known in FIELD_NAMES.items():
        found = [(name, value) for one in known for name, value in named if name == one]
        if not found:
            continue
        chosen, value = found[0]
        # Of an `answer` and a `response`, either may be the reference answer.
        if any(other != value for name, other in found if name == chosen or field == "answer"):
            problem = f"the {field} field is given twice; remove or rename one"
        if chosen == "retrievalcontext" and isinstance(value, str) and not re.search(r"(?m)^[ \t]*[|\[]|-\|-", value):
            value = _JOINING_BAR.split(value)  # As DeepEval saves a list, unless the bars are those of a table.
        fields[field] = value
    return Record(fields, place, problem)


def _row(record: Record, number: int) -> AnswerRow | BadRow:
    name, answer, question = (record.fields.get(key) for key in ("id", "answer", "question"))
    name = (UNDECODED.sub("?", name).strip() if isinstance(name, str) else "") or str(number)
    try:
        if record.problem:
            raise RewriteError(record.problem)
        for field in ("answer", "contexts"):
            if field not in record.fields:
                raise RewriteError(f"this row has no {field}; add a field named {field}")
        answer, question = _text(answer, "answer"), _text(question, "question")
        contexts = tuple(map(_context, _listed(record.fields["contexts"])))
        if any(map(UNDECODED.search, (answer, question, *contexts))):
            raise RewriteError("this row is not UTF-8 text; save the file as UTF-8")
    except RewriteError as error:
        return BadRow(name, RewriteError(error.message, record.place))
    return AnswerRow(name, answer, contexts, question, record.place)


def _text(value: object, field: str) -> str:
    if not isinstance(value, str | None):
        raise RewriteError(f"the {field} is not a string; write it as one text in quotes")
    return value or ""


def _context(value: object) -> str:
    if isinstance(value, dict):
        value = next((value[key] for key in TEXT_NAMES if key in value), value)
    return _text(value, "context")


def _listed(value: object) -> Sequence[object]:
    """A list, which a table's cell holds in writing; anything else is one context."""
    if not isinstance(value, str):
        return value if isinstance(value, list) else [value]
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(items := DECODER.decode(value), list):
            return items
    if _PRINTED_LIST.fullmatch(value.strip()):
        with contextlib.suppress(ValueError, SyntaxError), warnings.catch_warnings(action="ignore"):
            return [ast.literal_eval(item) for item in re.findall(_STRING, value)]
    if re.match(r"""\s*\[\s*(['"{]|\w+\()""", value):
        raise RewriteError("the contexts open like a list, but are not one; write them as a JSON list of strings")
    return [value]
