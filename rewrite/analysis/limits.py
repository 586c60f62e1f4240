"""What counts as a text that can be parsed. The limits are in characters."""

import re

from rewrite.errors import RewriteError

MAX_TEXT = 10_000_000
MAX_SENTENCE = 10_000
MAX_WORD = 2_000

_STRETCH = re.compile(r"[^.!?\r\n]+")


def check_text(text: str, what: str = "text") -> None:
    """Refuse a text that is empty or past a limit. `what` names it in the message, as in "hypothesis"."""
    if len(text) > MAX_TEXT:
        raise RewriteError(f"the {what} has {len(text):,} characters and the limit is {MAX_TEXT:,}; split it")
    if not any(character.isalnum() for character in text):
        raise RewriteError(f"the {what} is empty or has no words; give at least one word")
    if len(text) <= MAX_WORD:
        return
    word = max(text.split(), key=len)
    if len(word) > MAX_WORD:
        raise _too_long(what, "word", word, MAX_WORD, "remove it")
    sentence = max(_STRETCH.findall(" ".join(filter(None, text.split(" ")))), key=len)
    if len(sentence) > MAX_SENTENCE:
        raise _too_long(what, "sentence", sentence, MAX_SENTENCE, "divide it with full stops or line breaks")


def _too_long(what: str, unit: str, found: str, limit: int, remedy: str) -> RewriteError:
    return RewriteError(
        f"the {what} has a {unit} of {len(found):,} characters, starting {found.lstrip()[:30]!r}, "
        f"and the limit is {limit:,}; {remedy}"
    )
