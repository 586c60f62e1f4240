"""`rewrite facts`"""

from typing import TYPE_CHECKING

from rewrite.cli.options import Json, ParserName, Rules, Text
from rewrite.files import read_text
from rewrite.report.terminal import say, say_json

if TYPE_CHECKING:
    from rewrite.engine import Facts


def facts(text: Text, rules: Rules = None, parser: ParserName = None, json: Json = False) -> None:
    """Print one text's facts after analysis, as a fact file."""
    from rewrite.pairs.pipeline import Pipeline

    [side] = Pipeline(rules, parser).analyse([read_text(text) if text == "-" else text])
    _print(side.facts, json)


def _print(facts: "Facts", json: bool) -> None:
    if json:
        for line in str(facts).split("\n") if facts else ():
            say_json({"fact": line.removesuffix(".")})
    elif facts:
        say(str(facts))
