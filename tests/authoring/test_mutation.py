import json
from dataclasses import replace

import pytest

from rewrite.authoring.damage import mutants
from rewrite.authoring.mutation import Mutation
from rewrite.authoring.testing import Tester
from rewrite.language.program import load_program

PET = "pet: +owns(%A, %B), -wild(%B) ==> pet(%B, %A, tame).\n"
PROGRAM = """
vessel(%X) := +word(%X, barge | ferry), -toy(%X).
toy: +word(%X, toy), +dep(%Head, %%, %X) ==> toy(%Head).
  fires "A toy barge sank."
boat: @vessel(%X) ==> boat(%X, %Crew), crew(%Crew, sailors).
  fires "A barge sank."
hull: boat(%X, %Crew), +crew(%Crew, sailors) ==> boat(%X), hull(%X, %Hull).
  gives "A barge sank." => [boat(barge), hull(barge, var(6))]
stage match.
same: +boat(h:%H), +boat(t:%T), (+word(h:%%, sank) | +word(h:%%, left)) ==> proved(boats), alike(h:%H, t:%T).
  proves "A barge sank." => "A ferry sank."
  never "A toy barge sank." => "A ferry sank."
  never "A barge sank." => "A cart sank."
"""


@pytest.fixture
def mutate(run, write):
    def mutate(rules, *arguments):
        write("main.rules", rules)
        return run("test", "--mutate", *arguments)

    return mutate


def rows(result):
    return list(map(json.loads, result[1].splitlines()))


def test_survivors_are_listed_with_their_place_and_damage(mutate):
    status, out, _ = mutate(PET + "fires [owns(ana, tom)]")
    assert status == 1
    assert out.splitlines() == [
        "main.rules:1:6: pet: survives with +owns(%B, %A) for +owns(%A, %B)",
        "main.rules:1:21: pet: survives without -wild(%B)",
        "main.rules:1:35: pet: survives without pet(%B, %A, tame)",
        "main.rules:1:35: pet: survives with pet(%B, %A, not_tame) for pet(%B, %A, tame)",
        "main.rules:1:35: pet: survives with pet(%A, %B, tame) for pet(%B, %A, tame)",
        "0 of 5 mutants caught, 0.0% (drop 0 of 1, swap 0 of 2, result 0 of 2)",
    ]


def test_good_examples_catch_everything(mutate):
    status, out, _ = mutate(PET + "gives [owns(ana, tom)] => [pet(tom, ana, tame)] skips [owns(ana, leo), wild(leo)]")
    assert status == 0 and out.startswith("5 of 5 mutants caught")


def test_a_test_that_failed_before_catches_nothing(mutate):
    assert mutate(PET + "gives [owns(ana, tom)] => [pet(tom)]")[1].splitlines()[-1].startswith("0 of 5")


def test_damage_that_means_the_same_is_not_counted(mutate):
    found = rows(mutate("+a(%X, %Y), {%X != %Y}, -b(%X) ==> b(%X). fires [a(1, 2)]", "--json"))
    assert [(row["before"], row["after"]) for row in found] == [
        ("+a(%X, %Y)", "+a(%Y, %X)"),
        ("{%X != %Y}", ""),
        ("b(%X)", ""),
    ]


def test_a_macro_or_a_template_is_damaged_once_for_all_its_uses(mutate):
    rules = "m(%X) := +a(%X), -b(%X). t(%K) :: +c(%K), @m(%K) ==> d. skips [c(2), a(2), b(2)] @t(1). @t(2)."
    fates = [(row["before"], row["status"]) for row in rows(mutate(rules, "--json"))]
    assert fates == [
        ("+c(1)", "survived"),
        ("@m(%K)", "caught"),
        ("+a(1)", "survived"),
        ("-b(1)", "caught"),
        ("d", "survived"),
    ]


def test_otherwise_and_forall_are_damaged_as_they_are_written(mutate):
    found = rows(mutate("(+a, +b otherwise +c), forall [ +d => +e, +f ] ==> 0. fires [c]", "--json"))
    assert [row["before"] for row in found if not row["before"].startswith(("(", "|"))] == [
        *("+a", "+b", "otherwise", "+c"),
        *("forall [ +d => +e, +f ]", "+d", "+e", "+f"),
    ]


def test_a_mutant_that_runs_away_is_stopped(mutate):
    found = rows(mutate("n(%N), {%N < 3}, {%M = %N + 1} *=> n(%M). fires [n(0)]", "--json"))
    assert [row["before"] for row in found if row["ran_away"]] == ["{%N < 3}"]


def test_a_seed_draws_one_sample(mutate):
    first, again, other = (rows(mutate(PROGRAM, "--json", "--sample", "4", "--seed", seed)) for seed in "112")
    assert len(first) == 4 and first == again != other


@pytest.mark.slow
def test_the_librarys_examples_are_no_test_of_a_projects_rule(mutate):
    rule = "shouted: +pred(h:%%, bellow), proved(%%) ==> 0."
    _, output, _ = mutate(f'include "builtin:main". extend verdict. {rule}')
    assert "survives without +pred(h:%%, bellow)" in output


def test_tests_come_from_the_program_the_named_files_or_suites(mutate, write):
    write("boats.rules", "boat: +word(%X, barge) ==> boat(%X).")
    write("suite.yaml", "- {text: A barge sank., holds: boat(%%)}")
    rules = 'include "boats.rules". +boat(%X) ==> afloat(%X). fires "A barge sank."'
    assert mutate(rules, "boats.rules")[0] == 0
    assert mutate(rules, "boats.rules", "--named-tests")[0] == 1
    assert mutate(rules, "boats.rules", "suite.yaml", "--named-tests")[0] == 0
    status, _, errors = mutate(rules, "suite.yaml")
    assert status == 1 and "no rules to damage" in errors


def test_options_for_mutants_need_mutate(run):
    status, _, errors = run("test", "--sample", "3")
    assert status == 2 and "add --mutate" in errors


def test_the_shortcuts_give_what_compiling_each_mutant_whole_gives(cached_parser):
    program = load_program("<rules>", PROGRAM)
    tester = Tester(program, cached_parser)
    assert {tester.run(trial).status for trial in program.trials} == {"passed"}

    def is_caught(mutant):
        damaged = {id(whole): other for whole, other in mutant.rules}

        def swapped(steps):
            return [damaged.get(id(step), step) for step in steps]

        other = replace(program, stages={name: swapped(steps) for name, steps in program.stages.items()})
        trials = [trial._replace(steps=swapped(trial.steps)) for trial in program.trials]
        return any(outcome.status == "failed" for outcome in map(Tester(other, cached_parser).run, trials))

    fates = Mutation(tester, mutants(program, {"<rules>"})).run(program.trials)
    caught = [bool(fate.caught_by) for fate in fates]
    assert caught == [is_caught(fate.mutant) for fate in fates] and set(caught) == {True, False}
