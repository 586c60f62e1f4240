"""The arguments and options that commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rewrite.errors import Place, RewriteError

Text = Annotated[str, Argument(metavar="TEXT", help="What is given.", show_default=False)]
Hypothesis = Annotated[str, Argument(metavar="HYPOTHESIS", help="What may follow from it.", show_default=False)]
Rules = Annotated[
    str | None,
    Option("--rules", metavar="FILE", help='The whole program; include "builtin:main" in it to keep the library.'),
]
System = Annotated[
    str | None,
    Option("--system", metavar="NAME", help="A name from `rewrite systems`, or a recipe's file."),
]
Task = Annotated[
    str | None, Option("--task", metavar="TAG", help="The pair's task, such as QA, for a system that reads it.")
]
ModelFile = Annotated[str | None, Option("--model", metavar="FILE", help="A decision model from `rewrite train`.")]
ParserName = Annotated[str | None, Option("--parser", metavar="NAME", help="A spaCy pipeline, by package or folder.")]
Strict = Annotated[bool, Option("--strict", help="Whatever the rules do not settle is neutral.")]
Jobs = Annotated[int, Option("--jobs", metavar="N", help="Processes to work in.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Labels = Annotated[
    str | None, Option("--labels", metavar="MAP", help="What a corpus's labels mean, as in 0=entailment,1=neutral.")
]


def check_outputs(outputs: Sequence[str | None], inputs: Sequence[str | None]) -> None:
    """Refuse, before the long run, a path that would lose its result or another file."""
    taken = {Path(path).resolve() for path in inputs if path}
    for output in filter(None, outputs):
        path = Path(output).resolve()
        if path in taken:
            raise RewriteError("this command already uses that file; save to another", Place(output))
        if path.is_dir() or not path.parent.is_dir():
            raise RewriteError("a file cannot be saved there; name a file in a folder that exists", Place(output))
        taken.add(path)
