"""Why a paraphrase, or a row of a glossary, did or did not apply to a pair, as plain text and as JSON."""

from typing import Any

from rewrite.authoring.entries import readings, why_not_applied
from rewrite.language.entries import Appliers, applied
from rewrite.report.traces import TraceView


def entry_data(view: TraceView, entry: Appliers) -> dict[str, Any]:
    [name] = entry.names
    place = view.program.entry_places[name]
    added = [view.fact(fact) for firing in view.firings_of(entry) for fact in firing.added if applied([fact])]
    return {
        "rule": name,
        "file": place.file,
        "line": place.line,
        "fired": bool(added),
        "added": list(dict.fromkeys(added)),
        "cause": None if added else why_not_applied(entry.names, view.trace.result),
        "readings": readings(entry.names, view.trace.pipeline),
    }


def show_entry(view: TraceView, entry: Appliers) -> str:
    data = entry_data(view, entry)
    outcome = "fired" if data["fired"] else f"did not fire: {data['cause']}"
    lines = [f"{data['rule']} ({data['file']}:{data['line']}) {outcome}", *data["added"], *data["readings"]]
    return "\n".join([*view.preface(), "\n  ".join(lines)])
