"""The examples of a file, by the rule that they follow, and running them on text that is not saved."""

from typing import NamedTuple

from rewrite.analysis import Parser
from rewrite.authoring.editing.diagnostics import Diagnostic
from rewrite.authoring.editing.lexemes import Span
from rewrite.authoring.editing.workspace import Workspace, real
from rewrite.authoring.testing import Tester
from rewrite.files import PathLike, unsaved
from rewrite.language.program import load_program
from rewrite.language.syntax import Example

FAILED = "failed"


class Examples(NamedTuple):
    """Those that follow one rule, count, template or call."""

    subject: Span
    lines: list[int]

    def covers(self, line: int | None) -> bool:
        """No line stands for the whole file."""
        return line is None or self.subject.line <= line <= self.lines[-1]


def examples(workspace: Workspace, path: PathLike) -> list[Examples]:
    document, found = workspace.document(path), list[Examples]()
    for statement in document.statements:
        if not isinstance(statement, Example):
            found.append(Examples(document.lexemes.span(statement.place), []))
        elif found:
            found[-1].lines.append(statement.place.line)
    return [one for one in found if one.lines]


def run_examples(
    workspace: Workspace, parser: Parser, path: PathLike, line: int | None = None
) -> tuple[int, list[Diagnostic]]:
    """How many examples ran, of the rule at a line or else of the whole file, and one diagnostic for each failure."""
    lines = {at for one in examples(workspace, path) if one.covers(line) for at in one.lines}
    with unsaved(workspace.unsaved):
        program = load_program(workspace.index(path).root)
        spellings = {str(file) for file in program.files if real(file) == real(path)}
        trials = [
            one for one in program.trials if one.example.place.file in spellings and one.example.place.line in lines
        ]
        outcomes = list(map(Tester(program, parser).run, trials)) if trials else []
    failures = (one for one in outcomes if one.status == FAILED)
    return len(outcomes), [Diagnostic(workspace.span(one.place), "\n".join(one.reasons), FAILED) for one in failures]
