"""Picks out of a trace the firings that the verdict rests on, and tells which of those are worth reading."""

from collections import Counter
from collections.abc import Iterator

from rewrite.authoring.project import is_shipped, written_at
from rewrite.authoring.wording import nodes_in
from rewrite.engine import Firing, TracedResult
from rewrite.language.program import Program
from rewrite.language.syntax import Left, Literal, Measure, Negation, Pattern, Rule, Step
from rewrite.language.terms import Fact, signature
from rewrite.pairs.pipeline import OUTCOMES, Comparison

REASONS = (*OUTCOMES, "note")
GAPS = ("unsupported", "unsupported_edge")
LANDMARKS = {"edge", "modality", "frame", "role", "quantity", "date", "match", "reworded", "blocked", *GAPS, *REASONS}
"""The vocabulary that is always worth reading."""


def grounds(comparison: Comparison, program: Program) -> list[Firing]:
    """The derivations of the reasons and of the alignment, in running order.

    A proof rests on the absence of gaps, which has no derivation. So what the gaps' rules found present counts too.
    """
    result = comparison.result
    assert isinstance(result, TracedResult)
    finders = (step for step in program.steps if any(one.term[0] in GAPS for one in products(step)))
    support = {term[0] for step in finders for term in forbidden(step)}
    names = {comparison.outcome or "note", "aligned", "edge_match", *GAPS, *support}
    roots = [fact for name in names for fact in result.named(name)]
    roots += [fact for fact in result.named("blocked") if ("aligned", *fact[1:3]) in result]
    needed = set(map(result.tracer.origins.get, roots))
    alike: dict[tuple[int, tuple[Fact, ...]], list[Firing]] = {}
    for firing in result.firings:
        alike.setdefault((firing.turn, firing.added), []).append(firing)
    chosen = set()
    for firings in reversed(alike.values()):  # Of firings that make the same facts, take the one that needs least.
        if not needed.isdisjoint(firings):
            chosen.add(best := min(firings, key=lambda firing: len(set(firing.sources) - needed)))
            needed.update(best.sources)
    return [firing for firing in result.firings if firing in chosen]


def telling(firings: list[Firing], program: Program) -> dict[Firing, list[Fact]]:
    """The firings less the bookkeeping, each with those of its facts that tell something.

    A fact does if its rule is an addition to the library, if it is a landmark, or if it relates nodes in one of
    several possible ways. What only one rule can make, and a copy of a single fact, involve no choice.
    What a later firing uses up, and the steps of a repeating rule, are only a means to other facts.
    """
    own = own_files(program)
    makers = Counter(key for step in program.steps for key in {signature(one.term) for one in products(step)})
    used_up = {fact for firing in firings for fact in firing.removed}

    def tells(fact: Fact, firing: Firing) -> bool:
        if fact[0] in LANDMARKS or written_at(firing.rule).file in own:
            return True
        if fact in used_up or any(rule.arrow == "*=>" for rule in levels(firing.rule)):
            return False
        read = [one for one in firing.matched if signature(one) not in program.statics]
        copied = len(read) == 1 and set(nodes_in(fact)) <= set(nodes_in(read[0]))
        return makers[signature(fact)] > 1 and len(set(nodes_in(fact))) > 1 and not copied

    return {one: facts for one in firings if (facts := [fact for fact in one.added if tells(fact, one)])}


def own_files(program: Program) -> set[str]:
    """The files that a program adds to the library; none if it does without the library."""
    own = {str(file) for file in program.inputs if not is_shipped(file)}
    return own if any(str(file) not in own for file in program.inputs) else set()


def levels(step: Step) -> Iterator[Rule]:
    """A rule, and the rules inside it if it is a `**`."""
    rule = step if isinstance(step, Rule) else None
    while rule:
        yield rule
        rule = rule.inner


def conditions_of(step: Step) -> Left:
    """The conditions of a count, or of a rule and the rules inside it."""
    return step.left if isinstance(step, Measure) else tuple(one for rule in levels(step) for one in rule.left)


def forbidden(step: Step) -> list[Fact]:
    """The patterns that a step negates singly, as in `-supported(%H)`."""
    bodies = (one.body for one in conditions_of(step) if isinstance(one, Negation))
    return [first.term for first, *rest in bodies if isinstance(first, Pattern) and not rest]


def products(step: Step) -> list[Literal]:
    return [literal for rule in levels(step) for literal in rule.right]


def stages(program: Program) -> dict[int, str]:
    """The stage of each step, by the step's id, in running order."""
    return {id(step): stage for stage, steps in program.stages.items() for step in steps}
