import subprocess
import sys
from pathlib import Path

import conllu
import penman
import pytest

from rewrite import read_graphs
from rewrite.documents import collection


@pytest.fixture
def apply(run, write):
    def apply(rules, *arguments):
        write("r.rules", rules)
        return run("apply", "r.rules", *arguments)

    return apply


@pytest.mark.parametrize(
    "save",
    [str, lambda text: "\ufeff\r\n" + text.replace("\n", " \r\n").rstrip(), lambda text: text + "\n\n# the end\n"],
)
def test_what_no_rule_touched_keeps_its_bytes(apply, treebank, amr, write, save):
    write("t.conllu", save(treebank))
    write("b.amr", save(amr))
    assert apply("", "t.conllu") == apply("dep(%H, %L, %W) ==> dep(%H, %L, %W).", "t.conllu") == (0, save(treebank), "")
    changed = treebank.replace("\tobj\t", "\tdobj\t").replace("1\tpunct", "1\tp").replace("\tpunct\t", "\tp\t")
    rules = "dep(%H, obj, %W) ==> dep(%H, dobj, %W).\ndep(%H, punct, %W) ==> dep(%H, p, %W)."
    assert apply(rules, "t.conllu") == (0, save(changed), "")
    assert apply("instance(%X, barn) ==> instance(%X, shed).", "b.amr") == (0, save(amr), "")


@pytest.mark.parametrize(
    ("rules", "old", "new"),
    [
        (
            "+lemma(%W, do) ==> feat(%W, Person, 3), feat(%W, abbr, No).",
            "Tense=Past|Mood=Ind",
            "abbr=No|Mood=Ind|Person=3|Tense=Past",
        ),
        ("feat(%W, PronType, Int) ==> feat(%W, PronType, Tot).", "Int,Rel", "Rel,Tot"),
        ('misc(%W, Z, 1) ==> misc(%W, Z, "a b"), misc(%W, B, 2).', "Z=1|A", "Z=a b|A|B=2"),
        ("+edep(%%, obj, var(5)) ==> edep(var(1), x:y, var(5)).", "4:obj", "1:x:y|4:obj"),
        ("empty(%W, misc, %%) ==> 0.", "CopyOf=4", "_"),
        ("xpos(%W, VBZ) ==> 0.", "VBZ", "_"),
        ('meta(sent_id, two) ==> meta(sent_id, 2), meta(by, "A B").', "two\n", "2\n# by = A B\n"),
    ],
)
def test_one_cell_changes(apply, treebank, rules, old, new):
    assert apply(rules, "t.conllu") == (0, treebank.replace(old, new), "")


def test_words_are_removed_and_added_and_all_is_renumbered(apply, treebank):
    rules = """
        form(%W, Ana), dep(%%, %%, %W) ==> 0.
        +lemma(%N, rye) ==> form(%New, some), position(%New, 7.5), dep(%N, det, %New)."""
    status, output, errors = apply(rules, "t.conllu")
    rows = [(word["id"], word["form"], word["head"], word["deps"]) for word in conllu.parse(output)[0]]
    assert (status, errors) == (0, "") and rows[:2] == [
        ((1, "-", 2), "didn't", None, None),
        (1, "did", 3, [("aux", 3)]),
    ]
    assert rows[7:10] == [
        ((6, ".", 1), "buy", None, [("conj:and", 3)]),
        (7, "some", 8, None),
        (8, "rye", 6, [("obj", (6, ".", 1))]),
    ]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("+lemma(%W, old) ==> dep(var(1), x, %W).", 'the word "old" (var(3)) has two heads'),
        ("dep(%%, amod, %%) ==> 0.", "has no head"),
        ("+lemma(%W, old) ==> form(%N, new), position(%N, 0).", '"new" (var(6)) has no head'),
        ("dep(%H, amod, %W) ==> root(%W).", "3 roots"),
        ("+lemma(%W, old), dep(%V, obj, %O) ==> dep(%W, obj, %O).", "lead back to it"),
        ("+lemma(%W, old) ==> lemma(%W, aged).", "several values in one column"),
        ('lemma(%W, old) ==> lemma(%W, "a\\tb").', "cannot stand in its column"),
        ('+lemma(%W, old) ==> feat(%W, A, "b|c").', "cannot stand in its column"),
        ("form(%W, old) ==> 0.", "has no form"),
        ("+lemma(%W, old), position(%W, %%) ==> position(%W, 1).", "the same position"),
        ("+lemma(%W, old) ==> form(%N, new), dep(%W, x, %N).", "needs one position"),
        ("+lemma(%W, old) ==> multiword(var(1), %W, a), multiword(%W, var(4), b).", "overlap"),
        ("+lemma(%W, old) ==> next(%W, var(1)).", "against the order"),
    ],
)
def test_what_conllu_cannot_hold_names_the_sentence_and_the_rule(apply, treebank, rule, cause):
    status, output, errors = apply(f"fine: xpos(%W, VBN | VBZ) ==> xpos(%W, V).\nbad: {rule}", "t.conllu")
    assert (status, output) == (2, treebank.replace("VBN", "V"))
    assert errors.startswith(
        "t.conllu:16: CoNLL-U cannot hold what the rule bad (r.rules:2:1) made of the sentence two"
    )
    assert cause in errors


def test_penman_keeps_its_comments_names_and_alignments(apply, amr):
    rules = """
        instance(%X, "want-01") ==> instance(%X, "wish-01").
        edge(%X, polarity, "-"), meta(checked, %%) ==> edge(%X, time, %T), instance(%T, weekend), edge(%T, wiki, w)."""
    status, output, errors = apply(rules, "b.amr")
    assert (status, errors) == (0, "") and output.endswith(amr[amr.index("\n\n# ::id a.2") :])
    assert output.startswith(amr[: amr.index(" :polarity")].replace(" ::checked", "").replace("want-01", "wish-01"))
    old, new = (set(penman.loads(text)[0].triples) for text in (amr, output))
    assert old - new == {("w", ":instance", "want-01"), ("w", ":polarity", "-")} and "sell-01~e.5" in output
    assert new - old == {
        ("w", ":instance", "wish-01"),
        ("w", ":time", "w2"),
        ("w2", ":instance", "weekend"),
        ("w2", ":wiki", '"w"'),
    }


def test_penman_is_laid_out_anew_when_its_nesting_goes(apply, amr):
    rules = 'top(%W), instance(%W, "want-01"), edge(%W, %%, %%), +instance(%S, "sell-01") ==> top(%S).'
    graph = penman.loads(apply(rules, "b.amr")[1])[0]
    assert graph.top == "s" and len(graph.triples) == 9


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ('edge(%%, "consist-of", %%) ==> 0.', "no edge joins var(w) (wood) to the top"),
        ("+instance(%X, wood) ==> instance(%X, oak).", "two concepts"),
        ("instance(%X, wood) ==> 0.", "has no concept"),
        ("+instance(%X, wood) ==> top(%X).", "2 top nodes"),
        ('+instance(%X, wood) ==> edge(%X, "a b", 1).', "cannot be a role"),
    ],
)
def test_what_penman_cannot_hold_names_the_graph_and_the_rule(apply, amr, rule, cause):
    status, output, errors = apply(f"bad: {rule}", "b.amr")
    assert (status, output) == (2, amr) and errors.startswith("b.amr:11: PENMAN cannot hold what the rule bad ")
    assert cause in errors


def test_one_format_to_another(apply, treebank, write):
    rules = "+lemma(%W, %L) ==> instance(%W, %L).\n+dep(%H, %L, %W) ==> edge(%H, arg, %W).\n"
    status, output, _ = apply(rules + "+root(%W) ==> top(%W).", "t.conllu", "--to", "penman")
    assert status == 0 and [len(graph.instances()) for graph in penman.loads(output)] == [9, 5, 3]
    write("two.facts", apply("", "t.conllu", "--to", "facts")[1].split("\n\n")[1])
    assert apply("", "two.facts", "--to", "conllu")[1] == treebank.split("\n\n")[1] + "\n\n"


def test_a_table_of_one_predicate(apply, treebank):
    rules = 'declare deal(verb, goods) "What is bought.".\n+dep(%V, obj, %O) ==> deal(%V, %O), seen(%O).'
    lines = apply(rules, "t.conllu", "--to", "csv", "--predicate", "deal")[1].splitlines()
    assert lines[::2] == ["file,line,id,verb,goods,sentence", "t.conllu,16,two,buys,'=carts,Zoë buys old red =carts"]
    assert "one of deal, seen with --predicate" in apply(rules, "t.conllu", "--to", "csv")[2]
    assert "did you mean deal?" in apply(rules, "t.conllu", "--predicate", "deals")[2]
    assert "no place for seen/1, " in apply(rules, "t.conllu")[2]


def test_rules_that_could_never_match_are_refused(apply, treebank):
    status, output, errors = apply("lemmas(%W, a) ==> 0.", "t.conllu")
    assert (status, output) == (2, "") and "r.rules:1:1: there is no predicate lemmas/2 in CoNLL-U" in errors


def test_jobs_and_folders(apply, treebank, write, monkeypatch):
    monkeypatch.setitem(collection.BATCHES, "conllu", 1)
    write("bank/a.conllu", treebank.rstrip())
    write("bank/b.conllu", "\ufeff" + treebank)
    assert apply("upos(%W, SYM) ==> upos(%W, X).", "bank", "--jobs", "2") == (0, 2 * treebank.replace("SYM", "X"), "")


def test_a_bad_sentence_passes_through_a_pipe_as_it_was(treebank, write):
    write("r.rules", "upos(%W, SYM) ==> upos(%W, X).")
    data = treebank.encode().replace(b"\tred", b"\tr\xe9d")
    command = [sys.executable, "-m", "rewrite", "apply", str(Path("r.rules").resolve()), "-", "--to", "conllu"]
    done = subprocess.run(command, input=data, capture_output=True, cwd=Path(__file__).parents[2])
    assert (done.returncode, done.stdout) == (2, data.replace(b"SYM", b"X"))
    assert done.stderr.startswith(b"standard input:20: ")


def test_the_treebank_project_converts_its_sample(run):
    assert run("init", ".", "--from", "treebank")[0] == 0
    expected = Path("expected.conllu").read_text(encoding="utf-8")
    assert (
        run("apply", "main.rules", "sample.conllu")
        == run("apply", "main.rules", "expected.conllu")
        == (0, expected, "")
    )
    assert "".join(graph.to_conllu() for graph in read_graphs("sample.conllu", rules="main.rules")) == expected


def test_a_rule_that_only_changes_another_format_s_facts_is_refused(run, treebank, write):
    write("roles.rules", "edge(%E, ARG0, %X) ==> edge(%E, agent, %X).")
    status, output, errors = run("apply", "roles.rules", "t.conllu")
    assert (status, output) == (2, "") and "there is no predicate edge/3 in CoNLL-U" in errors
