"""The work of `rewrite search`."""

import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rewrite.documents.collection import Batch, Loader, batches
from rewrite.errors import RewriteError, did_you_mean
from rewrite.graph_api import Search
from rewrite.graphs.graph import Graph
from rewrite.graphs.patterns import Match
from rewrite.parallel.workers import Workers
from rewrite.report.matches import csv_line, match_data, ranked, show_match, table_header, table_row
from rewrite.report.terminal import harmless, say, say_json, warn

Groups = Counter[tuple[Any, ...]]


@dataclass(frozen=True)
class _Work:
    """What a worker does with a batch. Only text and counts travel back."""

    search: Search
    view: str
    by: Sequence[str] | None

    def __call__(self, batch: Batch) -> tuple[str, Groups, Counter[str], list[RewriteError]]:
        matches, read = self.search.run(batch)
        totals = Counter(
            matches=len(matches),
            matched=len({id(match.graph) for match in matches}),
            graphs=sum(isinstance(one, Graph) for one in read),
        )
        errors = [one for one in read if isinstance(one, RewriteError)]
        if self.by is None:
            names = self.search.matcher(batch.format).names
            return "".join(self._show(match, names) for match in matches), Counter(), totals, errors
        words = (match.words for match in matches) if self.by else ()
        return "", Counter(tuple(one.get(name, "") for name in self.by) for one in words), totals, errors

    def _show(self, match: Match, names: Sequence[str]) -> str:
        if self.view == "json":
            return harmless(json.dumps(match_data(match), ensure_ascii=False)) + "\n"
        if self.view == "csv":
            words = match.words
            return table_row(match.graph, (words.get(name, "") for name in names))
        return show_match(match)


def run_search(
    pattern: str, paths: list[str], format: str | None, loader: Loader, view: str, by: list[str] | None, jobs: int
) -> bool:
    """Print the matches or, given `by`, their counts. False if a sentence could not be read."""
    workers, search = Workers(jobs), Search(pattern, loader)
    sources = search.sources(paths, format, warn)
    names = search.matcher(sources[0].kind).names
    for name in by or ():
        if name not in names:
            remedy = did_you_mean(f"%{name}", (f"%{one}" for one in names), "name a variable that it binds")
            raise RewriteError(f"the pattern gives %{name} no value; {remedy}")
    if view == "csv" and by is None:
        sys.stdout.write(table_header(names))
    groups: Groups = Counter()
    totals: Counter[str] = Counter()
    for text, counts, sums, errors in workers.map(_Work(search, view, by), batches(sources, warn), batch=1):
        sys.stdout.write(text)
        sys.stdout.flush()
        for error in errors:
            warn(error)
        groups.update(counts)
        totals.update(sums, bad=len(errors))
    if by is not None:
        _print_counts(by, ranked(groups) if by else [((), totals["matches"])], view)
    if view == "plain" and by is None:
        found = f"{totals['matches']:,} match{'es' * (totals['matches'] != 1)}"
        warn(f"{found}, in {totals['matched']:,} of {totals['graphs']:,} sentences")
    if not totals["matches"] and not names and (atom := re.search(r"[(,]\s*([A-Z])\s*[,)]", pattern)):
        warn(f"{atom[1]} is an atom in this pattern; for a variable, write %{atom[1]}")
    if totals["bad"]:
        warn(f"{totals['bad']:,} could not be read, and {'was' if totals['bad'] == 1 else 'were'} not searched")
    return not totals["bad"]


def _print_counts(names: Sequence[str], groups: Sequence[tuple[tuple[Any, ...], int]], view: str) -> None:
    if view == "csv":
        sys.stdout.write(csv_line([*names, "count"]))
    for values, count in groups:
        if view == "csv":
            sys.stdout.write(csv_line([*values, count]))
        elif view == "json":
            say_json({"count": count} | ({"bindings": dict(zip(names, values, strict=True))} if names else {}))
        else:
            say("\t".join(map(str, (count, *values))))
