"""The arguments and options that commands share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rewrite.files import refuse_path, suffix_of


def program_file(path: str | None) -> str | None:
    """A project's folder stands for its manifest."""
    return str(Path(path, "main.rules")) if path and os.path.isdir(path) else path  # noqa: PTH112


Lone = Annotated[
    str, Argument(metavar="TEXT", help="What is given. With no hypothesis, it may be a file of text or graphs.")
]
AnyHypothesis = Annotated[str | None, Argument(metavar="[HYPOTHESIS]", help="What may follow from it.")]
Format = Annotated[str | None, Option("--from", metavar="FORMAT", help="conllu, penman, facts, text, lines or parses.")]
Sentence = Annotated[
    str | None, Option("--sentence", metavar="N", help="One sentence or graph of the file, by its number or id.")
]
Rules = Annotated[
    str | None,
    Option(
        "--rules",
        metavar="FILE",
        callback=program_file,
        help='The whole program, or a project\'s folder. Include "builtin:main" in it to keep the library.',
    ),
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
Neural = Annotated[bool, Option("--neural", help="Let a neural model help with what the rules leave open.")]
NeuralName = Annotated[
    str | None, Option("--neural-model", metavar="NAME", help="As --neural, with this Hugging Face model or folder.")
]
Jobs = Annotated[int, Option("--jobs", metavar="N", help="Processes to work in.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Labels = Annotated[
    str | None, Option("--labels", metavar="MAP", help="What a corpus's labels mean, as in 0=entailment,1=neutral.")
]
Force = Annotated[bool, Option("--force", help="Replace an output file whatever it holds.")]


def chosen(neural: bool, name: str | None) -> bool | str:
    """The neural model that the two options ask for."""
    return neural if name is None else name


def side_of_pair(argument: str) -> str | Path:
    """Only a parse is read from a file."""
    if suffix_of(argument) == ".conllu" and (len(argument.split()) == 1 or os.path.exists(argument)):  # noqa: PTH110
        return Path(argument)
    refuse_path(argument, "give its words in quotes, or give it to rewrite check as a source")
    return argument
