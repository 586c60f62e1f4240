"""What a worker keeps from one job to the next: the parser, and each program and corpus until its files change."""

from collections.abc import Callable, Generator, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from rewrite.analysis import Parser
from rewrite.api import Recognizer
from rewrite.authoring.judge import Judge
from rewrite.authoring.project import MANIFEST
from rewrite.corpus import BadRow, Pair, parse_label_map, read_labelled
from rewrite.documents.collection import Loader
from rewrite.files import unsaved
from rewrite.language.program import Program, load_program
from rewrite.model.neural.questions import NeuralModel
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import LIBRARY
from rewrite.workbench.folder import stamp
from rewrite.workbench.lane import Settings

Long = Generator[tuple[Any, ...], None, Any]
"""A long job. It yields how much is done, of how much, and perhaps a part of its result."""

EDITED, SAVED = "edited", "saved"
"""The versions of the rules, with `LIBRARY`."""

_Value = TypeVar("_Value")


class Desk:
    """The working folder is the project's. Jobs run under `unsaved(desk.drafts)`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.drafts: dict[Path, str] = {}
        self._kept: dict[str, tuple[object, Any]] = {}
        self._files: dict[str, list[Path]] = {}

    @cached_property
    def parser(self) -> Parser:
        """For what is typed or pasted, which must leave no words on the disk."""
        return Parser(self.settings.parser)

    @cached_property
    def neural(self) -> NeuralModel | None:
        return NeuralModel.of(self.settings.neural)

    @cached_property
    def cache(self) -> CachedParser:
        """For corpora and tests, as in the commands."""
        return CachedParser(self.settings.parser)

    @cached_property
    def cached_neural(self) -> NeuralModel | None:
        return self.cache.neural(self.settings.neural)

    def program(self, version: str = EDITED) -> Program:
        drafts = self.drafts if version == EDITED else {}

        def state(files: Iterable[Path]) -> object:
            return drafts, list(map(stamp, files))

        def load() -> Program:
            with unsaved(drafts):
                program = load_program(LIBRARY if version == LIBRARY else MANIFEST)
            self._files[version] = program.inputs
            return program

        # Stamps are taken before a load, so a program with new files is loaded twice, and no change is missed.
        return self.keep(f"program {version}", state(self._files.get(version, ())), load)

    def recognizer(self, *, tracing: bool, cached: bool = False) -> Recognizer:
        program, model, strict = self.program(), self.settings.model, self.settings.strict
        parser, neural = (self.cache, self.cached_neural) if cached else (self.parser, self.neural)
        make = partial(Recognizer, rules=program, model=model, parser=parser, neural=neural, strict=strict)
        return self.keep(f"recognizer {tracing} {cached}", self._state(program), partial(make, tracing=tracing))

    def judge(self, version: str) -> Judge:
        program = self.program(version)
        make = partial(Judge, program, self.settings.model, self.cache, self.settings.strict, self.cached_neural)
        return self.keep(f"judge {version}", self._state(program), make)

    def loader(self) -> Loader:
        return self.keep("loader", self._state(self.program()), lambda: Loader(MANIFEST, self.settings.parser))

    def rows(self, corpus: str) -> list[Pair | BadRow]:
        labels = parse_label_map(self.settings.labels)
        return self.keep("corpus", (corpus, stamp(corpus)), lambda: read_labelled(Path(corpus), labels))

    def _state(self, program: Program) -> object:
        return program.fingerprint, program.inputs, self.settings.model and stamp(self.settings.model)

    def keep(self, what: str, state: object, make: Callable[[], _Value]) -> _Value:
        """The last thing of its kind that was made, unless its state was another."""
        if what not in self._kept or self._kept[what][0] != state:
            self._kept[what] = state, make()
        return self._kept[what][1]  # type: ignore[no-any-return]
