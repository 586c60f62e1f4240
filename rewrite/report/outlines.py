"""A graph as an outline, a node a row, so that labels never collide."""

from dataclasses import dataclass, field

import networkx

MOST_DEPTH = 7
"""A deeper node starts an outline of its own."""


@dataclass
class Row:
    """A node under one of its heads. Only its first row has children; the others refer to it."""

    node: str
    labels: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    unsupported: bool = False
    """Of the edge from the head."""
    head_roles: list[str] = field(default_factory=list)
    """The roles that the head fills in this node's frame, as a noun does in its adjective's."""
    first: bool = False
    children: list["Row"] = field(default_factory=list)


def outline(graph: networkx.MultiDiGraph, side: str) -> list[Row]:
    """Breadth first from the nodes that have no head, and then from whatever a circle or the depth left out."""
    nodes = [node for node, name in graph.nodes(data="side") if name == side]
    below = {node: _dependents(graph, node) for node in nodes}
    headed = {row.node for rows in below.values() for row in rows if _is_said(row)}
    roots, placed = [], set()
    for node in sorted(nodes, key=lambda node: (node in headed, not any(map(_is_said, below[node])))):
        level = [Row(node, first=True)] * (node not in placed)
        roots += level
        placed.add(node)
        for depth in range(MOST_DEPTH, -1, -1):
            for row in level:
                row.children = below[row.node]
                for child in row.children:
                    if depth and _is_said(child) and child.node not in placed:
                        placed.add(child.node)
                        _place(child, row.node, below[child.node])
            level = [child for row in level for child in row.children if child.first]
    return sorted(roots, key=lambda row: nodes.index(row.node))


def _place(row: Row, head: str, dependents: list[Row]) -> None:
    row.first = True
    for back in [one for one in dependents if one.node == head and not one.labels]:
        dependents.remove(back)
        row.head_roles = back.roles


def _is_said(row: Row) -> bool:
    return row.labels not in ([], ["same"])


def _dependents(graph: networkx.MultiDiGraph, head: str) -> list[Row]:
    rows: dict[str, Row] = {}
    for _, node, edge in graph.out_edges(head, data=True):
        if edge["kind"] in ("edge", "role", "same") and node != head:
            row = rows.setdefault(node, Row(node))
            (row.roles if edge["kind"] == "role" else row.labels).append(edge["label"])
            row.unsupported |= edge["unsupported"]
    return sorted(rows.values(), key=lambda row: graph.nodes[row.node]["start"])
