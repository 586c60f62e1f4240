"""The traced runs that tests look at, of a program or of a variant in which some rules are replaced."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from rewrite.authoring.entries import firings_by, why_not_applied
from rewrite.authoring.lone import GraphSide, english
from rewrite.authoring.why import Inquiry, nearest_miss
from rewrite.authoring.wording import Wording
from rewrite.documents.collection import reads_english
from rewrite.documents.scenes import first_step
from rewrite.engine import Facts, Firing, Result, RuleSet, TracedResult, Tracer
from rewrite.engine.plan import Planner
from rewrite.errors import RewriteError
from rewrite.graphs.graph import Graph
from rewrite.graphs.vocabulary import respelled
from rewrite.language.entries import Appliers
from rewrite.language.meaning import reads, writes
from rewrite.language.syntax import Rule, Step
from rewrite.language.terms import Fact, Signature, signature
from rewrite.pairs.parses import as_text
from rewrite.pairs.pipeline import Comparison, Pipeline, check_pair
from rewrite.pairs.sides import HYPOTHESIS, TEXT, Side, sided

_REMEMBERED_TEXTS, _REMEMBERED_RULES = 16, 256


class Runner:
    """Runs a program on the inputs of tests."""

    explains = True
    """Whether a failure is worth a search for its cause."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline
        self.turns = {id(step): turn for turn, step in enumerate(pipeline.program.steps)}
        self.parse = lru_cache(_REMEMBERED_TEXTS)(lambda text: Facts(pipeline.parser.parse([text])[0]))
        self.side = lru_cache(_REMEMBERED_TEXTS)(self._side)
        self.alone = lru_cache(_REMEMBERED_RULES)(self._alone)
        self._only: dict[tuple[int, ...], RuleSet] = {}

    def on_text(self, text: str, hypothesis: str | None) -> "Run":
        text = as_text(text)
        if hypothesis is None:
            return Run(self, {"": self.side(text)})
        hypothesis = as_text(hypothesis, "hypothesis")
        check_pair(text, hypothesis)
        return Run(self, {TEXT: self.side(text), HYPOTHESIS: self.side(hypothesis)})

    def on_layout(self, text: str, hypothesis: str | None) -> "Run":
        """For a rule of the stage that reads layout, which sees a text in pieces."""
        words, facts = first_step(self.pipeline.parser, text)
        side = self.pipeline.side(words, facts, traced=True)
        return Run(self, {"": side} if hypothesis is None else {TEXT: side, HYPOTHESIS: self.side(hypothesis)})

    def on_graph(self, graph: Graph) -> "Run":
        """The library analyses CoNLL-U as English. Any other rules get the graph's own facts, as in `rewrite apply`."""
        if graph.format == "conllu" and reads_english(self.pipeline.program):
            return self.on_text(english(graph), None)
        rules = self._spelt_for(graph.format).pipeline.side_rules
        return Run(self, {"": GraphSide.of(graph, rules.trace(graph.facts))})

    def _spelt_for(self, format: str) -> "Runner":
        stand_ins = self.respellings(format)
        return self.replacing(stand_ins) if stand_ins else self

    def respellings(self, format: str) -> dict[int, RuleSet]:
        """Stand-ins for the steps whose constants a format spells in its own way."""
        steps = ((step, respelled(step, format)) for step in self.pipeline.program.steps)
        return {id(step): self.alone(spelt) for step, spelt in steps if spelt != step}

    def on_facts(self, steps: Sequence[Step], facts: Iterable[Fact]) -> "Run":
        rules = self.only(steps)
        return Run(self, {}, Part("", rules.steps, rules.trace(facts)))

    def only(self, steps: Sequence[Step]) -> RuleSet:
        """Some steps of the program, to run by themselves."""
        if (key := tuple(map(id, steps))) not in self._only:
            self._only[key] = self._alone(*steps)
        return self._only[key]

    def replacing(self, stand_ins: Mapping[int, RuleSet], share: float = 1) -> "Runner":
        """See `RuleSet.replacing`."""
        return _VariantRunner(self, stand_ins, share)

    def without(self, steps: Iterable[Step]) -> "Runner":
        return self.replacing(dict.fromkeys(map(id, steps), self.alone()))

    def is_for_pairs(self, step: Step) -> bool:
        return self.turns[id(step)] >= len(self.pipeline.side_rules.steps)

    def _side(self, text: str) -> Side:
        return self.pipeline.side(text, self.parse(text), traced=True)

    def _alone(self, *steps: Step) -> RuleSet:
        """Any steps. They get only the static facts that they name, since the others would slow compiling."""
        named = predicates(*steps)
        rules = self.pipeline.rules
        statics = {key: rules.planner.statics[key] for key in named if key in rules.planner.statics}
        return RuleSet(rules.program, Planner(statics, rules.planner.attachments), steps)


class _VariantRunner(Runner):
    explains = False

    def __init__(self, base: Runner, stand_ins: Mapping[int, RuleSet], share: float) -> None:
        self._base, self._stand_ins, self._share = base, stand_ins, share
        self.pipeline = base.pipeline.replacing(stand_ins, share)
        self.turns, self.parse, self.alone = base.turns, base.parse, base.alone
        early = any(self.turns[key] < len(base.pipeline.side_rules.steps) for key in stand_ins)
        self.side = lru_cache(_REMEMBERED_TEXTS)(self._side) if early else base.side

    def respellings(self, format: str) -> dict[int, RuleSet]:
        own = {key: [respelled(step, format) for step in rules.steps] for key, rules in self._stand_ins.items()}
        return self._base.respellings(format) | {key: self.alone(*steps) for key, steps in own.items()}

    def only(self, steps: Sequence[Step]) -> RuleSet:
        return self._base.only(steps).replacing(self._stand_ins, self._share)

    def replacing(self, stand_ins: Mapping[int, RuleSet], share: float = 1) -> Runner:
        return self._base.replacing({**self._stand_ins, **stand_ins}, min(share, self._share))


class Turn(NamedTuple):
    step: Step
    facts: Facts
    """As they stood before it. They change when the next turn is asked for."""
    fired: bool
    added: set[Fact]
    removed: set[Fact]
    """Like `added`, only what is different afterwards."""


class Part(NamedTuple):
    """One pass of some steps: over a side of a pair, or, if `side` is empty, over anything else."""

    side: str
    steps: Sequence[Step]
    result: TracedResult

    def turns(self, wanted: Iterable[Step], order: Mapping[int, int]) -> Iterator[Turn]:
        """The turns of some of its steps, which are given in running order."""
        firings, done = self.result.firings, 0
        facts = Facts(self.result.tracer.given)
        for step in wanted:
            turn = order[id(step)]
            while done < len(firings) and order[id(firings[done].rule)] < turn:
                end = done + 1
                while end < len(firings) and firings[end].turn == firings[done].turn:
                    end += 1
                for fact in (fact for firing in firings[done:end] for fact in firing.removed):
                    facts.relations[signature(fact)].discard(fact)
                for fact in (fact for firing in firings[done:end] for fact in firing.added):
                    facts.relations.setdefault(signature(fact), set()).add(fact)
                done = end
            end = done
            while end < len(firings) and firings[end].rule is step:
                end += 1
            yield Turn(step, facts, end > done, *_changes(facts, firings[done:end]))


def _changes(facts: Facts, firings: list[Firing]) -> tuple[set[Fact], set[Fact]]:
    present: dict[Fact, bool] = {}
    for _, group in groupby(firings, lambda firing: firing.turn):
        turn = list(group)
        present |= {fact: False for firing in turn for fact in firing.removed}
        present |= {fact: True for firing in turn for fact in firing.added}
    changed = {fact for fact, now in present.items() if now != (fact in facts)}
    return {fact for fact in changed if present[fact]}, {fact for fact in changed if not present[fact]}


class Run:
    """A run on a pair, on a lone text, whose one side has the empty name, or on bare facts.

    The stages from `match` on run only when something asks about them.
    """

    def __init__(self, runner: Runner, sides: dict[str, Side], bare: Part | None = None) -> None:
        self.runner = runner
        self.sides = sides
        steps = runner.pipeline.side_rules.steps
        self._early = [bare] if bare else [Part(name, steps, _traced(side.facts)) for name, side in sides.items()]

    @cached_property
    def pair(self) -> Comparison:
        """Its trace leaves out the firings on the two sides, which are slow to take over."""
        sides = self.sides.values()
        blank = (Side(one.text, TracedResult(one.facts.relations, one.facts.counts, Tracer())) for one in sides)
        return self.runner.pipeline.compare(*blank)

    @cached_property
    def whole(self) -> Comparison:
        """The pair, with every firing in its trace."""
        return self.runner.pipeline.compare(*self.sides.values())

    @property
    def result(self) -> TracedResult:
        return self.parts()[-1].result

    def parts(self, late: bool = True) -> list[Part]:
        """In running order. Without `late`, that of the pair is left out."""
        if not (late and TEXT in self.sides):
            return self._early
        return [*self._early, Part("", self.runner.pipeline.pair_rules.steps, _traced(self.pair.result))]

    def turns(self, steps: Sequence[Step]) -> Iterator[tuple[str, Turn]]:
        """Each turn that some steps, given in running order, had in this run, after the side where they had it."""
        order = self.runner.turns
        for part in self.parts_for(steps):
            if not self.sides:
                own = set(map(id, part.steps))
                here = [step for step in steps if id(step) in own]
            else:
                late = part.steps is self.runner.pipeline.pair_rules.steps
                here = [step for step in steps if self.runner.is_for_pairs(step) == late]
            yield from ((part.side, turn) for turn in (part.turns(here, order) if here else ()))

    def check_reach(self, steps: Sequence[Step]) -> None:
        if "" in self.sides and all(map(self.runner.is_for_pairs, steps)):
            raise RewriteError(f"{steps[0].name} runs only on pairs; give a hypothesis too")

    def sign(self, steps: Sequence[Step]) -> str | None:
        """How it shows that one of the steps fired, if one did. A count fires if it is not 0."""
        counts = [step.name for step in steps if not isinstance(step, Rule)]
        for side, _, result in self.parts_for(steps):
            if firing := next(firings_by(steps, result.firings), None):
                matched = map(sided(side), firing.matched) if side else firing.matched
                return f"fires on {', '.join(map(Wording(self.sides).fact, matched)) or 'no facts'}"
            if value := next(filter(None, map(result.counts.get, counts)), None):
                return f"is {value:g}"
        return None

    def cause(self, steps: Sequence[Step]) -> str:
        """Why none of the steps fired, after a colon."""
        if not self.runner.explains:
            return ""
        result = _traced(self.whole.result) if TEXT in self.sides else self.result
        if isinstance(steps, Appliers):
            return f": {why_not_applied(steps.names, result)}"
        miss = nearest_miss(Inquiry(self.runner.pipeline, result, self.sides).about(steps))
        return f": {miss}" if miss and miss.failures else ""

    def parts_for(self, steps: Sequence[Step]) -> list[Part]:
        return self.parts(late=any(map(self.runner.is_for_pairs, steps)))


def predicates(*steps: Step) -> set[Signature]:
    """Those that some steps read or write."""
    read = {signature(pattern.term) for step in steps for pattern, _ in reads(step)}
    return read | {signature(literal.term) for step in steps for literal in writes(step)}


def _traced(result: Result) -> TracedResult:
    assert isinstance(result, TracedResult)
    return result
