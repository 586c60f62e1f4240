"""The latest run of each pair and phrase, whatever the rules were then, and whether its result still holds."""

from collections.abc import Mapping, Sequence, Set
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from rewrite.analysis.phrases import Reading
from rewrite.authoring.questions import Answers, Questions
from rewrite.authoring.reach import Edition, Footprints, Packed, Reach, edition, pack, with_differences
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


class _Edit:
    """From the rules of an earlier run to the present ones."""

    def __init__(self, kept: tuple[Any, ...], pipeline: Pipeline, questions: Questions) -> None:
        early, self._late, lists, versions = kept
        self._pipeline, self._questions = pipeline, questions
        self._planner = with_differences({key: set(facts) for key, facts in lists.items()}, pipeline.rules.planner)
        self._sides = Reach(early, self._planner, pipeline.side_rules)
        self._doubted = [name for name, version in questions.versions.items() if versions[name] != version]

    def touches(self, run: Run, joined: Set[Signature]) -> bool:
        """Of the sides' predicates, the log of the pair has only those that were `joined`."""
        sides, pairs = Footprints(run.sides), Footprints(run.pairs)

        def in_pair(key: Signature) -> set[Fact]:
            if key in joined:
                return pairs.facts(key)
            return {sided(side)(fact) for fact in sides.facts(key) for side in (TEXT, HYPOTHESIS)}

        return (
            self._sides.touches(sides.effects, sides.facts)
            or (bool(run.pairs) and self._pairs.touches(pairs.effects, in_pair))
            or self._questions.differ(run.answers, self._doubted)
        )

    @cached_property
    def _pairs(self) -> Reach:
        return Reach(self._late, self._planner, self._pipeline.pair_rules)


class History:
    """It takes over the pipeline's phrasebook, so it must be made before any of the rules are linked."""

    def __init__(self, pipeline: Pipeline, parser: CachedParser, version: str) -> None:
        """`version` stands for the parser and the lexicon."""
        self._pipeline, self._version = pipeline, version
        self._runs, self._editions = parser.store("runs", compresses=False), parser.store("editions")
        self._kept = cache(lambda name: self._editions.find(version, [name]).get(name))
        self._edits: dict[str, _Edit] = {}
        self.questions = Questions(pipeline)
        pipeline.paraphrases.readings = self._readings

    @cached_property
    def edition(self) -> str:
        """Changes with what the rules do."""
        rules = self._pipeline.side_rules, self._pipeline.pair_rules
        return " ".join([*(one.fingerprint for one in rules), *self.questions.versions.values()])

    def pack_sides(self, log: Log) -> Packed:
        return pack(log, self._steps[0])

    def pack_pairs(self, log: Log) -> Packed:
        return pack(log, self._steps[1])

    def untouched(self, key: str, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Any]:
        """The results that these rules would give again. `key` stands for all else that they depend on.

        Their runs then count as made by these rules, so that the next edit is all that they need be held against.
        """
        runs, confirmed = self._runs.find(key, pairs), self._runs.find(f"confirmed {key}", pairs)
        results, stamps = {}, {}
        for pair, (made_by, run) in runs.items():
            if not self._touches(Run(*run), made_by, confirmed.get(pair, {}).get(made_by, made_by)):
                results[pair], stamps[pair] = run[0], {made_by: self._kept_edition}
        self._runs.put(f"confirmed {key}", stamps)
        return results

    def add(self, key: str, runs: Mapping[_Item, Run]) -> None:
        self._runs.put(key, {item: (self._kept_edition, tuple(run)) for item, run in runs.items()})

    def _readings(self, phrases: list[str]) -> list[Reading]:
        """An edit to the analysis may change a pattern, and with it a pair whose own analysis stays as it was."""
        key = f"{self._version} {self._pipeline.paraphrases.reader.fingerprint}"
        latest, runs = self._runs.find(key, phrases).items(), {}
        found = {phrase: run[0] for phrase, (made_by, run) in latest if not self._touches(Run(*run), made_by, made_by)}
        for phrase in set(phrases) - found.keys():
            found[phrase] = self._pipeline.logging(log := Log(), Log()).phrase_reader.attempt(phrase)
            runs[phrase] = Run(found[phrase], [self.pack_sides(log)])
        self.add(key, runs)
        return [found[phrase] for phrase in phrases]

    def _touches(self, run: Run, made_by: str, held_by: str) -> bool:
        """Given the editions under which it was made, and last known to hold."""
        if self.edition in (made_by, held_by):
            return False
        if not ((joined := self._kept(f"joined {made_by}")) and (kept := self._kept(held_by))):
            return True
        if held_by not in self._edits:
            self._edits[held_by] = _Edit(kept, self._pipeline, self.questions)
        return self._edits[held_by].touches(run, joined)

    @cached_property
    def _steps(self) -> tuple[Edition, Edition]:
        return edition(self._pipeline.side_rules), edition(self._pipeline.pair_rules)

    @cached_property
    def _kept_edition(self) -> str:
        """The name under which later versions find what they need to know of these rules."""
        lists = {key: list(facts) for key, facts in self._pipeline.program.statics.items()}
        known = *self._steps, lists, self.questions.versions
        self._editions.put(self._version, {self.edition: known, f"joined {self.edition}": self._pipeline.pair_reads})
        return self.edition
