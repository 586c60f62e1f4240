"""What the rules see of a text in a rule's example."""

import re

from rewrite.analysis import Parser
from rewrite.analysis.sentences import DEFINITION, ends_in_stop, is_plain
from rewrite.documents.reading import answer_scene, cell_scene, frame_scene, own_scene
from rewrite.documents.sources import Document
from rewrite.language.terms import Fact


def first_step(parser: Parser, text: str) -> tuple[str, list[Fact]]:
    """A lone text with layout stands for its last sentence, with the headers or the frame that is nearest to it.

    If it ends in "...", it stands for the sentence before that one, by itself, as a claim and as a definition.
    Two lines that start with "Q:" and "A:" are a question and its answer.
    """
    if exchange := re.fullmatch("Q: (.+)\nA: (.+)", text):
        return answer_scene(exchange[1], exchange[2]).facts(parser)
    if is_plain(text) and is_plain(text, is_claim=True):
        return text, parser.parse([text])[0]
    last = Document("", text, "text").sentences[-2 if (is_cut := text.endswith("...")) else -1]
    if last.headers:
        return cell_scene(last, last.text).facts(parser)
    if last.frames and last.kind == "prose" and not is_cut:
        return frame_scene(last, last.frames[0], last.text).facts(parser)
    may_define = [("layout", "definition")] * (is_cut and not ends_in_stop(last.text))
    return own_scene(last, ("layout", "definition" if DEFINITION.search(text) else "claim"), *may_define).facts(parser)
