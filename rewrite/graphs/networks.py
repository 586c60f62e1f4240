"""Graphs from and to networkx.

lemma(N, buy)            the attribute lemma="buy" of N          root(N)       the attribute root=True
feat(N, Number, Sing)    feat={"Number": "Sing"}                 dep(H, L, N)  an edge with predicate="dep", label=L
"""

import math
from collections.abc import Hashable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any

import networkx

from rewrite.errors import RewriteError
from rewrite.graphs.graph import Graph, is_node
from rewrite.language.terms import NODE, Fact, Term, number


def to_networkx(graph: Graph) -> networkx.MultiDiGraph:
    """Several values of one attribute make a list. Facts of no such shape are the graph's attribute `facts`."""
    network = networkx.MultiDiGraph(text=graph.text)
    for fact in graph.facts:
        name, *arguments = fact
        nodes = [part[1] for part in arguments if is_node(part)]
        network.add_nodes_from(nodes)
        shape = "".join("n" if is_node(part) else "?" if isinstance(part, tuple) else "v" for part in arguments)
        if shape in ("nn", "nvn"):
            network.add_edge(*nodes, predicate=name, **({"label": arguments[1]} if shape == "nvn" else {}))
        elif shape in ("n", "nv", "nvv") and _put(
            network.nodes[nodes[0]], [name, *arguments[1:], True][: max(2, len(fact) - 1)]
        ):
            continue
        else:
            network.graph.setdefault("facts", []).append(fact)
    return network


def _put(attributes: dict[Any, Any], path: list[Any]) -> bool:
    """False if the attribute is taken by a predicate of the same name and another shape."""
    key, *rest = path
    if len(rest) > 1:
        return isinstance(inner := attributes.setdefault(key, {}), dict) and _put(inner, rest)
    if key not in attributes:
        attributes[key] = rest[0]
    elif isinstance(old := attributes[key], dict | bool):
        return False
    else:
        attributes[key] = [*(old if isinstance(old, list) else [old]), rest[0]]
    return True


def from_networkx(network: networkx.Graph) -> Graph:
    """An edge is `edge` unless it has a `predicate`, and goes both ways if the graph has no direction."""
    if not isinstance(network, networkx.Graph):
        raise RewriteError(f"{network!r:.40} is not a networkx graph; give a Graph, a DiGraph or a MultiDiGraph")
    facts: list[Fact] = list(map(tuple, network.graph.get("facts", ())))
    for key, attributes in network.nodes(data=True):
        facts += [(str(name), _node(key), *rest) for name, value in attributes.items() for rest in _arguments(value)]
    for one, other, attributes in network.to_directed(as_view=True).edges(data=True):
        ends, name = (_node(one), _node(other)), str(attributes.get("predicate", "edge"))
        facts += [(name, ends[0], *label, ends[1]) for label in _arguments(attributes.get("label", True))]
        for key in attributes.keys() - {"predicate", "label"}:
            facts += [(str(key), *ends, *rest) for rest in _arguments(attributes[key])]
    return Graph(facts, text=str(network.graph.get("text", "")))


def _node(key: Hashable) -> Fact:
    return NODE, _value(key) if isinstance(key, str | Real) else repr(key)


def _arguments(value: Any) -> Iterator[tuple[Term, ...]]:
    """What follows the node, in each fact that an attribute gives."""
    if isinstance(value, Mapping):
        yield from ((_value(key), *rest) for key, inner in value.items() for rest in _arguments(inner))
    elif isinstance(value, list | set | frozenset):
        yield from (rest for item in value for rest in _arguments(item))
    elif isinstance(value, tuple):
        yield tuple(map(_value, value))
    elif value is True:
        yield ()
    elif value is not None and value is not False and not (isinstance(value, float) and math.isnan(value)):
        yield (_value(value),)


def _value(value: Any) -> Term:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Real):
        return number(int(value) if isinstance(value, Integral) else float(value))
    raise RewriteError(f"{value!r:.40} cannot stand in a fact; make the attribute a string or a number, or remove it")
