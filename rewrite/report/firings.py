"""Firings as plain text."""

from rewrite.engine import Firing
from rewrite.language.terms import show, show_fact


def show_firing(firing: Firing) -> str:
    """The rule with its place and bindings, then a line for each fact that it matched, removed or added."""
    place = firing.rule.place
    bindings = "".join(f"  %{name} = {show(value)}" for name, value in firing.bindings.items())
    lines = [f"{firing.rule.name} ({place.file}:{place.line}){bindings}"]
    lines += [f"{'-' if fact in firing.removed else ' '} {show_fact(fact)}" for fact in firing.matched]
    lines += [f"+ {show_fact(fact)}" for fact in firing.added]
    return "\n  ".join(lines)
