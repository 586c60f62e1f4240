"""What must hold of each reader, whatever is in its file. A RewriteError passes only where input may be refused."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rewrite.authoring import editing
from rewrite.authoring.editing.lexemes import Lexemes
from rewrite.authoring.suites import read_suite
from rewrite.authoring.upgrade.projects import Upgrade
from rewrite.corpus import read_labelled, read_pairs
from rewrite.corpus.answer_rows import read_rows
from rewrite.documents.sources import Document
from rewrite.engine import Facts, RuleSet
from rewrite.errors import RewriteError
from rewrite.files import read_text
from rewrite.graph_api import Corpus, search
from rewrite.graphs import conllu, conllu_writer, penman, penman_writer
from rewrite.graphs.conllu_scan import Scan
from rewrite.graphs.graph import Graph, UnfitError, attempt, open_lines
from rewrite.graphs.index import Index, Selection
from rewrite.language import parser
from rewrite.language.fact_files import plain_facts
from rewrite.language.formatter import format_rules
from rewrite.language.glossary import read_glossary
from rewrite.language.terms import Fact, show_fact
from rewrite.model.model import Model
from rewrite.systems.recipe import Recipe
from rewrite.yaml_data import parse_yaml

TREEBANK = Path(__file__).parents[1] / "rewrite/authoring/projects/treebank/sample.conllu"


def accepted(read: Callable[..., Any], *arguments: Any) -> Any:
    """What a reader gives, or None if it refuses."""
    with suppress(RewriteError):
        return read(*arguments)
    return None


def source(path: Path) -> None:
    """Plain text, Markdown and HTML: a sentence's offsets hold its words."""
    if not (document := accepted(lambda: Document(path.name, read_text(path), "source"))):
        return
    for start, end, text, *_ in document.sentences:
        assert 0 <= start <= end <= len(document.text)
        if not re.search(r"[^\w\s.,*#|-]", document.text):
            assert re.findall(r"[^\W_]", text)[-1] in document.text[start:end]


def rows(path: Path) -> None:
    """Pair files and answer rows. With no suffix, how the file opens chooses the format."""
    for read in (read_pairs, read_labelled, read_rows):
        with suppress(RewriteError):
            list(read(path))


def trees(path: Path) -> None:
    """CoNLL-U: the quick scan agrees with the full reader, and what is written reads back."""
    if not (blocks := _blocks(conllu, path)):
        return
    scan, full = Scan(blocks), [attempt(conllu.read, block) for block in blocks]
    assert [str(one) for one in scan.found] == [str(one) for one in full]
    sentences = [one for one in full if isinstance(one, conllu.Sentence)]
    for key in (("form", 2), ("lemma", 2), ("upos", 2), ("xpos", 2), ("dep", 3)):
        values = {fact[2] for one in sentences for fact in one.relation(key)} - {conllu.UNSET}
        selection = Selection(key, (2,), (tuple(sorted(values)[:3]),), tuple(range(1, key[1] + 1)))
        quick, slow = (index.rows(selection, range(len(sentences))) for index in (scan, Index(sentences)))
        assert {at: set(found) for at, found in quick.items()} == {at: set(found) for at, found in slow.items()}
    for one in sentences:
        assert all(0 <= start <= end <= len(one.text) for start, end in one.spans.values())
        _round_trip(conllu, conllu_writer, one, ("misc", one.nodes[-1], "Seen", "Yes"))


def meanings(path: Path) -> None:
    """PENMAN: what is written reads back."""
    for block in _blocks(penman, path):
        if graph := accepted(penman.read, block):
            [(_, top)] = graph.relation(("top", 1))
            _round_trip(penman, penman_writer, graph, ("edge", top, "seen", "yes"))


def _blocks(reader: Any, path: Path) -> list[Any]:
    with open_lines(path) as stream:
        blocks = list(reader.blocks(stream, path.name))
    assert "".join(block.source for block in blocks).encode(errors="surrogateescape") == path.read_bytes()
    return blocks


def _round_trip(reader: Any, writer: Any, graph: Graph, new: Fact) -> None:
    old = list(graph.facts)
    spare = [fact for fact in old if fact[0] in ("edge", "meta", "feat", "misc", "edep", "multiword")]
    fewer = ([fact for fact in old if fact != gone] for gone in spare[:: 1 + len(spare) // 3])
    for facts in map(Facts, [[*old, new], [*old, ("meta", "seen", "yes")], *fewer]):
        with suppress(UnfitError):
            [again] = reader.parse(writer.write(facts, graph))
            assert set(again.facts) == set(facts)


def rules(path: Path) -> None:
    """Rule files compile, and `fmt` keeps their meaning."""
    if (text := accepted(read_text, path)) and (statements := accepted(parser.parse_rules, text)):
        formatted = format_rules(text)
        assert parser.parse_rules(formatted) == statements
        assert format_rules(formatted) == formatted
        accepted(lambda: RuleSet.parse(text).check())


def lists(path: Path) -> None:
    """Glossaries, and fact files: the quick reader agrees with the grammar, and printed facts read back."""
    text = accepted(read_text, path) or ""
    for row in accepted(read_glossary, text, path.name) or ():
        assert 1 <= row.line <= text.count("\n") + 1
    if facts := accepted(parser.parse_fact_list, text):
        assert parser.parse_fact_list("".join(f"{show_fact(fact)}.\n" for fact in facts)) == facts
        with parser._reading(text, path.name) as plain:
            assert ascii(plain_facts(plain) or facts) == ascii(parser._parser().parse(plain, "fact_file"))


def typed(path: Path) -> None:
    """What is read while it is half written: a search's pattern, and a rule file in an editor."""
    text, file = path.read_bytes().decode(errors="replace"), path.with_suffix(".rules")
    with suppress(RewriteError):
        found = [one.terms for one in search(text, TREEBANK, format="conllu")]
        assert found == [one.terms for one in Corpus(TREEBANK).search(text)]
    lexemes = Lexemes(file, text)
    for word, (_, line, column, end), _ in lexemes.all:
        assert unicodedata.normalize("NFC", lexemes.lines[line - 1][column - 1 : end - 1]) == word
    workspace = editing.Workspace({file: text})
    for one in lexemes.all[len(lexemes.all) // 2 :][:1] + lexemes.all[-1:]:
        for ask in (editing.completions, editing.hover, editing.definitions, editing.references):
            ask(workspace, file, one.span.line, one.span.end)


def stored(path: Path) -> None:
    """Suites, recipes and models, and `upgrade`: its edits of those and of rule files still parse."""
    accepted(read_suite, path)
    accepted(Recipe.load, path)
    if model := accepted(Model.load, path):
        assert 0 <= model.score({}) <= 1
        model.explain({})
        assert Model.from_data(parse_yaml(model.to_yaml(), path.name), model.place).fingerprint == model.fingerprint
    is_rules = accepted(lambda: parser.parse_rules(read_text(path)))
    file = path.rename(path.with_suffix(".rules" if is_rules else ".yaml"))
    for draft in Upgrade([file])._drafts.values():
        if draft.changed:
            (parser.parse_rules if is_rules else parse_yaml)(draft.text, file.name)


TARGETS = {target.__name__: target for target in (source, rows, trees, meanings, rules, lists, typed, stored)}
