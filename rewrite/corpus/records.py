"""What every format's reader yields, and the names that other tools give to a pair's fields."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TextIO

from rewrite.errors import Place, RewriteError

MAX_ROW = 20_000_000
"""Characters in a line, or in a pair that spans lines."""

FIELD_NAMES = {
    "text": (
        "premise",
        "premises",
        "sentence1",
        "sentencea",
        "text1",
        "texta",
        "text",
        "t",
        "document",
        "doc",
        "article",
        "context",
    ),
    "hypothesis": ("hypothesis", "sentence2", "sentenceb", "text2", "textb", "h", "claim", "summary"),
    "label": ("goldlabel", "label", "entailmentjudgment", "entailmentlabel", "entailment", "gold", "value"),
    "id": ("id", "pairid", "uid", "guid", "idx", "index"),
    "task": ("task", "subcase", "category", "genre"),
    "evidence": ("supportingsentences",),
}
"""In order of preference, as `squash` writes them."""

LIST_NAMES = ("cases", "pairs", "data")
"""Where a JSON or YAML file that is one mapping keeps its pairs."""


class Record(NamedTuple):
    """One row, element or object under the product's own field names, or the reason why it could not be read."""

    fields: dict[str, object]
    place: Place
    problem: str = ""
    doubt: str = ""
    """A problem only if the label is not a known one."""


def squash(name: str) -> str:
    """A name without its case, spaces and punctuation: `Sentence_A` is `sentencea`."""
    return re.sub(r"[\W_]+", "", name).lower()


@functools.lru_cache(maxsize=16)
def find_fields(names: tuple[str, ...]) -> dict[str, list[int]]:
    """For each of a pair's fields that `names` holds, the positions of its most preferred name."""
    squashed = [squash(name) for name in names]
    best = {field: next((name for name in known if name in squashed), None) for field, known in FIELD_NAMES.items()}
    return {field: [i for i, name in enumerate(squashed) if name == chosen] for field, chosen in best.items() if chosen}


def make_record(names: Iterable[str], values: Sequence[object], place: Place) -> Record:
    """Pick a pair's fields out of named values."""
    found = find_fields(tuple(names))
    fields = {field: values[positions[0]] for field, positions in found.items()}
    for field, positions in found.items():
        if any(values[position] != fields[field] for position in positions[1:]):
            return Record(fields, place, f"the {field} is given twice; remove or rename one")
    return Record(fields, place)


def object_record(value: object, place: Place) -> Record:
    """The record that a JSON or YAML value is."""
    if isinstance(value, dict):
        return make_record(value, list(value.values()), place)
    return Record({}, place, "this is not a pair; write a mapping with the fields text and hypothesis")


def too_long(place: Place) -> RewriteError:
    return RewriteError(f"this row has more than {MAX_ROW:,} characters; put each pair on a line of its own", place)


def bounded_lines(stream: TextIO, name: str) -> Iterator[str]:
    """The lines of a stream, refusing one that would fill the memory. Files that were joined each keep their mark."""
    for number, line in enumerate(iter(lambda: stream.readline(MAX_ROW + 1), ""), 1):
        if len(line) > MAX_ROW:
            raise too_long(Place(name, number))
        yield line.removeprefix("\ufeff")
