"""What may be written at a cursor. The statement there seldom parses, so its lexemes say what is wanted."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rewrite import lexicon
from rewrite.authoring.editing.documents import DEFINES, GLOSSARIES, MAKES, Mention, extent
from rewrite.authoring.editing.lexemes import Lexeme, Span
from rewrite.authoring.editing.navigation import describe, describe_attachment
from rewrite.authoring.editing.workspace import Index, Workspace, attachments, real
from rewrite.authoring.lint.frames import PLACES
from rewrite.authoring.project import RULES, find_files
from rewrite.files import PathLike
from rewrite.language import syntax
from rewrite.language.sources import BUILTIN, library_name
from rewrite.language.terms import show
from rewrite.package import shipped

STATEMENTS = (
    *("include", "use", "stage", "extend", "disable", "declare", "private", "count", "sum", "max", "min", "ratio"),
    *("paraphrase", "glossary"),
    *syntax.EXAMPLES,
)
CONDITIONS = ("unless", "forall", "otherwise")
_FILES = {"include": RULES, "from": RULES, "glossary": GLOSSARIES}
"""The keywords that a file's name follows, with its suffixes."""

_Offer = tuple[str, str, str, str]


class Completion(NamedTuple):
    text: str
    kind: str
    """That of a mention, or `template`, `value` or `keyword`."""
    detail: str
    meaning: str
    span: Span
    """What the text replaces: the word at the cursor, as far as it is typed."""


def completions(workspace: Workspace, path: PathLike, line: int, column: int) -> list[Completion]:
    """All that fits at a cursor, the likeliest first. It is for the editor to narrow them by what is typed."""
    cursor = _Cursor(workspace.index(path), real(path), line, column)
    offers: dict[str, Completion] = {}
    for offer in cursor.offers():
        offers.setdefault(offer[0] + offer[2], Completion(*offer, cursor.span))
    return list(offers.values())


class _Cursor:
    def __init__(self, index: Index, file: Path, line: int, column: int) -> None:
        self._index, self._file = index, file
        self._lexemes = lexemes = index.documents[file].lexemes
        end = lexemes.before(line, column)
        last = lexemes.all[end - 1] if end else None
        self._word = last if last and last.holds(line, column) and _is_open(last, column) else None
        self._quoted = bool(self._word and self._word.text[0] == '"')
        self.span = Span(file, line, self._word.span.column + self._quoted if self._word else column, column)
        end -= bool(self._word)
        first, self._last_line = extent(lexemes.lines, line - 1)
        self._end = end
        self._start = min(lexemes.before(first + 1, 1), end) if self.span.column > 1 else end
        self._before = [one.text for one in lexemes.all[self._start : end]]
        self._since = self._before[::-1].index(".") if "." in self._before else len(self._before)

    def offers(self) -> Iterator[_Offer]:
        statement = self._before[len(self._before) - self._since :]
        previous, sign = "".join(statement[-1:]), self._word.text[0] if self._word else ""
        comment = self._lexemes.comments.get(self.span.line)
        if comment and comment.span.column < self.span.end:
            return
        if self._quoted:
            yield from self._files(_FILES[previous]) if previous in _FILES else ()
        elif sign == "%":
            yield from self._variables()
        elif sign == "$":
            yield from self._names("constant", statement[:1] == ["use"])
        elif previous == "@":
            wanted = "template" if statement[-2:-1] in ([], ["::"], [";"]) else "macro"
            shared = statement[0] == "use"
            found = (one for one in self._names("macro", shared) if shared or one[1] == wanted or "::" in statement)
            yield from ((text[1:], *rest) for text, *rest in found)  # type: ignore[misc]
        elif previous == "{":
            yield from ((name, "attachment", *describe_attachment(one)) for name, one in sorted(attachments().items()))
        elif call := _open_call(statement):
            yield from self._values(*call)
            yield from self._variables()
        elif statement == ["extend"]:
            yield from self._names("stage")
        elif statement == ["disable"] or statement[:1] == ["ratio"] and ":" in statement:
            yield from self._names("rule")
        elif previous == "skips":
            named = (name for keyword, name in zip(self._before, self._before[1:], strict=False) if keyword == "unless")
            yield from ((name, "exception", "", "") for name in named)
        else:
            begins = (
                not statement
                or self._lexemes.all[self._end - 1].span.line < self.span.line
                and (statement[0] in syntax.EXAMPLES and (previous == "]" or previous[0] == '"'))
            )
            yield from self._names("predicate", statement[:1] == ["use"])
            yield from ((word, "keyword", "", "") for word in (STATEMENTS if begins else CONDITIONS))

    def _names(self, kind: str, private: bool = False) -> Iterator[_Offer]:
        """Those that this file can see or, for a `use`, the private ones of others. The user's own come first."""
        index, known = self._index, dict[tuple[str, int | None, str], Mention]()
        for role in (DEFINES, MAKES):
            for one in (one for one in index.mentions(kind) if one.role == role):
                key = one.name, one.arity, index.owner(one)
                if key not in known or getattr(known[key].statement, "part", None) and role == DEFINES:
                    known[key] = one
        own = {file: library_name(file) is None for file in index.documents}
        for (name, _, owner), one in sorted(known.items(), key=lambda item: (not own[item[1].span.path], item[0][0])):
            in_template = isinstance(one.statement, syntax.Template)
            fits = owner not in ("", str(self._file)) if private else owner == index.owner(one, self._file)
            if fits and not (in_template and kind == "rule"):
                text = name if name[0:1] in "@$" else show(name)
                yield text, "template" if in_template and kind == "macro" else kind, *describe(index, one)

    def _variables(self) -> Iterator[_Offer]:
        lexemes = self._lexemes.all[self._end - self._since : self._lexemes.before(self._last_line + 1, 1)]
        for lexeme in lexemes:
            if lexeme.text == ".":
                break
            if lexeme.text[0] == "%" and lexeme is not self._word and lexeme.text != "%":
                yield lexeme.text, "variable", "", ""

    def _values(self, name: str, argument: int) -> Iterator[_Offer]:
        """FrameNet's names, the parts of a word list, or the atoms that the program has in this place."""
        for (predicate, _), columns in PLACES.items():
            if predicate == name and argument in columns:
                known = lexicon.frame_names() if columns[argument] == "frame" else lexicon.role_names()
                yield from ((show(one), "value", f"FrameNet {columns[argument]}", "") for one in sorted(set(known)))
                return
        values: dict[str, str] = {}
        for kind in ("predicate", "macro", "attachment"):
            for one in self._index.mentions(kind):
                if one.name == name and argument < len(one.term):
                    value = one.term[argument]
                    if one.role != DEFINES:
                        atoms = (atom for atom in getattr(value, "among", [value]) if type(atom) is str)
                        values.update((atom, values.get(atom, "")) for atom in atoms)
                    elif isinstance(one.statement, syntax.Declaration) and one.statement.part and argument == 1:
                        values[value] = one.statement.meaning
        yield from ((show(value), "value", "", values[value]) for value in sorted(values))

    def _files(self, suffixes: tuple[str, ...]) -> Iterator[_Offer]:
        for folder, _, names in _near(self._file.parent):
            for name in sorted(names):
                if name.lower().endswith(suffixes) and (file := Path(folder, name)) != self._file:
                    yield file.relative_to(self._file.parent).as_posix(), "file", "", ""
        for file in find_files([shipped("rules")], RULES) if suffixes == RULES else ():
            yield library_name(file) or BUILTIN, "file", "", ""


def _near(top: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """A folder and the two levels below it. A file in a home folder must not set off a search of the whole disk."""
    for folder, folders, names in os.walk(top):
        deep = len(Path(folder).relative_to(top).parts) >= 2
        folders[:] = [] if deep else sorted(name for name in folders if not name.startswith("."))
        yield folder, folders, names


def _is_open(lexeme: Lexeme, column: int) -> bool:
    """Whether typing at a column that touches a lexeme goes on with it."""
    if lexeme.text[0] == '"':
        return column < lexeme.span.end or len(lexeme.text) == 1 or not lexeme.text.endswith('"')
    return lexeme.is_name or lexeme.text[0] in "%$" or lexeme.text[0].isdigit()


def _open_call(statement: list[str]) -> tuple[str, int] | None:
    """The name whose arguments are being written, and the number of the one at the cursor."""
    calls: list[tuple[str, int]] = []
    for at, text in enumerate(statement):
        if text in ("(", "[", "{"):
            name = statement[at - 1] if at and text == "(" and statement[at - 1] not in CONDITIONS else ""
            sign = "@" * (statement[max(at - 2, 0)] == "@")
            calls.append((sign + name if name.isidentifier() else "", 1))
        elif text in (")", "]", "}"):
            del calls[-1:]
        elif text == "," and calls:
            calls[-1] = calls[-1][0], calls[-1][1] + 1
    return next((call for call in reversed(calls) if call[0]), None)
