"""Writes docs/vocabulary.md from the library's `declare` statements and static facts.

python tools/build_vocabulary.py
"""

import re
from collections.abc import Iterator
from pathlib import Path

from rewrite.files import read_text, write_text
from rewrite.language.parser import parse_rules
from rewrite.language.program import locate
from rewrite.language.syntax import Declaration, Directive, Statement, Static
from rewrite.language.terms import Fact, Signature, show_fact, signature

PAGE = Path(__file__).parents[1] / "docs" / "vocabulary.md"
MANIFEST = locate("builtin:main")

INTRODUCTION = """\
# Vocabulary

The predicates of the shipped library, under the stage that declares each. A rule after `extend STAGE.` can read what
that stage and the earlier ones have made and not consumed. From `match` on, nodes are written `t:Node` and `h:Node`.
`rewrite facts TEXT` prints the facts of one text.

`python tools/build_vocabulary.py` writes this page from the `declare` statements, so change those and not the page.
"""
LISTS = """\
## Word lists

These predicates are static. To add to one, state a fact of the same shape after `|-` in a file of your own.
"""


def statements(path: Path) -> Iterator[Statement]:
    for statement in parse_rules(read_text(path), str(path)):
        if isinstance(statement, Directive) and statement.keyword == "include":
            yield from statements(locate(statement.argument, path.parent))
        else:
            yield statement


def row(term: Fact, meaning: str, statement: Statement) -> str:
    file = Path(statement.place.file).relative_to(MANIFEST.parent).as_posix()
    code, prose = show_fact(term).replace("|", r"\|"), re.sub(r"[|<*]", r"\\\g<0>", meaning)
    return f"| `{code}` | {prose} | [{file}](../rules/{file}) |"


def first_choice(term: Fact) -> Fact:
    return tuple(getattr(argument, "among", [argument])[0] for argument in term)


def page() -> str:
    found = list(statements(MANIFEST))
    meanings = {signature(one.term): one.meaning for one in found if isinstance(one, Declaration)}
    lists: dict[Signature, str] = {}
    for static in (one for one in found if isinstance(one, Static)):
        for fact in static.facts:
            key = signature(fact.term)
            lists.setdefault(key, row(first_choice(fact.term), meanings.get(key, ""), static))
    title, sections = "From the parser", dict[str, list[str]]()
    for one in found:
        if isinstance(one, Directive) and one.keyword in ("stage", "extend"):
            title = f"Stage `{one.argument}`"
        elif isinstance(one, Declaration) and signature(one.term) not in lists:
            sections.setdefault(title, []).append(row(one.term, one.meaning, one))

    def table(heading: str, first: str, rows: list[str]) -> str:
        return "\n".join([heading, f"| {first} | Meaning | File |", "| --- | --- | --- |", *rows, ""])

    tables = [table(f"## {title}\n", "Predicate", rows) for title, rows in sections.items()]
    return "\n".join([INTRODUCTION, *tables, table(LISTS, "First entry", list(lists.values()))])


if __name__ == "__main__":
    write_text(PAGE, page())
