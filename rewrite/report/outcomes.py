"""The outcomes of tests, as plain text and as JSON."""

from collections import Counter
from typing import Any

from rewrite.authoring.project import written_at
from rewrite.authoring.testing import Outcome
from rewrite.language.syntax import Rule


def show_failure(outcome: Outcome) -> str:
    return "\n".join(f"{outcome.place.file}:{outcome.place.line}: {outcome.name}: {why}" for why in outcome.reasons)


def outcome_data(outcome: Outcome) -> dict[str, Any]:
    data = {"file": outcome.place.file, "line": outcome.place.line, "name": outcome.name, "status": outcome.status}
    return data | {"reasons": list(outcome.reasons)}


def show_tally(statuses: Counter[str]) -> str:
    known = f", {statuses['known']} known to fail" if statuses["known"] else ""
    return f"{statuses['passed']} passed, {statuses['failed']} failed{known}"


def show_unfired(rule: Rule) -> str:
    place = written_at(rule)
    return f"{place.file}:{place.line}: {rule.name} never fired"


def unfired_data(rule: Rule) -> dict[str, Any]:
    place = written_at(rule)
    return {"file": place.file, "line": place.line, "name": rule.name, "status": "unfired"}
