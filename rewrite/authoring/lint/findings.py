"""What lint reports, and the comment that waives it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from rewrite.errors import Place, RewriteError
from rewrite.files import read_text

_ALLOW = re.compile(r"#\s*lint: allow ([\w, ]+)")


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    """As in an error: `cause; remedy`."""
    place: Place
    statement: Place
    """Where the rule or other statement that holds it begins."""
    via: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return str(RewriteError(f"{self.message} [{self.kind}]", self.place, self.via))

    def to_data(self) -> dict[str, object]:
        where, *calls = ({"file": one.file, "line": one.line, "column": one.column} for one in (self.place, *self.via))
        return {**where, "kind": self.kind, "message": self.message, "calls": calls}


def not_waived(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Those with no `# lint: allow KIND` on their line, on their statement's or call's first line, or just above it."""
    previous = cache(lambda file: ["", "", *read_text(file).split("\n")])  # At each number, the line before it.
    for finding in findings:
        starts = finding.statement, *finding.via
        above = (previous(place.file)[place.line] for place in starts)
        lines = [place.excerpt for place in (finding.place, *starts)]
        lines += [line for line in above if line.lstrip().startswith("#")]
        if not any(finding.kind in re.findall(r"\w+", found[1]) for found in map(_ALLOW.search, lines) if found):
            yield finding
