"""Matches and tables of facts: for the terminal, as JSON and as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rewrite.graphs.graph import Graph, is_node
from rewrite.graphs.patterns import Match
from rewrite.report.terminal import harmless

PLACE = ("file", "line", "id")
"""The first columns of a table. The sentence is the last."""


def show_match(match: Match) -> str:
    """The place, the sentence with brackets round the matched words, and below it the values."""
    text = "".join(f"[{piece}]" if matched else piece for piece, matched in match_pieces(match))
    values = "".join(f"  %{name} = {value}" for name, value in match.words.items())
    return harmless(f"{match.graph.place}: {text}".rstrip() + "\n" * bool(values) + values) + "\n"


def match_pieces(match: Match) -> list[tuple[str, bool]]:
    """The sentence in pieces, each with whether it is a variable's words."""
    text, pieces, end = match.graph.text, [], 0
    for start, stop in sorted(set(match.spans.values()), key=lambda span: (span[0], -span[1])):
        if start >= end:
            pieces += [(text[end:start], False), (text[start:stop], True)]
            end = stop
    return [*pieces, (text[end:], False)]


def match_data(match: Match) -> dict[str, Any]:
    nodes = {name: term[1] for name, term in match.terms.items() if isinstance(term, tuple) and is_node(term)}
    where = dict(zip(PLACE, _place(match.graph), strict=True))
    return where | {"sentence": match.graph.text, "bindings": match.words, "nodes": nodes, "spans": match.spans}


def table_header(names: Iterable[str]) -> str:
    return csv_line([*PLACE, *names, "sentence"])


def table_row(graph: Graph, values: Iterable[str | float]) -> str:
    return csv_line([*_place(graph), *values, graph.text])


def csv_line(cells: Iterable[str | float]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: str | float) -> str | float:
    if not isinstance(cell, str):
        return cell
    return "'" * (cell.startswith("\t") or cell.lstrip().startswith(tuple("=+-@＝＋－＠"))) + harmless(cell)


def ranked(counts: Mapping[tuple[Any, ...], int]) -> Sequence[tuple[tuple[Any, ...], int]]:
    """Groups, the largest first."""
    return sorted(counts.items(), key=lambda group: (-group[1], repr(group[0])))


def _place(graph: Graph) -> tuple[str, int, str]:
    return graph.file, graph.line, graph.id
