from pathlib import Path

import pytest

from rewrite.authoring.scaffold import shipped_projects


def test_a_new_project_passes_its_tests_and_is_clean(run):
    assert run("init", "my rules/new")[0] == 0
    assert run("test", "my rules/new", "--coverage") == (0, "14 passed, 0 failed\n", "")
    pair = "The old miller kicked the bucket.", "The miller died."
    assert run("decide", "--strict", "--rules", "my rules/new", *pair)[1].startswith("entailment")
    assert run("lint") == run("fmt", "--check") == (0, "", "")


def test_nothing_is_overwritten(run, write):
    write("mine/suite.yaml", "precious")
    status, _, errors = run("init", "mine")
    assert status == 2 and "exists already" in errors
    assert {file.name: file.read_text() for file in Path("mine").iterdir()} == {"suite.yaml": "precious"}
    assert run("init", "mine/suite.yaml")[0] == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", ["starter", "duties", "treebank"])
def test_a_shipped_projects_examples_catch_every_mutant(run, name):
    assert run("init", "mine", "--from", name)[0] == run("test", "mine", "--mutate")[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped_projects())
def test_every_shipped_project_passes_its_tests_and_is_clean(run, name):
    assert run("init", "mine", "--from", name)[0] == 0
    status, output, errors = run("test", "mine")
    assert (status, errors) == (0, ""), output
    assert run("lint") == run("fmt", "--check") == (0, "", "")


@pytest.mark.parametrize("name", ["nothing", "../projects/starter", ""])
def test_an_unknown_project_lists_the_known_ones(run, name):
    status, _, errors = run("init", "mine", "--from", name)
    assert status == 2 and ", ".join(shipped_projects()) in errors and not Path("mine").exists()
