"""Checks of what a file borrows, and of its named exceptions."""

import os
from collections.abc import Iterator
from pathlib import Path

from rewrite.authoring.lint.findings import Finding
from rewrite.authoring.project import Scope
from rewrite.language.meaning import exceptions
from rewrite.language.names import names_in
from rewrite.language.sources import locate
from rewrite.language.syntax import Use


def borrowings(scope: Scope) -> Iterator[Finding]:
    """A `use` that the file does not need, or that reaches forward to a file which comes later."""
    statements, ends = scope.statements(), scope.program.ends
    needed = {(one.place.file, name) for one in statements if not isinstance(one, Use) for name in names_in(one)}
    for use in (statement for statement in statements if isinstance(statement, Use)):
        for name in use.names:
            if (use.place.file, name.name) not in needed:
                yield Finding("use", f"nothing in this file needs {name}; remove it", name.place, use.place)
        source = os.path.realpath(locate(use.path, Path(use.place.file).parent))
        if ends.get(source, 0) > ends.get(os.path.realpath(use.place.file), len(ends)):
            message = f"{use.path} comes after this file; move what they share to the earlier one"
            yield Finding("use", message, use.place, use.place)


def bare_exceptions(scope: Scope) -> Iterator[Finding]:
    """An exception needs an example under one of the rules that have it."""
    program = scope.program
    shown = {
        one.place
        for example, _, steps in program.trials
        for step in steps
        for one in (exceptions(step) if example.exception else ())
        if one.name == example.exception
    }
    for step in program.steps:
        for one in exceptions(step) if step in scope else ():
            if one.place not in shown:
                message = f'the exception {one.name} has no example; add after the rule: skips {one.name} "..."'
                yield Finding("example", message, one.place, step.place)
