"""Rule files as an editor has them, and the program that each belongs to, even while that does not load."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from rewrite.authoring.editing.documents import DEFINES, Document, Mention, document
from rewrite.authoring.editing.lexemes import Span
from rewrite.authoring.project import RULES, manifests_above
from rewrite.engine.attachments import Attachment
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, read_text
from rewrite.language.names import PUBLIC, Names
from rewrite.language.program import Program
from rewrite.language.sources import MAX_FILES, locate
from rewrite.language.syntax import Directive, Glossary, Use
from rewrite.pairs.pipeline import Pipeline


def real(path: PathLike) -> Path:
    return Path(os.path.realpath(path))


class Workspace:
    """The files at one moment: `unsaved` gives the texts that differ from the disk. `rules` names the program."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None, rules: PathLike | None = None) -> None:
        self.unsaved = {real(path): text for path, text in (unsaved or {}).items()}
        self._rules = [] if rules is None else [real(locate(rules))]
        self._documents: dict[Path, Document] = {}
        self._indexes: dict[Path, Index] = {}

    def document(self, path: PathLike) -> Document:
        """One that cannot be read is empty here. Loading its program says why."""
        if (file := real(path)) not in self._documents:
            text = self.unsaved.get(file)
            if text is None and os.path.isfile(file):  # noqa: PTH113 - unlike Path.is_file, it takes any name.
                with suppress(RewriteError):
                    text = read_text(file)
            self._documents[file] = document(file, text or "")
        return self._documents[file]

    def span(self, place: Place) -> Span:
        return self.document(place.file).lexemes.span(place)

    def index(self, path: PathLike) -> "Index":
        """A file's program: the nearest main.rules that includes it, or a file close by that does, or itself."""
        file = real(path)
        for root in (*self._rules, *manifests_above(file)):
            if file in (index := self._index(real(root))).documents:
                return index
        others = (self._index(other) for other in self._neighbours(file) if "include" in self.document(other).text)
        holders = (index for index in others if file in index.included)
        return max((self._index(file), *holders), key=lambda index: len(index.documents))

    def prepare(self, *paths: PathLike) -> None:
        """Find the names in these files' programs now. For the library that takes seconds, but only once."""
        for index in set(map(self.index, paths)):
            list(index.mentions("file"))

    def _index(self, root: Path) -> "Index":
        if root not in self._indexes:
            self._indexes[root] = Index(self, root)
        return self._indexes[root]

    def _neighbours(self, file: Path) -> list[Path]:
        near = (one for folder in file.parents[:2] for suffix in RULES for one in folder.glob(f"*{suffix}"))
        return sorted({*map(real, near), *(one for one in self.unsaved if one.suffix in RULES)} - {file})


class Index:
    """The files of a program, and what each name in them stands for."""

    def __init__(self, workspace: Workspace, root: Path) -> None:
        self.root = root
        self.documents = {root: workspace.document(root)}
        self.included = {root}
        self._sources: list[tuple[Use, str]] = []
        waiting = [root]
        while waiting and len(self.documents) < MAX_FILES:
            for statement in self.documents[file := waiting.pop()].statements:
                if isinstance(statement, Use):
                    self._sources.append((statement, str(other := target(statement.path, file))))
                elif isinstance(statement, Directive) and statement.keyword == "include":
                    self.included.add(other := target(statement.argument, file))
                elif isinstance(statement, Glossary):
                    self.included.add(other := target(statement.path, file))
                else:
                    continue
                if other not in self.documents:
                    self.documents[other] = workspace.document(other)
                    waiting.append(other)

    def mentions(self, kind: str) -> Iterator[Mention]:
        return (one for document in self.documents.values() for one in document.mentions if one.kind == kind)

    def owner(self, mention: Mention, file: Path | None = None) -> str:
        """The file that keeps a name private, as seen from where it stands or from another file; or `PUBLIC`."""
        if mention.kind not in ("predicate", "macro", "constant"):
            return PUBLIC
        keys = [(mention.name, mention.arity)] if mention.arity is not None else self._names.keepers
        seen_from = str(file or mention.span.path)
        owners = (self._names.of(key, seen_from)[0] for key in keys if key[0] == mention.name)
        return next(filter(None, owners), PUBLIC)

    def alike(self, mention: Mention) -> list[Mention]:
        """Every mention of the same thing."""
        found = [one for one in self.mentions(mention.kind) if one.name == mention.name]
        if mention.kind == "variable":
            return [one for one in found if one.statement is mention.statement]
        if mention.kind == "exception":  # One that the rule does not have itself comes from a macro or a template.
            own = [one for one in found if one.statement is mention.statement]
            return own if any(one.role == DEFINES for one in own) else found
        owner = self.owner(mention)
        fitting = (one for one in found if None in (one.arity, mention.arity) or one.arity == mention.arity)
        return [one for one in fitting if self.owner(one) == owner]

    @cached_property
    def _names(self) -> Names:
        statements = [statement for document in self.documents.values() for statement in document.statements]
        sources = self._sources
        while True:
            try:
                return Names(statements, sources)
            except RewriteError as error:  # A wrong `use` is reported, and should not hide what the others share.
                sources = [one for one in sources if error.place not in [name.place for name in one[0].names]]


def target(name: str, file: Path) -> Path:
    """The file that another names."""
    return real(locate(name, file.parent))


@cache
def attachments() -> Mapping[str, Attachment]:
    """Those that every program may call."""
    return Pipeline(Program()).rules.planner.attachments
