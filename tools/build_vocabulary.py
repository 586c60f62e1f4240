"""Writes docs/vocabulary.md from the library's public declarations and macros.

python tools/build_vocabulary.py
"""

import re
from collections.abc import Iterator
from pathlib import Path

from rewrite.files import read_text, write_text
from rewrite.language.meaning import writes
from rewrite.language.parser import parse_rules
from rewrite.language.program import load_program
from rewrite.language.sources import locate
from rewrite.language.syntax import Declaration, Macro, Statement
from rewrite.language.terms import show_fact, signature

PAGE = Path(__file__).parents[1] / "docs" / "vocabulary.md"

INTRODUCTION = """\
# Vocabulary

These are the library's public predicates. A rule after `extend STAGE.` can read what that stage and the earlier ones
have made and not consumed. From `match` on, nodes are written `t:Node` and `h:Node`. `rewrite facts TEXT` prints the
facts of one text, [Words](words.md) has the word lists, and [Documents](documents.md#rules-for-layout) has layout.

Every other predicate that a trace shows is [private](language.md#private-names) to one file, which gives its meaning.
A rule of yours can share one with a line such as `use plural from "builtin:syntax/predicates".` The error for a missing
`use` gives the line. Private names may change in a later release, and [`rewrite upgrade`](upgrading.md) then
follows them.

`python tools/build_vocabulary.py` writes this page from `rules/vocabulary.rules` and `rules/macros/`.
"""


def commented(name: str, kind: type[Statement]) -> Iterator[tuple[str, Statement]]:
    """The statements of one kind in a file of the library, each with the comment on the line above it, if any."""
    text = read_text(path := locate(f"builtin:{name}"))
    for statement in parse_rules(text, str(path)):
        if isinstance(statement, kind):
            above = text.split("\n")[statement.place.line - 2]
            yield above.removeprefix("# ") if above.startswith("#") else "", statement


def row(code: str, *cells: str) -> str:
    return " | ".join([f"| `{code}`", *(re.sub(r"[|<*]", r"\\\g<0>", cell) for cell in cells)]) + " |"


def page() -> str:
    stages = reversed(load_program("builtin:main").stages.items())
    first = {signature(one.term): name for name, steps in stages for step in steps for one in writes(step)}
    lines = [INTRODUCTION.rstrip()]
    for heading, one in commented("parser", Declaration):
        lines += ["", f"## {heading}", "", "| Predicate | Meaning |", "| --- | --- |"] if heading else []
        lines.append(row(show_fact(one.term), one.meaning))
    for heading, one in commented("vocabulary", Declaration):
        lines += ["", f"## {heading}", "", "| Predicate | Meaning | From stage |", "| --- | --- | --- |"] * bool(
            heading
        )
        lines.append(row(show_fact(one.term), one.meaning, first.get(signature(one.term), "your own")))
    lines += ["", "## Macros", "", "| Macro | Holds when |", "| --- | --- |"]
    for name in ("macros/tokens", "macros/word_kinds"):
        lines += [row(f"@{show_fact(one.head)}", meaning) for meaning, one in commented(name, Macro)]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    write_text(PAGE, page())
