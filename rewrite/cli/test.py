"""`rewrite test`"""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import Json, ModelFile, Neural, NeuralName, ParserName, Rules, chosen
from rewrite.errors import RewriteError
from rewrite.report.terminal import progress, say, say_json, warn

if TYPE_CHECKING:
    from rewrite.authoring.coverage import Coverage
    from rewrite.authoring.project import Scope
    from rewrite.authoring.testing import Test, Tester

    Found = list[tuple[Scope, list[Test]]]
    Testers = Callable[[Scope, Coverage | None], Tester]


def test(
    paths: Annotated[
        list[str] | None, Argument(metavar="[PATH]...", help="Rule files, suites and folders; by default, this folder.")
    ] = None,
    coverage: Annotated[
        bool,
        Option("--coverage", help="Also list the rules and calls that never fire, and negations with no near miss."),
    ] = False,
    entries: Annotated[
        bool, Option("--entries", help="Also try each paraphrase and each row of a glossary on made-up sentences.")
    ] = False,
    mutate: Annotated[
        bool, Option("--mutate", help="Damage the rules, and list the damage that no test catches.")
    ] = False,
    sample: Annotated[int | None, Option(min=1, metavar="N", help="With --mutate, try only N mutants.")] = None,
    seed: Annotated[int, Option(metavar="S", help="With --sample, draw another sample.")] = 0,
    named_tests: Annotated[
        bool,
        Option("--named-tests", help="With --mutate, use only the tests in PATH, not the whole project's."),
    ] = False,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    json: Json = False,
) -> None:
    """Run the examples in rule files, and suites."""
    from rewrite.authoring.testing import Tester, collect
    from rewrite.pairs.cache import CachedParser

    if not mutate and (sample or seed or named_tests):
        raise RewriteError("--sample, --seed and --named-tests are for mutants; add --mutate")
    if mutate and (coverage or entries):
        raise RewriteError(f"--mutate and --{'coverage' if coverage else 'entries'} are two runs; give one at a time")
    paths = paths or ["."]
    cached, found = CachedParser(parser), collect(paths, rules)
    asked = cached.neural(chosen(neural, neural_model))

    def tester(scope: "Scope", noted: "Coverage | None") -> Tester:
        return Tester(scope.program, cached, model, noted, asked)

    passed = (
        _mutate(found, tester, sample, seed, named_tests, json)
        if mutate
        else _test(found, tester, coverage, entries, json)
    )
    if passed is None and mutate:
        warn(f"there are no rules to damage in {', '.join(paths)}; name a rule file")
    elif passed is None:
        warn(f"there are no tests in {', '.join(paths)}; write a fires example after a rule, or name a suite")
    raise Exit(0 if passed else 1)


def _test(found: "Found", make: "Testers", coverage: bool, entries: bool, json: bool) -> bool | None:
    """Whether every test passed; None if there is none."""
    from rewrite.authoring.coverage import Coverage
    from rewrite.authoring.drills import Drill, drills
    from rewrite.report import outcomes

    statuses = Counter[str]()
    notes = [Coverage(scope) if coverage else None for scope, _ in found]
    testers = [make(scope, noted) for (scope, _), noted in zip(found, notes, strict=True)]
    for (scope, tests), tester, noted in zip(found, testers, notes, strict=True):
        every = [*tests, *(drills(scope) if entries else ())]
        for test in progress(every, "Testing", len(every)):
            outcome = tester.drill(test) if isinstance(test, Drill) else tester.run(test)
            statuses[outcome.status] += 1
            if json:
                say_json(outcomes.outcome_data(outcome))
            elif outcome.status == "failed":
                say(outcomes.show_failure(outcome))
        for one in (*noted.unfired_rules(), *noted.unfired_calls(), *noted.unmissed_negations()) if noted else ():
            say_json(outcomes.untested_data(one)) if json else say(outcomes.show_untested(one))
    if statuses and not json:
        say(outcomes.show_tally(statuses))
    return not statuses["failed"] if statuses else None


def _mutate(
    found: "Found", make: "Testers", sample: int | None, seed: int, named_tests: bool, json: bool
) -> bool | None:
    """Whether every mutant was caught; None if there is none."""
    from rewrite.authoring.damage import mutants
    from rewrite.authoring.mutation import Mutation
    from rewrite.report import outcomes

    fates = []
    for scope, named in found:
        if candidates := mutants(scope.program, scope.files):
            others = [] if named_tests else scope.other_trials()
            mutation = Mutation(make(scope, None), candidates, sample, seed)
            fates += mutation.run([*named, *others], lambda tests: progress(tests, "Mutating", len(tests)))
    for fate in fates:
        if json:
            say_json(outcomes.fate_data(fate))
        elif not fate.caught_by:
            say(outcomes.show_survivor(fate))
    if fates and not json:
        say(outcomes.show_score(fates))
    return all(fate.caught_by for fate in fates) if fates else None
