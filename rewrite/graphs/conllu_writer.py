"""Writes CoNLL-U. A cell, a line or a sentence whose facts are as they were keeps its own bytes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from rewrite.engine import Facts
from rewrite.graphs.conllu import COLUMNS, ID, MISC, PREDICATES, UNSET, Sentence, comment_pair, in_cycle, node_of, pairs
from rewrite.graphs.graph import BOM, UnfitError, is_node
from rewrite.language.terms import NODE, Fact, Signature, Term, order, show, show_fact

_FREE, _TIGHT = r"[^\s]([^\t\r\n]*[^\s])?", r"[^\s|]+"
_CELLS = {
    "form": (None, _FREE), "lemma": (None, _FREE), "upos": (None, r"\S+"), "xpos": (None, r"\S+"),
    "feat": (None, r"[^\s|=]+", r"[^\s|,]*"), "misc": (None, r"[^\t\r\n|=]+", r"([^\t\r\n|]*[^\s|])?"),
    "dep": (None, r"\S+", None), "edep": (None, _TIGHT, None), "multiword": (None, None, _FREE),
    "empty": (None, "form|lemma|upos|xpos|feats|misc", _FREE), "meta": (r"[^\r\n=]*", r"[^\r\n]*"),
    "root": (None,), "position": (None, None), "next": (None, None),
}  # fmt: skip
"""What each argument may be, if it is written out."""
_SKELETON = ("dep", "root", "empty", "multiword")
_ROOT = NODE, 0

_Rows = dict[Any, list[str]]
"""The lines in order: a word's or an empty node's by its node, and a multiword token's by its first and last."""


def write(facts: Facts, original: Sentence | None) -> str:
    before = original.facts if original else Facts()
    changed = {fact for key in PREDICATES for fact in _all(facts, key) ^ _all(before, key)}
    if original and not changed:
        return original.block.source
    words = [{fact[1] for fact in _all(one, ("form", 2))} for one in (facts, before)]
    renumbers = words[0] != words[1] or any(fact[0] in ("position", "empty", "multiword") for fact in changed)
    touched = None if renumbers else set(map(_subject, changed))
    table = _Table(facts, before, original, touched)
    table.check()
    rows = table.rows()
    if not original:
        return "".join(f"{line}\n" for line in (*_comments(facts, before, ()), *map("\t".join, rows.values()), ""))
    block = original.block
    clean, raw, first = block.lines(), block.raw_lines(), len(original.comments)
    own = dict(zip(map(_key, clean[first:]), raw[first:], strict=False))
    lines = list(_comments(facts, before, zip(original.comments, raw, strict=False)))
    old = _Table(before, before, original, touched).rows()
    for key, row in rows.items():
        if row == old.get(key):
            lines.append(own[key])
        elif key in old:
            cells = zip(row, old[key], own[key].rstrip("\r\n").split("\t"), strict=False)
            lines.append("\t".join(cell if new == was else new for new, was, cell in cells))
        else:
            lines.append("\t".join(row))
    text = "".join(line if line.endswith(("\n", "\r")) else line + block.newline for line in lines)
    if not raw[len(clean) - 1].endswith(("\n", "\r")):
        text = text.rstrip("\r\n")
    return BOM * block.source.startswith(BOM) + text + "".join(raw[len(clean) :])


def _all(facts: Facts, predicate: Signature) -> set[Fact]:
    return facts.relations.get(predicate) or set()


def _subject(fact: Fact) -> Any:
    """The node on whose line a fact stands."""
    return fact[3] if fact[0] in ("dep", "edep") else fact[1]


def _key(line: str) -> Any:
    nodes = tuple(map(node_of, line.partition("\t")[0].split("-")))
    return nodes if len(nodes) > 1 else nodes[0]


def _comment(fact: Fact) -> str:
    return f"# {fact[1]} = {fact[2]}" if fact[2] != "" else f"# {fact[1]}"


def _comments(facts: Facts, before: Facts, lines: Iterable[tuple[str, str]]) -> Iterator[str]:
    """A new value takes the place of its key's old one."""
    new = sorted(_all(facts, ("meta", 2)) - _all(before, ("meta", 2)), key=order)
    for line, raw in lines:
        key, value = comment_pair(line)
        if not line or ("meta", key, value) in facts:
            yield raw
        else:
            yield from (_comment(fact) for fact in new if fact[1] == key)
            new = [fact for fact in new if fact[1] != key]
    yield from map(_comment, new)


class _Table:
    """The lines that some facts make. A word is a node with a form, and words stand in the order of their positions."""

    def __init__(self, facts: Facts, before: Facts, original: Sentence | None, touched: set[Term] | None) -> None:
        """If the words keep their numbers, only the lines of those that are `touched` are filled."""
        self._facts, self._before, self._original, self._touched = facts, before, original, touched
        self._about: dict[tuple[str, Term], list[Fact]] = defaultdict(list)
        for key in sorted(PREDICATES):
            for fact in _all(facts, key):
                if touched is None or key[0] in _SKELETON or _subject(fact) in touched:
                    self._about[fact[0], _subject(fact)].append(fact)
        for several in (found for found in self._about.values() if len(found) > 1):
            several.sort(key=order)
        self._old_positions = {fact[1]: [fact] for fact in _all(before, ("position", 2))}
        if original and touched is not None:
            self._words = list(original.nodes)
        else:
            self._words = sorted(sorted({fact[1] for fact in _all(facts, ("form", 2))}, key=order), key=self._position)
        self._ids: dict[Term, str] = {_ROOT: "0"} | {node: str(at) for at, node in enumerate(self._words, 1)}
        self._empties: dict[int, list[Term]] = defaultdict(list)
        for node in sorted((node for name, node in self._about if name == "empty"), key=self._anchor):
            after = min(self._anchor(node)[0], len(original.nodes if original else self._words))
            if original:  # It follows the nearest word before it that is still there.
                after = int(next(self._ids[NODE, at] for at in range(after, -1, -1) if (NODE, at) in self._ids))
            self._empties[after].append(node)
            self._ids[node] = f"{after}.{len(self._empties[after])}"

    def _fills(self, node: Term) -> bool:
        return self._touched is None or node in self._touched

    def _of(self, name: str, node: Term) -> list[Fact]:
        return self._about.get((name, node), [])

    def _name(self, node: Term) -> str:
        forms = [*self._of("form", node), *(fact for fact in self._before.named("form") if fact[1] == node)]
        return f'"{forms[0][2]}" ({show(node)})' if forms else show(node)

    def _unfit(self, cause: str, remedy: str, *facts: Fact) -> UnfitError:
        return UnfitError(f"{cause}; {remedy}", facts)

    def _position(self, node: Term) -> float:
        given = self._of("position", node) or self._old_positions.get(node, [])
        if len(given) != 1 or isinstance(given[0][2], str | tuple):
            cause = f"the word {self._name(node)} needs one position, which is a number"
            raise self._unfit(cause, "give it one, such as 2.5 for after word 2", *given, *self._of("form", node))
        return float(given[0][2])

    def _anchor(self, node: Any) -> tuple[int, int]:
        if not (is_node(node) and (found := re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})", str(node[1])))):
            remedy = 'write one such as var("8.1"), for after word 8'
            raise self._unfit(f"{show(node)} is no name for an empty node", remedy, *self._of("empty", node))
        return int(found[1]), int(found[2])

    def check(self) -> None:
        """Refuse what the format cannot hold. Only what rules changed is held against them."""
        if not self._words:
            raise self._unfit(
                "no word is left", "give each word a form, or choose another --to", *self._before.named("form")
            )
        for name, node in sorted((key for key in self._about if self._fills(key[1])), key=order):
            for fact in (facts := self._about[name, node]):
                self._check_fact(fact)
            columns = [fact[2] if name == "empty" else name for fact in facts]
            if name in ("form", "lemma", "upos", "xpos", "empty", "multiword") and len(set(columns)) < len(columns):
                cause = f"{self._name(node)} has several values in one column ({', '.join(show(f[-1]) for f in facts)})"
                raise self._unfit(cause, "consume the old one, by leaving out its +", *facts)
        for one, other in pairwise(self._words if self._touched is None else ()):
            if self._position(one) == self._position(other):
                cause = f"{self._name(one)} and {self._name(other)} have the same position"
                raise self._unfit(cause, "use a fraction", *self._of("position", one), *self._of("position", other))
        tokens = sorted(_all(self._facts, ("multiword", 3)), key=lambda fact: int(self._ids[fact[1]]))
        for token, later in pairwise(tokens):
            if int(self._ids[token[2]]) >= int(self._ids[later[1]]) and not all(
                map(self._before.__contains__, (token, later))
            ):
                raise self._unfit(f"the tokens {token[3]} and {later[3]} overlap", "consume one", token, later)
        self._check_tree()

    def _check_fact(self, fact: Fact) -> None:
        name, is_new = fact[0], fact not in self._before
        shapes = list(zip(fact[1:], _CELLS[name], strict=True))
        for value, shape in shapes if is_new else ():
            if shape and (isinstance(value, tuple) or not re.fullmatch(shape, str(value))):
                cause = f"{show(value)} cannot stand in its column, in {show_fact(fact)}"
                raise self._unfit(cause, "use an atom that is not empty, with no tab, line break or separator", fact)
        nodes = (
            [] if name == "meta" else [value for value, shape in shapes[: 1 if name == "position" else 3] if not shape]
        )
        is_word = [self._ids.get(node, "0") != "0" and "." not in self._ids[node] for node in nodes]
        if name == "edep":
            is_word = [nodes[0] in self._ids, nodes[1] in self._ids and nodes[1] != _ROOT]
        # What is said of a removed word goes with it, but the tree and the other words must let go of it.
        needed = is_new or name in ("dep", "root", "multiword") or (name == "edep" and is_word[1])
        if needed and name != "empty" and not all(is_word):
            node = nodes[is_word.index(False)]
            lost = [old for old in self._before if old[0] in ("form", "empty") and old[1] == node]
            cause = f"{self._name(node)} has no form, so it is no word, but it stands in {show_fact(fact)}"
            raise self._unfit(cause, "keep its form with a +, or consume this fact too", fact, *lost)
        if name == "multiword" or (name == "next" and is_new):
            step = int(self._ids[nodes[1]]) - int(self._ids[nodes[0]])
            if step < 1 or (name == "next" and step > 1):
                moved = (one for node in nodes for one in self._of("position", node))
                raise self._unfit(
                    f"{show_fact(fact)} goes against the order of the words", "mend their positions", fact, *moved
                )

    def _check_tree(self) -> None:
        arcs = {node: [*self._of("dep", node), *self._of("root", node)] for node in self._words}
        old = {fact[-1]: fact for fact in _all(self._before, ("dep", 3)) | _all(self._before, ("root", 1))}
        for node, facts in arcs.items():
            if len(facts) > 1:
                cause = f"the word {self._name(node)} has {'two' if len(facts) == 2 else len(facts)} heads"
                raise self._unfit(cause, "consume the old dep, by leaving out its +", *facts)
            if not facts and (node in old or (old and node not in self._old_positions)):
                causes = [old[node]] if node in old else self._of("form", node)
                raise self._unfit(
                    f"the word {self._name(node)} has no head", "add a dep, or keep the old one with a +", *causes
                )
        heads = [int(self._ids[facts[0][1]]) if facts and facts[0][0] == "dep" else 0 for facts in arcs.values()]
        if start := in_cycle(heads):
            cycle = [start]
            while heads[cycle[-1] - 1] != start:
                cycle.append(heads[cycle[-1] - 1])
            cause = f"the heads of {self._name(self._words[start - 1])} lead back to it"
            raise self._unfit(cause, "attach one of them elsewhere", *(arcs[self._words[at - 1]][0] for at in cycle))
        roots = _all(self._facts, ("root", 1))
        if len(roots) > max(1, len(_all(self._before, ("root", 1)))):
            raise self._unfit(f"the sentence has {len(roots)} roots", "attach all but one to a head", *roots)

    def rows(self) -> _Rows:
        rows: _Rows = {}
        for at, node in enumerate([_ROOT, *self._words]):
            for _, _, last, form in self._of("multiword", node):
                rows[node, last] = [f"{at}-{self._ids[last]}", str(form), *[UNSET] * 8]
            if at:
                rows[node] = self._word(node) if self._fills(node) else []
            for empty in self._empties.get(at, ()):
                cells = {column: str(value) for _, _, column, value in self._of("empty", empty)}
                cells |= {COLUMNS[ID]: self._ids[empty], "deps": self._enhanced(empty)}
                rows[empty] = [cells.get(column, UNSET) for column in COLUMNS]
        return rows

    def _word(self, node: Any) -> list[str]:
        plain = [str(facts[0][2]) if (facts := self._of(name, node)) else UNSET for name in COLUMNS[1:5]]
        features: dict[str, list[str]] = defaultdict(list)
        for _, _, name, value in self._of("feat", node):
            features[str(name)].append(str(value))
        feats = [(name, ",".join(sorted(features[name], key=str.lower))) for name in sorted(features, key=str.lower)]
        arcs = [(self._ids[head], str(label)) for _, head, label, _ in self._of("dep", node)]
        arc = arcs[0] if arcs else ("0", "root") if self._of("root", node) else (UNSET, UNSET)
        known = node in self._old_positions
        was = [name for name, _ in pairs(self._original.columns[MISC][node[1] - 1])] if self._original and known else []
        misc = sorted((fact[2:] for fact in self._of("misc", node)), key=lambda item: (*was, item[0]).index(item[0]))
        return [self._ids[node], *plain, _joined(feats), *arc, self._enhanced(node), _joined(misc)]

    def _enhanced(self, node: Term) -> str:
        """An arc from a word that was removed goes with it. One from a word that never was stays as it is."""
        arcs = [
            (self._ids.get(head) or str(head[1]), str(label))
            for _, head, label, _ in self._of("edep", node)
            if head in self._ids or not (self._original and head in self._original.labels)
        ]
        arcs.sort(key=lambda arc: (list(map(int, arc[0].split("."))), arc[1]))
        return "|".join(map(":".join, arcs)) or UNSET


def _joined(items: list[Any]) -> str:
    return "|".join(f"{name}={value}" if value != "" else str(name) for name, value in items) or UNSET
