"""Mistakes that load and run, but cannot be what the author meant."""

from collections.abc import Callable, Iterable

from rewrite.authoring.lint import entries, frames, names, phrases, predicates, variables
from rewrite.authoring.lint.findings import Finding, not_waived
from rewrite.authoring.project import Scope

__all__ = ["Finding", "lint"]

CHECKS: tuple[Callable[[Scope], Iterable[Finding]], ...] = (
    predicates.unsupplied,
    predicates.misspelt,
    predicates.declarations,
    names.borrowings,
    names.bare_exceptions,
    variables.used_once,
    variables.cross_products,
    frames.unknown_names,
    entries.listed,
    entries.in_calls,
    entries.too_late,
    phrases.unreadable,
    phrases.repeated,
)


def lint(scope: Scope) -> list[Finding]:
    """The findings in some files of a program, in order. One in a macro or a template is given only once."""
    found: dict[tuple[object, ...], Finding] = {}
    for finding in not_waived(finding for check in CHECKS for finding in check(scope)):
        found.setdefault((finding.place, finding.message), finding)
    return [found[key] for key in sorted(found)]
