"""Parses kept on disk for the commands that run over a corpus again and again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import platformdirs

from rewrite.analysis.given import Parsed
from rewrite.analysis.parser import Fact, Parser
from rewrite.files import PathLike
from rewrite.model.neural.questions import Choice, NeuralModel
from rewrite.store import MAX_BYTES, Store


class CachedParser(Parser):
    """A Parser that stores what it parses, in a folder that only the user can read."""

    def __init__(
        self, name: PathLike | None = None, folder: PathLike | None = None, max_bytes: int = MAX_BYTES
    ) -> None:
        super().__init__(name)
        self.folder = Path(folder or platformdirs.user_cache_path("rewrite") / "parses")
        self.max_bytes = max_bytes

    def __reduce__(self) -> tuple[Any, Any]:
        return CachedParser, (self.name, self.folder, self.max_bytes)

    def parse(self, texts: Sequence[str]) -> list[list[Fact]]:
        plain = [text for text in texts if not isinstance(text, Parsed)]
        stored = iter(self.store("parses").get(self.fingerprint, plain, super().parse))
        return [list(text.facts if isinstance(text, Parsed) else next(stored)) for text in texts]

    def neural(self, choice: Choice) -> NeuralModel | None:
        """The neural model, if one is chosen, with its answers kept beside the parses."""
        return NeuralModel.of(choice, self.store("answers"))

    def store(self, name: str, *, compresses: bool = True) -> Store:
        """The store of that name, beside the parses."""
        return Store(self.folder, name, self.max_bytes, compresses)
