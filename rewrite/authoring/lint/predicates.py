"""Checks that what rules read is made, in time, and with the same name and arity."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rewrite.authoring.lint.findings import Finding
from rewrite.authoring.project import Scope, is_shipped
from rewrite.errors import Place, did_you_mean
from rewrite.graphs import conllu, penman
from rewrite.language.meaning import reads, writes
from rewrite.language.program import Program, load_program
from rewrite.language.sources import BUILTIN
from rewrite.language.syntax import Declaration, Pattern, Rule, Step
from rewrite.language.terms import Signature, show, signature
from rewrite.pairs.pipeline import MATCH_STAGE, VERDICT_READS

BASE = f"{BUILTIN}parser"
"""The file that declares the parser's facts."""

_TYPO = 0.85
"""How like a known name an unknown one must be, to be taken for a slip with no other evidence."""
_MOST_GUESSES = 50
"""Each "did you mean" looks at every name, so a file with thousands of unknown ones gets only the first."""


def unsupplied(scope: Scope) -> Iterator[Finding]:
    """Patterns that no fact can match: nothing makes the predicate, or only later rules do."""
    steps, given = scope.program.steps, _given(scope.program)
    first: dict[Signature, int] = {}
    for turn, step in enumerate(steps):
        for literal in writes(step):
            first.setdefault(signature(literal.term), turn)
    early: list[tuple[Step, Pattern, int]] = []
    in_time: set[Place] = set()
    for turn, step in enumerate(steps):
        repeats = isinstance(step, Rule) and step.arrow != "==>"
        for pattern, negations in reads(step):
            if (key := signature(pattern.term)) in given or first.get(key, len(steps)) < turn + repeats:
                in_time.add(pattern.place)
            elif step in scope:
                early.append((step, pattern, negations))
    known = _Known(given | first.keys())
    for step, pattern, negations in early:
        key = signature(pattern.term)
        if key not in first:
            wrong = known.wrong_arity(key)
            kind, message = ("arity", wrong) if wrong else ("unmade", known.unmade(key))
        elif negations and pattern.place in in_time:  # A macro or template may guard against its own later calls.
            continue
        elif (maker := steps[first[key]]) is step:
            remedy = "write *=> to repeat the rule, or remove the pattern"
            kind, message = (
                "order",
                f"{_name(key)} is first made by this rule, which never sees its own output; {remedy}",
            )
        else:
            cause = f"{_name(key)} is made only by later rules, first by {maker.name} at {maker.place}"
            kind, message = "order", f"{cause}; move this rule after that one"
        yield Finding(kind, message, pattern.place, step.place, pattern.via)


def misspelt(scope: Scope) -> Iterator[Finding]:
    """Facts that nothing reads or declares, where a declared predicate has another arity or nearly that name.

    Near names count only in a program for pairs. In any other, a fact that nothing reads is the output.
    """
    program, for_pairs = scope.program, MATCH_STAGE in scope.program.stages
    declared = {signature(one.term) for one in program.declarations} | (VERDICT_READS if for_pairs else set())
    wanted = declared | {signature(pattern.term) for step in program.steps for pattern, _ in reads(step)}
    names, known = sorted({name for name, _ in declared}), _Known(declared)
    makers = [(step, writes(step)) for step in program.steps if step in scope]
    for statement, literals in (*makers, *((static, static.facts) for static in scope.statics())):
        for literal in literals:
            if (key := signature(literal.term)) in wanted:
                continue
            if message := known.wrong_arity(key):
                yield Finding("arity", message, literal.place, statement.place, literal.via)
            elif for_pairs and (near := difflib.get_close_matches(key[0], names, 1, _TYPO)):
                message = f"{_name(key)} is made but never read; did you mean {near[0]}?"
                yield Finding("unread", message, literal.place, statement.place, literal.via)


def declarations(scope: Scope) -> Iterator[Finding]:
    """A predicate, or a part of a list, has one declaration at most. What the shipped library makes has exactly one."""
    declared: dict[tuple[Signature, str | None], Declaration] = {}
    for one in scope.program.declarations:
        first = declared.setdefault((key := signature(one.term), one.part), one)
        if first.place != one.place and one in scope:
            name = f"{show(one.part)} of {_name(key)}" if one.part else _name(key)
            message = f"{name} is already declared at {first.place}; remove one, or use another name"
            yield Finding("declaration", message, one.place, one.place)
    shipped, reported = set(filter(is_shipped, scope.files)), {key for key, _ in declared}
    for step in scope.program.steps:
        for literal in writes(step) if step.place.file in shipped else ():
            if (key := signature(literal.term)) not in reported:
                reported.add(key)
                message = f"the library makes {_name(key)} but does not declare it; declare it in this file"
                yield Finding("declaration", message, literal.place, step.place)


def _given(program: Program) -> set[Signature]:
    """The predicates that may have facts before any rule runs.

    These are the static ones, the parser's, and those that a user declares but no rule makes. A program that is not for
    pairs may be applied to any facts, so whatever it declares, or gives in an example, counts too. So does a declared
    predicate of CoNLL-U or PENMAN, which rules both read and make.
    """
    given = {signature(one.term) for one in load_program(BASE).declarations} | program.statics.keys()
    own = {file for file in {one.place.file for one in program.declarations} if not is_shipped(file)}
    made = {signature(literal.term) for step in program.steps for literal in writes(step)}
    inputs = {signature(one.term) for one in program.declarations if one.place.file in own}
    if MATCH_STAGE not in program.stages:
        inputs |= {signature(fact) for trial in program.trials for fact in trial.example.facts}
    return given | inputs - (made - conllu.PREDICATES - penman.PREDICATES)


class _Known:
    """Some predicates, and what to say of one that is not among them."""

    def __init__(self, predicates: Iterable[Signature]) -> None:
        self._arities: dict[str, list[str]] = defaultdict(list)
        for name, arity in sorted(predicates):
            self._arities[name].append(str(arity))
        self._remedies: dict[str, str] = {}

    def wrong_arity(self, key: Signature) -> str | None:
        if key[0] not in self._arities:
            return None
        takes = " or ".join(self._arities[key[0]])
        return f"{show(key[0])} takes {takes} argument{'s' * (takes != '1')}, not {key[1]}; correct this one"

    def unmade(self, key: Signature) -> str:
        if key[0] not in self._remedies:
            names = self._arities if len(self._remedies) < _MOST_GUESSES else ()
            otherwise = "make it in an earlier rule, or declare it if it is an input"
            self._remedies[key[0]] = did_you_mean(key[0], names, otherwise)
        return f"{_name(key)} is read but never made; {self._remedies[key[0]]}"


def _name(key: Signature) -> str:
    return f"{show(key[0])}/{key[1]}"
