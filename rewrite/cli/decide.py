"""`rewrite decide`"""

import os
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import (
    Jobs,
    Json,
    ModelFile,
    Neural,
    NeuralName,
    ParserName,
    Rules,
    Scheduler,
    Strict,
    System,
    Task,
    chosen,
    side_of_pair,
)
from rewrite.errors import RewriteError
from rewrite.report.terminal import progress, say, say_json, warn

if TYPE_CHECKING:
    from rewrite.api import Recognizer
    from rewrite.corpus import BadRow, Pair
    from rewrite.pairs.verdict import Undecided, Verdict
    from rewrite.parallel.workers import Workers


def decide(
    text: Annotated[
        str | None, Argument(metavar="TEXT", help="What is given, or a .conllu file with its parse.")
    ] = None,
    hypothesis: Annotated[str | None, Argument(metavar="HYPOTHESIS", help="What may follow from it.")] = None,
    pairs: Annotated[str | None, Option("--input", metavar="FILE", help="A pair file; - is standard input.")] = None,
    system: System = None,
    task: Task = None,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Say whether a text entails a hypothesis, and why."""
    from rewrite.api import Recognizer
    from rewrite.parallel.workers import Workers
    from rewrite.report.verdicts import show_verdict

    if (text is None) != (hypothesis is None) or (text is None) == (pairs is None):
        raise RewriteError(
            "decide takes either one pair or a file; give TEXT and HYPOTHESIS in quotes, or --input FILE"
        )
    if task is not None and pairs is not None:
        raise RewriteError("--task is for one pair; in a file, give each pair its own in a field named task")
    workers = Workers(jobs, scheduler)
    recognizer = Recognizer(
        system=system, rules=rules, model=model, parser=parser, strict=strict, neural=chosen(neural, neural_model)
    )
    if pairs is not None:
        raise Exit(0 if _decide_file(recognizer, workers, pairs, json) else 2)
    assert text is not None and hypothesis is not None
    try:
        verdict = recognizer.decide(side_of_pair(text), side_of_pair(hypothesis), task)
    except RewriteError as error:
        if json:
            say_json({"id": "1", "error": str(error)})
        raise
    if json:
        say_json({"id": "1"} | verdict.to_data())
    else:
        say(show_verdict(verdict))


def _decide_file(recognizer: "Recognizer", workers: "Workers", path: str, json: bool) -> bool:
    """Print a line for each row, and say whether all were decided."""
    from rewrite.corpus import read_pairs
    from rewrite.documents.finding import look_ahead
    from rewrite.pairs.verdict import Undecided
    from rewrite.parallel.workers import Prepared
    from rewrite.report.verdicts import show_row

    complete, work = True, partial(_decide_row, recognizer)
    prepared = Prepared(work, partial(look_ahead, recognizer.pipeline))
    # A pipe's next row may wait for this one's verdict.
    rows = workers.map(prepared if os.path.isfile(path) else work, read_pairs(path))  # noqa: PTH113
    for name, verdict in progress(rows, "Deciding"):
        if isinstance(verdict, Undecided):
            complete = False
            warn(verdict.error)
        if json:
            say_json({"id": name} | verdict.to_data())
        else:
            say(show_row(name, verdict))
    return complete


def _decide_row(recognizer: "Recognizer", row: "Pair | BadRow") -> tuple[str, "Verdict | Undecided"]:
    from rewrite.corpus import BadRow
    from rewrite.pairs.verdict import Undecided

    if isinstance(row, BadRow):
        return row.id, Undecided(row.error)
    try:
        return row.id, recognizer.decide(row.text, row.hypothesis, row.task)
    except RewriteError as error:
        return row.id, Undecided(RewriteError(str(error), row.place))
