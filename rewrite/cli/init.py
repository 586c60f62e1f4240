"""`rewrite init`"""

import shlex
from typing import Annotated

from typer import Argument

from rewrite.cli.options import Json
from rewrite.report.terminal import say, say_json


def init(
    folder: Annotated[
        str, Argument(metavar="DIR", help="Made if need be. No file is overwritten.", show_default=False)
    ],
    json: Json = False,
) -> None:
    """Start a project that extends the shipped rules."""
    from rewrite.authoring.scaffold import create_project

    for file in create_project(folder):
        say_json({"file": str(file)}) if json else say(f"wrote {file}")
    if not json:
        say(f"\nTry:\n  cd {shlex.quote(folder)}\n  rewrite test\n  rewrite diff suite.yaml --rules main.rules")
