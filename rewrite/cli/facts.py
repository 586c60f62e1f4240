"""`rewrite facts`"""

from typing import Annotated

from typer import Argument, Option

from rewrite.cli.options import Format, Json, ParserName, Rules, Sentence
from rewrite.report.terminal import say, say_json


def facts(
    text: Annotated[str, Argument(metavar="TEXT", help="A text, or a file of text or graphs; - is standard input.")],
    compact: Annotated[bool, Option("--compact", help="A line for each node, with words for nodes.")] = False,
    pattern: Annotated[
        bool,
        Option("--pattern", help='Read TEXT as a phrase with variables, such as "X buys Y", and show its pattern.'),
    ] = False,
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

    if pattern:
        _print_pattern(text, rules, parser, json)
        return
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


def _print_pattern(phrase: str, rules: str | None, parser: str | None, json: bool) -> None:
    from rewrite.analysis.phrases import show_pattern
    from rewrite.language.terms import show_fact
    from rewrite.pairs.pipeline import Pipeline

    facts = Pipeline(rules, parser).paraphrases.reader.read(phrase)
    if not json:
        say(f"# {show_pattern(facts)}")
    for line in map(show_fact, facts):
        say_json({"fact": line}) if json else say(f"{line}.")
