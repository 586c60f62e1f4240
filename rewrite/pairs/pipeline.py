"""Runs a program over English: its early stages on each side alone, then the rest on the pair."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

from rewrite import lexicon
from rewrite.analysis import check_text
from rewrite.analysis.limits import MAX_SENTENCE
from rewrite.analysis.live import ParserChoice, parser_for
from rewrite.analysis.phrases import PhraseReader
from rewrite.analysis.sentences import is_one_sentence, is_plain
from rewrite.engine import Attachments, Facts, Log, Result, RuleSet, TracedResult, Tracer
from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike
from rewrite.language.program import Program, load_program
from rewrite.language.recall import recall_program
from rewrite.language.terms import Fact, Signature
from rewrite.model.neural.questions import Answer, best
from rewrite.pairs import budget, measures
from rewrite.pairs.parses import Readable, as_text
from rewrite.pairs.phrasebook import Paraphrases, Terms
from rewrite.pairs.sides import HYPOTHESIS, TEXT, Side, sided
from rewrite.store import preparing

LIBRARY = "builtin:main"
MATCH_STAGE, COUNTS_STAGE = "match", "counts"
SHORT_TEXT = 1_500
"""Characters in a text that is matched whole."""
OUTCOMES = ("conflict", "proved", "veto")
"""The predicates by which rules settle a pair, the strongest first. Each holds its reason."""
VERDICT_READS = {(name, 1) for name in (*OUTCOMES, "note", "evidence")}
"""What Python reads when the rules are done."""


@dataclass(frozen=True)
class Comparison:
    """What the rules made of a pair, before the model decides."""

    text: Side
    hypothesis: Side
    result: Result
    """The facts and counts from the `match` stage on. Only a traced one repeats the facts that no rule there reads."""
    passage: Callable[[], str] | None = None
    """Gives what a neural model is to read, where that is not the text that the rules saw."""
    answers: tuple[Answer, ...] = ()
    """Those of a neural model, once it has been asked."""
    source: Mapping[str, float] = field(default_factory=dict)
    """The counts over a whole document, where the text is one."""

    @property
    def counts(self) -> dict[str, float]:
        """With those of the earlier stages as `t:name` and `h:name`."""
        own = [(TEXT, self.text.facts.counts), (HYPOTHESIS, self.hypothesis.facts.counts)]
        earlier = {f"{side}:{name}": value for side, counts in own for name, value in counts.items()}
        with _blaming(self.text, self.hypothesis):
            shared = self.result.counts
        return earlier | shared | dict(self.source) | (best(self.answers).counts if self.answers else {})

    @property
    def outcome(self) -> str | None:
        """One of `OUTCOMES`, or None if the rules left the pair open."""
        return next((name for name in OUTCOMES if self.result.relations.get((name, 1))), None)

    @property
    def sides(self) -> dict[str, Side]:
        return {TEXT: self.text, HYPOTHESIS: self.hypothesis}

    def side(self, name: str) -> Side:
        return self.text if name == TEXT else self.hypothesis


class Pipeline:
    """A program with the parser and the lexicon that it runs on."""

    def __init__(
        self,
        rules: PathLike | Program | None = None,
        parser: ParserChoice = None,
        attachments: Attachments | None = None,
    ) -> None:
        self.parser = parser_for(parser)
        self.program = rules if isinstance(rules, Program) else recall_program(rules or LIBRARY)
        self.attachments = dict(attachments or {})
        # No version covers the code of a user's attachments.
        keeps = not self.attachments
        self.paraphrases = Paraphrases(self.program, self.phrase_reader, self._analysis_version, keeps=keeps)
        built_in = lexicon.ATTACHMENTS | measures.ATTACHMENTS | self.parser.attachments
        self.terms = Terms(self.program)
        built_in |= self.paraphrases.attachments | {"listed_terms": self.terms.listed_terms}
        self.rules = RuleSet.of(self.program, built_in | self.attachments)
        names = list(self.program.stages)
        split = names.index(MATCH_STAGE) if MATCH_STAGE in names else len(names)
        self.side_rules = self.rules.stages(names[:split])
        self.pair_rules = self.rules.stages(names[split:])
        self._ahead: dict[str, Side] = {}
        self._side_log: Log | None = None
        self._pair_log: Log | None = None

    def __reduce__(self) -> tuple[type["Pipeline"], tuple[Any, ...], str]:
        return Pipeline, (self.program, self.parser, self.attachments), self.fingerprint

    def __setstate__(self, fingerprint: str) -> None:
        if fingerprint != self.fingerprint:
            remedy = "install the same releases of Python, Rewrite, its libraries and the parser on every machine"
            raise RewriteError(f"a worker has other code or data, and could give other verdicts; {remedy}")

    def replacing(self, stand_ins: Mapping[int, RuleSet], share: float = 1) -> "Pipeline":
        """This pipeline with some rules replaced, for tests; see `RuleSet.replacing`. It keeps its fingerprint."""
        other = object.__new__(Pipeline)
        vars(other).update(vars(self), _ahead={}, _counting_rules=None)
        other.side_rules = self.side_rules.replacing(stand_ins, share)
        other.pair_rules = self.pair_rules.replacing(stand_ins, share)
        return other

    def logging(self, sides: Log, pairs: Log, analysed: Iterable[Side] = ()) -> "Pipeline":
        """This pipeline, with each untraced run written to one of two logs. It takes the `analysed` texts as given."""
        other = object.__new__(Pipeline)
        vars(other).update(vars(self), _side_log=sides, _pair_log=pairs, pair_reads=self.pair_reads)
        other._ahead = {side.text: side for side in analysed}
        return other

    @property
    def phrase_reader(self) -> PhraseReader:
        return PhraseReader(self.program.statics, lambda text: self.side(text, self.parser.parse([text])[0]).facts)

    def check(self, *, traced: bool = False) -> None:
        """Raise any error in the rules now, and refuse a program that never brings the two sides together."""
        self.side_rules.check(traced=traced)
        self.pair_rules.check(traced=traced)
        if MATCH_STAGE not in self.program.stages:
            remedy = f'begin the file with: include "{LIBRARY}". Or start your own with: stage {MATCH_STAGE}.'
            raise RewriteError(f"these rules have no stage {MATCH_STAGE}; {remedy}", Place(str(self.program.files[0])))
        self.paraphrases.check()

    @cached_property
    def count_names(self) -> list[str]:
        own, shared = self.side_rules.count_names, self.pair_rules.count_names
        return [f"{side}:{name}" for side in (TEXT, HYPOTHESIS) for name in own] + shared

    @cached_property
    def fingerprint(self) -> str:
        parts = self.program.fingerprint, lexicon.fingerprint(), self.parser.fingerprint, *sorted(self.attachments)
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()

    def _analysis_version(self) -> str:
        return f"{self.side_rules.fingerprint} {self.parser.fingerprint}"

    def analyse(self, given: Sequence[Readable], *, traced: bool = False) -> list[Side]:
        """Each text with its facts after the stages before `match`."""
        texts = list(map(as_text, given))
        sides = {} if traced else dict(self._ahead)
        if new := [text for text in dict.fromkeys(texts) if text not in sides]:
            parses = zip(new, self.parser.parse(new), strict=True)
            sides |= {text: self.side(text, facts, traced=traced) for text, facts in parses}
        return [sides[text] for text in texts]

    def look_ahead(self, texts: Sequence[str]) -> None:
        """Analyse the texts that come next. Taking several through each stage keeps it in the processor's cache."""
        self._ahead = dict(zip(texts, self.analyse(texts), strict=True))

    def side(self, text: str, facts: Collection[Fact], *, traced: bool = False) -> Side:
        """The analysis of a text whose base facts are given."""
        run = self.side_rules.trace if traced else partial(self.side_rules.apply, log=self._side_log)
        with budget.blaming((text, facts)):
            return Side(text, run(facts, budget=budget.for_text(facts)))

    def compare(self, text: Side, hypothesis: Side, *, counting: bool = True) -> Comparison:
        """Run the stages from `match` on. The run is traced if the two analyses were.

        Without `counting`, the stage `counts` may wait until they are asked for, as they are of few runs in a search.
        """
        with _blaming(text, hypothesis):
            return Comparison(text, hypothesis, self._match(text, hypothesis, counting))

    def _match(self, text: Side, hypothesis: Side, counting: bool) -> Result:
        if isinstance(text.facts, TracedResult) and isinstance(hypothesis.facts, TracedResult):
            tracer = Tracer()
            tracer.inherit(text.facts.tracer, sided(TEXT))
            tracer.inherit(hypothesis.facts.tracer, sided(HYPOTHESIS))
            everything = text.facts.relations.keys() | hypothesis.facts.relations.keys()
            return self.pair_rules.trace(self._join(text, hypothesis, everything), tracer, budget=budget.BUDGET)
        facts = self._join(text, hypothesis, self.pair_reads)
        if not counting and not self._pair_log and self._counting_rules:
            return self.pair_rules.begin(facts, self._counting_rules, budget=budget.BUDGET)
        return self.pair_rules.apply(facts, budget=budget.BUDGET, log=self._pair_log)

    @cached_property
    def _counting_rules(self) -> RuleSet | None:
        """The stage `counts`, if it comes last and leaves what the others made as it was."""
        *earlier, last = self.program.stages
        if last != COUNTS_STAGE or MATCH_STAGE not in earlier:
            return None
        made = self.rules.stages(earlier[earlier.index(MATCH_STAGE) :]).predicates | VERDICT_READS
        return rules if made.isdisjoint((rules := self.rules.stages([last])).changes) else None

    def run(self, text: str, hypothesis: str, *, traced: bool = False) -> Comparison:
        check_pair(text, hypothesis)
        return self.compare(*self.analyse([text, hypothesis], traced=traced))

    @cached_property
    def pair_reads(self) -> set[Signature]:
        return self.pair_rules.predicates | VERDICT_READS

    def _join(self, text: Side, hypothesis: Side, predicates: Iterable[Signature]) -> Facts:
        joined, as_text, as_hypothesis = Facts(), sided(TEXT), sided(HYPOTHESIS)
        none: set[Fact] = set()
        for key in predicates:
            ours, theirs = text.facts.relations.get(key, none), hypothesis.facts.relations.get(key, none)
            if ours or theirs:
                parts = chain(map(as_text, chain(*ours)), map(as_hypothesis, chain(*theirs)))
                joined.relations[key] = set(zip(*[parts] * (key[1] + 1), strict=False))
        return joined


def _blaming(*sides: Side) -> AbstractContextManager[None]:
    return budget.blaming(*((side.text, side.facts) for side in sides))


def prepare_library(folder: PathLike) -> None:
    """Parse and compile the library into a folder, for a wheel to ship."""
    with preparing(Path(folder)):
        pipeline = Pipeline(load_program(LIBRARY))
        pipeline.check()
        pipeline.check(traced=True)


def is_ordinary(text: str, hypothesis: str) -> bool:
    """Whether a pair is short enough for a single run of the rules."""
    return len(text) <= SHORT_TEXT and len(hypothesis) <= MAX_SENTENCE and is_one_sentence(hypothesis)


def is_plain_pair(text: str, hypothesis: str) -> bool:
    """Whether a pair takes a single run, since it also has no layout to be read."""
    return is_ordinary(text, hypothesis) and is_plain(text) and is_plain(hypothesis, is_claim=True)


def check_pair(text: str, hypothesis: str) -> None:
    check_text(text, "text")
    check_text(hypothesis, "hypothesis")
