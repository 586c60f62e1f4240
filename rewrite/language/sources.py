"""Reads a rule file with all that it includes or uses, as one run of statements."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from rewrite.errors import did_you_mean
from rewrite.files import PathLike, read_text
from rewrite.language import syntax
from rewrite.language.glossary import read_glossary
from rewrite.language.parser import parse_rules
from rewrite.language.release.record import released
from rewrite.language.syntax import Directive, Example, Placed, Statement, Step, Template, Use
from rewrite.package import shipped

BUILTIN = "builtin:"
MAX_INCLUDE_DEPTH = 50
MAX_FILES = 5_000
_UNNAMEABLE = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")
"""No file has these in its name, and the system refuses to look."""

Staged = tuple[str, Statement]
"""A statement with the name of its stage."""

_Timeless = syntax.Definition | syntax.Declaration | syntax.Static | Use | syntax.Entry
"""What holds wherever it stands, and takes no turn."""


def locate(path: PathLike, beside: Path = Path()) -> Path:
    """The file that a path names. `builtin:main` and the like name files of the shipped library."""
    name = _UNNAMEABLE.sub(lambda found: ascii(found[0])[1:-1], str(path))
    if name.startswith(BUILTIN):
        return Path(shipped("rules"), name.removeprefix(BUILTIN).removesuffix(".rules") + ".rules")
    return beside / name


def library_name(path: PathLike) -> str | None:
    """The `builtin:` name of a file, if it is one of the shipped library's."""
    return _library_name(os.path.realpath(path))


def _library_name(real: str) -> str | None:
    inside = real.removeprefix(_library_folder())
    return BUILTIN + inside.removesuffix(".rules").replace(os.sep, "/") if inside != real else None


@cache
def _library_folder() -> str:
    return os.path.realpath(shipped("rules")) + os.sep


def digest(texts: Iterable[str]) -> str:
    """The fingerprint of a program, from its files in the order in which they are read."""
    total = hashlib.sha256()
    for text in texts:
        total.update(text.replace("\r\n", "\n").encode(errors="surrogatepass") + b"\0")
    return total.hexdigest()


class Reader:
    """Splices in the included files, and says which stage each statement belongs to."""

    def __init__(self, read: Callable[[Path], str] = read_text, real_paths: Mapping[str, str] = {}) -> None:
        """The files that have `real_paths` are not looked for again."""
        self.stages = [""]
        self.files: list[Path] = []
        self.inputs: list[Path] = []
        """Those and the glossaries, each with its text."""
        self.texts: list[str] = []
        self.real_paths = dict(real_paths)
        self.sources: list[tuple[Use, str]] = []
        """The file that each `use` names, as places spell it."""
        self.ends: dict[str, int] = {}
        self.library_names: dict[str, str | None] = {}
        """Each file that was read, as places spell it, with its name if it is the library's."""
        self.included: list[str] = []
        self.directives: list[Directive] = []
        """The `include`, `stage` and `extend` statements too, which the program no longer has."""
        self.gone = False
        """Whether it passed over a file that only the released library had, for `find_outdated` to report."""
        self._text_of = read
        self._stage = ""
        self._spellings: dict[str, str] = {}
        self._timeless: set[str] = set()
        self._found = real_paths.keys()

    def program(self, path: Path, text: str) -> list[Staged]:
        """A file that is used but not included gives its definitions, and none of its rules."""
        found = list(self._read(path, text, ()))
        for _, use in found:  # The list grows meanwhile.
            if isinstance(use, Use):
                source = locate(use.path, Path(use.place.file).parent)
                if self._real(source) not in self._spellings:
                    self._check_file(source, use)
                    statements = self._open(source, self._text_of(source))
                    shared = (one for one in statements if not isinstance(one, syntax.Entry))
                    found += [("", one) for one in shared if isinstance(one, _Timeless)]
                self.sources.append((use, self._spellings[self._real(source)]))
        return found

    def target(self, include: Directive) -> Path:
        return locate(include.argument, Path(include.place.file).parent)

    def _real(self, path: Path) -> str:
        if (name := str(path)) not in self.real_paths:
            self.real_paths[name] = os.path.realpath(name)
        return self.real_paths[name]

    def _is_file(self, path: Path) -> bool:
        return str(path) in self._found or os.path.isfile(path)  # noqa: PTH113 - unlike Path's, it takes any name.

    def _open(self, path: Path, text: str) -> list[Statement]:
        self.files.append(path)
        self.inputs.append(path)
        self.library_names[str(path)] = _library_name(self._real(path))
        self._spellings.setdefault(self._real(path), str(path))
        self.texts.append(text)
        return parse_rules(text, str(path))

    def _read(self, path: Path, text: str, including: tuple[str, ...]) -> Iterator[Staged]:
        statements = self._open(path, text)
        self.included.append(str(path))
        self.directives += (one for one in statements if isinstance(one, Directive))
        if all(isinstance(one, _Timeless | Example) for one in statements):
            self._timeless.add(self._real(path))
        resume: str | None = None
        previous: Statement | None = None
        for statement in statements:
            if not isinstance(statement, Example):
                previous = statement
            elif not isinstance(previous, Step | Template | syntax.TemplateCall | syntax.Entry):
                raise statement.error("this example follows no rule; put it right after a rule or a template call")
            match statement:
                case Directive(keyword="include"):
                    yield from self._include(statement, (*including, self._real(path)))
                case Directive(keyword="stage", argument=name):
                    if name in self.stages:
                        raise statement.error(f"the stage {name} has begun already; add to it with: extend {name}.")
                    self.stages.append(name)
                    self._stage, resume = name, None
                case Directive(keyword="extend", argument=name):
                    if name not in self.stages:
                        remedy = did_you_mean(name, self.stages, "include the file that starts it first")
                        raise statement.error(f"no stage {name} comes before this; {remedy}")
                    self._stage, resume = name, self._stage if resume is None else resume
                case syntax.Glossary():
                    yield self._stage, self._glossary(statement)
                case _:
                    yield self._stage, statement
        if resume is not None:
            self._stage = resume
        self.ends.setdefault(self._real(path), len(self.ends))

    def _include(self, include: Directive, chain: tuple[str, ...]) -> Iterator[Staged]:
        path = self.target(include)
        if not self._is_file(path) and library_name(path) in released() and not _library_name(chain[-1]):
            self.gone = True
            return iter(())
        self._check_file(path, include, len(chain))
        if self._real(path) in chain:
            raise include.error(f"{path.name} includes itself; remove this statement")
        return iter(()) if self._real(path) in self._timeless else self._read(path, self._text_of(path), chain)

    def _glossary(self, glossary: syntax.Glossary) -> syntax.Glossary:
        path = Path(glossary.place.file).parent / glossary.path.replace("\0", r"\0")
        self._check_file(path, glossary)
        text = self._text_of(path)
        self._real(path)
        self.inputs.append(path)
        self.texts.append(text)
        return replace(glossary, path=str(path), rows=read_glossary(text, str(path)))

    def _check_file(self, path: Path, statement: Placed, depth: int = 0) -> None:
        if not self._is_file(path):
            raise statement.error(f"there is no file {path}; give its path from the folder of this file")
        if depth >= MAX_INCLUDE_DEPTH or len(self.files) >= MAX_FILES:
            limit = f"{MAX_INCLUDE_DEPTH} levels or {MAX_FILES:,} files"
            raise statement.error(f"the includes go beyond {limit}; list each file once, in one manifest")
