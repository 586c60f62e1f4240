"""The latest run of each pair and phrase, whatever the rules were then, and whether its result still holds."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from rewrite.analysis.phrases import Reading
from rewrite.authoring.questions import Answers, Questions
from rewrite.authoring.reach import Footprints, Packed, Reach, edition, pack
from rewrite.engine import Log
from rewrite.language.terms import Fact, Signature
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import HYPOTHESIS, TEXT, sided

_Item = TypeVar("_Item", str, tuple[str, str])


class Run(NamedTuple):
    result: Any
    sides: Sequence[Packed]
    pairs: Sequence[Packed] = ()
    answers: Answers = {}


class _Edit(NamedTuple):
    """From the rules of an earlier run to the present ones."""

    sides: Reach
    pairs: Reach
    joined: set[Signature]
    """The predicates that the stages from `match` on were given."""
    questions: list[str]
    """Those that the phrasebook may now answer otherwise."""


class History:
    """It takes over the pipeline's phrasebook, so it must be made before any of the rules are linked."""

    def __init__(self, pipeline: Pipeline, parser: CachedParser, version: str) -> None:
        """`version` stands for the parser and the lexicon."""
        self._pipeline, self._version = pipeline, version
        self._runs, self._editions = parser.store("runs", compresses=False), parser.store("editions")
        self._edits: dict[str, _Edit | None] = {}
        self.questions = Questions(pipeline)
        pipeline.paraphrases.readings = self._readings

    @cached_property
    def edition(self) -> str:
        """Changes with what the rules do."""
        rules = self._pipeline.side_rules, self._pipeline.pair_rules
        return " ".join([*(one.fingerprint for one in rules), *self.questions.versions.values()])

    def untouched(self, key: str, items: Sequence[_Item]) -> dict[_Item, Any]:
        """The results that these rules would give again. `key` stands for all else that they depend on."""
        found = self._runs.find(key, items).items()
        return {item: run[0] for item, (name, run) in found if not self._touches(name, Run(*run))}

    def add(self, key: str, runs: Mapping[_Item, Run]) -> None:
        if runs:
            self._runs.put(key, {item: (self._kept_edition, tuple(run)) for item, run in runs.items()})

    def _readings(self, phrases: list[str]) -> list[Reading]:
        """An edit to the analysis may change a pattern, and with it a pair whose own analysis stays as it was."""
        key = f"{self._version} {self._pipeline.paraphrases.reader.fingerprint}"
        found, runs = self.untouched(key, phrases), {}
        for phrase in set(phrases) - found.keys():
            found[phrase] = self._pipeline.logging(log := Log(), Log()).phrase_reader.attempt(phrase)
            runs[phrase] = Run(found[phrase], [pack(log)])
        self.add(key, runs)
        return [found[phrase] for phrase in phrases]

    def _touches(self, name: str, run: Run) -> bool:
        if name == self.edition:
            return False
        if name not in self._edits:
            self._edits[name] = self._edit_since(name)
        if not (edit := self._edits[name]):
            return True
        sides, pairs = Footprints(run.sides), Footprints(run.pairs)

        def in_pair(key: Signature) -> set[Fact]:
            if key in edit.joined:
                return pairs.facts(key)
            return {sided(side)(fact) for fact in sides.facts(key) for side in (TEXT, HYPOTHESIS)}

        return (
            edit.sides.touches(sides.effects, sides.facts)
            or (bool(run.pairs) and edit.pairs.touches(pairs.effects, in_pair))
            or self.questions.differ(run.answers, edit.questions)
        )

    def _edit_since(self, name: str) -> _Edit | None:
        for early, late, lists, joined, versions in self._editions.find(self._version, [name]).values():
            statics = {key: set(facts) for key, facts in lists.items()}
            reaches = Reach(early, statics, self._pipeline.side_rules), Reach(late, statics, self._pipeline.pair_rules)
            return _Edit(
                *reaches, joined, [one for one, now in self.questions.versions.items() if versions[one] != now]
            )
        return None

    @cached_property
    def _kept_edition(self) -> str:
        """The name under which later versions find what they need to know of these rules."""
        pipeline = self._pipeline
        steps = edition(pipeline.side_rules), edition(pipeline.pair_rules)
        lists = {key: list(facts) for key, facts in pipeline.program.statics.items()}
        self._editions.put(self._version, {self.edition: (*steps, lists, pipeline.pair_reads, self.questions.versions)})
        return self.edition
