"""A spaCy pipeline, run on clean passages: by the lean pass if it can be, and otherwise by spaCy."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

from threadpoolctl import ThreadpoolController

from rewrite.analysis.lean.runner import Lean, is_standard
from rewrite.analysis.model import damaged
from rewrite.analysis.parse import Parse
from rewrite.analysis.vectors import Vectors
from rewrite.errors import Place, RewriteError
from rewrite.imports import hidden

_BATCH = 32


class Annotator:
    """The tagger, parser and entity recogniser of the pipeline in a folder, for one thread at a time."""

    def __init__(self, folder: Path, vectors: Callable[[], Vectors], *, is_default: bool = False) -> None:
        try:
            self._parse = Lean(folder, vectors()).parse if is_standard(folder) else _by_spacy(folder, is_default)
            self._blas = ThreadpoolController().select(user_api="blas")
            [probe] = self.parse(["It works in winter."])
        except RewriteError:
            raise
        except Exception as error:  # A damaged file fails in whichever library reads it.
            raise damaged(folder, error) from None
        if not all(probe.tags + probe.labels):
            raise RewriteError("this pipeline lacks a tagger or a parser; choose one with both", Place(str(folder)))
        self.has_library_labels = "pobj" in probe.labels

    def parse(self, passages: Sequence[str]) -> list[Parse]:
        # On matrices this small, more threads only spin, and they would round differently.
        with self._blas.limit(limits=1):
            batches = (passages[start : start + _BATCH] for start in range(0, len(passages), _BATCH))
            return [parse for batch in batches for parse in self._parse(batch)]


def _by_spacy(folder: Path, is_default: bool) -> Callable[[Sequence[str]], list[Parse]]:
    # spaCy takes seconds to import PyTorch wherever it finds it. Only another pipeline could need it.
    with hidden("torch") if is_default else nullcontext():
        from rewrite.analysis.stock import Stock

    return Stock(folder).parse
