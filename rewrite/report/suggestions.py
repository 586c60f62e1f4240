"""What `rewrite suggest` found: as a rule file, as a summary, and as JSON."""

from collections.abc import Sequence
from typing import Any

from rewrite.authoring.suggestions.corpus import Findings, Suggestion
from rewrite.authoring.wording import some
from rewrite.corpus import Pair
from rewrite.language.formatter import format_rules
from rewrite.language.terms import quote

MOST_NAMED, MOST_SHOWN, MOST_CHARACTERS = 3, 10, 200

_HEADER = """\
# Paraphrases from rewrite suggest, best first. Each proves pairs of a corpus, which does not make it true.
# Delete those that are not, narrow those that are too broad, and include this file after the library.
"""


def rule_file(findings: Findings) -> str:
    """It ends with an empty line, which parts the last entry from a seal."""
    entries = ("".join(f"# {line}\n" for line in effects(one)) + statement(one) for one in findings.kept)
    return "\n".join([_HEADER, *entries, ""])


def statement(one: Suggestion) -> str:
    examples = (f"proves {quote(text)} => {quote(hypothesis)}" for text, hypothesis in one.examples)
    return format_rules("\n".join([str(one.line), *examples]))


def effects(one: Suggestion) -> list[str]:
    """Whatever comes from the corpus is quoted, so that no line of it can leave a comment and become a rule."""
    changes = f" Changes {_named(one.changes)}." * bool(one.changes)
    broken = (
        f"It breaks {_clipped(pair.text)} => {_clipped(pair.hypothesis)}, which is {pair.label}."
        for pair in one.breaks[:MOST_NAMED]
    )
    return [f"Fixes {_named(one.fixes)}. Breaks {_named(one.breaks)}.{changes}", *broken]


def show_findings(findings: Findings, path: str) -> str:
    kept, harmful = findings.kept, findings.harmful
    lines = [f"{f'+{len(one.fixes)}':>4} {f'-{len(one.breaks)}':>3}  {one.line}" for one in kept[:MOST_SHOWN]]
    lines += [f"and {len(kept) - MOST_SHOWN} more"] * (len(kept) > MOST_SHOWN)
    tally = _tally(findings)
    lines.append(
        f"{path}: {_count(len(kept), 'paraphrase')}; {tally['fixed']} fixed and {tally['broken']} broken,"
        f" of {_count(findings.pairs, 'pair')}"
    )
    if harmful:
        lines.append(f"left out {len(harmful)} that would break more than they fix; --json lists them")
    if not findings.gaps:
        lines.append("no entailment here is one paraphrase away from a proof; rewrite why says what each lacks")
    return "\n".join(lines)


def findings_data(findings: Findings, path: str) -> list[dict[str, Any]]:
    """An object for each suggestion, and then the totals."""

    def data(one: Suggestion, kept: bool) -> dict[str, Any]:
        pairs = {name: [pair.id for pair in getattr(one, name)] for name in ("fixes", "breaks", "changes")}
        examples = [{"text": text, "hypothesis": hypothesis} for text, hypothesis in one.examples]
        return {"rule": str(one.line), "kept": kept, **pairs, "examples": examples}

    each = [*(data(one, True) for one in findings.kept), *(data(one, False) for one in findings.harmful)]
    return [*each, {"output": path} | _tally(findings)]


def _tally(findings: Findings) -> dict[str, int]:
    return {
        "pairs": findings.pairs,
        "gaps": findings.gaps,
        "written": len(findings.kept),
        "left_out": len(findings.harmful),
        "fixed": len({pair for one in findings.kept for pair in one.fixes}),
        "broken": len({pair for one in findings.kept for pair in one.breaks}),
    }


def _named(pairs: Sequence[Pair]) -> str:
    return f"{len(pairs)}: {some([_clipped(pair.id) for pair in pairs], MOST_NAMED)}" if pairs else "none"


def _clipped(text: str) -> str:
    return quote(text[:MOST_CHARACTERS] + "..." * (len(text) > MOST_CHARACTERS))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
