"""Textual entailment by rewrite rules that you can read, test and trace."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rewrite.api import Recognizer, Trace
    from rewrite.engine import Facts, RuleSet, parse_facts
    from rewrite.errors import RewriteError
    from rewrite.graph_api import Corpus, Graph, Match, read_graphs, search
    from rewrite.pairs.verdict import Undecided, Verdict
    from rewrite.shortcuts import assert_supported, check_answer

__all__ = [
    "Corpus",
    "Facts",
    "Graph",
    "Match",
    "Recognizer",
    "RewriteError",
    "RuleSet",
    "Trace",
    "Undecided",
    "Verdict",
    "assert_supported",
    "check_answer",
    "parse_facts",
    "read_graphs",
    "search",
]

_MODULES = ("errors", "engine", "pairs.verdict", "graph_api", "api", "shortcuts")


def __getattr__(name: str) -> Any:
    """Import a public name at its first use, so that a command pays only for what it needs."""
    if name in __all__:
        for module in _MODULES:
            if value := getattr(import_module(f"rewrite.{module}"), name, None):
                return value
    raise AttributeError(f"module 'rewrite' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
