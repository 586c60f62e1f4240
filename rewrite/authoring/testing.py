"""Runs the examples in rule files and the cases in suites."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rewrite.analysis import Parser
from rewrite.authoring.coverage import Coverage
from rewrite.authoring.drills import Drill, check_drill
from rewrite.authoring.examples import check_example
from rewrite.authoring.grounds import conditions_of
from rewrite.authoring.project import RULES, SUITES, Project, Scope, find_files
from rewrite.authoring.runs import Run, Runner, predicates
from rewrite.authoring.suites import Case, is_suite, read_suite
from rewrite.corpus.scoring import agrees
from rewrite.documents.collection import reads_english
from rewrite.documents.decider import Decider
from rewrite.documents.finding import is_final
from rewrite.documents.reading import STRUCTURE_STAGE
from rewrite.engine import Result
from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import PathLike
from rewrite.graphs.vocabulary import respelled
from rewrite.language.program import Program, Trial
from rewrite.language.release.record import hint
from rewrite.language.sources import locate
from rewrite.language.syntax import Pattern, Ratio, Rule, Step, conditions
from rewrite.language.terms import quote, show, signature
from rewrite.model.neural.questions import NeuralModel
from rewrite.pairs.pipeline import Pipeline, is_plain_pair
from rewrite.pairs.referee import Referee
from rewrite.pairs.verdict import Verdict

Test = Trial | Case


@dataclass(frozen=True)
class Outcome:
    place: Place
    name: str
    status: str
    """`passed`, `failed`, or `known` for a known failure that still fails in the way recorded."""
    reasons: tuple[str, ...] = ()
    """How the result differs from what was expected."""
    stopped: bool = False
    """Whether it failed because it could not run to its end."""


class Tester:
    """Runs tests against one program. With `coverage`, every run is traced and noted there."""

    __test__ = False  # Or pytest would collect it.

    def __init__(
        self,
        program: Program,
        parser: Parser,
        model: PathLike | None = None,
        coverage: Coverage | None = None,
        neural: NeuralModel | None = None,
    ) -> None:
        self.program = program
        self.pipeline = Pipeline(coverage.probed if coverage else program, parser)
        self.runner = Runner(self.pipeline)
        self._model, self._neural = model, neural
        self._coverage = coverage
        # An error in the rules is no one test's failure, so compile them now.
        self.pipeline.side_rules.check(traced=True)
        self.pipeline.pair_rules.check(traced=True)
        self.pipeline.paraphrases.check()

    def run(self, test: Test, runner: Runner | None = None) -> Outcome:
        """A test's outcome under the program, or under a variant of it."""
        if isinstance(test, Case):
            return self._case(test, runner or self.runner)
        try:
            problems = tuple(check_example(test, self.trace(test, runner or self.runner)))
        except RewriteError as error:
            return Outcome(test.example.place, test.subject, "failed", (str(error),), stopped=True)
        return Outcome(test.example.place, test.subject, "failed" if problems else "passed", problems)

    def drill(self, drill: Drill) -> Outcome:
        problems = tuple(check_drill(drill, self.pipeline))
        return Outcome(drill.place, drill.entry.name, "failed" if problems else "passed", problems)

    def trace(self, test: Test, runner: Runner) -> Run:
        """The run on a test's input."""
        if isinstance(test, Case):
            run = runner.on_graph(test.graph) if test.graph else runner.on_text(test.text, test.hypothesis)
        elif test.example.text is not None:
            reads_layout = any(step is test.steps[0] for step in self.program.stages.get(STRUCTURE_STAGE, ()))
            run = (runner.on_layout if reads_layout else runner.on_text)(test.example.text, test.example.hypothesis)
        else:
            steps = test.steps
            if isinstance(steps[0], Ratio):  # It cannot run without the counts before it.
                steps = tuple(step for step in self.program.steps if not isinstance(step, Rule))
            run = runner.on_facts(self._coverage.with_probes(steps) if self._coverage else steps, test.example.facts)
        if self._coverage:
            self._coverage.note(run)
        return run

    def _case(self, case: Case, runner: Runner) -> Outcome:
        """A case that cannot run, or that names what the program lacks, fails even if it is a known failure."""
        known = case.known_failure
        referee = self._referee if case.label or case.basis or known and known.label else None
        try:
            traced = case.rules or case.facts or self._coverage or runner is not self.runner
            run, verdict = self.trace(case, runner) if traced else None, None
            if referee and case.hypothesis:
                if run and is_plain_pair(case.text, case.hypothesis) and is_final(run.pair):
                    verdict = referee.judge(run.pair)
                else:
                    verdict = Decider(runner.pipeline, referee).decide(case.text, case.hypothesis)
            problems = (*(_wrong_verdict(case, verdict) if verdict else ()), *(self._unmet(case, run) if run else ()))
        except RewriteError as error:
            return Outcome(case.place, case.id, "failed", (error.message,), stopped=True)
        if not known:
            return Outcome(case.place, case.id, "failed" if problems else "passed", problems)
        if not problems:
            remedy = "remove the mark" + (f", and pin basis: {verdict.basis}" if verdict and not case.basis else "")
            change = f"it passes, but is marked as a known failure ({known.reason}); {remedy}"
        elif verdict and known.label and not (agrees(known.label, verdict.label) and known.basis == verdict.basis):
            change = f"it is known to fail as {known.label} by the {known.basis}, but is now {_in_words(verdict)}"
        else:
            return Outcome(case.place, case.id, "known", problems)
        return Outcome(case.place, case.id, "failed", (change,))

    def _unmet(self, case: Case, run: Run) -> Iterator[str]:
        for name, fires in case.rules:
            steps = self.program.named(name)
            run.check_reach(steps)
            if bool(sign := run.sign(steps)) != fires:
                yield f"{name} should not fire, but {sign}" if sign else f"{name} does not fire{run.cause(steps)}"
        for query, holds in case.facts:
            spelt = respelled(query, case.graph.format) if case.graph and not reads_english(self.program) else query
            if self._matches(spelt, run.result) != holds:
                yield f"{query.name} {'does not hold' if holds else 'holds, but should not'}"

    @cached_property
    def _referee(self) -> Referee:
        self.pipeline.check(traced=True)
        return Referee.of(self.pipeline, self._model, neural=self._neural)

    def _matches(self, query: Step, result: Result) -> bool:
        """A predicate that the program does not know is refused, since `lacks` would always pass with it."""
        for pattern, _ in conditions(conditions_of(query)):
            key = signature(pattern.term) if isinstance(pattern, Pattern) else None
            if key and key not in self._predicates and key not in result.relations:
                name, known = f"{show(key[0])}/{key[1]}", self._predicates | result.relations.keys()
                remedy = did_you_mean(name, (f"{one}/{arity}" for one, arity in known), "check its name")
                raise RewriteError(hint(name) or f"the rules have no predicate {name}; {remedy}")
        return bool(self.runner.alone(query).apply(result).counts[query.name])

    @cached_property
    def _predicates(self) -> set[tuple[str, int]]:
        declared = {signature(declaration.term) for declaration in self.program.declarations}
        return declared | predicates(*self.program.steps) | self.program.statics.keys()


def _wrong_verdict(case: Case, verdict: Verdict) -> Iterator[str]:
    if not agrees(case.label or verdict.label, verdict.label) or case.basis not in (None, verdict.basis):
        expected = " by the ".join([case.label or "a verdict", *filter(None, [case.basis])])
        yield f"{quote(case.text)} => {quote(case.hypothesis or '')} should be {expected}, but is {_in_words(verdict)}"


def _in_words(verdict: Verdict) -> str:
    return f"{verdict.label} by the {verdict.basis}" + "".join(f": {reason}" for reason in verdict.reasons[:1])


def collect(paths: Sequence[PathLike], rules: PathLike | None = None) -> list[tuple[Scope, list[Test]]]:
    """The tests in some files and folders, by program."""
    project, named = Project(rules), set(map(locate, paths))
    files = find_files(paths, RULES + SUITES)
    if other := next((file for file in files if file.suffix.lower() not in RULES + SUITES), None):
        message = "this is no .rules file and no .yaml suite; name one, or score a pair file with rewrite evaluate"
        raise RewriteError(message, Place(str(other)))
    suites: list[Path] = [file for file in files if file.suffix.lower() in SUITES]
    tests: dict[int, tuple[Scope, list[Test]]] = {
        id(scope): (scope, [trial for trial in scope.program.trials if trial.example in scope])
        for scope in project.scopes(file for file in files if file not in suites)
    }
    for suite in suites:
        if suite in named or is_suite(suite):
            scope = project.for_suite(suite)
            tests.setdefault(id(scope), (scope, []))[1].extend(read_suite(suite))
    return list(tests.values())


def without_example(program: Program) -> list[Rule]:
    """The rules that no example shows at work. One example serves all the calls of a template."""
    shown = {step.place for trial in program.trials if trial.example.fires for step in trial.steps}
    return list(
        {step.place: step for step in program.steps if isinstance(step, Rule) and step.place not in shown}.values()
    )
