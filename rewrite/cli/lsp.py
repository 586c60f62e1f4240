"""`rewrite lsp`"""

from typing import Annotated

from typer import Option

from rewrite.cli.options import ParserName, Rules


def lsp(
    rules: Rules = None,
    parser: ParserName = None,
    stdio: Annotated[bool, Option("--stdio", hidden=True, help="Some editors always add this.")] = False,
) -> None:
    """Serve an editor with errors, meanings and completion for rule files."""
    from rewrite.authoring.project import RULES, find_files
    from rewrite.editor.features import serve
    from rewrite.editor.server import Server

    find_files([rules] if rules else [], RULES)  # It refuses a path that does not exist.
    serve(Server(rules, parser))
