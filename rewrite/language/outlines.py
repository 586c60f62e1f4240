"""What is known of a stretch of steps without reading them: enough to find its compiled code and to run it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from rewrite.language.entries import PHRASEBOOK
from rewrite.language.meaning import left_sides, list_named, meaning, writes
from rewrite.language.syntax import Call, Pattern, Rule, Step, conditions
from rewrite.language.terms import Fact, Signature
from rewrite.memory import by_identity

_List = tuple[Signature, str | None]

_LONGEST_STRETCH = 250


class Outline(NamedTuple):
    fingerprint: str
    """Changes with what the steps do, and with the static facts that they name."""
    size: int
    calls: list[str]
    """The attachments that they call."""
    counts: list[str]
    phrasebook: str
    """The hash of that fact, if they read it. It is kept apart, since their code does not depend on it."""


class Summary(NamedTuple):
    """Of one step."""

    fingerprint: str
    named: frozenset[_List]
    """Its predicates, each as `list_named` gives it."""
    calls: frozenset[str]


def stretches(steps: Iterable[Step]) -> list[list[Step]]:
    """The steps, by the file that they were written in. Compiling very many at once would take much memory."""
    files = [list(found) for _, found in groupby(steps, lambda step: (step.place, *step.via)[-1].file)]
    return [own[start : start + _LONGEST_STRETCH] for own in files for start in range(0, len(own), _LONGEST_STRETCH)]


def outlines(stages: Mapping[str, Iterable[Step]], statics: Mapping[Signature, Set[Fact]]) -> dict[str, list[Outline]]:
    """For each stage, those of its stretches."""

    @cache
    def parts(key: Signature) -> Mapping[str | None, Iterable[Fact]]:
        found: dict[str | None, list[Fact]] = defaultdict(list)
        for fact in statics[key]:
            found[fact[1]].append(fact)
        return found

    @cache
    def listed(key: Signature, part: str | None) -> str:
        return _list_hash(key, part, frozenset(statics[key] if part is None else parts(key)[part]))

    def outline(steps: list[Step]) -> Outline:
        own = list(map(summary, steps))
        named = {name for one in own for name in one.named if name[0] in statics}
        lists = {listed(*name) for name in named if name[0] != PHRASEBOOK}
        phrasebook = listed(PHRASEBOOK, None) if any(name[0] == PHRASEBOOK for name in named) else ""
        fingerprint = _hash([*(one.fingerprint for one in own), *sorted(lists)])
        calls = sorted({call for one in own for call in one.calls})
        counts = [step.name for step in steps if not isinstance(step, Rule)]
        return Outline(fingerprint, len(steps), calls, counts, phrasebook)

    return {name: list(map(outline, stretches(steps))) for name, steps in stages.items()}


@by_identity
def summary(step: Step) -> Summary:
    found = [one for one, _ in conditions(left_sides(step))]
    terms = [one.term for one in found if isinstance(one, Pattern)] + [one.term for one in writes(step)]
    calls = frozenset(one.term[0] for one in found if isinstance(one, Call))
    return Summary(_hash([meaning(step)]), frozenset(map(list_named, terms)), calls)


@lru_cache(1 << 11)
def _list_hash(key: Signature, part: str | None, facts: frozenset[Fact]) -> str:
    return _hash([ascii((key, part)), *sorted(map(ascii, facts))])


def _hash(texts: list[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode(errors="surrogatepass")).hexdigest()
