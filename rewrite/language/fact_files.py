"""Reads fact files, which can be large, several times as fast as the grammar does.

It gives up on an error and on a rare form, which the grammar then explains or reads.
"""

import json
import re
from collections.abc import Callable
from operator import length_hint
from typing import Any

from rewrite.errors import RewriteError
from rewrite.language.terms import LIST, MAX_DEPTH, PAIR, Fact, measure, read_number

_TOKEN = re.compile(r'[^\W\d]\w*|-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|"(?:[^"\\\n]|\\.)*"|#[^\n]*|\S')
_NAME = re.compile(r"[^\W\d]")
_END = ""


class _Values(dict[str, Any]):
    """The atom or number for each token."""

    def __missing__(self, token: str) -> Any:
        if token.startswith('"'):
            self[token] = json.loads(token, strict=False)
        elif _NAME.match(token):
            self[token] = token
        elif token.isascii():
            self[token] = read_number(token)
        else:
            raise ValueError(token)
        return self[token]


def plain_facts(text: str) -> list[Fact] | None:
    """The facts in a text, or None if it takes the grammar to tell."""
    tokens = iter([token for token in _TOKEN.findall(text) if token[0] != "#"] + [_END])
    take, values, facts = tokens.__next__, _Values(), []
    try:
        while (token := take()) != _END:
            if type(name := values[token]) is not str:
                return None
            fact: Fact = (name,)
            left = length_hint(tokens)
            if (token := take()) == "(":
                fact, token = _items(name, take(), ")", take, values), take()
                if left - length_hint(tokens) > MAX_DEPTH and tuple in map(type, fact):
                    measure(fact)
            if token != ".":
                return None
            facts.append(fact)
    except (ValueError, StopIteration, RecursionError, RewriteError):
        return None
    return facts


def _items(name: str, token: str, closer: str, take: Callable[[], str], values: _Values) -> Fact:
    """A compound or a list, from the first token of its first item."""
    items = [name]
    while True:
        item, token = _term(token, take, values)
        items.append(item)
        if token == closer:
            return tuple(items)
        if token != ",":
            raise ValueError(token)
        token = take()


def _term(token: str, take: Callable[[], str], values: _Values) -> tuple[Any, str]:
    """The term that starts with a token, and the token after it."""
    if token == "[":
        term = (LIST,) if (token := take()) == "]" else _items(LIST, token, "]", take, values)
        token = take()
    else:
        term, token = values[token], take()
        if token == "(" and type(term) is str:
            term, token = _items(term, take(), ")", take, values), take()
    if token == ":":
        second, token = _term(take(), take, values)
        return (PAIR, term, second), token
    return term, token
