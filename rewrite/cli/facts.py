"""`rewrite facts`"""

from typing import Annotated

from typer import Argument, Option

from rewrite.cli.options import Format, Json, ParserName, Rules, Sentence
from rewrite.report.terminal import say, say_json


def facts(
    text: Annotated[str, Argument(metavar="TEXT", help="A text, or a file of text or graphs; - is standard input.")],
    compact: Annotated[bool, Option("--compact", help="A line for each node, with words for nodes.")] = False,
    sentence: Sentence = None,
    format: Format = None,
    rules: Rules = None,
    parser: ParserName = None,
    json: Json = False,
) -> None:
    """Print one text's facts after analysis, or one graph's, as a fact file."""
    from rewrite.authoring.lone import Examiner
    from rewrite.cli.lone import width
    from rewrite.report.lone import compact_facts, show_compact

    examiner = Examiner(rules, parser)
    side, program = examiner.facts(examiner.one(text, format, sentence))
    if not side.facts:
        return
    if not json:
        say(show_compact(compact_facts(side, program), width()) if compact else str(side.facts))
    elif compact:
        for node, found in compact_facts(side, program):
            say_json({"node": node, "facts": found})
    else:
        for line in str(side.facts).split("\n"):
            say_json({"fact": line.removesuffix(".")})
