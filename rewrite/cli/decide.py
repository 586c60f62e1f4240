"""`rewrite decide`"""

from itertools import tee
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import Json, ModelFile, ParserName, Rules, Strict
from rewrite.errors import RewriteError
from rewrite.report.terminal import progress, say, say_json, warn

if TYPE_CHECKING:
    from rewrite.entailment.recognizer import Recognizer


def decide(
    text: Annotated[str | None, Argument(metavar="TEXT", help="What is given.")] = None,
    hypothesis: Annotated[str | None, Argument(metavar="HYPOTHESIS", help="What may follow from it.")] = None,
    pairs: Annotated[str | None, Option("--input", metavar="FILE", help="A pair file; - is standard input.")] = None,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Say whether a text entails a hypothesis, and why."""
    from rewrite.entailment.recognizer import Recognizer
    from rewrite.report.verdicts import show_verdict

    if (text is None) != (hypothesis is None) or (text is None) == (pairs is None):
        raise RewriteError(
            "decide takes either one pair or a file; give TEXT and HYPOTHESIS in quotes, or --input FILE"
        )
    recognizer = Recognizer(rules=rules, model=model, parser=parser, strict=strict)
    if pairs is not None:
        raise Exit(0 if _decide_file(recognizer, pairs, json) else 2)
    assert text is not None and hypothesis is not None
    try:
        verdict = recognizer.decide(text, hypothesis)
    except RewriteError as error:
        if json:
            say_json({"id": "1", "error": str(error)})
        raise
    if json:
        say_json({"id": "1"} | verdict.to_data())
    else:
        say(show_verdict(verdict))


def _decide_file(recognizer: "Recognizer", path: str, json: bool) -> bool:
    """Print a line for each row, and say whether all were decided."""
    from rewrite.corpus import Pair, read_pairs
    from rewrite.entailment.verdict import Undecided
    from rewrite.report.verdicts import show_row

    rows, ahead = tee(read_pairs(path))
    verdicts = recognizer.decide_many((row.text, row.hypothesis) for row in ahead if isinstance(row, Pair))
    complete = True
    for row in progress(rows, "Deciding"):
        verdict = next(verdicts) if isinstance(row, Pair) else Undecided(row.error)
        if isinstance(verdict, Undecided):
            complete = False
            if isinstance(row, Pair):
                verdict = Undecided(RewriteError(str(verdict.error), row.place))
            warn(verdict.error)
        if json:
            say_json({"id": row.id} | verdict.to_data())
        else:
            say(show_row(row.id, verdict))
    return complete
