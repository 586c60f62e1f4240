"""The contracts domain, and the project that reviews non-disclosure agreements with it."""

import json
from pathlib import Path

import pytest

from rewrite.analysis import Parser
from rewrite.authoring.coverage import Coverage
from rewrite.authoring.lint import lint
from rewrite.authoring.scaffold import PROJECTS
from rewrite.authoring.testing import Tester, collect, without_example
from rewrite.report.outcomes import show_failure, show_untested

ANSWERS = {"E": "entailment", "C": "contradiction", "N": "neutral"}


def test_the_domain_passes_its_examples_which_cover_it_and_has_no_lint():
    [(scope, examples)] = collect(["builtin:domains/contracts"])
    coverage = Coverage(scope)
    tester = Tester(scope.program, Parser(), coverage=coverage)
    assert [show_failure(one) for one in map(tester.run, examples) if one.status == "failed"] == []
    assert examples and [rule.name for rule in without_example(scope.program) if rule in scope] == []
    assert list(map(show_untested, coverage.unfired_rules() + coverage.unmissed_negations())) == []
    assert lint(scope) == []


def test_the_project_is_short():
    assert sum(len((PROJECTS / "nda" / name).read_bytes().splitlines()) for name in ("main.rules", "model.yaml")) < 400


@pytest.mark.slow
def test_the_project_reviews_its_agreement(run):
    run("init", "nda", "--from", "nda")
    options = "--rules", "nda/main.rules", "--model", "nda/model.yaml", "--min-score", "0.5", "--json"
    output = run("check", "nda/questions.md", "--source", "nda/agreement.md", *options)[1]
    claims = [json.loads(line) for line in output.splitlines()]
    assert [claim["label"] for claim in claims] == [ANSWERS[letter] for letter in "ENCNEEEECENCECNEE"]
    assert [one["text"] for one in claims[6]["evidence"]] == ["Clauses 2 and 3 survive for five years."]

    other = "The recipient may make 40 copies."
    verdict = json.loads(
        run("decide", Path("nda/agreement.md").read_text(encoding="utf-8"), other, *options[:4], "--json")[1]
    )
    assert verdict["label"] != "entailment"
