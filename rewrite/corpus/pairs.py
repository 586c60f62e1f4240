"""Pair files of every format, as one stream of pairs."""

import contextlib
import functools
import io
import itertools
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TextIO

from rewrite.corpus.json_files import json_line_records, json_records
from rewrite.corpus.labels import LABELS, LabelReader, is_integer, marks_three_way
from rewrite.corpus.records import Record
from rewrite.corpus.table_files import table_records
from rewrite.corpus.xml_files import xml_records
from rewrite.corpus.yaml_files import yaml_records
from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import PathLike, name_of, open_input, suffix_of

TextReader = Callable[[TextIO, str], Iterator[Record]]

BY_SUFFIX: dict[str, TextReader] = {
    ".tsv": table_records,
    ".csv": table_records,
    ".yaml": yaml_records,
    ".yml": yaml_records,
}
BY_OPENING: dict[str, TextReader] = {
    r'\[|\{.*(\[\s*\n|\n\s*")': json_records,  # An array, or an object that goes on below its first line.
    r"\{": json_line_records,
    r"(#.*\n\s*)*(-\s|---|%YAML|(version|cases|pairs|text|premise|id):)": yaml_records,
}
BREAK = "\n\n"
"""What keeps apart the sentences of a text that is given as a list."""
UNDECODED = re.compile("[\ud800-\udfff]")
_SIGNATURE = 16
"""Bytes at the start of a file, in which no row's own text stands yet."""


class Support(NamedTuple):
    """Which sentences of a text people found to support the hypothesis. Any one of the sets is a right answer."""

    sentences: tuple[tuple[int, int], ...]
    """The offsets of every sentence."""
    sets: tuple[tuple[int, ...], ...]


class Pair(NamedTuple):
    id: str
    text: str
    hypothesis: str
    label: str | None = None
    task: str | None = None
    place: Place | None = None
    support: Support | None = None


class BadRow(NamedTuple):
    """What stands in the place of a pair that could not be read."""

    id: str
    error: RewriteError
    set_aside: bool = False
    """Whether its label says that it has no answer, so that scoring would leave it out in any case."""


def read_pairs(path: PathLike, labels: Mapping[str, str] | None = None) -> Iterator[Pair | BadRow]:
    """Stream the pairs of a file, or of standard input for `-`. A pair with no id has its number, from 1.

    A label that neither we nor `labels` know is None, since deciding does not need it. Damage that hides the rest of
    the file raises RewriteError, after the pairs above it.
    """

    @functools.cache
    def three_way() -> bool:
        with contextlib.suppress(RewriteError):  # The first reading reports it, in its turn.
            if str(path) != "-" and Path(path).is_file():
                return any(marks_three_way(record.fields.get("label")) for record in _records(path))
        return False

    read_label = LabelReader(labels, three_way)
    for number, record in enumerate(_records(path), 1):
        try:
            label = read_label(record.fields.get("label"))
        except KeyError:
            label, record = None, record._replace(problem=record.problem or record.doubt)
        yield _pair(record, number, label)


def read_labelled(path: PathLike, labels: Mapping[str, str] | None = None) -> list[Pair | BadRow]:
    """A whole file, for scoring or training: here a label that is not known is an error."""
    records = list(_records(path))
    three_way = any(marks_three_way(record.fields.get("label")) for record in records)
    read_label = LabelReader(labels, lambda: three_way)
    rows = []
    for number, record in enumerate(records, 1):
        written, label = record.fields.get("label"), None
        try:
            label = read_label(written)
        except KeyError:
            if is_integer(written) and not record.doubt:
                cause = f"the label {written} is a number, and tools number their labels differently"
                remedy = "say what each means, as in --labels 0=entailment,1=neutral,2=contradiction"
                raise RewriteError(f"{cause}; {remedy}", record.place) from None
            shown = str(written)[:40]
            remedy = did_you_mean(shown, LABELS, f"use {', '.join(LABELS)}, or map it with --labels")
            record = record._replace(problem=record.problem or record.doubt or f"{shown!r} is not a label; {remedy}")
        rows.append(_pair(record, number, label))
    return rows


def _pair(record: Record, number: int, label: str | None) -> Pair | BadRow:
    name, task, text, hypothesis = (_string(record.fields.get(key)) for key in ("id", "task", "text", "hypothesis"))
    problem = record.problem or _lack(record, "text", text) or _lack(record, "hypothesis", hypothesis)
    if UNDECODED.search(name + task + text + hypothesis):
        problem, name = "this row is not UTF-8 text; save the file as UTF-8", UNDECODED.sub("?", name)
    name = name.strip() or str(number)
    try:
        if problem:
            raise RewriteError(problem, record.place)
        return Pair(name, text, hypothesis, label, task.strip() or None, record.place, _support(record))
    except RewriteError as error:
        marked = bool(_string(record.fields.get("label")).strip())
        return BadRow(name, error, set_aside=marked and label is None and not record.problem)


def _support(record: Record) -> Support | None:
    sets, sentences = record.fields.get("evidence"), record.fields["text"]
    if not sets:
        return None
    spans: tuple[tuple[int, int], ...] = ()
    if isinstance(sentences, list):
        starts = itertools.accumulate((len(sentence + BREAK) for sentence in sentences), initial=0)
        spans = tuple((start, start + len(sentence)) for sentence, start in zip(sentences, starts, strict=False))
    elif isinstance(sets, dict):  # ContractNLI gives the offsets of its sentences.
        with contextlib.suppress(KeyError, TypeError, ValueError):
            spans, sets = tuple((int(start), int(end)) for start, end in sets["spans"]), sets["chosen"]
    if isinstance(sets, list) and spans:
        sets = sets if all(isinstance(one, list) for one in sets) else [sets]
        numbers = {str(number): number for number in range(len(spans))}
        if all(str(number) in numbers for one in sets for number in one):
            chosen = tuple(tuple(numbers[str(number)] for number in one) for one in sets if one)
            return Support(spans, chosen) if chosen else None
    remedy = "give the text as a list of sentences, and lists of their numbers from 0"
    raise RewriteError(f"the supporting sentences are not sentences of the text; {remedy}", record.place)


def _string(value: object) -> str:
    """A list of strings is a text given as its sentences."""
    if isinstance(value, list) and all(isinstance(sentence, str) for sentence in value):
        return BREAK.join(value)
    return value if isinstance(value, str) else ""


def _lack(record: Record, field: str, value: str) -> str:
    if value.strip():
        return ""
    if field not in record.fields:
        return f"this pair has no {field}; add a field named {field}"
    if record.fields[field] and not isinstance(record.fields[field], str):
        return f"the {field} is not a string; write it in quotes"
    return f"the {field} is empty; fill it in or remove the pair"


def _records(path: PathLike) -> Iterator[Record]:
    name, record = name_of(str(path)), None
    with open_input(str(path)) as stream:
        for record in _read(stream, name):
            yield record
    if record is None:
        raise RewriteError("there are no pairs here; give a file with a text and a hypothesis for each", Place(name))


def _read(stream: io.BufferedReader, name: str) -> Iterator[Record]:
    """Choose the reader by the file's suffix or, where that does not settle it, by how the file opens."""
    suffix, opening = suffix_of(name), opening_of(stream)
    reader = BY_SUFFIX.get(suffix)
    if not reader and (suffix == ".xml" or opening.startswith("<")):
        return xml_records(stream, name)
    otherwise = {".json": json_records, ".jsonl": json_line_records}.get(suffix, table_records)
    reader = reader or next((found for start, found in BY_OPENING.items() if re.match(start, opening)), otherwise)
    return reader(as_text(stream, name), name)


def opening_of(stream: io.BufferedReader) -> str:
    return stream.peek().decode("utf-8-sig", "replace").lstrip()


def as_text(stream: io.BufferedReader, name: str) -> TextIO:
    """Bytes that are not UTF-8 spoil only their row, unless the file is a workbook or the like, or UTF-16."""
    if b"\0" in stream.peek()[:_SIGNATURE]:
        raise RewriteError("this is not UTF-8 text; save the file as UTF-8 CSV, TSV or JSON", Place(name))
    return io.TextIOWrapper(stream, encoding="utf-8-sig", errors="surrogateescape")
