"""The job of searching a corpus, which may also be a pair file."""

from collections.abc import Iterator
from typing import Any

from rewrite.corpus import BadRow
from rewrite.documents.collection import BATCHES, SUFFIXES, Batch, Note, batches
from rewrite.documents.graphs import Passage
from rewrite.documents.sources import Document
from rewrite.errors import RewriteError
from rewrite.files import suffix_of
from rewrite.graph_api import Search
from rewrite.report.matches import match_pieces
from rewrite.report.terminal import harmless
from rewrite.workbench.desk import Desk, Long

MOST_MATCHES = 2_000
"""The rest are only counted."""


def search(desk: Desk, pattern: str, name: str) -> Long:
    """`rewrite search --rules main.rules`"""
    notes: list[str] = []
    matches: list[dict[str, Any]] = []
    total, task, format = 0, Search(pattern, desk.loader()), SUFFIXES.get(suffix_of(name))
    if format:
        work = list(batches(task.sources([name], None, notes.append), notes.append))
    else:
        task.matcher("text")
        work = list(_pair_batches(desk, name, notes.append))
    for done, batch in enumerate(work, 1):
        found, read = task.run(batch)
        notes += (str(one) for one in read if isinstance(one, RewriteError))
        total += len(found)
        for match in found[: MOST_MATCHES - len(matches)]:
            place = match.graph.place if format else match.graph.file
            pieces = [(harmless(text), marked) for text, marked in match_pieces(match)]
            matches.append({"place": harmless(str(place)), "pieces": pieces, "bindings": match.words})
        yield done, len(work)
    return {"matches": matches, "total": total, "errors": list(map(harmless, notes))}


def _pair_batches(desk: Desk, name: str, note: Note) -> Iterator[Batch]:
    """The sentences of each text and hypothesis. One that several pairs share is searched once."""
    sides: dict[str, str] = {}
    for row in desk.rows(name):
        if isinstance(row, BadRow):
            note(str(row.error))
        else:
            sides.setdefault(row.text, f"{row.id}, text")
            sides.setdefault(row.hypothesis, f"{row.id}, hypothesis")
    passages: list[Passage] = []
    for text, place in sides.items():
        try:
            passages += (Passage(place, 0, one) for one in Document(place, text, "text").sentences)
        except RewriteError as error:
            note(str(error))
    for start in range(0, len(passages), size := BATCHES["text"]):
        yield Batch("text", passages[start : start + size])
