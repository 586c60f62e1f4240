"""A parse as base facts: what it says of each token, and where the token stands in the user's text."""

from collections.abc import Iterable
from typing import Any

from rewrite.analysis.cleaning import Cleaned
from rewrite.analysis.parse import Parse

Fact = tuple[Any, ...]


def base_facts(text: Cleaned, parses: Iterable[tuple[int, Parse]]) -> list[Fact]:
    """Each parse comes with the offset of its passage in the clean text."""
    cleaned, starts, ends = text
    facts: list[Fact] = []
    tokens = sentence = 0
    for base, parse in parses:
        nodes = [("var", tokens + index) for index in range(1, len(parse.words) + 1)]
        previous = None
        for node, word, offset, tag, head, label, opens in zip(nodes, *parse[:-1], strict=True):
            tokens += 1
            offset += base
            if opens:
                sentence += 1
            else:
                facts.append(("next", previous, node))
            facts += (
                ("word", node, word.lower()),
                ("tag", node, tag),
                ("root", node) if nodes[head] is node else ("dep", nodes[head], label, node),
                ("position", node, tokens, sentence),
                ("span", node, starts[offset], ends[offset + len(word) - 1]),
            )
            if word[0].isupper():
                facts.append(("capital", node))
            if (form := cleaned[offset : offset + len(word)]) != form.lower():
                facts.append(("cased", node, form))
            previous = node
        for start, end, head, kind in parse.entities:
            facts.append(("entity", nodes[head], kind))
            facts += [("entity_part", node, nodes[head]) for node in nodes[start:end]]
    return facts
