"""What the name under a cursor means, where it is defined, and where else it stands."""

import inspect
import os
from pathlib import Path
from typing import NamedTuple

from rewrite.authoring.editing.documents import DEFINES, MAKES, USES, Mention
from rewrite.authoring.editing.lexemes import Span
from rewrite.authoring.editing.workspace import Index, Workspace, attachments, real, target
from rewrite.engine.attachments import Attachment
from rewrite.errors import Place
from rewrite.files import PathLike
from rewrite.language import syntax
from rewrite.language.sources import library_name
from rewrite.language.terms import show_fact

_MOST_LINES = 12


class Hover(NamedTuple):
    span: Span
    code: str
    """How the name is declared or defined."""
    meaning: str
    origin: str


def hover(workspace: Workspace, path: PathLike, line: int, column: int) -> Hover | None:
    index = workspace.index(path)
    mention = _mention_at(index, real(path), line, column)
    if not mention or mention.kind in ("variable", "file"):
        return None
    if mention.kind == "attachment":
        known = attachments().get(mention.name)
        return Hover(mention.span, *describe_attachment(known), "An attachment, written in Python.") if known else None
    if not (defining := _defining(index, mention)):
        return None
    first = defining[0]
    where = f"{library_name(first.span.path) or os.path.relpath(first.span.path, index.root.parent)}:{first.span.line}"
    verb = (
        "Not declared; first made" if first.role == MAKES else "Private, defined" if index.owner(first) else "Defined"
    )
    code, meaning = describe(index, first)
    if first.kind != "predicate":
        code = _source(index, first)
    return Hover(mention.span, code, meaning, f"{verb} at {where}.")


def definitions(workspace: Workspace, path: PathLike, line: int, column: int) -> list[Span]:
    """Where a name is defined or declared. A predicate that is not declared is defined where it is made."""
    index = workspace.index(path)
    if not (mention := _mention_at(index, real(path), line, column)):
        return []
    if mention.kind == "file":
        return [Span(file)] if os.path.isfile(file := target(mention.name, real(path))) else []  # noqa: PTH113
    if mention.kind == "attachment":
        known = attachments().get(mention.name)
        code = known and getattr(inspect.unwrap(known.function), "__code__", None)
        return [Span(real(code.co_filename), code.co_firstlineno)] if code else []
    return [one.span for one in _defining(index, mention)]


def references(workspace: Workspace, path: PathLike, line: int, column: int, declarations: bool = True) -> list[Span]:
    """Each mention of a name in the file's program, and in that of any unsaved text which also holds the file."""
    file, found = real(path), set[Span]()
    for index in {workspace.index(one) for one in (file, *workspace.unsaved)}:
        if file in index.documents and (mention := _mention_at(index, file, line, column)):
            found.update(one.span for one in index.alike(mention) if declarations or one.role != DEFINES)
    return sorted(found, key=lambda span: (library_name(span.path) is not None, span))


def describe(index: Index, mention: Mention) -> tuple[str, str]:
    """How a name is written where it is defined, and its meaning: that of its declaration, or the comment above."""
    code = mention.name[0] * (mention.kind == "macro") + show_fact(mention.term) if mention.term else mention.name
    if isinstance(mention.statement, syntax.Declaration) and mention.statement.meaning:
        return code, mention.statement.meaning
    lexemes = index.documents[mention.span.path].lexemes
    return code, lexemes.comment_above(mention.statement.place.line) if mention.role == DEFINES else ""


def describe_attachment(attachment: Attachment) -> tuple[str, str]:
    if attachment.name == "member":
        return "{member(%Item, %List)}", "The item is in the list."
    inputs = [f"%{name.title().replace('_', '')}" for name in inspect.signature(attachment.function).parameters]
    results = [f"%Result{number + 1 if attachment.outputs > 1 else ''}" for number in range(attachment.outputs)]
    meaning = " ".join((inspect.getdoc(attachment.function) or "").partition("\n\n")[0].split())
    return f"{{{attachment.name}({', '.join([*inputs[: attachment.inputs], *results])})}}", meaning


def _defining(index: Index, mention: Mention) -> list[Mention]:
    alike = index.alike(mention)
    if mention.kind == "variable":
        return [min(alike, key=lambda one: one.span)] if alike else []
    found = [one for one in alike if one.role == DEFINES]
    if mention.kind == "predicate":  # A part of a word list has a declaration of its own.
        parts = [(getattr(one.statement, "part", None), one) for one in found]
        named = [one for part, one in parts if part and mention.term[1:2] == (part,)]
        found = named or [one for part, one in parts if not part] or found
    return found or [one for one in alike if one.role == MAKES]


def _source(index: Index, mention: Mention) -> str:
    """The statement that holds a definition, without its examples."""
    lines = index.documents[mention.span.path].source(mention.statement.place.line)
    ends = (n for n, line in enumerate(lines) if n and line.strip().partition(" ")[0] in (*syntax.EXAMPLES, ""))
    lines = [line for line in lines[: next(ends, None)] if not line.startswith("#")]
    return "\n".join(lines[:_MOST_LINES] + ["  ..."] * (len(lines) > _MOST_LINES))


def _mention_at(index: Index, file: Path, line: int, column: int) -> Mention | None:
    document = index.documents[file]
    start = document.lexemes.before(line, column)
    near = document.lexemes.all[max(start - 2, 0) : start + 2]
    by_span = {mention.span: mention for mention in document.mentions if mention.span.line == line}
    for before, lexeme in reversed(list(zip([None, *near], near, strict=False))):
        signed = before is not None and before.text == "@"
        if lexeme.holds(line, column) or signed and lexeme.holds(line, column + 1):
            if lexeme.span in by_span:
                return by_span[lexeme.span]
            if not by_span and (lexeme.is_name or lexeme.text[0] == "$"):  # The statement does not parse yet.
                sign = before.text if before else ""
                kind = {"@": "macro", "{": "attachment"}.get(sign, "predicate" if lexeme.is_name else "constant")
                nowhere = syntax.Static(Place(str(file)), ())
                return Mention(kind, "@" * signed + lexeme.text, None, USES, lexeme.span, nowhere)
    return None
