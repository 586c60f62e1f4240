"""Finds the library's names in suites, models and recipes, and edits them where they stand."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rewrite.authoring.upgrade.drafts import Edit, edited
from rewrite.authoring.upgrade.rule_edits import RuleText
from rewrite.errors import Place, RewriteError
from rewrite.language.parser import parse_rules
from rewrite.language.release.contents import mentions_in
from rewrite.language.release.outdated import Outdated
from rewrite.language.release.record import Spelling, changes, label
from rewrite.language.terms import Signature, quote
from rewrite.model.formulas import TEST
from rewrite.yaml_data import LOADER, parse_yaml

_SAFE = re.compile(r"\w[\w/:.<=> -]*\w")
"""What needs no quotes anywhere."""
_QUERY = "count query: "


@dataclass
class Own:
    """The names that a user's rules have for themselves, and the new ones that the upgrade gave to some."""

    names: set[str] = field(default_factory=set)
    renamed: dict[Signature, Spelling] = field(default_factory=dict)


class YamlText:
    """Each of its searches gives findings, and adds the edits for them to `edits`."""

    def __init__(self, text: str, path: Path) -> None:
        parse_yaml(text, str(path))  # It gives the messages for a broken file.
        self.root: Node | None = yaml.compose(text, LOADER)
        self.edits: list[Edit] = []
        self.replaced: set[Node] = set()
        self._text, self._file = text, str(path)

    def suite(self, own: Own) -> Iterator[Outdated]:
        for case in items(value(self.root, "cases") or self.root):
            for node in (*scalars(value(case, "fires")), *scalars(value(case, "skips"))):
                yield from self._step(node, node.value, own.names, "name another rule here, or drop it")
            for node in (*scalars(value(case, "holds")), *scalars(value(case, "lacks"))):
                yield from self._query(node, own)

    def model(self, own: Own, formula: Node | None) -> Iterator[Outdated]:
        remedy = "train the model again with rewrite train"
        for node in scalars(value(formula, "if")):
            if test := TEST.fullmatch(node.value):
                yield from self._step(node, test[1], own.names, remedy)
        for node, _ in entries(value(formula, "terms")):
            yield from self._step(node, node.value, own.names, remedy)
        for key in ("tree", "sum", "then", "else"):
            yield from self.model(own, branch) if (branch := value(formula, key)) else ()

    def features(self, own: Own, settings: Node) -> Iterator[Outdated]:
        listed = value(settings, "features")
        for node in (*scalars(listed), *(one for _, group in entries(listed) for one in scalars(group))):
            yield from self._step(node, node.value, own.names, "take it out, and train the system again")

    def replace(self, listed: Node | None, node: ScalarNode, names: list[str]) -> None:
        """Put any number of names in the place of one, which stands in a list or alone."""
        start, end, written = node.start_mark.index, node.end_mark.index, [_scalar(name, node) for name in names]
        line = self._text.rfind("\n", 0, start) + 1
        if not isinstance(listed, SequenceNode):
            text = written[0] if len(written) == 1 else f"[{', '.join(written)}]"
        elif listed.flow_style:
            text = ", ".join(written)
            if not names and (comma := re.compile(r"\s*, *").match(self._text, end)):
                end = comma.end()
        elif names:
            text = f"\n{' ' * listed.start_mark.column}- ".join(written)
        else:
            start = self._text.rindex("-", min(line, listed.start_mark.index), start)
            text = f"# {self._text[start:end]}"
        self.edits.append(Edit(start, end, text))
        self.replaced.add(node)

    def place(self, node: Node) -> Place:
        return Place(self._file, node.start_mark.line + 1)

    def _step(self, node: ScalarNode, name: str, own: Set[str], by_hand: str) -> Iterator[Outdated]:
        if name not in own and (fate := changes().fate(name)):
            if new := changes().new_name(name):
                self.replace(None, node, [node.value.replace(name, new, 1)])
            yield Outdated(self.place(node), fate, by_hand, spelling=Spelling(new) if new else None)

    def _query(self, node: ScalarNode, own: Own) -> Iterator[Outdated]:
        text = f"{_QUERY}{node.value.strip().removesuffix('.')}\n."
        try:
            query, found = RuleText(text, "<query>"), list(mentions_in(parse_rules(text)[0]))
        except RewriteError as error:
            raise RewriteError(error.message, self.place(node)) from None
        edits = []
        for one in found:
            spelling, fate = changes().spelling(one.key), changes().fate(label(one.key))
            if one.key in own.renamed:
                spelling, fate = own.renamed[one.key], f"your {label(one.key)} has another name"
            elif label(one.key) in own.names:
                continue
            if fate:
                edits += [query.respell(one, spelling)] if spelling else []
                yield Outdated(self.place(node), fate, "test something else here", spelling=spelling)
        if edits:
            self.replace(None, node, [edited(text, edits).removeprefix(_QUERY).removesuffix("\n.")])


def entries(node: Node | None) -> list[tuple[ScalarNode, Node]]:
    return node.value if isinstance(node, MappingNode) else []


def value(node: Node | None, key: str) -> Node | None:
    return next((found for name, found in entries(node) if name.value.lower() == key), None)


def items(node: Node | None) -> list[Node]:
    return node.value if isinstance(node, SequenceNode) else [node] if node else []


def scalars(node: Node | None) -> list[ScalarNode]:
    return [one for one in items(node) if isinstance(one, ScalarNode) and not one.tag.endswith(":null")]


def _scalar(text: str, old: ScalarNode) -> str:
    written = text if not old.style and _SAFE.fullmatch(text) else quote(text)
    return written + "\n" * (old.style in ("|", ">"))
