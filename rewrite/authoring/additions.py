"""What a tool adds to a user's file. The text that is there stays as it was written."""

import re
import textwrap
from contextlib import suppress

from rewrite.corpus.scoring import agrees
from rewrite.corpus.yaml_files import SUITE_VERSION
from rewrite.errors import Place, RewriteError
from rewrite.pairs.pipeline import check_pair
from rewrite.yaml_data import dump_yaml, parse_yaml

_ITEM = re.compile(r"^( *)-\s", re.MULTILINE)


def new_case(text: str, hypothesis: str, label: str, verdict: str, basis: str) -> dict[str, str]:
    """A case that expects a label. If the rules give it today, it also expects that of them."""
    check_pair(text, hypothesis)
    case = {"text": text, "hypothesis": hypothesis, "label": label}
    return case | {"basis": basis} if basis == "rules" and agrees(label, verdict) else case


def with_case(suite: str, name: str, case: dict[str, str]) -> str:
    """The text of a suite, which may be empty, with one more case at its end."""
    cases = _cases(suite, name)
    for one in cases:
        if isinstance(one, dict) and all(one.get(side) == case[side] for side in ("text", "hypothesis")):
            raise RewriteError("this pair is a test already; change it there", getattr(one, "place", Place(name)))
    if parse_yaml(suite, name, typed=False) is None:
        suite = f"{_ended(suite)}version: {SUITE_VERSION}\ncases:\n"
    item = _ITEM.search(suite)
    longer = _ended(suite) + "\n" * bool(cases) + textwrap.indent(dump_yaml([case]), item[1] if item else "  ")
    with suppress(RewriteError):
        if _cases(longer, name) == [*cases, case]:
            return longer
    raise RewriteError("a case cannot be added here; end the file with its cases, each after a dash", Place(name))


def _cases(suite: str, name: str) -> list[object]:
    found = parse_yaml(suite, name, typed=False)
    found = found.get("cases") if isinstance(found, dict) else found
    return found if isinstance(found, list) else []


def _ended(text: str) -> str:
    return text and text.removesuffix("\n") + "\n"
