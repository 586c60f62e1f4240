"""What lint reports, and the comment that waives it."""

import re
from dataclasses import dataclass

from rewrite.errors import Place, RewriteError
from rewrite.files import read_text

_ALLOW = re.compile(r"#.*\blint: allow ([\w, ]+)")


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


def is_allowed(finding: Finding) -> bool:
    """Whether `# lint: allow KIND` stands on its line, on its statement's or call's first line, or right above that."""
    lines = [finding.place.excerpt]
    for place in (finding.statement, *finding.via):
        lines.append(place.excerpt)
        above = read_text(place.file).split("\n", place.line)[place.line - 2] if place.line > 1 else ""
        if above.lstrip().startswith("#"):
            lines.append(above)
    return any(finding.kind in re.findall(r"\w+", found[1]) for found in map(_ALLOW.search, lines) if found)
