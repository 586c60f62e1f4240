"""Why a rule did or did not fire, and which rule came nearest to making a fact."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple, Self

from rewrite.authoring.conditions import Turn
from rewrite.authoring.grounds import conditions_of, levels, own_files, products
from rewrite.authoring.probe import Match, Probe, Progress, fill, fit, patterns
from rewrite.authoring.project import written_at
from rewrite.authoring.replay import Replay
from rewrite.authoring.wording import Wording, nodes_in
from rewrite.engine import Facts, Firing, TracedResult
from rewrite.engine.plan import branches
from rewrite.errors import RewriteError, did_you_mean
from rewrite.language.syntax import Call, Condition, Guard, Left, Measure, Pattern, Ratio, Step, Variable, variables
from rewrite.language.terms import PAIR, Fact, Term, signature
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side, is_sided
from rewrite.pairs.verdict import TracedVerdict

FEW_MAKERS = 3
"""A missing fact is followed back if no more rules than this could have made it."""
MOST_CAUSES = 3
ENTAILING = ("equal", "narrower")
"""The relations of the types of match that support a word."""


class TriedCondition(NamedTuple):
    condition: Condition
    status: str
    """`holds`, `fails`, or `untried` if it needs a value from a condition that fails."""
    findings: list[str]


@dataclass(frozen=True)
class Miss:
    """The nearest that a rule came to firing: its conditions, in the best of its branches, under one match."""

    step: Step
    side: str
    checks: list[TriedCondition]
    words: list[str]
    """The nodes of that match."""
    branches: int
    mistimed: bool
    """Whether a fact that it needs was consumed before its turn, or is made after it."""
    cause: "Miss | None"
    """The rule that came nearest to making a fact that is missing."""
    lacks_entry: bool
    """Whether all that fails is a look-up in a list."""

    @property
    def held(self) -> int:
        return sum(check.status == "holds" for check in self.checks)

    @property
    def failures(self) -> int:
        return sum(check.status == "fails" for check in self.checks)

    def __str__(self) -> str:
        """The first failure, on one line."""
        failed = (check for check in self.checks if check.status == "fails")
        return next((f"{check.condition} fails: {'; '.join(check.findings)}" for check in failed), "")


@dataclass(frozen=True)
class Answer:
    """What a rule did in one run: on a side or, if `side` is empty, on the pair."""

    step: Step
    side: str
    firings: list[Firing]
    undone: dict[Fact, Firing]
    """What they added and a later firing consumed."""
    value: float | None
    """Of a count."""
    miss: Miss | None


def nearest_miss(answers: list[Answer]) -> Miss | None:
    """Of a rule that fired in no run, the miss that says most."""
    misses = [answer.miss for answer in answers if answer.miss]
    return max(misses, key=lambda miss: (miss.mistimed, miss.held)) if 0 < len(misses) == len(answers) else None


class _Attempt(NamedTuple):
    turn: Turn
    progress: Progress

    def touches(self, nodes: list[Fact]) -> bool:
        facts = (fill(one.term, self.progress.matches[0]) for one in self.progress.held if isinstance(one, Pattern))
        return any(node in nodes for fact in facts for node in nodes_in(fact))

    def closest(self) -> tuple[Match, list[float]]:
        """The best of the near misses, and how nearly each failed condition holds in it."""
        turn, progress = self
        rated = ((match, [turn.nearness(one, match) for one in progress.failed]) for match in progress.matches)
        return max(rated, key=lambda pair: sum(pair[1]))


class Inquiry:
    """Answers questions about a traced run: of a pair, of one side whose name is empty, or of bare facts."""

    def __init__(self, pipeline: Pipeline, result: TracedResult, sides: Mapping[str, Side]) -> None:
        self.result = result
        self._sides = sides
        self._wording = Wording(sides)
        self._program = pipeline.program
        self._probe = Probe(pipeline.rules)
        self._own = own_files(self._program)
        apart = [Replay(name, side.facts, pipeline.side_rules) for name, side in sides.items() if name]
        self._replays = [*apart, Replay("", result, pipeline.pair_rules if apart else pipeline.rules)]
        self._as_in_pair = dict(zip((one for replay in apart for one in replay.firings), result.firings, strict=False))

    @classmethod
    def of(cls, trace: TracedVerdict) -> Self:
        return cls(trace.pipeline, trace.result, trace.comparison.sides)

    def about(self, steps: Sequence[Step], word: str | None = None) -> list[Answer]:
        """For each run, what some steps did, or did with a word. If none fired, the nearest answers for them all."""
        nodes = [] if word is None else self._nodes(word)
        answers = []
        for replay in self._replays:
            here = [step for step in steps if replay.runs(step)]
            focus = [inside for node in nodes if (inside := _inside(node, replay.side))]
            if here and (focus or not nodes):
                answers += self._answers(here, replay, focus)
        return answers

    def nearest_about_words(self, goal: Fact) -> Miss | None:
        """As `nearest` for a match, among the rules that are about these very words and lack just one thing.

        A rule that would hold of any two words if only a list had them explains nothing, nor one whose match is loose.
        """
        words = {fact[2] for fact in self.result.named("pred") if fact[1] in goal}
        weak = {fact[1] for fact in self._program.statics.get(("match_type", 3), ()) if fact[2] not in ENTAILING}
        makers = [one for one in self._makers(goal, None) if self._applies(one[0], one[2])]
        makers = [one for one in makers if not all(literal.term[-1] in weak for literal in products(one[0]))]
        attempts = [one for maker in makers for one in self._attempts(*maker, most=2) if len(one.progress.failed) == 1]
        apt = [one for one in attempts if self._is_about(one, words)]
        return self._miss(self._best(apt), 0) if apt else None

    def _is_about(self, attempt: _Attempt, words: set[Term]) -> bool:
        """Whether a rule names each word or finds it listed. For one of the user's own, one word is enough."""
        turn, progress = attempt
        named: set[Any] = set()
        for one in progress.held:
            if isinstance(one, Call | Pattern) and (isinstance(one, Call) or self._is_listed(one)):
                named |= both if len(both := words.intersection(fill(one.term, attempt.closest()[0]))) > 1 else set()
            elif isinstance(one, Pattern) and one.term[0] == "pred":
                named.update(one.term[-1].among or () if isinstance(one.term[-1], Variable) else one.term[-1:])
        return words <= named or (written_at(turn.step).file in self._own and not words.isdisjoint(named))

    def nearest(self, goal: Fact, before: Step | None = None, depth: int = 0, *, follow: bool = False) -> Miss | None:
        """The rule that came nearest to making a fact, whose variables stand for anything.

        With `follow`, or if no other rule makes the fact, what it lacks is followed back however many rules make that.
        """
        makers = self._makers(goal, before)
        makers = [(step, replay, seed) for step, replay, seed in makers if self._applies(step, seed)] or makers
        attempts = [one for step, replay, seed in makers for one in self._attempts(step, replay, seed)]
        if not (attempts := [one for one in attempts if one.progress.failed]):
            return None
        timed = (self._mistimed([(step, seed)], replay) for step, replay, seed in makers if len(makers) <= FEW_MAKERS)
        best = next(filter(None, timed), None) or self._best(attempts)
        return self._miss(best, depth, follow or depth == 0 and len(makers) == 1)

    def _answers(self, steps: list[Step], replay: Replay, focus: list[Fact]) -> list[Answer]:
        answers = []
        for step in steps:
            firings = [one for one in replay.of(step) if one.added or not products(step)]
            firings = [one for one in firings if not focus or not set(focus).isdisjoint(nodes_in(("", *one.matched)))]
            value = replay.counts[step.name] if isinstance(step, Measure | Ratio) else None
            if firings or isinstance(step, Ratio) or (value and not focus):
                firings = [self._as_in_pair.get(firing, firing) for firing in firings]
                gone = {fact for firing in firings for fact in firing.added if fact not in self.result}
                undone = {fact: one for one in self._replays[-1].after(step) for fact in one.removed if fact in gone}
                answers.append(Answer(step, replay.side, firings, undone, value, None))
        if answers:
            return answers
        seeded = [(step, seed) for step in steps for seed in _seeds(step, focus)] or [(step, {}) for step in steps]
        attempts = [one for step, seed in seeded for one in self._attempts(step, replay, seed, bool(focus))]
        attempts = [one for one in attempts if one.touches(focus)] or attempts
        attempts = [one for one in attempts if one.progress.failed] or attempts
        best = self._mistimed(seeded, replay, bool(focus))
        best = best or self._best(list(self._reconsidered(self._best(attempts), seeded)))
        step = best.turn.step
        value = replay.counts[step.name] if isinstance(step, Measure) else None
        return [Answer(step, replay.side, [], {}, value, self._miss(best, 0))]

    def _attempts(
        self, step: Step, replay: Replay, seed: Match, focused: bool = False, most: int = -1
    ) -> Iterator[_Attempt]:
        turn = self._turn(step, replay)
        for left in _ways(step, seed if focused else {}):
            yield _Attempt(turn, self._probe.progress(left, lambda _: turn.facts, seed, most=most))

    def _reconsidered(self, attempt: _Attempt, seeded: list[tuple[Step, Match]]) -> Iterator[_Attempt]:
        """Several failures may all come from one condition that holds of the wrong words, so try each one last."""
        yield attempt
        turn, progress = attempt
        if len(progress.failed) > 1 and len(seeded) == 1:
            for last in progress.held:
                yield _Attempt(turn, self._probe.progress(progress.left, lambda _: turn.facts, seeded[0][1], last))

    def _mistimed(self, seeded: list[tuple[Step, Match]], replay: Replay, focused: bool = False) -> _Attempt | None:
        """A whole match, but for facts that were consumed before the rule's turn or else are made after it."""
        for late in (False, True):
            for step, seed in seeded:
                turn = self._turn(step, replay)
                absent = {fact for firing in replay.before(step) for fact in firing.removed}
                absent.update(fact for firing in replay.after(step) for fact in firing.added if late)
                ever = Facts(absent.union(*turn.facts.relations.values()))
                for left in _ways(step, seed if focused else {}):
                    if (found := self._with_absent(turn, left, ever, seed)) and found.progress.failed:
                        return found
        return None

    def _with_absent(self, turn: Turn, left: Left, ever: Facts, seed: Match) -> _Attempt | None:
        def lacking(match: Match) -> Left:
            absent = (one for one in left if isinstance(one, Pattern) and fill(one.term, match) not in turn.facts)
            return tuple(one for one in absent if signature(one.term) not in self._program.statics)

        progress = self._probe.progress(left, lambda one: ever if isinstance(one, Pattern) else turn.facts, seed)
        if progress.failed:
            return None
        match = min(progress.matches, key=lambda match: len(lacking(match)))
        failed = lacking(match)
        return _Attempt(turn, Progress(left, tuple(one for one in left if one not in failed), failed, [match]))

    def _best(self, attempts: list[_Attempt]) -> _Attempt:
        """The attempt whose failures are fewest and nearest.

        A rule that is the user's own, or that names the very word, is taken to be meant if only one condition fails.
        A fact with nothing like it is far off, unless several of the rules lack it: then it tells them apart less.
        """
        lacked = {(id(turn.step), one.term[0]) for turn, progress in attempts for one in patterns(progress.failed)}
        lacking = Counter(name for _, name in lacked)

        def distance(attempt: _Attempt) -> tuple[Any, ...]:
            turn, progress = attempt
            far = (1 + 3 / lacking[one.term[0]] if isinstance(one, Pattern) else 1 for one in progress.failed)
            costs = [2 - near if near else cost for near, cost in zip(attempt.closest()[1], far, strict=True)]
            found = (one for one in progress.held if isinstance(one, Pattern))
            lexical = any(one.term[0] == "pred" and isinstance(one.term[-1], str) for one in found)
            meant = len(costs) == 1 and (lexical or written_at(turn.step).file in self._own)
            return not progress.held, not meant, sum(costs), -len(progress.held) / len(progress.left)

        return min(attempts, key=distance)

    def _miss(self, attempt: _Attempt, depth: int, follow: bool = False) -> Miss:
        (turn, progress), (match, _) = attempt, attempt.closest()

        def check(condition: Condition) -> TriedCondition:
            if condition in progress.failed:
                return TriedCondition(condition, "fails", turn.findings(condition, match))
            if condition in progress.held:
                return TriedCondition(condition, "holds", list(filter(None, [turn.instance(condition, match)])))
            return TriedCondition(condition, "untried", [])

        missing = [fill(one.term, match) for one in progress.failed if isinstance(one, Pattern)]
        mistimed = any(map(turn.fate, missing))
        causes = (self._cause(turn, wanted, depth, follow) for wanted in missing)
        cause = next(filter(None, causes), None) if depth < MOST_CAUSES and not mistimed else None
        checks, ways = list(map(check, progress.left)), len(branches(conditions_of(turn.step)))
        words, lacks_entry = turn.nodes(progress.held, match), all(map(self._is_listed, progress.failed))
        return Miss(turn.step, turn.replay.side, checks, words, ways, mistimed, cause, lacks_entry)

    def _is_listed(self, condition: Condition) -> bool:
        return isinstance(condition, Pattern) and signature(condition.term) in self._program.statics

    def _cause(self, turn: Turn, wanted: Fact, depth: int, follow: bool) -> Miss | None:
        goal = turn.replay.sided(wanted)
        makers = {id(step) for step, _, _ in self._makers(goal, turn.step)}
        if len(makers) > FEW_MAKERS and not follow:
            return None
        cause = self.nearest(goal, turn.step, depth + 1)
        return cause if cause and (cause.failures == 1 or follow) else None

    def _makers(self, goal: Fact, before: Step | None) -> list[tuple[Step, Replay, Match]]:
        """Each rule that could make a fact, in each run where it could, with the values that it would need."""
        return [
            (step, replay, seed)
            for replay in self._replays
            if (wanted := _inside(goal, replay.side))
            for step in self._program.steps
            if replay.runs(step) and (before is None or replay.precedes(step, before))
            for literal in products(step)
            if literal.term[0] == goal[0] and (seed := fit(literal.term, wanted)) is not None
        ]

    def _applies(self, step: Step, seed: Match) -> bool:
        """False if a word list rules these values out, whatever the facts: the rule is about something else."""
        asked = (fill(one.term, seed) for one in conditions_of(step) if isinstance(one, Pattern))
        lists = self._program.statics
        return all(variables(term) or term in lists.get(signature(term), [term]) for term in asked)

    def _turn(self, step: Step, replay: Replay) -> Turn:
        return Turn(step, replay, self._probe, self._wording)

    def _nodes(self, word: str) -> list[Fact]:
        """The nodes of a word, given plainly or as traces spell it."""
        spellings: dict[str, list[Fact]] = {}
        for name, side in self._sides.items():
            for token, span in sorted(side.tokens.items(), key=lambda item: item[1]):
                node: Any = (PAIR, name, token) if name else token
                plain = side.text[span.start : span.end]
                spelt = self._wording.term(node)
                for spelling in {plain, f"{name}:{plain}", side.words([token]), spelt, spelt.partition(":")[2]}:
                    spellings.setdefault(spelling.lower(), []).append(node)
        if word.lower() not in spellings:
            remedy = did_you_mean(word.lower(), spellings, "give one word, as it stands there")
            lacks = "this has no word" if "" in self._sides else "neither the text nor the hypothesis has the word"
            raise RewriteError(f"{lacks} {word}; {remedy}")
        return spellings[word.lower()]


def _ways(step: Step, seed: Match) -> Iterable[Left]:
    """The branches that read a seed's variables, with guards to say that two consuming patterns need two facts."""
    for left in branches(conditions_of(step)):
        if not seed.keys() <= {*variables(*(one for one in left if isinstance(one, Pattern)))}:
            continue
        guards = []
        for rule in levels(step):
            own = set(map(id, patterns(rule.left)))
            taken = [one for one in left if isinstance(one, Pattern) and not one.kept and id(one) in own]
            pairs = ((one, other) for one, other in combinations(taken, 2) if fit(one.term, other.term) is not None)
            guards += [Guard(other.place, "!=", one.term, other.term) for one, other in pairs]
        yield *left, *guards


def _seeds(step: Step, nodes: list[Fact]) -> list[Match]:
    """Each way for a variable of a step's patterns to stand for one of some nodes. What it negates, it is not about."""
    read = (one for left in branches(conditions_of(step)) for one in left if isinstance(one, Pattern))
    arguments = dict.fromkeys(part for one in read for part in one.term[1:] if variables(part))
    return [seed for node in nodes for part in arguments if (seed := fit(part, node))]


def _inside(term: Any, side: str) -> Any:
    """A term of the pair as the run on one side has it; None if it speaks of the other side."""
    if not side or type(term) is not tuple:
        return term
    if is_sided(term):
        return term[2] if term[1] == side else None
    parts = tuple(_inside(part, side) for part in term)
    return None if None in parts else parts
