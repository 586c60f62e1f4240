"""A graph as text. If the format cannot hold it, the error names the sentence and the rules that are the cause."""

from textwrap import shorten

from rewrite.errors import RewriteError
from rewrite.graphs import conllu, conllu_writer, penman, penman_writer
from rewrite.graphs.graph import Graph, Rewritten, UnfitError
from rewrite.graphs.vocabulary import NAMES


def write(graph: Graph, format: str) -> str:
    origin = graph.origin if isinstance(graph, Rewritten) else graph
    try:
        if format == "conllu":
            return conllu_writer.write(graph.facts, origin if isinstance(origin, conllu.Sentence) else None)
        return penman_writer.write(graph.facts, origin if isinstance(origin, penman.Amr) else None)
    except UnfitError as error:
        steps = {}
        if isinstance(graph, Rewritten):
            changed = {fact for fact in error.facts if (fact in graph.facts) != (fact in origin.facts)}
            firings = graph.rules.trace(graph.given.facts).firings
            steps = {one.rule.name: one.rule for one in firings if changed.intersection(one.added + one.removed)}
        rules = " and ".join(name if ":" in name else f"{name} ({step.place})" for name, step in steps.items())
        cause = f"what the rule{'s' * (len(steps) > 1)} {rules} made of " if steps else ""
        raise RewriteError(
            f"{NAMES[format]} cannot hold {cause}{called(graph)}: {error.message}", graph.place
        ) from None


def called(graph: Graph) -> str:
    """What a message calls a graph."""
    words = f'"{shorten(graph.text, 60, placeholder="...")}"' if graph.text else ""
    return " ".join(filter(None, ("the sentence" if graph.text else "the graph", graph.id, words)))
