"""`facts`, `trace`, `why`, `test` and `diff` on one text or one graph."""

import csv
import json
import textwrap

import pytest

TREE = "# sent_id = {0}\n1\t{0}\t_\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n2\tsings\t_\tVERB\tVBZ\tPerson=3\t0\troot\t_\t_\n\n"
SINGER = "singer: dep(%Verb, nsubj, %Who), +feat(%Verb, Person, 3), -form(%Who, Bo) ==> dep(%Verb, doer, %Who).\n"
AMR = "(s / sing-01 :ARG0 (g / girl))\n"


@pytest.fixture(autouse=True)
def files(write):
    write("two.conllu", TREE.format("Ana") + TREE.format("Bo"))
    write("main.rules", SINGER)
    write("song.amr", AMR)
    write("amr/main.rules", "actor: +edge(%Event, ARG0, %Who) ==> actor(%Who).")


def test_a_graph_is_traced_with_words_for_nodes(run):
    status, output, _ = run("trace", "two.conllu", "--sentence", "Ana", "--rules", "main.rules")
    assert status == 0 and "dep(t:sings, doer, t:Ana);  -dep(t:sings, nsubj, t:Ana)" in output
    traced = json.loads(run("trace", "song.amr", "--rules", "amr/main.rules", "--json")[1])
    assert [firing["added"] for firing in traced["firings"]] == [["actor(t:girl)"]]


def test_why_names_the_condition_that_fails_in_a_graph(run):
    output = run("why", "two.conllu", "--sentence", "2", "--rules", "main.rules", "--rule", "singer", "--word", "Bo")[1]
    assert 'did not fire on "Bo": 2 of 3 conditions hold' in output and "form(t:Bo, Bo)" in output


def test_one_text_is_traced_and_explained(run):
    assert "edge(t:sank, subj, t:ferry)" in run("trace", "The ferry sank.")[1]
    assert "fired once on the text" in run("why", "The ferry sank.", "--rule", "active_subject")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["trace", "two.conllu", "--rules", "main.rules"], "2 graphs; choose one with --sentence"),
        (["trace", "two.conllu", "--sentence", "3"], "a number from 1 to 2"),
        (["trace", "song.amr"], "no rules to run"),
        (["trace", "Ana sang.", "--html", "page.html"], "--html is for a pair"),
        (["why", "Ana sang."], "--rule"),
        (["why", "Ana sang.", "--rule", "proof"], "runs only on pairs"),
        (["facts", "corpus.txt"], "corpus.txt: cannot read it"),
        (["facts", "main.rules"], "the name of a file"),
        (["decide", "song.amr", "A girl sings."], "the name of a file"),
    ],
)
def test_bad_input_is_refused(run, arguments, message):
    status, output, errors = run(*arguments)
    assert (status, output) == (2, "") and message in errors


def test_facts_reads_a_file_and_not_its_name(run, write):
    write("corpus.txt", "The ferry sank.\n")
    assert run("facts", "corpus.txt") == run("facts", "The ferry sank.")
    assert "pred(var(2), sing)." in run("facts", "two.conllu")[1]


def test_the_compact_view_has_a_line_for_each_node(run):
    ferry, sank = run("facts", "The ferry sank.", "--compact")[1].splitlines()
    assert ferry.startswith("ferry  ") and "edge(subj, ferry)" in sank and "var(" not in ferry + sank
    assert run("facts", "song.amr", "--compact")[1].splitlines()[0].split() == ["girl", "instance(girl)"]


def test_a_suite_tests_graphs(run, write):
    tree = textwrap.indent(TREE.format("Ana"), "    ")
    write("suite.yaml", f"- conllu: |\n{tree}  fires: [singer]\n  holds: ['feat(%V, Person, 3), dep(%V, doer, %%)']\n")
    write("amr/suite.yaml", "- {penman: ../song.amr, fires: [actor]}\n- {facts: 'edge(a, ARG1, b).', skips: [actor]}")
    assert run("test")[:2] == (0, "3 passed, 0 failed\n")
    write("suite.yaml", f"- conllu: |\n{tree.replace('Person=3', '_')}  fires: [singer]\n")
    assert run("test", "suite.yaml")[0] == 1
    write("suite.yaml", f"- conllu: |\n{tree.replace('PROPN', '')}  fires: [singer]\n")
    assert "suite.yaml:3: " in run("test", "suite.yaml")[2]


def test_diff_lists_the_facts_that_change(run, write):
    output = run("diff", "two.conllu", "--rules", "main.rules")[1]
    assert "  - dep(t:sings, nsubj, t:Ana)\n  + dep(t:sings, doer, t:Ana)\n  rules  +singer" in output
    assert output.endswith("two.conllu: 1 changed, of 2\n")
    write("new.rules", SINGER.replace(", -form(%Who, Bo)", ""))
    change, total = map(
        json.loads,
        run("diff", "two.conllu", "--rules", "new.rules", "--against", "main.rules", "--json")[1].splitlines(),
    )
    assert (change["line"], change["gained"], total["changed"]) == (5, ["dep(t:sings, doer, t:Bo)"], 1)


@pytest.mark.slow
def test_the_duties_project_makes_its_table(run):
    run("init", "duties", "--from", "duties")
    status, output, _ = run("apply", "duties/main.rules", "duties/contract.md", "--to", "csv")
    columns = "party", "kind", "action", "object", "limit", "time", "condition"
    rows = [" ".join(filter(None, map(row.get, columns))) for row in csv.DictReader(output.splitlines())]
    assert status == 0 and rows == [
        "Miller must deliver flour within 10 days",
        "Baker must pay Invoices before 5 May 2031",
        "Miller must replace sack conditional",
        "Baker must not resell flour",
        "Miller must keep records",
        "Miller must insure cargo",
    ]
    assert "+ duty(t:Bo, must, pay" in run("diff", "--facts", "Bo shall pay.", "--rules", "duties/main.rules")[1]
