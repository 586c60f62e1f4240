"""Turns the places that the terminal's views cite into links."""

import re
from collections.abc import Iterable
from pathlib import Path

from rewrite.authoring.project import written_at
from rewrite.authoring.wording import where
from rewrite.errors import Place
from rewrite.language.program import Program
from rewrite.report.terminal import harmless
from rewrite.workbench.folder import name_of


class Links:
    def __init__(self, program: Program, others: Iterable[Path] = ()) -> None:
        self._program = program
        self._files: dict[str, list[str]] = {}
        for file in map(str, (*program.inputs, *others)):
            self._files.setdefault(where(Place(file)).rpartition(":")[0], []).append(file)
        self._place = re.compile(rf"(?<![\w/.])({'|'.join(map(re.escape, self._files))}):(\d+)")

    def within(self, text: str) -> list[str | dict[str, object]]:
        """A text in pieces, each plain or a link."""
        parts = self._place.split(harmless(text))
        pieces: list[str | dict[str, object]] = [parts[0]]
        for short, line, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            pieces += {"text": f"{short}:{line}", "file": self.file(short, int(line)), "line": int(line)}, rest
        return pieces

    def file(self, short: str, line: int) -> str:
        """A project may have a file of the same name as one of the library's. Then it is the one with a rule there."""
        first, *others = files = self._files[short]
        places = (written_at(step) for step in self._program.steps if others)
        return name_of(next((one.file for one in places if one.file in files and one.line == line), first))
