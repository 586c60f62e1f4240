"""Arcs and entities from encoded tokens, by the greedy transition systems that spaCy's weights were trained for.

spaCy's own loops are built for large batches and pay for a full matrix product at each step of a lone sentence.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from rewrite.analysis.lean.weights import Floats, Network, unpacked

NONE = -1
"""No token. It indexes the last row of a table, which holds the weights for an empty slot."""

Moves = list[tuple[str, str]]


def saved_moves(component: Path, kinds: str) -> Moves:
    """The kind and label of each output of a network. Within a kind, the commonest label in training comes first."""
    counts = json.loads(unpacked(component / "moves")["moves"])
    return [
        (kind, label)
        for number, kind in enumerate(kinds)
        for _, label in sorted(((count, label) for label, count in counts[str(number)].items()), reverse=True)
    ]


class _Scorer:
    """A transition system's network: it sums a row for each token in the state's slots, then scores every move."""

    def __init__(self, network: Network, moves: Moves) -> None:
        (lower,), (upper, linear) = network["precomputable_affine"], network["linear"]
        self._narrowing = linear["W"].T, linear["b"]
        self._slots, self._hidden, _, width = lower["W"].shape
        # The two pieces of the maxout become the two halves of a row, and the bias rides on the first slot.
        self._weights = lower["W"].transpose(3, 0, 2, 1).reshape(width, -1)
        self._empty = lower["pad"].swapaxes(2, 3).ravel()
        self._bias = lower["b"].T.ravel()
        self._output, self._output_bias = upper["W"], upper["b"]
        self.moves = moves

    def allow(self, kinds: str, labels: set[str] | None = None) -> Floats:
        """The output bias, with all moves ruled out but those of these kinds and, if given, these labels."""
        valid = [kind in kinds and (labels is None or label in labels) for kind, label in self.moves]
        return np.where(valid, self._output_bias, np.float32("-inf"))

    def table(self, encoded: Floats) -> Floats:
        """What each token adds in each slot, as (token, slot, feature)."""
        weights, bias = self._narrowing
        table = np.empty((len(encoded) + 1, len(self._empty)), np.float32)
        np.matmul(encoded @ weights + bias, self._weights, out=table[:NONE])
        table[NONE] = self._empty
        table[:, : len(self._bias)] += self._bias
        return table.reshape(len(table), self._slots, -1)

    def best(self, sums: Floats, allowed: Floats) -> Any:
        """The number of the best move for one state, or for each of several."""
        scores = np.maximum(sums[..., : self._hidden], sums[..., self._hidden :]).dot(self._output.T)
        scores += allowed
        return scores.argmax(-1)


class ArcEager:
    """Dependency parsing. Moves are Shift, reDuce, Left arc, Right arc and sentence Break."""

    def __init__(self, network: Network, moves: Moves) -> None:
        self._scorer = _Scorer(network, moves)
        choices = [kinds + end for kinds in ("S", "D", "DLR", "DLRS") for end in ("", "B")]
        self._allowed = {kinds: self._scorer.allow(kinds) for kinds in choices}
        self._ones = np.ones(8, np.float32)

    def parse(self, encoded: Floats) -> tuple[list[int], list[str]]:
        """Each token's head and label. A root is its own head."""
        size = len(encoded)
        rows = self._scorer.table(encoded).reshape((size + 1) * 8, -1)
        best, moves, total = self._scorer.best, self._scorer.moves, self._ones.dot
        heads, labels = list(range(size)), ["ROOT"] * size
        stack, buffer = [NONE] * 3, [NONE, *reversed(range(size))]
        leftmost = [NONE] * (size + 1)
        rights = [[NONE] for _ in leftmost]
        openers, returned = set(), set()
        while len(buffer) > 1 or len(stack) > 3:
            top, front = stack[-1], buffer[-1]
            kind, label = "D", ""
            if front != NONE:
                second = buffer[-2]
                if top == NONE:
                    kinds = "S"
                elif front in openers:
                    kinds = "D"
                else:
                    kinds = "DLR" if second == NONE or front in returned else "DLRS"
                if second == front + 1 and second not in openers:
                    kinds += "B"
                slots = (
                    *(front * 8, second * 8 + 1, top * 8 + 2, stack[-2] * 8 + 3, stack[-3] * 8 + 4),
                    *(leftmost[front] * 8 + 5, leftmost[top] * 8 + 6, rights[top][-1] * 8 + 7),
                )
                kind, label = moves[best(total(rows.take(slots, 0)), self._allowed[kinds])]
            if kind == "S":
                stack.append(buffer.pop())
            elif kind == "L":
                if heads[top] != top:
                    rights[heads[top]].pop()
                heads[top], labels[top], leftmost[front] = front, label, stack.pop()
                returned.discard(front)
            elif kind == "R":
                heads[front], labels[front] = top, label
                rights[top].append(front)
                stack.append(buffer.pop())
            elif kind == "B":
                openers.add(second)
            elif heads[stack.pop()] == top and len(stack) > 3:
                buffer.append(top)
                returned.add(top)
        _lower_lifted_arcs(heads, labels)
        return heads, labels


def _lower_lifted_arcs(heads: list[int], labels: list[str]) -> None:
    """A crossing arc is parsed as `pobj||prep`: its true head is the nearest `prep` below the head that it got."""
    for token, label in enumerate(labels):
        if "||" in label:
            own, wanted = label.split("||")
            below = [heads[token]]
            for node in below:
                below += (child for child, head in enumerate(heads) if head == node and child not in (node, token))
            heads[token] = next((node for node in below[1:] if labels[node] == wanted), heads[token])
            labels[token] = own


class Biluo:
    """Entity recognition. A token Begins an entity, is In it, is its Last, is a Unit alone, or is Outside."""

    def __init__(self, network: Network, moves: Moves) -> None:
        self._scorer = scorer = _Scorer(network, moves)
        types = {label for _, label in scorer.moves} - {""}
        outside = scorer.allow("O")
        self._outside = np.array([np.maximum(outside, scorer.allow(kinds, types)) for kinds in ("BU", "U")])
        self._inside = {label: scorer.allow("IL", {label}) for label in types}

    def entities(self, encoded: Floats, openers: list[bool]) -> Iterator[tuple[int, int, str]]:
        """Start, end and type. No entity runs on into the next sentence."""
        table, best, moves = self._scorer.table(encoded), self._scorer.best, self._scorer.moves
        closers = [*openers[1:], True]
        # Outside an entity a move depends on its token alone, so all of those are chosen at once.
        outside = best(table[:NONE, 0] + table[NONE, 1] + table[NONE, 2], self._outside.take(closers, 0))
        last = NONE
        for start, move in enumerate(outside.tolist()):
            kind, label = moves[move]
            if start > last and kind != "O":
                last = start
                while kind in "BI" and not closers[last := last + 1]:
                    kind, _ = moves[best(table[last, 0] + table[start, 1] + table[last - 1, 2], self._inside[label])]
                yield start, last + 1, label
