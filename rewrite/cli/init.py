"""`rewrite init`"""

import shlex
from typing import Annotated

from typer import Argument, Option

from rewrite.cli.options import Json
from rewrite.report.terminal import say, say_json


def init(
    folder: Annotated[
        str, Argument(metavar="DIR", help="Made if need be. No file is overwritten.", show_default=False)
    ],
    name: Annotated[str, Option("--from", metavar="NAME", help="The shipped project to copy.")] = "starter",
    json: Json = False,
) -> None:
    """Start a project from a shipped one."""
    from rewrite.authoring.scaffold import create_project

    for file in create_project(folder, name):
        say_json({"file": str(file)}) if json else say(f"wrote {file}")
    if not json:
        say(f"\nTry:\n  cd {shlex.quote(folder)}\n  rewrite test\n\nThe comments in main.rules say what to try next.")
