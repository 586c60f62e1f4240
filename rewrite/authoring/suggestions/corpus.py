"""Finds the paraphrases that a corpus asks for, and weighs each on all its pairs."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from rewrite.authoring.suggestions.proposals import Line, Proposal
from rewrite.authoring.suggestions.trials import Trial, closing, settled, takes_paraphrases, words_of
from rewrite.corpus import Pair
from rewrite.corpus.scoring import agrees
from rewrite.documents.finding import find
from rewrite.documents.runs import ClaimRuns
from rewrite.errors import Place, RewriteError
from rewrite.language.entries import applied
from rewrite.lexicon.morphology import base_form
from rewrite.lexicon.usage import idf
from rewrite.lexicon.wordnet import PARTS_OF_SPEECH
from rewrite.model.neural.questions import NeuralModel, best
from rewrite.pairs.pipeline import LIBRARY, Pipeline, is_plain_pair
from rewrite.pairs.sides import Side
from rewrite.parallel.workers import Workers

SURE, UNLIKELY = 0.9, 0.5
"""A pair with no label counts as entailed if the neural model gives it this much, and as not entailed below that."""
PLAIN_PROMISE, WORD_COST = 0.5, 0.05
"""The promise of a line that only leaves words out; and what each word past one a side takes from any other's."""
MOST_EXAMPLES = 3

_REMEMBERED_WORDS = 1 << 16

Example = tuple[str, str]
Progress = tuple[int, int]
_Value = TypeVar("_Value")


@dataclass
class Suggestion:
    line: Line
    promise: float
    """What ranks it among those that the corpus speaks for equally."""
    fixes: list[Pair] = field(default_factory=list)
    breaks: list[Pair] = field(default_factory=list)
    changes: list[Pair] = field(default_factory=list)
    """Pairs with no label, or whose verdict stays as right or as wrong as it was."""
    examples: list[Example] = field(default_factory=list)

    @property
    def gain(self) -> int:
        return len(self.fixes) - len(self.breaks)


@dataclass(frozen=True)
class Findings:
    pairs: int
    gaps: int
    """Entailments that one line proves."""
    kept: list[Suggestion]
    """The best first."""
    harmful: list[Suggestion]
    """Those that break more than they fix."""
    errors: list[RewriteError]


class _Survey(NamedTuple):
    """A pair under the rules as they are."""

    pair: Pair
    verdict: str
    words: tuple[set[str], set[str]]
    passage: Example
    """What the run that decided saw of the two sides."""
    proposal: Proposal | None


class Suggester:
    findings: Findings

    def __init__(self, pipeline: Pipeline, neural: NeuralModel | None = None) -> None:
        pipeline.check()
        if not takes_paraphrases(pipeline):
            message = f'these rules cannot apply a paraphrase; begin the file with: include "{LIBRARY}".'
            raise RewriteError(message, Place(str(pipeline.program.files[0])))
        self.pipeline, self.neural = pipeline, neural

    def search(self, pairs: Sequence[Pair], workers: Workers) -> Iterator[Progress]:
        """It yields how much is done, and of how much: each pair is visited twice. At its end there are `findings`."""
        if not self.neural and not any(pair.label for pair in pairs):
            raise RewriteError("no pair here has a label; add a field named label, or let a model judge with --neural")
        surveys, errors, total = list[_Survey](), list[RewriteError](), 2 * len(pairs)
        for done, survey in enumerate(workers.map(partial(_attempt, self._survey), pairs), 1):
            errors.append(survey) if isinstance(survey, RewriteError) else surveys.append(survey)
            yield done, total
        if not surveys:
            raise errors[-1]
        proposed = [survey.proposal for survey in surveys if survey.proposal]
        found = {one.line: Suggestion(one.line, self._promise(one)) for one in proposed}
        finder = Trial(self.pipeline, found).listed
        lines, three_way = {line.entry.name: line for line in found}, any(one.label == "contradiction" for one in pairs)
        tasks = [(one, sorted({lines[row[0]] for row in finder(*one.words)})) for one in surveys]
        tasks = [task for task in tasks if task[1]]
        for done, effect in enumerate(workers.map(partial(_attempt, self._effects), tasks), total - len(tasks) + 1):
            if isinstance(effect, RewriteError):
                errors.append(effect)
            else:
                _record(found, *effect, three_way)
            yield done, total
        kept = self._with_examples(_merged(_ranked(one for one in found.values() if one.gain >= 0)), surveys)
        harmful = _ranked(one for one in found.values() if one.gain < 0)
        self.findings = Findings(len(surveys), len(proposed), kept, harmful, errors)

    def _survey(self, pair: Pair) -> _Survey:
        claims = [*find(self.pipeline, pair.text, pair.hypothesis)]
        runs, verdict, proposal = [claim.decisive.comparison for claim in claims], settled(claims), None
        run = next((one for one in runs if one.outcome != "proved"), runs[0])
        if verdict == "neutral" and (pair.label == "entailment" or self.neural and not pair.label):
            proposal = next(closing(self.pipeline, run, pair.text, pair.hypothesis), None)
            pair = self._labelled(pair) if proposal else pair
        words = words_of(run.text), words_of(run.hypothesis)
        if not is_plain_pair(pair.text, pair.hypothesis):  # Other passages may be read, and definitions put in.
            words = words[0] | _forms_in(pair.text), words[1] | _forms_in(pair.hypothesis)
        passage = run.text.text, run.hypothesis.text
        return _Survey(pair, verdict, words, passage, proposal if pair.label == "entailment" else None)

    def _effects(self, task: tuple[_Survey, list[Line]]) -> tuple[Pair, str, dict[Line, str]]:
        """One run with all the lines shows which of them apply. Only those are then tried, each alone."""
        (pair, before, *_), lines = task
        sides = self._sides(pair.text, pair.hypothesis)

        def run(*lines: Line) -> list[ClaimRuns]:
            return [*find(Trial(self.pipeline, lines, sides), pair.text, pair.hypothesis)]

        together = run(*lines)
        names = _applied(together)
        used = [line for line in lines if line.entry.name in names]
        verdicts = {line: settled(run(line) if len(used) > 1 else together) for line in used}
        flips = {line: verdict for line, verdict in verdicts.items() if verdict != before}
        return self._labelled(pair) if flips else pair, before, flips

    def _with_examples(self, ranked: list[Suggestion], surveys: list[_Survey]) -> list[Suggestion]:
        """Each example is proved once more with the whole file, as `rewrite test` will have it."""
        passages = {(one.pair.text, one.pair.hypothesis): one.passage for one in surveys}
        trial = Trial(self.pipeline, [one.line for one in ranked])
        for one in ranked:
            proved = (pair for pair in one.fixes if pair.label == "entailment")
            for pair in sorted(proved, key=lambda pair: len(pair.text))[:MOST_EXAMPLES]:
                for example in dict.fromkeys([passages[pair.text, pair.hypothesis], (pair.text, pair.hypothesis)]):
                    claims = [*find(trial, *example)]
                    if settled(claims) == "entailment" and one.line.entry.name in _applied(claims, aligned=True):
                        one.examples += [example] * (example not in one.examples)
                        break
        return ranked

    def _sides(self, text: str, hypothesis: str) -> list[Side]:
        return self.pipeline.analyse([text, hypothesis]) if is_plain_pair(text, hypothesis) else []

    def _labelled(self, pair: Pair) -> Pair:
        if pair.label or not self.neural:
            return pair
        chance = best(self.neural.ask(pair.text, pair.hypothesis)).entailment
        return pair._replace(label="entailment" if chance >= SURE else "not_entailment" if chance < UNLIKELY else None)

    def _promise(self, proposal: Proposal) -> float:
        """A line is likelier to be true if it is short, has like words, and leads from rare ones to common ones."""
        cosine = self.pipeline.parser.vector_similarity
        left, right = ([part for word in words for part in word.split("_")] for words in proposal[1:3])
        if " not " in proposal.line.left:  # Little follows from a denial.
            return 0
        if not right:
            return PLAIN_PROMISE if left else PLAIN_PROMISE / 2
        likeness = min(max((cosine(one, other) or 0 for other in left), default=0) for one in right)
        widening = max(map(idf, left), default=0) - max(map(idf, right))
        return (likeness + self._kinship(proposal)) / 2 + widening - WORD_COST * (len(left) + len(right) - 2)

    def _kinship(self, proposal: Proposal) -> float:
        """What the library's best loose match between the two phrases is worth, from 0 to 1."""
        types: Iterable[Any] = self.pipeline.program.statics.get(("match_type", 3), ())
        loose = (float(weight) for _, kind, relation, weight in types if kind in proposal.kinds and relation == "loose")
        return max(loose, default=0) / 10


def _attempt(work: Callable[[Any], _Value], item: Any) -> _Value | RewriteError:
    try:
        return work(item)
    except RewriteError as error:
        return RewriteError(str(error), (item if isinstance(item, Pair) else item[0].pair).place)


def _applied(claims: list[ClaimRuns], *, aligned: bool = False) -> set[str]:
    """The entries that apply in any run or, if `aligned`, on which a deciding run rests."""
    runs = [[claim.decisive] if aligned else [claim.together, *claim.apart.values()] for claim in claims]
    results = [run.comparison.result for own in runs for run in own]
    facts = ((fact, result) for result in results for fact in result.named("reworded"))
    return {*applied(fact for fact, result in facts if not aligned or ("aligned", *fact[1:3]) in result)}


def _record(found: dict[Line, Suggestion], pair: Pair, before: str, flips: dict[Line, str], three_way: bool) -> None:
    for line, after in flips.items():
        was, now = (agrees(pair.label, verdict, three_way=three_way) for verdict in (before, after))
        one = found[line]
        (one.changes if not pair.label or was == now else one.fixes if now else one.breaks).append(pair)


def _ranked(found: Iterable[Suggestion]) -> list[Suggestion]:
    """Pairs that share a text are no more proof of a line than one is."""

    def rank(one: Suggestion) -> tuple[Any, ...]:
        texts = len({pair.text for pair in one.fixes}) - len(one.breaks)
        return -texts, len(one.breaks), -one.promise, one.line

    return sorted(found, key=rank)


def _merged(ranked: list[Suggestion]) -> list[Suggestion]:
    """A line and its reverse become one. A line goes if better ones fix all that it does."""
    kept: dict[Line, Suggestion] = {}
    fixed: set[Pair] = set()
    for one in ranked:
        if fixed.issuperset(one.fixes):
            continue
        fixed.update(one.fixes)
        if other := kept.get(one.line.reversed._replace(both_ways=False)):
            other.line = other.line._replace(both_ways=True)
            for name in "fixes", "breaks", "changes":
                setattr(other, name, list(dict.fromkeys(getattr(other, name) + getattr(one, name))))
        else:
            kept[one.line] = one
    return _ranked(kept.values())


def _forms_in(text: str) -> set[str]:
    return {form for word in {*re.findall(r"\w+", text.lower())} for form in _forms(word)}


@lru_cache(_REMEMBERED_WORDS)
def _forms(word: str) -> set[str]:
    return {word, *(base_form(word, kind) for kind in PARTS_OF_SPEECH)}
