"""The errors and lint findings of a program, each at a stretch of a file that the user has."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rewrite.authoring.editing.lexemes import Span
from rewrite.authoring.editing.workspace import Index, Workspace, real
from rewrite.authoring.lint import lint
from rewrite.authoring.project import Scope, is_shipped
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, unsaved
from rewrite.language.program import load_program
from rewrite.language.syntax import Ratio
from rewrite.pairs.pipeline import Pipeline

ERROR, UNCHECKED = "error", "unchecked"


@dataclass(frozen=True)
class Diagnostic:
    span: Span
    message: str
    kind: str = ERROR
    """`error` if nothing can run, `failed` for an example, `unchecked` for an error elsewhere, or a kind of lint."""
    related: tuple[Span, ...] = ()
    """The other places on the way from a call to the fault."""


def diagnostics(workspace: Workspace, *paths: PathLike) -> dict[Path, list[Diagnostic]]:
    """What is wrong in some files, and in the rest of their programs short of the library. Keys are real paths."""
    programs: dict[Index, set[Path]] = {}
    for path in map(real, paths):
        programs.setdefault(workspace.index(path), set()).add(path)
    found: dict[Path, dict[Diagnostic, None]] = {}
    for index, asked in programs.items():
        own = asked | {file for file, document in index.documents.items() if document.text and not is_shipped(file)}
        for file in own:
            found.setdefault(file, {})
        with unsaved(workspace.unsaved):
            for diagnostic in _checked(workspace, index.root, own, asked):
                found.setdefault(diagnostic.span.path, {})[diagnostic] = None
    return {file: sorted(found[file], key=lambda one: one.span) for file in sorted(found)}


def _checked(workspace: Workspace, root: Path, own: set[Path], asked: set[Path]) -> Iterator[Diagnostic]:
    def placed(message: str, kind: str, *places: Place) -> Diagnostic:
        """A fault inside a macro of the library is shown at the user's call."""
        spans = list(map(workspace.span, places))
        shown = next((span for span in spans if span.path in own), spans[0])
        return Diagnostic(shown, message, kind, tuple(span for span in spans if span != shown))

    def failed(error: RewriteError) -> Diagnostic:
        return placed(error.message, ERROR, error.place or Place(str(root)), *error.via)

    try:
        program = load_program(root)
        scope = Scope(program, {str(file) for file in program.files if real(file) in own})
        yield from map(failed, _compile_errors(scope))
        yield from (placed(one.message, one.kind, one.place, *one.via) for one in lint(scope))
    except RewriteError as error:
        yield (cause := failed(error))
        message = f"this file is not checked until {cause.span.path.name}:{cause.span.line} is mended: {error.message}"
        for file in asked - {cause.span.path}:
            yield Diagnostic(workspace.span(Place(str(file))), message, UNCHECKED, (cause.span,))


def _compile_errors(scope: Scope) -> Iterator[RewriteError]:
    """The first of each rule."""
    rules = Pipeline(scope.program).rules
    steps = [step for step in scope.program.steps if step in scope and not isinstance(step, Ratio)]
    try:
        rules.only(steps).check()
    except RewriteError:
        for step in steps:
            try:
                rules.only([step]).check()
            except RewriteError as error:
                yield error
