"""Another parser's tags and labels, turned into the library's by the rules of `builtin:universal`."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain

from rewrite import lexicon
from rewrite.analysis.tokens import Fact
from rewrite.engine import RuleSet
from rewrite.errors import Place, RewriteError
from rewrite.language.program import load_program

LIBRARY_SCHEME = ("library_scheme",)

_FAULTS = {
    "unknown_label": "no rule knows the label {1!r} of {0!r}; give a parse with Universal Dependencies or with "
    "spaCy's English labels",
    "untagged": "{0!r} has no tag that the rules can read; give Penn tags, or universal ones with their features",
}


@cache
def conversion() -> RuleSet:
    return RuleSet.of(load_program("builtin:universal"), lexicon.ATTACHMENTS)


def for_library(text: str, facts: Iterable[Fact], place: Callable[[int], Place | None] = lambda _: None) -> list[Fact]:
    """A parse that the rules cannot read whole is refused. `place` tells where a token stands, by its offset."""
    result = conversion().apply(facts)
    for name, message in _FAULTS.items():
        for _, node, *details in result.named(name):
            start, end = next(fact[2:] for fact in result.relations["span", 3] if fact[1] == node)
            raise RewriteError(message.format(text[start:end], *details), place(start))
    return list(chain(*result.relations.values()))
