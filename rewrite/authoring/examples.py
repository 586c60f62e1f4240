"""What each kind of example asks of its rule."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rewrite.authoring.entries import firings_by
from rewrite.authoring.grounds import grounds
from rewrite.authoring.runs import Run
from rewrite.authoring.wording import Wording, some
from rewrite.documents.finding import find, is_final
from rewrite.errors import RewriteError
from rewrite.language.entries import Appliers
from rewrite.language.meaning import writes
from rewrite.language.program import Trial
from rewrite.language.syntax import VERDICT_EXAMPLES, Example, Guard, Negation, Rule, Step
from rewrite.language.terms import Fact, quote, show_fact
from rewrite.pairs.pipeline import Comparison, is_plain_pair
from rewrite.pairs.sides import sided
from rewrite.pairs.verdict import sentences

_OUTCOMES = {"proves": "proved", "refutes": "conflict"}
_IN_WORDS = {"proved": "proved", "conflict": "refuted", "veto": "vetoed", None: "left open"}


def check_example(trial: Trial, run: Run) -> Iterator[str]:
    """How the run on an example's input differs from what the example says."""
    example, steps = trial.example, trial.steps
    texts = [quote(text) for text in (example.text, example.hypothesis) if text is not None]
    shown = " => ".join(texts) or _listed(example.facts)
    run.check_reach(steps)
    if example.keyword in VERDICT_EXAMPLES:
        yield from _verdict(example, steps, run, shown)
    elif example.exception:
        yield from _exception(example.exception, steps, run, shown)
    elif example.keyword == "gives":
        yield from _gives(example, steps, run, shown)
    elif not (sign := run.sign(steps)) and example.fires:
        yield f"does not fire on {shown}{run.cause(steps)}"
    elif sign and not example.fires:
        yield f"should skip {shown}, but {sign}"


def _listed(facts: Iterable[Fact]) -> str:
    return f"[{', '.join(map(show_fact, facts))}]"


def _exception(name: str, steps: Sequence[Step], run: Run, shown: str) -> Iterator[str]:
    """The rule may fire on other words, but it must do something else without this exception."""
    own = set(map(id, steps))
    firings = sum(id(one.rule) in own for part in run.parts_for(steps) for one in part.result.firings)
    counts = [part.result.counts.get(step.name, 0) for part in run.parts_for(steps) for step in steps]
    lifted = [run.runner.alone(_lifted(turn.step, name)).trace(turn.facts) for _, turn in run.turns(steps)]
    if isinstance(steps[0], Rule):
        same = firings == sum(len(result.firings) for result in lifted)
    else:
        same = sum(counts) == sum(value for result in lifted for value in result.counts.values())
    if same:
        instead = f"the rule {sign}" if (sign := run.sign(steps)) else f"the rule does not fire{run.cause(steps)}"
        yield f"the exception {name} alone stops nothing on {shown}; {instead}"


def _lifted(part: Any, name: str) -> Any:
    """A step, or part of one, with a guard that always holds in the place of an exception."""
    if isinstance(part, Negation) and part.name == name:
        return Guard(part.place, "=", 0, 0)
    if type(part) is tuple:
        return tuple(_lifted(one, name) for one in part)
    holders = [field for field in ("left", "inner", "body", "branches") if getattr(part, field, None)]
    if not holders or isinstance(part, Guard):
        return part
    return replace(part, **{field: _lifted(getattr(part, field), name) for field in holders})


def _gives(example: Example, steps: Sequence[Step], run: Run, shown: str) -> Iterator[str]:
    if not isinstance(steps[0], Rule):
        raise RewriteError("a count adds no facts; write fires or skips")
    added: set[Fact] = set()
    for side, turn in run.turns(steps):
        added.difference_update(map(sided(side), turn.removed) if side else turn.removed)
        added.update(map(sided(side), turn.added) if side else turn.added)
    written, expected = set(map(Wording(run.sides).as_written, added)), set(example.added)
    if written == expected:
        return
    if not run.sign(steps):
        yield f"does not fire on {shown}{run.cause(steps)}"
        return
    lacking, besides = (sorted(map(show_fact, facts)) for facts in (expected - written, written - expected))
    faults = [f"{fault} {some(facts, 3)}" for fault, facts in (("lacks", lacking), ("also adds", besides)) if facts]
    yield f"{' and '.join(faults)}; it really gives {shown} => {_listed(sorted(written, key=show_fact))}"


def _verdict(example: Example, steps: Sequence[Step], run: Run, shown: str) -> Iterator[str]:
    early = example.fires and not all(map(run.runner.is_for_pairs, steps))
    deciding = _deciding(example, run, early)
    outcome = deciding[0].outcome
    found = _IN_WORDS[outcome] + "".join(f": {one}" for one in sentences(deciding[0], outcome or "note")[:1])
    if example.keyword == "never":
        if outcome == "proved":
            sign = run.sign(steps)
            yield f"{shown} is {found} (this rule {sign or 'does not fire'})"
    elif outcome != (wanted := _OUTCOMES[example.keyword]):
        silent = "" if run.sign(steps) else f"; this rule does not fire{run.cause(steps)}"
        yield f"{shown} should be {_IN_WORDS[wanted]}, but is {found}{silent}"
    else:
        program = run.runner.pipeline.program
        firings = [firing for comparison in deciding for firing in grounds(comparison, program)]
        if not any(firings_by(steps, firings)) and not _is_needed(example, steps, run, outcome):
            made = {one.term[0] for step in steps for one in writes(step)}
            rivals = dict.fromkeys(one.rule.name for one in firings if any(fact[0] in made for fact in one.added))
            sign = run.sign(steps) or f"does not fire{run.cause(steps)}"
            instead = f"; like facts come from {some(list(rivals), 5)}" if rivals else ""
            yield f"{shown} is {_IN_WORDS[outcome]} without this rule, which {sign}{instead}"


def _deciding(example: Example, run: Run, whole: bool = False) -> list[Comparison]:
    """The runs that settle a pair. A hypothesis of several sentences is proved if all are, and refuted if one is."""
    text, hypothesis = example.text or "", example.hypothesis or ""
    if is_plain_pair(text, hypothesis) and is_final(comparison := run.whole if whole else run.pair):
        return [comparison]
    runs = [claim.decisive.comparison for claim in find(run.runner.pipeline, text, hypothesis, traced=True)]
    return (
        [one for one in runs if one.outcome == "conflict"] or [one for one in runs if one.outcome != "proved"] or runs
    )


def _is_needed(example: Example, steps: Sequence[Step], run: Run, outcome: str) -> bool:
    """Whether the verdict is lost without some rules. One that acts by deleting or blocking is in no derivation."""
    if isinstance(steps, Appliers):  # An entry that confirms what WordNet says leaves no trace of its own.
        aligned = {fact[1:] for fact in run.pair.result.named("aligned")}
        return any(fact[1:3] in aligned for one in firings_by(steps, run.result.firings) for fact in one.added)
    rules = [step for step in steps if isinstance(step, Rule)]
    without = run.runner.without(rules).on_text(example.text or "", example.hypothesis)
    return _deciding(example, without)[0].outcome != outcome
