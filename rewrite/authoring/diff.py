"""The verdicts that a change to the rules flips, and the rules behind each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePath
from typing import Any, NamedTuple

from rewrite import lexicon
from rewrite.analysis import check_text
from rewrite.authoring.entries import source_of
from rewrite.authoring.lookups import with_lookups
from rewrite.authoring.reach import Footprint, Reach, edition
from rewrite.corpus import Pair
from rewrite.corpus.scoring import Prediction, agrees, evaluate
from rewrite.documents.decider import Decider
from rewrite.documents.finding import is_final
from rewrite.engine import Firing, Log, Result, TracedResult, Tracer
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.language.entries import PHRASEBOOK, applied
from rewrite.language.meaning import list_entries, list_named, meaning, reads
from rewrite.language.program import Program
from rewrite.language.syntax import Paraphrase, Step
from rewrite.language.terms import Fact, Signature
from rewrite.model.neural.questions import NeuralModel
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import MATCH_STAGE, SHORT_TEXT, Comparison, Pipeline, is_plain_pair
from rewrite.pairs.referee import Referee
from rewrite.pairs.sides import HYPOTHESIS, TEXT, Side, sided
from rewrite.pairs.verdict import Verdict
from rewrite.parallel.workers import Workers

BATCH = 50
"""Pairs to a visit to the cache."""

_Texts = tuple[str, str]
_Effects = set[tuple[tuple[Fact, ...], tuple[Fact, ...]]]


class Change(NamedTuple):
    """How one rule's firings differ: `starts` or `stops` firing, or `differs` in what it adds and removes."""

    rule: Step
    how: str
    edited: bool
    """Whether the rule itself, or a word list that it reads, is new, gone or changed. If not, its input is."""


@dataclass(frozen=True)
class Flip:
    old: Prediction
    new: Prediction
    rules: list[Change]
    """In running order."""
    counts: dict[str, tuple[float, float]]
    """The counts that a model reads and that differ, old and new."""


class Tally(NamedTuple):
    """The sum of a change on one corpus. The accuracies are over its labelled pairs, if it has any."""

    pairs: int
    undecided: int
    fixed: int
    broken: int
    changed: int
    three_way: bool
    old_accuracy: float | None
    new_accuracy: float | None

    @classmethod
    def of(cls, outcomes: Sequence[tuple[Prediction, Prediction]], undecided: int) -> "Tally":
        labelled = [both for both in outcomes if both[0].pair.label]
        scores = [evaluate(version).overall for version in zip(*labelled, strict=True)]
        three_way = any(score.three_way for score in scores)
        old, new = [(score.three_way or score.two_way).value for score in scores] or (None, None)
        kinds = Counter(flip_kind(was, now, three_way) for was, now in outcomes)
        return cls(len(outcomes), undecided, kinds["fixed"], kinds["broken"], kinds["changed"], three_way, old, new)


def flip_kind(was: Prediction, now: Prediction, three_way: bool) -> str | None:
    """`fixed` or `broken`; `changed` if there is no label or the flip does not bear on it; None for no flip."""
    if was.label == now.label:
        return None
    before, after = (agrees(was.pair.label, one.label, three_way=three_way) for one in (was, now))
    return "changed" if was.pair.label is None or before == after else "fixed" if after else "broken"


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
        early, late = pipeline.side_rules.fingerprint, pipeline.pair_rules.fingerprint
        self._lookup_key = f"{lexicon.fingerprint()} {parser.fingerprint}"
        self.analysis_key = f"{self._lookup_key} {early}"
        self._run_key = f"{self._lookup_key} {self.model.fingerprint} {strict} {list(pipeline.program.stages)}"
        self._run_key += f" {neural.fingerprint}" if neural else ""
        self.verdict_key = f"{self._run_key} {early} {late}"
        self._runs, self._editions = parser.store("runs"), parser.store("editions")
        self._reaches: dict[str, tuple[Reach, Reach, set[Signature]] | None] = {}
        self._lookups, self._analyses, self._verdicts = map(parser.store, ("lookups", "analyses", "verdicts"))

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
        both = ((text, stored[text]) for text in (pair.text, pair.hypothesis))
        sides = (Side(text, TracedResult(facts, counts, Tracer())) for text, (facts, counts, *_) in both)
        return self._referee.consult(self.pipeline.compare(*sides))

    @cached_property
    def steps(self) -> dict[str, tuple[int, Step]]:
        """Each step with its turn, by the identity that it has in every version."""
        return {_identity(step): (turn, step) for turn, step in enumerate(self.pipeline.program.steps)}

    @cached_property
    def entries(self) -> dict[str, object]:
        """What each paraphrase and each row of a glossary says, by name."""
        program = self.pipeline.program
        return dict.fromkeys(program.entry_places, True) | {
            one.name: one for one in program.entries if isinstance(one, Paraphrase)
        }

    def edited(self, other: "Judge", identity: str) -> bool:
        return self._definition(identity) != other._definition(identity)

    def _definition(self, identity: str) -> object:
        if identity not in self.steps:
            return None
        step, statics = self.steps[identity][1], self.pipeline.program.statics
        named = (list_named(pattern.term) for pattern, _ in reads(step))
        return meaning(step), [list_entries(statics, *name) for name in named if name[0] != PHRASEBOOK]

    def _decide(self, pairs: list[_Texts]) -> list[Any]:
        planner, work = self.pipeline.rules.planner, partial(self._rows, pairs)
        own = self.pipeline.paraphrases.attachments  # Their answers depend on the rules.
        attachments = {name: one for name, one in planner.attachments.items() if name not in own}
        return with_lookups(attachments, self._lookups, self._lookup_key, ascii(pairs), work)

    def _rows(self, pairs: list[_Texts]) -> list[Any]:
        self.pipeline.check()
        latest = {pair: _Run(*run) for pair, run in self._runs.find(self._run_key, pairs).items()}
        rows: dict[_Texts, Any] = {pair: run.row for pair, run in latest.items() if not self._touches(run)}
        touched, runs = [pair for pair in pairs if pair not in rows], {}
        stored = self._stored([text for pair in touched if is_plain_pair(*pair) for text in pair])
        for pair in touched:
            try:
                if len(pair[0]) <= SHORT_TEXT:  # The pairs of a long text share its runs, so none has a log of its own.
                    runs[pair] = self._run(pair, stored)
                rows[pair] = runs[pair].row if pair in runs else _row(self._decider.decide(*pair))
            except RewriteError as error:
                rows[pair] = error
        if runs:
            self._runs.put(self._run_key, {pair: tuple(run) for pair, run in runs.items()})
        return [rows[pair] for pair in pairs]

    def _run(self, pair: _Texts, stored: dict[str, Any]) -> "_Run":
        pipeline = self.pipeline.logging(early := Log(), late := Log())
        comparison = pipeline.compare(*_sides(pair, stored, early)) if is_plain_pair(*pair) else None
        if comparison and is_final(comparison):
            verdict = self._referee.judge(comparison)
        else:
            verdict = Decider(pipeline, self._referee).decide(*pair)
        return _Run(_row(verdict), self._edition, tuple(Footprint.of(early)), tuple(Footprint.of(late)))

    def _touches(self, run: "_Run") -> bool:
        """Whether these rules might do otherwise than those of an earlier run did."""
        if run.edition not in self._reaches:
            self._reaches[run.edition] = None
            for early, late, statics, joined in self._editions.find(self._lookup_key, [run.edition]).values():
                both = Reach(early, statics, self.pipeline.side_rules), Reach(late, statics, self.pipeline.pair_rules)
                self._reaches[run.edition] = *both, joined
        if not (reaches := self._reaches[run.edition]):
            return True
        (side_reach, pair_reach, joined), sides, pairs = reaches, Footprint(*run.sides), Footprint(*run.pairs)

        def in_pair(key: Signature) -> set[Fact]:
            if key in joined:
                return pairs.facts(key)
            return {sided(side)(fact) for fact in sides.facts(key) for side in (TEXT, HYPOTHESIS)}

        return side_reach.touches(sides.effects, sides.facts) or pair_reach.touches(pairs.effects, in_pair)

    @cached_property
    def _edition(self) -> str:
        """The name under which later versions find what they need to know of these rules."""
        pipeline = self.pipeline
        known = (
            edition(pipeline.side_rules),
            edition(pipeline.pair_rules),
            pipeline.program.statics,
            pipeline.pair_reads,
        )
        name = f"{pipeline.side_rules.fingerprint} {pipeline.pair_rules.fingerprint}"
        self._editions.put(self._lookup_key, {name: known})
        return name

    def _stored(self, texts: list[str]) -> dict[str, Any]:
        """For each text, its facts and counts after analysis, with the log of that; or the error."""
        found = self._analyses.get(self.analysis_key, texts, partial(map, self._analyse))
        return dict(zip(texts, found, strict=True))

    def _analyse(self, text: str) -> Any:
        try:
            [side] = self.pipeline.logging(log := Log(), Log()).analyse([text])
        except RewriteError as error:
            return error
        return side.facts.relations, side.facts.counts, log.effects, log.facts

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_reaches": {}}


class _Run(NamedTuple):
    """The latest run of a pair, whatever the rules were then."""

    row: tuple[Any, ...]
    edition: str
    sides: tuple[Any, ...]
    pairs: tuple[Any, ...]


def _sides(pair: _Texts, stored: dict[str, Any], log: Log) -> Iterator[Side]:
    """The stored analyses of a pair. Their logs are added to `log`."""
    for text, what in zip(pair, ("text", "hypothesis"), strict=True):
        if isinstance(stored[text], RewriteError):
            check_text(text, what)
            raise stored[text]
        relations, counts, effects, facts = stored[text]
        log.effects |= effects
        log.facts += facts
        yield Side(text, Result(relations, counts))


def _row(verdict: Verdict) -> tuple[Any, ...]:
    return verdict.label, verdict.score, verdict.basis, verdict.reasons


def decide_both(
    old: Judge, new: Judge, pairs: Sequence[Pair], workers: Workers | None = None
) -> Iterator[tuple[Prediction, Prediction] | RewriteError]:
    """For each pair, its old and new outcomes, or why one of the two could not decide it."""
    batches = (pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH))
    for results in (workers or Workers()).map(partial(_decide_batch, old, new), batches, batch=1):
        yield from results


def _decide_batch(old: Judge, new: Judge, batch: Sequence[Pair]) -> list[tuple[Prediction, Prediction] | RewriteError]:
    before = old.decide(batch)  # First, so that the new rules can start from its runs.
    return [
        (was, now)
        if isinstance(was, Prediction) and isinstance(now, Prediction)
        else RewriteError(str(now if isinstance(now, RewriteError) else was), pair.place)
        for pair, was, now in zip(batch, before, new.decide(batch), strict=True)
    ]


def explain(old: Judge, new: Judge, was: Prediction, now: Prediction) -> Flip:
    """Run a pair again, traced, to see what differs."""
    before, after = (judge.trace(was.pair, whole=old.analysis_key != new.analysis_key) for judge in (old, new))
    effects, others = _effects(before), _effects(after)
    changes = [
        Change(step, "starts" if not effects[key] else "differs" if others[key] else "stops", old.edited(new, key))
        for key, (_, step) in sorted((old.steps | new.steps).items(), key=lambda item: item[1][0])
        if effects[key] != others[key]
    ]
    changes = [*_entry_changes(old, new, before, after), *changes]
    read = sorted({*old.model.features, *new.model.features}) if "model" in (was.basis, now.basis) else []
    counts = {name: (before.counts.get(name, 0), after.counts.get(name, 0)) for name in read}
    return Flip(was, now, changes, {name: values for name, values in counts.items() if values[0] != values[1]})


def _entry_changes(old: Judge, new: Judge, before: Comparison, after: Comparison) -> Iterator[Change]:
    """The paraphrases and the rows of glossaries that apply under only one of the two versions."""

    def entries(judge: Judge, run: Comparison) -> dict[str, Step]:
        assert isinstance(run.result, TracedResult)
        sources = (source_of(one, judge.pipeline.program) for one in run.result.firings if applied(one.added))
        return {source.name: source for source in sources}

    was, now = entries(old, before), entries(new, after)
    for name, source in sorted((was | now).items()):
        if (name in was) != (name in now):
            yield Change(source, "stops" if name in was else "starts", old.entries.get(name) != new.entries.get(name))


def _effects(comparison: Comparison) -> dict[str, _Effects]:
    assert isinstance(comparison.result, TracedResult)
    return defaultdict(set, {key: found for key, (_, found) in effects_of(comparison.result.firings).items()})


def effects_of(firings: Iterable[Firing]) -> dict[str, tuple[Step, _Effects]]:
    """Each rule that fired, with what it removed and added, by the identity that it has in every version."""
    effects: dict[str, tuple[Step, _Effects]] = {}
    for firing in firings:
        effects.setdefault(_identity(firing.rule), (firing.rule, set()))[1].add((firing.removed, firing.added))
    return effects


def _identity(rule: Step) -> str:
    """A rule's name; but one that is known by its line is the same rule wherever an edit moves it."""
    unnamed = ":" in rule.name and rule.name == f"{PurePath(rule.place.file).name}:{rule.place.line}"
    return meaning(rule) if unnamed else rule.name
