"""What rules do, apart from their layout, comments, examples and places: the key under which their results are kept."""

import hashlib
from collections.abc import Iterable, Iterator

from rewrite.language.program import Program
from rewrite.language.syntax import Left, Measure, Pattern, Ratio, Rule, Step, conditions, show_left, variables
from rewrite.language.terms import Fact, signature


def parts(step: Step) -> Iterator[Rule | Measure]:
    """A step and the rules inside it. A ratio has no patterns, and so no parts."""
    if not isinstance(step, Ratio):
        yield step
    if isinstance(step, Rule) and step.inner:
        yield from parts(step.inner)


def left_sides(step: Step) -> Left:
    return tuple(condition for part in parts(step) for condition in part.left)


def terms(step: Step) -> Iterator[Fact]:
    """The facts that a step reads or writes, with their variables."""
    yield from (one.term for one, _ in conditions(left_sides(step)) if isinstance(one, Pattern))
    yield from (literal.term for part in parts(step) if isinstance(part, Rule) for literal in part.right)


def meaning(step: Step) -> str:
    """Equal for two steps only if they do the same."""
    if isinstance(step, Ratio):
        return f"ratio {step.name}: {step.numerator} / {step.denominator}"
    # Two calls of a macro print their own variables alike, so the text alone does not say which are the same.
    numbers: dict[str, int] = {}
    sharing = [numbers.setdefault(variable.name, len(numbers)) for variable in variables(step)]
    texts = [
        f"{show_left(part.left)} {part.arrow} {', '.join(map(str, part.right))}"
        if isinstance(part, Rule)
        else f"{part.function} {part.name}({', '.join(map(str, part.keys))}): {show_left(part.left)}"
        for part in parts(step)
    ]
    return f"{texts} {sharing}"


def fingerprint(steps: Iterable[Step], program: Program) -> str:
    """A hash of some steps, with the static facts that they name, and those that may hold a node."""
    digest, named = hashlib.sha256(), set()
    for step in steps:
        digest.update(ascii(meaning(step)).encode())
        named.update(map(signature, terms(step)))
    for key, facts in sorted(program.statics.items()):
        relevant = facts if key in named else (fact for fact in facts if tuple in map(type, fact))
        digest.update("".join(sorted(map(ascii, relevant))).encode())
    return digest.hexdigest()
