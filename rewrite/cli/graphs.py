"""`rewrite search` and `rewrite apply`"""

from typing import Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import Format, Jobs, Json, ParserName, program_file
from rewrite.errors import RewriteError


def search(
    pattern: Annotated[str, Argument(metavar="PATTERN", help='A rule\'s left side, or English such as "X buys Y".')],
    paths: Annotated[
        list[str], Argument(metavar="PATH...", help="CoNLL-U, PENMAN, documents or folders; - is standard input.")
    ],
    count: Annotated[bool, Option("--count", help="Print only the number of matches.")] = False,
    by: Annotated[
        list[str] | None, Option("--by", metavar="VARIABLE", help="Count each value of this variable. Repeatable.")
    ] = None,
    csv: Annotated[bool, Option("--csv", help="Print a table that is safe in a spreadsheet.")] = False,
    json: Json = False,
    rules: Annotated[
        str | None,
        Option(
            "--rules", metavar="FILE", callback=program_file, help="Rules to run first, with macros for the pattern."
        ),
    ] = None,
    format: Format = None,
    parser: ParserName = None,
    jobs: Jobs = 1,
) -> None:
    """Find every match of a pattern in treebanks, AMR or text."""
    from rewrite.cli.graph_search import run_search
    from rewrite.documents.collection import Loader

    if csv and json:
        raise RewriteError("--csv and --json are two forms of output; give one")
    names = [name.strip().removeprefix("%") for given in by or () for name in given.split(",")]
    view = "csv" if csv else "json" if json else "plain"
    if not run_search(pattern, paths, format, Loader(rules, parser), view, names if count or by else None, jobs):
        raise Exit(2)


def apply(
    rules: Annotated[str, Argument(metavar="RULES", callback=program_file, help="A rule file, or a project's folder.")],
    path: Annotated[
        str, Argument(metavar="FILE", help="CoNLL-U, PENMAN, facts, a document or a folder; - is standard input.")
    ],
    to: Annotated[
        str | None, Option("--to", metavar="FORMAT", help="conllu, penman, facts or csv. By default, the file's own.")
    ] = None,
    predicate: Annotated[
        str | None, Option("--predicate", metavar="NAME", help="The one predicate to write, as a table or as facts.")
    ] = None,
    format: Format = None,
    parser: ParserName = None,
    jobs: Jobs = 1,
    trace: Annotated[bool, Option("--trace", help="Also list each firing and count, on standard error.")] = False,
    json: Json = False,
) -> None:
    """Run rules over each graph of a file, and print the result."""
    from rewrite.cli.graph_apply import run_apply
    from rewrite.documents.collection import Loader

    if not run_apply(Loader(rules, parser), path, format, to, predicate, trace, json, jobs):
        raise Exit(2)
