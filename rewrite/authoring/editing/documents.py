"""One rule file, with the statements of it that parse and each name that they mention."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rewrite.authoring.editing.lexemes import PREFIXES, Lexemes, Span
from rewrite.errors import Place, RewriteError
from rewrite.language import syntax
from rewrite.language.parser import parse_rules
from rewrite.language.syntax import Directive, Example, Statement
from rewrite.language.terms import Fact

_MOST_REPAIRS = 20
_REMEMBERED = 512

GLOSSARIES = (".csv", ".tsv")
DEFINES, MAKES, USES = "defines", "makes", "uses"


class Mention(NamedTuple):
    kind: str
    """predicate, macro (a template too), constant, attachment, rule (a count too), exception, stage, variable, file."""
    name: str
    """Spelt as in `use`, with `@`, `$` or `%`."""
    arity: int | None
    """None where a name stands for every arity."""
    role: str
    span: Span
    statement: Statement
    """That which holds it or, in an example, that which the example follows."""
    term: Fact = ()


class Document:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text

    @cached_property
    def lexemes(self) -> Lexemes:
        return Lexemes(self.path, self.text)

    @cached_property
    def statements(self) -> list[Statement]:
        """Those that parse. A broken one is taken to reach from one line that is not indented to the next."""
        text, lines = "" if self.path.suffix.lower() in GLOSSARIES else self.text, None
        for _ in range(_MOST_REPAIRS):
            try:
                return parse_rules(text, str(self.path))
            except RewriteError as error:
                if not (error.place and error.place.line):
                    break
                lines = lines or list(self.lexemes.lines)
                first, end = extent(lines, error.place.line - 1)
                lines[first:end] = [""] * (end - first)
                text = "\n".join(lines)
        return []

    @cached_property
    def mentions(self) -> list[Mention]:
        found: list[Mention] = []
        subject: Statement | None = None
        for statement in self.statements:
            subject = subject if subject and isinstance(statement, Example) else statement
            for kind, name, arity, role, at, term in self._named(statement):
                found.append(Mention(kind, name, arity, role, self.lexemes.all[at].span, subject, term))
        return list({mention.span: mention for mention in reversed(found)}.values())[::-1]

    def source(self, line: int) -> list[str]:
        """The lines of the statement that begins on a line, with its examples."""
        return self.lexemes.lines[line - 1 : extent(self.lexemes.lines, line - 1)[1]]

    def _named(self, part: Any, role: str = MAKES) -> Iterator[tuple[str, str, int | None, str, int, Fact]]:
        """Each name in part of a statement, with the index of its lexeme."""

        def term(kind: str, sign: str, fact: Fact, role: str, at: int) -> tuple[str, str, int, str, int, Fact]:
            return kind, sign + fact[0], len(fact) - 1, role, at, fact

        at = self._index(part.place) if isinstance(part, syntax.Placed | syntax.Variable | syntax.Reference) else 0
        match part:
            case syntax.Pattern() | syntax.Literal():
                yield term("predicate", "", part.term, USES if type(part) is syntax.Pattern else role, at)
            case syntax.Declaration():
                yield term("predicate", "", part.term, DEFINES, at + 1)
                return
            case syntax.MacroCall() | syntax.TemplateCall():
                yield term("macro", "@", part.term, USES, at)
            case syntax.Macro() | syntax.Template():
                yield term("macro", "@", part.head, DEFINES, at)
            case syntax.Call():
                yield term("attachment", "", part.term, USES, at)
            case syntax.Constant():
                yield "constant", part.name, 0, DEFINES, at, ()
            case syntax.Reference(name=name):
                yield {"@": "macro", "$": "constant"}.get(name[0], "predicate"), name, None, USES, at, ()
            case syntax.Variable() if part.name != syntax.ANONYMOUS:
                yield "variable", f"%{part.name}", None, USES, at, ()
            case syntax.Rule() | syntax.Measure() | syntax.Ratio() if part.name:
                yield "rule", part.name, None, DEFINES, at + (type(part) is not syntax.Rule), ()
                if type(part) is syntax.Ratio:
                    yield "rule", part.numerator, None, USES, at + 3, ()
                    yield "rule", part.denominator, None, USES, at + 5, ()
            case syntax.Negation() if part.name:
                yield "exception", part.name, None, DEFINES, at + 1, ()
            case syntax.Paraphrase() if part.name.isidentifier():
                yield "rule", part.name, None, DEFINES, at + 1, ()
            case syntax.Use() | syntax.Glossary():
                strings = (n for n in range(at, len(self.lexemes.all)) if self.lexemes.all[n].text[0] == '"')
                yield "file", part.path, None, USES, next(strings), ()
            case Directive(keyword="disable", argument=name) if "(" in name:
                yield "macro", f"@{name.partition('(')[0]}", None, USES, at + 1, ()
            case Directive(keyword=keyword, argument=name):
                kind = {"stage": "stage", "extend": "stage", "disable": "rule"}.get(keyword, "file")
                yield kind, name, None, DEFINES if keyword == "stage" else USES, at + 1, ()
            case Example():
                if part.exception:
                    yield "exception", part.exception, None, USES, at + 1, ()
                for fact, head in zip((*part.facts, *part.added), self._heads(at), strict=False):
                    yield term("predicate", "", fact, USES, head)
                return
        inside = [getattr(part, one.name) for one in fields(part)] if is_dataclass(part) else part
        for one in inside if type(inside) in (tuple, list) else ():
            if type(one) is not str:
                yield from self._named(one, role)

    def _index(self, place: Place) -> int:
        """Of the lexeme at a place, past any sign."""
        at, lexemes = self.lexemes.index(place), self.lexemes.all
        return at + (lexemes[at].text in PREFIXES and lexemes[at + 1].is_name)

    def _heads(self, start: int) -> Iterator[int]:
        """The predicates in the lists of facts from a lexeme on, which have no places of their own."""
        depth, lexemes = 0, self.lexemes.all
        for at in range(start, len(lexemes)):
            if depth == 1 and lexemes[at].is_name:
                yield at
            depth += (lexemes[at].text in ("(", "[")) - (lexemes[at].text in (")", "]"))


@lru_cache(_REMEMBERED)
def document(path: Path, text: str) -> Document:
    return Document(path, text)


def extent(lines: list[str], at: int) -> tuple[int, int]:
    """The slice from the last line that is not indented, at an index or before, up to the next such line."""

    def begins(index: int) -> bool:
        return lines[index][:1] not in ("", " ", "\t", "#", ")", "]", "=")

    first = next((index for index in range(min(at, len(lines) - 1), 0, -1) if begins(index)), 0)
    return first, next((index for index in range(first + 1, len(lines)) if begins(index)), len(lines))
