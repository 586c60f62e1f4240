"""Checks that the variables of a rule tie it together."""

import difflib
from collections import Counter
from collections.abc import Container, Iterator, Sequence

from rewrite.authoring.lint.findings import Finding
from rewrite.authoring.project import Scope
from rewrite.engine.plan import branches
from rewrite.language import syntax
from rewrite.language.meaning import parts, writes
from rewrite.language.syntax import ANONYMOUS, Guard, Left, Negation, Pattern, Placed, Variable, variables
from rewrite.language.terms import Signature, signature


def used_once(scope: Scope) -> Iterator[Finding]:
    """As written, before macros and templates are expanded. A name that starts with _ is meant to be used once."""
    for statement in scope.statements():
        match statement:
            case syntax.Rule() | syntax.Measure():
                yield from _once(statement, variables(statement), ())
            case syntax.Macro():
                yield from _once(statement, variables(statement.body), statement.head[1:])
            case syntax.Template():
                for member in statement.body:
                    yield from _once(member, variables(member), statement.head[1:])


def _once(statement: Placed, found: list[Variable], parameters: Sequence[Variable]) -> Iterator[Finding]:
    uses = Counter(variable.name for variable in (*found, *parameters))
    added: list[Variable] = []
    if isinstance(statement, syntax.Rule):
        added = variables(writes(statement))
        for outer in list(parts(statement))[:-1]:  # Before a **, a variable also sets the order of the matches.
            uses.update(variable.name for variable in variables(outer.left))
    for variable in found:
        if uses[variable.name] == 1 and not variable.name.startswith((ANONYMOUS, "_")):
            near = difflib.get_close_matches(variable.name, sorted(uses.keys() - {variable.name}), 1)
            purpose = "it is meant to be a new node" if variable in added else "its value does not matter"
            remedy = f"did you mean %{near[0]}?" if near else f"write %% if {purpose}"
            yield Finding("once", f"{variable} is used only once; {remedy}", variable.place, statement.place)


def cross_products(scope: Scope) -> Iterator[Finding]:
    """Left sides that fall into parts which nothing relates, so that each match of one pairs with all of another's.

    A shared variable, an attachment, an aggregate or a guard relates two parts, since it picks out the pairs that
    belong together. A negation or a != only leaves a few out.
    """
    for step in scope.program.steps:
        outer: set[str] = set()
        for part in parts(step) if step in scope else ():
            for branch in branches(part.left):
                if len(starts := _unrelated(branch, outer, scope.program.statics)) > 1:
                    cause = f"nothing relates {starts[1]} to {starts[0]}, so every pair of their facts matches"
                    message = f"{cause}; join them by a variable, a guard or an attachment"
                    yield Finding("cross_product", message, starts[1].place, step.place, starts[1].via)
            if isinstance(part, syntax.Rule) and part.inner:
                outer.update(variable.name for variable in variables(part.left))


def _unrelated(branch: Left, outer: set[str], statics: Container[Signature]) -> list[Pattern]:
    """The first pattern of each part whose matches grow with the input. The variables of an outer rule are one part."""
    groups: list[set[str]] = [set(outer)]
    patterns: list[tuple[Pattern, str]] = []
    for condition in branch:
        if isinstance(condition, Negation) or isinstance(condition, Guard) and condition.operator == "!=":
            continue
        names = {variable.name for variable in variables(condition)}
        named = next((name for name in names if not name.startswith(ANONYMOUS)), None)
        if named and isinstance(condition, Pattern) and signature(condition.term) not in statics:
            patterns.append((condition, named))
        touched = [group for group in groups if not names.isdisjoint(group)]
        groups = [*(group for group in groups if names.isdisjoint(group)), names.union(*touched)]
    firsts: dict[int, Pattern] = {}
    for pattern, name in patterns:
        firsts.setdefault(next(number for number, group in enumerate(groups) if name in group), pattern)
    return list(firsts.values())
