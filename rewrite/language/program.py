"""Loads a rule file with all that it includes, into one expanded program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import PathLike, read_text
from rewrite.language import entries, syntax
from rewrite.language.columns import Lists
from rewrite.language.entries import Appliers, Book
from rewrite.language.expand import Expander
from rewrite.language.meaning import exceptions
from rewrite.language.names import PUBLIC, Name, Names, defined
from rewrite.language.outlines import Outline, outlines
from rewrite.language.release.outdated import find_outdated
from rewrite.language.release.record import hint
from rewrite.language.sources import Reader, Staged, digest, locate
from rewrite.language.syntax import Constant, Directive, Example, Rule, Step, Template
from rewrite.language.terms import Fact, Signature, signature
from rewrite.memory import uncollected


class Trial(NamedTuple):
    """An example with what it is about: a rule, a count, a template call, all the calls of a template, or an entry."""

    example: Example
    subject: str
    steps: tuple[Step, ...]


@dataclass
class Program:
    """Rules in running order, with no macro or template left in them."""

    stages: dict[str, list[Step]] = field(default_factory=dict)
    """What comes before the first `stage` statement is the stage with the empty name."""
    statics: dict[Signature, set[Fact]] = field(default_factory=dict)
    declarations: list[syntax.Declaration] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    entries: list[syntax.Entry] = field(default_factory=list)
    books: list[Book] = field(default_factory=list)
    """The entries of each file, in brief."""
    files: list[Path] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)
    """The files with the glossaries, in the order in which they were read."""
    ends: dict[str, int] = field(default_factory=dict)
    """The real paths of the included files, numbered in the order in which they end."""
    fingerprint: str = ""
    disabled: dict[str, Place] = field(default_factory=dict)
    """Where each name was switched off."""
    real_paths: dict[str, str] = field(default_factory=dict)
    """For each spelling of a file."""

    @cached_property
    def outlines(self) -> dict[str, list[Outline]]:
        return outlines(self.stages, self.statics)

    @property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages.values() for step in stage]

    @cached_property
    def entry_places(self) -> dict[str, Place]:
        """Where each paraphrase, and each row of a glossary, is written."""
        return dict(chain.from_iterable(map(entries.places, self.entries)))

    def rows(self, book: Book) -> list[Any]:
        """A book's paraphrases, or the rows of its glossary."""
        return self._rows[book]

    @cached_property
    def _rows(self) -> dict[Book, list[Any]]:
        return entries.books(self.entries)

    def example_of(self, exception: syntax.Negation) -> Example | None:
        """The first example of an `unless` condition."""
        trials = (trial for trial in self.trials if exception.name and trial.example.exception == exception.name)
        places = ((trial, [one.place for step in trial.steps for one in exceptions(step)]) for trial in trials)
        return next((trial.example for trial, found in places if exception.place in found), None)

    def named(self, name: str) -> Sequence[Step]:
        """The steps that a rule's name, a template call, a template's name or an entry's stands for."""
        if found := [step for step in self.steps if answers_to(step.name, name)]:
            return found
        if name in self.entry_places:
            return Appliers.of(entries.appliers(self.steps), [name])
        for off, place in self.disabled.items():
            if answers_to(off, name) or answers_to(name, off):
                raise RewriteError(f"{off} is disabled here; remove this statement to let it run", place)
        known = {part for step in self.steps for part in (step.name, step.name.partition("(")[0])}
        remedy = did_you_mean(
            name, known | self.disabled.keys() | self.entry_places.keys(), "name a rule, a count or a template call"
        )
        raise RewriteError(hint(name) or f"there is no rule {name}; {remedy}")


def answers_to(name: str, asked: str) -> bool:
    """Whether a rule has the name that was asked for, or comes from that call or template."""
    name, asked = name.replace(" ", ""), asked.replace(" ", "").removeprefix("@")
    return name == asked or name.startswith((f"{asked}(", f"{asked}."))


def load_program(path: PathLike, text: str | None = None, read: Callable[[Path], str] = read_text) -> Program:
    """The program in a file, or in `text` as if it stood in that file."""
    root = locate(path)
    return link_program(Reader(read), root, read(root) if text is None else text)


@uncollected()
def link_program(reader: Reader, root: Path, text: str, *, is_current: bool = False) -> Program:
    """A program that `is_current` is known to hold nothing outdated."""
    try:
        statements = reader.program(root, text)
        for outdated in () if is_current else find_outdated(reader, statements):
            raise outdated.error()
        program = _Linker(statements, reader.sources).link(reader.stages)
    except RecursionError:
        raise RewriteError("something is nested too deeply; flatten it", Place(str(root))) from None
    program.files, program.ends, program.real_paths = reader.files, reader.ends, reader.real_paths
    program.inputs, program.fingerprint = reader.inputs, digest(reader.texts)
    return program


class _Linker:
    """Turns the statements into a program. Macros, templates and `disable` hold wherever they stand."""

    def __init__(self, staged: list[Staged], sources: list[tuple[syntax.Use, str]]) -> None:
        statements = [statement for _, statement in staged]
        names = Names(statements, sources)
        self._statements = list(zip((stage for stage, _ in staged), names.qualified(statements), strict=True))
        self._disabled: dict[str, Directive] = {}
        self._named: dict[tuple[str, str], syntax.Placed] = {}
        self._known: set[str] = set()
        self._made_by: dict[str, list[Step]] = {}
        definitions: dict[Name, syntax.Definition] = {}
        self._expander = Expander(definitions, names)
        for _, statement in self._statements:
            if isinstance(statement, Directive):
                self._disabled[statement.argument] = statement
            elif isinstance(statement, syntax.Definition):
                owner, key = name = names.of(defined(statement), statement.place.file)
                label = key[0] if isinstance(statement, Constant) else "{}/{}".format(*key)
                self._claim(label, statement, owner)
                if isinstance(statement, Constant):
                    statement = self._expander.remembered(statement, partial(self._expander.constant, statement))
                definitions[name] = statement
                for rule in statement.body if isinstance(statement, Template) else ():
                    if isinstance(rule, Rule) and rule.name:
                        self._claim(f"{label[1:]}.{rule.name}", rule, owner)

    def link(self, stages: list[str]) -> Program:
        program = Program({name: [] for name in stages})
        examples: list[tuple[Example, str, list[Step], syntax.Entry | None]] = []
        subject, steps, appliers = "", list[Step](), list[Step]()
        for stage, statement in self._statements:
            match statement:
                case Example():
                    examples.append((statement, subject, steps, program.entries[-1] if steps is appliers else None))
                case syntax.Paraphrase() | syntax.Glossary():
                    subject, steps = entries.title(statement), []
                    if kept := self._entry(statement):
                        program.entries.append(kept)
                        steps = appliers
                case syntax.Declaration():
                    program.declarations.append(statement)
                case syntax.Static():
                    for key, facts in self._expander.remembered(statement, partial(self._facts, statement)):
                        program.statics.setdefault(key, set()).update(facts)
                case Template():
                    subject, steps = statement.head[0], self._made_by.setdefault(statement.head[0], [])
                case Rule() | syntax.Measure() | syntax.Ratio() | syntax.TemplateCall():
                    subject, steps = self._steps(statement)
                    program.stages[stage] += steps
        for name, directive in self._disabled.items():
            if name not in self._known:
                remedy = did_you_mean(name, self._known, "name a rule or a template call of this program")
                raise directive.error(f"there is no rule {name} to disable; {remedy}")
            program.disabled[name] = directive.place
        program.statics = Lists(program.declarations).folded(program.statics)
        if program.entries:
            appliers += entries.appliers(program.steps)
            if not appliers and not self._disabled:
                remedy = (
                    'include this file in your main.rules or, if it is the whole program, add: include "builtin:main".'
                )
                raise program.entries[0].error(f"only the library's rules can apply this; {remedy}")
            program.books = list(entries.books(program.entries))
            program.statics[entries.PHRASEBOOK] = {(entries.PHRASEBOOK[0], digest(one.digest for one in program.books))}
        program.trials = [
            Trial(example, subject, Appliers.of(steps, dict(entries.places(entry))) if entry else tuple(steps))
            for example, subject, steps, entry in examples
            if steps
        ]
        _check_order(program)
        _check_exceptions(program)
        return program

    def _facts(self, static: syntax.Static) -> list[tuple[Signature, set[Fact]]]:
        return [(signature(literal.term), set(self._expander.facts(literal))) for literal in static.facts]

    def _steps(self, statement: Step | syntax.TemplateCall) -> tuple[str, list[Step]]:
        if isinstance(statement, syntax.TemplateCall):
            steps: list[Step] = []
            for rule, calls in self._expander.remembered(statement, lambda: list(self._expander.call(statement))):
                if self._enabled(rule.name, *calls):
                    steps.append(rule)
                    for call in calls:
                        self._made_by.setdefault(call.partition("(")[0], []).append(rule)
            return str(syntax.Literal(statement.place, statement.term)), steps
        step: Step = statement
        if isinstance(statement, Rule):
            step = self._expander.remembered(statement, partial(self._expander.rule, statement))
        elif isinstance(statement, syntax.Measure):
            step = self._expander.remembered(statement, partial(self._expander.measure, statement))
        if not self._enabled(step.name):
            return step.name, []
        if statement.name:
            self._claim(step.name if isinstance(step, Rule) else f"the count {step.name}", step)
        return step.name, [step]

    def _entry(self, entry: syntax.Entry) -> syntax.Entry | None:
        """A paraphrase, or a glossary with those of its rows that are not disabled."""
        if isinstance(entry, syntax.Glossary):
            rows = tuple(row for row in entry.rows if self._enabled(row.name)) if self._disabled else entry.rows
            return replace(entry, rows=rows)
        if not self._enabled(entry.name):
            return None
        if entry.name.isidentifier():
            self._claim(entry.name, entry)
        return entry

    def _enabled(self, *names: str) -> bool:
        self._known.update(names)
        return self._disabled.keys().isdisjoint(names)

    def _claim(self, name: str, statement: syntax.Placed, owner: str = PUBLIC) -> None:
        if first := self._named.get((owner, name)):
            raise statement.error(f"{name} is already defined at {first.place}; rename one, or include its file once")
        self._named[owner, name] = statement


def _check_exceptions(program: Program) -> None:
    for example, subject, steps in program.trials:
        known = [one.name for step in steps for one in exceptions(step)] if example.exception else [""]
        if example.exception not in known:
            remedy = did_you_mean(example.exception, known, f"add to the rule: unless {example.exception} [ ... ]")
            raise example.error(f"{subject} has no exception {example.exception}; {remedy}")


def _check_order(program: Program) -> None:
    measured: set[str] = set()
    for step in program.steps:
        if isinstance(step, syntax.Ratio):
            for name in (step.numerator, step.denominator):
                if name not in measured:
                    remedy = did_you_mean(name, measured, "count it first")
                    raise step.error(f"no count {name} comes before this ratio; {remedy}")
        if not isinstance(step, Rule):
            measured.add(step.name)
