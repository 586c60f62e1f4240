"""Tests made by machine for each paraphrase and each row of a glossary.

An entry must give its proof with its variables filled and in another tense. It must give none from a negated text,
against its direction, or with two variables swapped. A proof may be tried with several fillers, since the parser
misreads some sentences.
"""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from rewrite.analysis.phrases import ANYTHING, VARIABLE, classes, with_classes
from rewrite.authoring.project import Scope
from rewrite.errors import Place, RewriteError
from rewrite.language.entries import applied
from rewrite.language.glossary import part_of_speech
from rewrite.language.syntax import Glossary, GlossaryRow, Paraphrase
from rewrite.language.terms import quote
from rewrite.lexicon.morphology import base_form
from rewrite.pairs.pipeline import Pipeline

_FILLERS = (1, 3, 2)
"""The sets of stand-ins, the most natural first."""
_FRAMES = {
    "noun": ("Ana mentioned the {}.", "The {} was a surprise.", "Ana spoke about {}."),
    "name": ("Ana mentioned {}.", "Ana spoke about the {}.", "Ana met a {} pilot."),
    "verb": ("They will {} it.", "They will {}.", "They will {} the plan."),
    "adjective": ("The plan was {}.", "Ana is {}.", "It was a {} plan."),
    "adverb": ("Ana answered {}.", "The rate {} changed."),
}

_FUTURE, _PAST, _NEGATED = "future", "past", "negated"

Pair = tuple[str, str]


class Drill(NamedTuple):
    place: Place
    entry: Paraphrase | GlossaryRow


def drills(scope: Scope) -> list[Drill]:
    found: list[Drill] = []
    for entry in (one for one in scope.program.entries if one in scope):
        if isinstance(entry, Glossary):
            found += (Drill(Place(entry.path, row.line), row) for row in entry.rows)
        else:
            found.append(Drill(entry.place, entry))
    return found


def check_drill(drill: Drill, pipeline: Pipeline) -> Iterator[str]:
    """How an entry fails."""
    coach, entry = _Coach(pipeline, drill.entry.name), drill.entry
    try:
        yield from coach.paraphrase(entry) if isinstance(entry, Paraphrase) else coach.row(entry)
    except RewriteError as error:
        yield error.message


class _Coach(NamedTuple):
    pipeline: Pipeline
    name: str

    def row(self, row: GlossaryRow) -> Iterator[str]:
        kind = part_of_speech(row.limit)
        frames = _FRAMES.get(kind) or [frame for group in _FRAMES.values() for frame in group]
        pairs = [(frame.format(row.term), frame.format(row.other)) for frame in frames]
        opposed = row.relation == "opposite"
        if not (pair := next((one for one in pairs if self._run(one) == (not opposed, True)), None)):
            yield f"does not {'oppose' if opposed else 'prove'} {_shown(pairs[0])}, nor the like in other sentences"
        elif not opposed:
            yield from self._never((self._inflected(pair[0], _NEGATED), pair[1]))
            yield from self._never(pair[::-1]) if row.relation == "kind" else ()

    def paraphrase(self, entry: Paraphrase) -> Iterator[str]:
        patterns = self.pipeline.paraphrases.patterns(entry)
        kinds = classes(f"{entry.left} {entry.right}")
        if " its " in f"{entry.left} {entry.right}" and kinds[first := next(iter(kinds))] == ANYTHING:
            kinds[first] = "organization"
        fillings = [(self._filled(entry.left, kinds, one), self._filled(entry.right, kinds, one)) for one in _FILLERS]
        tenses = {fact for pattern in patterns.values() for fact in pattern if fact[0] == "tense"}
        if ("tense", "none") in tenses:
            fillings = [(f"{left[:-1]} is a surprise.", f"{right[:-1]} is a surprise.") for left, right in fillings]
        if not (pair := next((one for one in fillings if self._run(one) == (True, True)), None)):
            yield f"does not prove {_shown(fillings[0])}, nor the like with other fillers"
            return
        if len(tenses) == 1:
            shifted = (
                (self._inflected(one, how), self._inflected(other, how))
                for how in (_FUTURE, _PAST)
                for one, other in fillings
            )
            yield from self._proves(shifted)
        if ("polarity", "plain") in patterns[entry.left]:
            yield from self._never((self._inflected(pair[0], _NEGATED), pair[1]))
        if entry.both_ways:
            yield from self._proves(one[::-1] for one in fillings)
        else:
            yield from self._never(pair[::-1])
        shared, attempt = classes(entry.right), _FILLERS[fillings.index(pair)]
        for one, other in permutations(shared, 2):
            if one < other and kinds[one] == kinds[other]:
                swapped = VARIABLE.sub(lambda found: {one: other, other: one}.get(found[1], found[1]), entry.right)  # noqa: B023
                yield from self._never((pair[0], self._filled(swapped, kinds, attempt)))

    def _proves(self, pairs: Iterator[Pair]) -> Iterator[str]:
        first = next(pairs)
        if self._run(first) != (True, True) and all(self._run(one) != (True, True) for one in pairs):
            yield f"does not prove {_shown(first)}, nor the like with other fillers"

    def _never(self, pair: Pair) -> Iterator[str]:
        """Other rules may have grounds for a proof. This entry must not be what gives it."""
        result = self.pipeline.run(*pair).result
        for _, ours, theirs, name, kind in result.named("reworded") if result.named("proved") else ():
            matches = {fact[3] for fact in result.named("match") if fact[1:3] == (ours, theirs)}
            others = {fact[3] for fact in result.named("reworded") if fact[1:3] == (ours, theirs)} - {name}
            if name == self.name and ("aligned", ours, theirs) in result and matches == {kind} and not others:
                yield f"proves {_shown(pair)}"

    def _run(self, pair: Pair) -> tuple[bool, bool]:
        """Whether the pair is proved, and whether the entry applies to it."""
        comparison = self.pipeline.run(*pair)
        return comparison.outcome == "proved", self.name in applied(comparison.result.named("reworded"))

    def _filled(self, phrase: str, kinds: Mapping[str, str], attempt: int) -> str:
        return self.pipeline.paraphrases.reader.filled(with_classes(phrase, kinds), attempt, list(kinds))[0]

    def _inflected(self, sentence: str, how: str) -> str:
        """The sentence with its first finite verb in another tense, or negated."""
        [side] = self.pipeline.analyse([sentence])
        verbs = ((node, tag) for _, node, tag in side.facts.named("tag") if tag in ("VBZ", "VBP", "VBD", "MD"))
        verb, tag = next(verbs, (None, None))
        if verb is None:
            return f"It is false that {sentence}" if how == _NEGATED else sentence
        start, end = side.tokens[verb]
        form, rest = sentence[start:end], sentence[end:]
        base, helps = base_form(form, "verb"), any(fact[2:] == ("aux", verb) for fact in side.facts.named("dep"))
        if how == _NEGATED:
            changed = f"{form} not" if helps or base == "be" else f"{'does' if tag == 'VBZ' else 'did'} not {base}"
        elif how == _PAST:
            changed = "was" if base == "be" else "did" if helps else f"did {base}"
        elif rest.startswith(" not "):
            changed, rest = "will not" + " be" * (base == "be"), rest.removeprefix(" not")
        else:
            changed = f"will {base}"
        return sentence[:start] + changed + rest


def _shown(pair: Pair) -> str:
    return " => ".join(map(quote, pair))
