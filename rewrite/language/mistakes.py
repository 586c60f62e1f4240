"""Lark's syntax errors, put in a rule author's words."""

from lark import Lark, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from rewrite.language.syntax import EXAMPLES
from rewrite.language.terms import quote

_KINDS = {
    "NAME": "a name",
    "VARIABLE": "a variable",
    "CONSTANT": "",
    "NUMBER": "a number",
    "STRING": "quoted text",
    "COMPARISON": "a comparison",
}
_STRAY = {
    '"': 'this quote is never closed; end the text with " on the same line',
    "%": "% must start a variable; write %Name or %%, and start a comment with #",
    "$": "$ must start a constant's name; write $name, or put the text in double quotes",
    **dict.fromkeys("“”„", 'this is a curly quote; write a straight one: "'),
    **dict.fromkeys("'‘’", "single quotes do not quote; put the whole text in double quotes"),
}


def explain(error: UnexpectedInput, parser: Lark) -> tuple[str, int, int]:
    """The message, line and column for a syntax error."""
    if isinstance(error, UnexpectedCharacters):
        unknown = f"{quote(error.char)} has no meaning here; remove it, or put the text in double quotes"
        return _STRAY.get(error.char, unknown), error.line, error.column
    assert isinstance(error, UnexpectedToken)
    token, accepted = error.token, error.accepts
    expected = _listing(accepted, parser)
    if token.type == "$END":
        return f"the file ends inside a statement; add {expected}", token.end_line or 1, token.end_column or 1
    before = error.token_history[-1] if error.token_history else None
    if before and "DOT" in accepted and before.end_line < token.line:
        return 'this statement does not end; add "." here, or "," to go on', before.end_line, before.end_column
    if "DOT" in accepted and token.value in EXAMPLES:
        return 'the rule does not end before its example; add "." after the rule', error.line, error.column
    if token.type == "DOT" and "FIRES" in accepted and "STATIC" in accepted:
        return "this period ends nothing; remove it (an example takes none)", error.line, error.column
    if token.type == "DOT" and "ARROW" in accepted:
        remedy = 'add "==>" and a right side, or put "|-" before a static fact'
        return f"this rule has no arrow; {remedy}", error.line, error.column
    last = error.state.value_stack[-1] if error.state and error.state.value_stack else None
    if token.value in ("=>", "<=>") and "ARROW" in accepted and getattr(last, "type", None) == "STRING":
        return 'this looks like a paraphrase; put "paraphrase" before its first phrase', error.line, error.column
    if token.value == "-" and "RPAR" in accepted and type(last) is str:
        return 'a name cannot hold "-"; put it in double quotes, as in "want-01"', error.line, error.column
    if before and before.value == "glossary" and "STRING" in accepted:
        return 'a file\'s name needs double quotes, as in: glossary "terms.csv".', error.line, error.column
    return f"{quote(token[:40])} cannot stand here; write {expected}", error.line, error.column


def _listing(accepted: set[str], parser: Lark) -> str:
    """What could have come next, less the keywords and the reserved arrow."""
    marks = [parser.get_terminal(name).pattern.value for name in accepted - {*_KINDS, "$END", "OPTIONAL"}]
    *others, last = [
        *(kind for name, kind in _KINDS.items() if name in accepted and kind),
        *(f'"{mark}"' for mark in sorted(marks) if not mark.isalpha()),
    ]
    return f"{', '.join(others)} or {last}" if others else last
