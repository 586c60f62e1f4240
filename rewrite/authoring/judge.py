"""One version of the rules, which decides a pair only if no earlier run gives its verdict."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import PurePath
from typing import Any

from rewrite import lexicon
from rewrite.authoring.history import History, Run
from rewrite.authoring.lookups import with_lookups
from rewrite.authoring.reach import Packed
from rewrite.corpus import Pair
from rewrite.corpus.scoring import Prediction
from rewrite.documents.decider import Decider
from rewrite.engine import Log, Result, TracedResult, Tracer
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.language.entries import PHRASEBOOK
from rewrite.language.meaning import list_entries, list_named, meaning, reads
from rewrite.language.program import Program
from rewrite.language.syntax import Paraphrase, Step
from rewrite.language.terms import Fact, Signature
from rewrite.model.neural.questions import NeuralModel
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import MATCH_STAGE, SHORT_TEXT, Comparison, Pipeline, is_plain_pair
from rewrite.pairs.referee import Referee
from rewrite.pairs.sides import Side
from rewrite.pairs.verdict import Verdict

_Texts = tuple[str, str]


class Judge:
    """One version of the rules, which keeps its analyses and verdicts on disk under all that they depend on.

    A pair runs again only if the rules differ from those of its latest run in a way that can touch it. An edit from the
    `match` stage on leaves the analyses' key as it was.
    """

    def __init__(
        self,
        rules: PathLike | Program | None,
        model: PathLike | None,
        parser: CachedParser,
        strict: bool,
        neural: NeuralModel | None = None,
    ) -> None:
        self.pipeline = pipeline = Pipeline(rules, parser)
        if MATCH_STAGE not in pipeline.program.stages:
            pipeline.check()
        self._referee = Referee.of(pipeline, model, strict, neural)
        self._decider, self.model = Decider(pipeline, self._referee), self._referee.model
        self._lookup_key = f"{lexicon.fingerprint()} {parser.fingerprint}"
        self._parser, self._history = parser, History(pipeline, parser, self._lookup_key)
        self.analysis_key = f"{self._lookup_key} {pipeline.side_rules.fingerprint}"
        self._run_key = f"{self._lookup_key} {self.model.fingerprint} {strict} {list(pipeline.program.stages)}"
        self._run_key += f" {neural.fingerprint}" if neural else ""
        self.verdict_key = f"{self._run_key} {self._history.edition}"
        self._lookups, self._analyses, self._verdicts = map(parser.store, ("lookups", "analyses", "verdicts"))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_history": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._history = History(self.pipeline, self._parser, self._lookup_key)

    def decide(self, pairs: Sequence[Pair]) -> list[Prediction | RewriteError]:
        found = self._verdicts.get(self.verdict_key, [(pair.text, pair.hypothesis) for pair in pairs], self._decide)
        return [
            one if isinstance(one, RewriteError) else Prediction(pair, *one)
            for pair, one in zip(pairs, found, strict=True)
        ]

    def trace(self, pair: Pair, whole: bool) -> Comparison:
        """A traced run, of every stage or only of those from `match` on."""
        if whole or not is_plain_pair(pair.text, pair.hypothesis):
            return self._decider.trace(pair.text, pair.hypothesis).comparison
        stored = self._stored([pair.text, pair.hypothesis])
        both = (stored[text][0] for text in (pair.text, pair.hypothesis))
        sides = (Side(one.text, TracedResult(one.facts.relations, one.facts.counts, Tracer())) for one in both)
        return self._referee.consult(self.pipeline.compare(*sides))

    @cached_property
    def steps(self) -> dict[str, tuple[int, Step]]:
        """Each step with its turn, by the identity that it has in every version."""
        return {identity(step): (turn, step) for turn, step in enumerate(self.pipeline.program.steps)}

    @cached_property
    def entries(self) -> dict[str, object]:
        """What each paraphrase and each row of a glossary says, by name."""
        program = self.pipeline.program
        return dict.fromkeys(program.entry_places, True) | {
            one.name: one for one in program.entries if isinstance(one, Paraphrase)
        }

    def edited(self, other: "Judge", key: str) -> bool:
        return self._definition(key) != other._definition(key)

    def _definition(self, key: str) -> object:
        if key not in self.steps:
            return None
        step, statics = self.steps[key][1], self.pipeline.program.statics
        named = (list_named(pattern.term) for pattern, _ in reads(step))
        return meaning(step), [list_entries(statics, *name) for name in named if name[0] != PHRASEBOOK]

    def _decide(self, pairs: list[_Texts]) -> list[Any]:
        own = self._history.questions.versions  # Their answers depend on the rules.
        attachments = {name: one for name, one in self.pipeline.rules.planner.attachments.items() if name not in own}
        return with_lookups(attachments, self._lookups, self._lookup_key, ascii(pairs), partial(self._rows, pairs))

    def _rows(self, pairs: list[_Texts]) -> list[Any]:
        self.pipeline.check()
        rows, runs = self._history.untouched(self._run_key, pairs), {}
        touched = [pair for pair in pairs if pair not in rows]
        stored = self._stored([text for pair in touched if is_plain_pair(*pair) for text in pair])
        for pair in touched:
            try:
                if len(pair[0]) <= SHORT_TEXT:  # The pairs of a long text share its runs, so none has a log of its own.
                    runs[pair] = self._run(pair, [stored[text] for text in pair if text in stored])
                rows[pair] = runs[pair].result if pair in runs else _row(self._decider.decide(*pair))
            except RewriteError as error:
                rows[pair] = error
        self._history.add(self._run_key, runs)
        return [rows[pair] for pair in pairs]

    def _run(self, pair: _Texts, stored: list[tuple[Side, Packed]]) -> Run:
        pipeline = self.pipeline.logging(early := Log(), late := Log(), [side for side, _ in stored])
        with self._history.questions.noting() as answers:
            verdict = Decider(pipeline, self._referee).decide(*pair)
        sides = [self._history.pack_sides(early), *(log for _, log in stored)]
        return Run(_row(verdict), sides, [self._history.pack_pairs(late)], answers)

    def _stored(self, texts: list[str]) -> dict[str, tuple[Side, Packed]]:
        """The analysis of each text, with its log. One that fails is left out, for its pair's run to report."""
        found = zip(texts, self._analyses.get(self.analysis_key, texts, self._analyse), strict=True)
        return {text: _unpacked(text, *one) for text, one in found if not isinstance(one, RewriteError)}

    def _analyse(self, texts: list[str]) -> Iterator[Any]:
        parses = {}
        with suppress(RewriteError):
            parses = dict(zip(texts, self._parser.parse(texts), strict=True))
        for text in texts:
            pipeline = self.pipeline.logging(log := Log(), Log())
            try:
                result = pipeline.side(text, parses.get(text) or self._parser.parse([text])[0]).facts
            except RewriteError as error:
                yield error
            else:
                relations = {key: list(facts) for key, facts in result.relations.items()}
                yield relations, result.counts, self._history.pack_sides(log)


def _unpacked(text: str, relations: dict[Signature, list[Fact]], counts: Any, log: Packed) -> tuple[Side, Packed]:
    return Side(text, Result({key: set(facts) for key, facts in relations.items()}, counts)), log


def _row(verdict: Verdict) -> tuple[Any, ...]:
    return verdict.label, verdict.score, verdict.basis, verdict.reasons


def identity(rule: Step) -> str:
    """A rule's name; but one that is known by its line is the same rule wherever an edit moves it."""
    unnamed = ":" in rule.name and rule.name == f"{PurePath(rule.place.file).name}:{rule.place.line}"
    return meaning(rule) if unnamed else rule.name
