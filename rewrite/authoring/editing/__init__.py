"""What an editor asks about rule files, some of them unsaved or half written. It knows no protocol.

    workspace = Workspace({path: text})     # The texts that are not saved. Make a new one after each edit.
    diagnostics(workspace, path)            # {path: [Diagnostic, ...], ...}, for each own file of its program
    completions(workspace, path, line, column)

Lines and columns start at 1, and columns count the characters of the text as it was given.
"""

from rewrite.authoring.editing.completion import Completion, completions
from rewrite.authoring.editing.diagnostics import Diagnostic, diagnostics
from rewrite.authoring.editing.examples import Examples, examples, run_examples
from rewrite.authoring.editing.lexemes import Span
from rewrite.authoring.editing.navigation import Hover, definitions, hover, references
from rewrite.authoring.editing.workspace import Workspace

__all__ = [
    "Completion",
    "Diagnostic",
    "Examples",
    "Hover",
    "Span",
    "Workspace",
    "completions",
    "definitions",
    "diagnostics",
    "examples",
    "hover",
    "references",
    "run_examples",
]
