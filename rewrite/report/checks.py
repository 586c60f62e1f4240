"""Checked claims as plain text."""

from collections import Counter
from collections.abc import Sequence

from rewrite.documents.checking import STATUSES, Check, CheckedClaim
from rewrite.documents.claims import PassedOver

MARGIN = " " * (2 + max(map(len, STATUSES)))
_NAMED_FILES = 5
_NOUNS = {"code": "code line", "courtesy": "polite phrase"}


def show_claim(claim: CheckedClaim) -> str:
    written = _one_line(claim.quote.text)
    lines = [f"{claim.status.ljust(len(MARGIN))}{_one_line(claim.quote.file)}:{claim.quote.line}: {written}"]
    if is_reworded(claim):
        lines.append(f"read as: {claim.reading}")
    if claim.gaps:
        lines.append(f"no support for: {', '.join(claim.unsupported)}")
    lines += claim.reasons if claim.basis == "rules" else [f"the model gives it {claim.score:.2f}", *claim.reasons]
    for one in claim.evidence:
        place = f"{_one_line(one.file)}{f', page {one.page}' if one.page else f':{one.line}'}"
        lines.append(f"{one.role}: {place} [{one.start}:{one.end}] {_one_line(one.text)}")
        if one.context:
            lines.append(f"  under: {' > '.join(one.context)}")
    return f"\n{MARGIN}".join(lines) + "\n"


def show_not_claim(part: PassedOver) -> str:
    return f"{'passed over'.ljust(len(MARGIN))}{_one_line(part.file)}:{part.line}: {part.text} ({part.kind})"


def show_tally(task: Check, claims: Sequence[CheckedClaim]) -> str:
    counts = Counter(claim.status for claim in claims)
    tally = ", ".join(f"{counts[status]:,} {status}" for status in STATUSES if counts[status])
    kinds = Counter(_NOUNS.get(part.kind, part.kind) for part in task.not_claims)
    others = [_counted(count, noun) for noun, count in kinds.items()]
    aside = f" (not checked: {', '.join(others)})" if others else ""
    return f"{_counted(len(claims), 'claim')} against {_counted(len(task.sources.documents), 'source')}: {tally}{aside}"


def show_passed_over(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMED_FILES:,} more" if len(names) > _NAMED_FILES else ""
    return f"left out, as empty, unreadable as a document, or the claims: {', '.join(names[:_NAMED_FILES])}{more}"


def is_reworded(claim: CheckedClaim) -> bool:
    """Whether the reading has words that the claim lacks, as it does for a resolved pronoun."""
    letters = iter(claim.quote.text)
    return not all(letter in letters for letter in claim.reading if letter.isalnum())


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
