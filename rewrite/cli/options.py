"""The arguments and options that commands share."""

from typing import Annotated

from typer import Argument, Option

Text = Annotated[str, Argument(metavar="TEXT", help="What is given.", show_default=False)]
Hypothesis = Annotated[str, Argument(metavar="HYPOTHESIS", help="What may follow from it.", show_default=False)]
Rules = Annotated[
    str | None,
    Option("--rules", metavar="FILE", help='The whole program; include "builtin:main" in it to keep the library.'),
]
ModelFile = Annotated[str | None, Option("--model", metavar="FILE", help="A decision model from `rewrite train`.")]
ParserName = Annotated[str | None, Option("--parser", metavar="NAME", help="A spaCy pipeline, by package or folder.")]
Strict = Annotated[bool, Option("--strict", help="Whatever the rules do not settle is neutral.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Labels = Annotated[
    str | None, Option("--labels", metavar="MAP", help="What a corpus's labels mean, as in 0=entailment,1=neutral.")
]
