"""Starts from what an earlier process learnt of a program, if none of its files has changed since.

To run compiled rules takes only their outlines and the static facts. The statements are read when something asks for
them, as a trace or an error does, and from the texts as they were at the start.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from rewrite.errors import RewriteError
from rewrite.files import PathLike, read_text
from rewrite.language.entries import Book
from rewrite.language.outlines import Outline
from rewrite.language.program import Program, link_program, load_program
from rewrite.language.sources import Reader, digest, locate
from rewrite.language.syntax import Step
from rewrite.memory import uncollected
from rewrite.store import keep, recall

_WORTH_KEEPING = 100
"""Steps. Fewer are read anew in each process."""


@uncollected()
def recall_program(path: PathLike) -> Program:
    """As `load_program`."""
    root = locate(path)
    key, read = f"{root}\0{os.path.realpath(root)}", cache(read_text)
    if kept := recall("programs", key):
        with suppress(RewriteError):  # A file is gone. Loading will say so, if it is still needed.
            if program := _unchanged(root, read, *kept):
                return program
    program = load_program(path, read=read)
    if len(program.steps) >= _WORTH_KEEPING and all(map(Path.is_file, program.inputs)):
        outlines = {name: list(map(tuple, found)) for name, found in program.outlines.items()}
        names = list(map(str, program.files)), list(map(str, program.inputs)), list(map(tuple, program.books))
        keep("programs", key, (names, program.real_paths, program.fingerprint, program.statics, outlines))
    return program


def _unchanged(
    root: Path,
    read: Callable[[Path], str],
    names: Any,
    real_paths: dict[str, str],
    fingerprint: str,
    statics: Any,
    outlines: Any,
) -> Program | None:
    files, inputs, books = list(map(Path, names[0])), list(map(Path, names[1])), [Book(*one) for one in names[2]]
    texts = {file: read(file) for file in inputs}
    real_folder = cache(os.path.realpath)

    def real(name: str) -> str:
        folder, last = os.path.split(name)
        return os.path.realpath(name) if os.path.islink(name) else os.path.join(real_folder(folder), last)  # noqa: PTH114, PTH118

    if digest(map(texts.__getitem__, inputs)) != fingerprint or any(real(one) != real_paths[one] for one in real_paths):
        return None
    whole = cache(lambda: link_program(Reader(texts.__getitem__, real_paths), root, texts[root], is_current=True))
    program = object.__new__(_Recalled)
    vars(program).update(files=files, real_paths=real_paths, fingerprint=fingerprint, statics=statics, _whole=whole)
    program.inputs, program.books = inputs, books
    program.outlines = {name: [Outline(*one) for one in found] for name, found in outlines.items()}
    program.stages = _Stages(list(outlines), whole)  # type: ignore[assignment]
    return program


class _Recalled(Program):
    _whole: Callable[[], Program]

    def __getattr__(self, name: str) -> Any:
        if name not in Program.__dataclass_fields__:
            raise AttributeError(name)
        return getattr(self._whole(), name)

    def __reduce__(self) -> tuple[Any, ...]:
        known = {one.name: getattr(self, one.name) for one in fields(self)} | {"stages": dict(self.stages)}
        return Program, (), known | {"outlines": self.outlines}


class _Stages(Mapping[str, list[Step]]):
    def __init__(self, names: list[str], whole: Callable[[], Program]) -> None:
        self._names, self._whole = names, whole

    def __getitem__(self, name: str) -> list[Step]:
        return self._whole().stages[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
