"""Holds rules and patterns to what a format supplies, so that a slip is an error and not a search that finds nothing.

before:  feat(%W, Person, 3), edge(%A, ":ARG0", %B)
after:   feat(%W, Person, "3"), edge(%A, ARG0, %B)
"""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from typing import Any

from penman.models.amr import model

from rewrite.errors import RewriteError, did_you_mean
from rewrite.graphs import conllu, penman
from rewrite.language.meaning import reads, writes
from rewrite.language.syntax import Aggregate, Disjunction, Left, Measure, Negation, Pattern, Rule, Step, Variable
from rewrite.language.terms import Fact, Signature, signature

NAMES = {"conllu": "CoNLL-U", "penman": "PENMAN", "text": "analysed text", "facts": "these graphs"}
_HINTS = {"text": "use one from the manual's vocabulary page"}
_ANALYSED = ("pred", "edge", "frame", "role", "modality", "truth", "force")


class UnknownPredicateError(RewriteError):
    """A condition asks for facts that a format never has."""


def check_reads(steps: Iterable[Step], known: Set[Signature], format: str) -> None:
    """Refuse a condition that nothing could match. One in a macro is its author's concern."""
    for pattern in (pattern for step in steps for pattern, _ in reads(step)):
        name, arity = signature(pattern.term)
        if (name, arity) in known or (pattern.via and format == "text"):
            continue
        if others := sorted(count for other, count in known if other == name):
            message = f"in {NAMES[format]}, {name} has {others[0]} arguments, not {arity}; write %% for any value"
        else:
            listed = ", ".join(f"{other}/{count}" for other, count in sorted(known))
            remedy = did_you_mean(name, (other for other, _ in known), _HINTS.get(format) or f"use one of {listed}")
            if format == "text" and (name, arity) in conllu.PREDICATES | penman.PREDICATES:
                remedy = f"if the file is CoNLL-U or PENMAN, say so with --from, or else {remedy}"
            if format == "conllu" and name in _ANALYSED:
                remedy = "to have English trees analysed, add --from parses"
            message = f"there is no predicate {name}/{arity} in {NAMES[format]}; {remedy}"
        raise UnknownPredicateError(message, pattern.place, pattern.via)


def written(steps: Iterable[Step]) -> set[Signature]:
    return {signature(literal.term) for step in steps for literal in writes(step)}


def begun(steps: Iterable[Step]) -> set[Signature]:
    """What some step can write without such a fact to start from."""

    def needed(step: Step) -> set[Signature]:
        return {signature(one.term) for one in getattr(step, "left", ()) if isinstance(one, Pattern)}

    return {key for step in steps for key in written([step]) - needed(step)}


def respelled(step: Step, format: str) -> Step:
    """A step with its constants as that format's facts have them."""
    if format not in ("conllu", "penman") or not isinstance(step, Rule | Measure):
        return step
    step = replace(step, left=map_patterns(step.left, lambda one: replace(one, term=_respelled(one.term, format))))
    if not isinstance(step, Rule):
        return step
    right = tuple(replace(one, term=_respelled(one.term, format)) for one in step.right)
    return replace(step, right=right, inner=step.inner and respelled(step.inner, format))  # type: ignore[arg-type]


def check_labels(steps: Iterable[Step], format: str) -> None:
    """Refuse the labels that a file shows, but its facts never have."""
    for pattern in (pattern for step in steps for pattern, _ in reads(step) if len(pattern.term) == 4):
        name, _, label, _ = pattern.term
        if format == "conllu" and name == "dep" and label in ("root", "ROOT"):
            raise pattern.error("the root has no head; write root(%Word)")
        if format == "penman" and name == "edge" and type(label) is str and model.is_role_inverted(f":{label}"):
            raise pattern.error(f"{label} is read as {label[:-3]}, turned round; write that, and swap the two nodes")


def map_patterns(left: Left, change: Callable[[Pattern], Pattern]) -> Left:
    """A left side with each pattern changed, at any depth."""

    def mapped(one: Any) -> Any:
        if isinstance(one, Negation | Aggregate):
            return replace(one, body=map_patterns(one.body, change))
        if isinstance(one, Disjunction):
            return replace(one, branches=tuple(map_patterns(branch, change) for branch in one.branches))
        return change(one) if isinstance(one, Pattern) else one

    return tuple(map(mapped, left))


def _respelled(term: Fact, format: str) -> Fact:
    if format == "penman" and signature(term) == ("edge", 3):
        return *term[:2], _each(term[2], lambda role: role.removeprefix(":") if type(role) is str else role), term[3]
    if format == "conllu" and signature(term) in conllu.PREDICATES and term[0] != "position":
        return tuple(_each(part, _text) for part in term)
    return term


def _text(value: Any) -> Any:
    """All of CoNLL-U is text. A label such as nsubj:pass is a pair to the rule language."""
    if type(value) is tuple and value[0] == ":" and all(type(part) is str for part in map(_text, value[1:])):
        return ":".join(map(_text, value[1:]))
    return str(value) if type(value) in (int, float) else value


def _each(argument: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(argument, Variable):
        return replace(argument, among=tuple(map(change, argument.among)))
    return change(argument)
