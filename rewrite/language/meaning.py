"""What rules read, write and do, apart from their layout, comments, examples and places."""

from collections.abc import Iterator, Mapping, Set

from rewrite.language.syntax import (
    COPY,
    Left,
    Literal,
    Measure,
    Negation,
    Pattern,
    Ratio,
    Rule,
    Step,
    conditions,
    show_left,
    variables,
)
from rewrite.language.terms import Fact, Signature, signature


def parts(step: Step) -> Iterator[Rule | Measure]:
    """A step and the rules inside it. A ratio has no patterns, and so no parts."""
    if not isinstance(step, Ratio):
        yield step
    if isinstance(step, Rule) and step.inner:
        yield from parts(step.inner)


def left_sides(step: Step) -> Left:
    return tuple(condition for part in parts(step) for condition in part.left)


def reads(step: Step) -> list[tuple[Pattern, int]]:
    """A step's patterns, each with the number of negations around it."""
    return [(one, negations) for one, negations in conditions(left_sides(step)) if isinstance(one, Pattern)]


def exceptions(step: Step) -> list[Negation]:
    """A step's `unless` conditions."""
    return [one for one, _ in conditions(left_sides(step)) if isinstance(one, Negation) and one.name]


def writes(step: Step) -> tuple[Literal, ...]:
    while isinstance(step, Rule) and step.inner:
        step = step.inner
    return step.right if isinstance(step, Rule) else ()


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
    return f"{texts} {sharing} {[COPY in name for name in numbers]}"


def list_named(term: Fact) -> tuple[Signature, str | None]:
    """The static facts that a pattern is about: an atom in first place picks out one part of a list."""
    return signature(term), term[1] if len(term) > 1 and type(term[1]) is str else None


def list_entries(statics: Mapping[Signature, Set[Fact]], key: Signature, part: str | None) -> Set[Fact]:
    """The facts of a list, or of one part of it, as `list_named` gives them."""
    facts = statics.get(key, frozenset())
    return facts if part is None else {fact for fact in facts if fact[1] == part}
