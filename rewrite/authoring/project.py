"""From the paths that a user names to rule files, suites, and the programs that they belong to."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, read_text
from rewrite.language.parser import parse_rules
from rewrite.language.program import Program, Trial, load_program
from rewrite.language.sources import BUILTIN, library_name, locate
from rewrite.language.syntax import Directive, Placed, Statement, Static

MANIFEST = "main.rules"
RULES = (".rules",)
SUITES = (".yaml", ".yml")


@dataclass
class Scope:
    """A program, and those of its files that the user asked about."""

    program: Program
    files: set[str] = field(default_factory=set)
    """Spelt as in the program's places."""

    def __contains__(self, statement: Placed) -> bool:
        return written_at(statement).file in self.files

    def other_trials(self) -> list[Trial]:
        """The examples in the program's other files. The library's are no test of a project's own rules."""
        others = [trial for trial in self.program.trials if trial.example not in self]
        if any(map(library_name, self.files)):
            return others
        return [trial for trial in others if not library_name(written_at(trial.example).file)]

    def statements(self) -> list[Statement]:
        """Those of its files, as written."""
        return [statement for file in sorted(self.files) for statement in parse_rules(read_text(file), file)]

    def statics(self) -> list[Static]:
        return [statement for statement in self.statements() if isinstance(statement, Static)]


def written_at(statement: Placed) -> Place:
    """Where a statement stands or, if a macro or template made it, the outermost call."""
    return statement.via[-1] if statement.via else statement.place


def is_shipped(path: PathLike) -> bool:
    return library_name(path) is not None


def find_files(paths: Iterable[PathLike], suffixes: tuple[str, ...]) -> list[Path]:
    """The files named, and the files with those suffixes in the folders named. Hidden ones are passed over."""
    found: dict[Path, Path] = {}
    for path in map(locate, paths):
        if not os.path.exists(path):  # noqa: PTH110 - unlike Path.exists, it is false for a path that cannot be read.
            raise RewriteError("there is no such file or folder; check the path", Place(str(path)))
        for file in _walk(path, suffixes) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _walk(top: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "site-packages")
        yield from (Path(folder, name) for name in sorted(names) if name.lower().endswith(suffixes) and name[0] != ".")


def manifests_above(path: Path) -> Iterator[Path]:
    """Each main.rules in a file's folder or above it, the nearest first."""
    for folder in path.resolve().parents:
        if (manifest := folder / MANIFEST).is_file():
            yield manifest.relative_to(Path.cwd()) if manifest.is_relative_to(Path.cwd()) else manifest


class Project:
    """Sorts rule files by program, and loads each program once. With `rules`, that is the only program."""

    def __init__(self, rules: PathLike | None = None) -> None:
        self.rules = None if rules is None else locate(rules)
        self._scopes: dict[Path, Scope] = {}
        self._spellings = cache(self._spell)

    def scope(self, root: Path) -> Scope:
        if (key := root.resolve()) not in self._scopes:
            self._scopes[key] = Scope(load_program(root))
        return self._scopes[key]

    def scopes(self, files: Iterable[Path]) -> list[Scope]:
        """Each file, with what it includes, in the nearest main.rules that includes it, or else as its own program.

        The shipped library is left out of a user's file that includes it.
        """
        reached = {file: reach(file) for file in files}
        inner = {one for file, others in reached.items() for one in others if one != file.resolve()}
        done: set[Path] = set()
        # A file that another of these includes may not load alone, so it waits to be taken with that one.
        for file in sorted(reached, key=lambda file: file.resolve() in inner):
            if file.resolve() not in done:
                root = self._home(file) or file
                own = {one for one in reached[file] if (self._home(one) or root).resolve() == root.resolve()}
                self.scope(root).files.update(name for one in own for name in self._spellings(root)[one])
                done |= own
        return [scope for scope in self._scopes.values() if scope.files]

    def for_suite(self, suite: Path) -> Scope:
        """A suite tests the nearest main.rules, or else the shipped library."""
        return self.scope(self.rules or next(manifests_above(suite), locate(f"{BUILTIN}main")))

    def _home(self, file: Path) -> Path | None:
        roots = [self.rules] if self.rules else manifests_above(file)
        home = next((root for root in roots if file.resolve() in self._spellings(root)), None)
        if self.rules and not home:
            raise RewriteError(f"{self.rules} does not include it; include it, or leave --rules out", Place(str(file)))
        return home

    def _spell(self, root: Path) -> dict[Path, list[str]]:
        spellings: dict[Path, list[str]] = {}
        for file in self.scope(root).program.files:
            spellings.setdefault(file.resolve(), []).append(str(file))
        return spellings


def reach(file: Path) -> set[Path]:
    """A file and all that it includes, short of the shipped library if it is not a part of that."""
    reached, waiting = {file.resolve()}, [file]
    while waiting:
        for inner in _includes(waiting.pop()):
            if inner.resolve() not in reached and (is_shipped(file) or not is_shipped(inner)):
                reached.add(inner.resolve())
                waiting.append(inner)
    return reached


def _includes(file: Path) -> Iterator[Path]:
    """The files that one names. Those that are missing are left for the loader to report."""
    text = read_text(file)
    statements = parse_rules(text, str(file)) if "include" in text else ()
    named = (one.argument for one in statements if isinstance(one, Directive) and one.keyword == "include")
    return filter(os.path.isfile, (locate(name, file.parent) for name in named))
