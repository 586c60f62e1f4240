"""VerbOcean's relations between verbs, from a file that the user supplies. Its terms do not allow shipping it."""

import hashlib
import os
import re
from functools import cache

from rewrite.errors import Place, RewriteError
from rewrite.files import read_text

VARIABLE = "REWRITE_VERBOCEAN"

_ENTRY = re.compile(r"^[ \t]*([^#\s]\S*)\s+\[([\w-]+)\]\s+(\S+)\s+::", re.MULTILINE)


@cache
def _relations(path: str) -> dict[tuple[str, str], list[str]]:
    relations: dict[tuple[str, str], list[str]] = {}
    for verb, relation, other in _ENTRY.findall(read_text(path).lower()) if path else ():
        relations.setdefault((verb, other), []).append(relation)
    if path and not relations:
        raise RewriteError(f"this has no line like: a [similar] b :: 9.5; set {VARIABLE} to VerbOcean", Place(path))
    return relations


def verb_relation(verb: str, other: str) -> list[str]:
    """What the file that REWRITE_VERBOCEAN names has between two verbs, such as `stronger-than`."""
    return _relations(os.environ.get(VARIABLE, "")).get((verb, other), [])


def digest() -> str:
    """A hash of the relations in use; empty if there are none."""
    relations = _relations(os.environ.get(VARIABLE, ""))
    return hashlib.sha256(repr(relations).encode()).hexdigest() if relations else ""
