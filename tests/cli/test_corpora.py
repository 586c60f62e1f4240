import json
from pathlib import Path

import pytest

from rewrite.corpus import read_pairs
from rewrite.model.model import Model

RULES = """
stage match.
+word(h:%%, not), -word(t:%%, not) ==> conflict("only the hypothesis is negated").
count missing(%Word): +word(h:%%, %Word), -word(t:%%, %Word).
count length(%Node): +word(h:%Node, %%).
"""
MODEL = "tree: {if: missing <= 0, then: 0.8, else: 0.2}"
MARKUP = "<script>alert(1)</script>\x1b[2J"
ROWS = [
    (f"The old {thing} fell.", hypothesis, label, task)
    for thing in ("gate", "mast", "wall", "tree")
    for hypothesis, label, task in [
        (f"The {thing} fell.", "entailment", "shorter"),
        (f"The {thing} burned.", "neutral", "other"),
        (f"The {thing} did not fall.", "contradiction", "other"),
    ]
] + [(f"The gate fell. {MARKUP}", "The gate dropped.", "entailment", MARKUP), ("It fell.", "It rose.", "-", "")]


@pytest.fixture
def run(run, write):
    write("my.rules", RULES)
    write("my.yaml", MODEL)
    write("pairs.tsv", "\n".join(map("\t".join, [("text", "hypothesis", "label", "task"), *ROWS])))

    def with_rules(command):
        model = ["--model", "my.yaml"] if command.startswith("evaluate") else []
        return run(*command.split(), "--rules", "my.rules", *model)

    return with_rules


def test_evaluate_scores_by_basis_and_task(run):
    status, out, _ = run("evaluate pairs.tsv --json")
    data = json.loads(out)
    assert (status, data["pairs"], data["unlabelled"], data["precision"], data["recall"]) == (0, 13, 1, 1, 0.8)
    assert data["three_way"]["value"] == round(12 / 13, 4)
    assert (data["bases"]["rules"]["pairs"], data["tasks"]["shorter"]["recall"]) == (4, 1)
    assert data["confusion"]["entailment"] == {"entailment": 4, "neutral": 1, "contradiction": 0}


def test_reports_keep_users_text_as_text(run):
    _, out, _ = run("evaluate pairs.tsv pairs.tsv --html page.html --errors errors.yaml")
    page = Path("page.html").read_text()
    assert "13 scored, 1 wrong; left out: 1 with no label" in out
    assert "92.3" in out and "92.3" in page and "<polyline" in page
    assert "\x1b" not in out + page and page.count("<script") == 1 and "&lt;script" in page
    assert {pair[1:5] for pair in read_pairs("errors.yaml")} == {ROWS[-2]}


def test_a_bad_row_is_reported_and_the_rest_are_scored(run):
    Path("pairs.tsv").write_text(Path("pairs.tsv").read_text() + "\nIt fell.\t\tneutral")
    status, out, err = run("evaluate pairs.tsv --brief")
    assert status == 2 and "pairs.tsv:16: the hypothesis is empty" in err
    assert "13 scored" in out and "1 that could not be read" in out


def test_a_row_marked_as_having_no_answer_may_lack_its_hypothesis(run):
    Path("pairs.tsv").write_text(Path("pairs.tsv").read_text() + "\nIt fell.\t\t-")
    status, out, err = run("evaluate pairs.tsv")
    assert (status, err) == (0, "") and "2 with no label" in out
    Path("pairs.tsv").write_text(Path("pairs.tsv").read_text() + "\nIt fell.")
    assert run("evaluate pairs.tsv")[0] == 2


def test_train_learns_from_the_open_pairs(run):
    status, out, _ = run("train pairs.tsv --output my.yaml --force --weight pairs=2 --json")
    data = json.loads(out)
    assert (status, data["pairs"], data["features"]) == (0, 9, ["missing"])
    assert data["corpora"][0]["three_way"]["value"] == round(12 / 13, 4)
    assert Model.load("my.yaml").training["corpora"] == [{"name": "pairs.tsv", "weight": 2}]
    assert json.loads(run("evaluate pairs.tsv --json")[1])["precision"] == 1
    assert "chosen" in run("train pairs.tsv --output my.yaml --learner threshold")[1]
    assert Model.load("my.yaml").formula.tests == (("missing", False, 0.5),)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train pairs.tsv --output pairs.tsv", "already uses that file"),
        ("evaluate pairs.tsv --html nowhere/page.html", "a folder that exists"),
        ("train pairs.tsv --output m --weight pairs=-1", "is not a weight"),
        ("train pairs.tsv --output m --weight pair.tsv=2", "did you mean pairs.tsv"),
        ("train pairs.tsv --output m --features mising", "did you mean missing"),
        ("evaluate pairs.tsv --labels entailment=-,neutral=-,contradiction=-", "no pair here has a label"),
    ],
)
def test_bad_usage_is_refused(run, command, message):
    status, out, err = run(command)
    assert (status, out) == (2, "") and message in err
