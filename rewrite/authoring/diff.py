"""The verdicts that a change to the rules flips, and the rules behind each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rewrite.authoring.entries import source_of
from rewrite.authoring.judge import Judge, identity
from rewrite.corpus import Pair
from rewrite.corpus.scoring import Prediction, agrees, evaluate
from rewrite.engine import Firing, TracedResult
from rewrite.errors import RewriteError
from rewrite.language.entries import applied
from rewrite.language.syntax import Step
from rewrite.language.terms import Fact
from rewrite.pairs.pipeline import Comparison
from rewrite.parallel.workers import Workers

BATCH = 50
"""Pairs to a visit to the cache."""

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
        effects.setdefault(identity(firing.rule), (firing.rule, set()))[1].add((firing.removed, firing.added))
    return effects
