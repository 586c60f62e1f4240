import csv
import io
import json
from pathlib import Path

import pytest

import rewrite
from rewrite import Corpus, RuleSet
from rewrite.documents import collection, graphs
from rewrite.documents.collection import Loader
from rewrite.documents.graphs import Analyser, passages
from rewrite.documents.phrase_search import PhraseMatcher, needed_words
from rewrite.engine import Budget
from rewrite.graphs import patterns

LEASE = "# Deals\n\nAcme Corp bought the mill.\nAna did not buy the barn.\n\nThe Tenant shall:\n\n- paint the fence.\n"


@pytest.mark.parametrize(
    ("pattern", "size"),
    [
        ("lemma(%A, buy), dep(%A, obj, %B)", 2),
        ("dep(%N, amod, %A), dep(%N, amod, %B)", 2),
        ("+dep(%N, amod, %A), +dep(%N, amod, %B)", 4),
        ("upos(%A, PROPN), upos(%B, ADJ)", 2),
        ("dep(%%, %B = nsubj | obj, %A), -feat(%A, Number, Sing)", 2),
        ("root(%A), (dep(%A, conj, %B) otherwise dep(%A, obj, %B))", 2),
        ("root(%A), %B = count(%X) [ dep(%A, %%, %X) ], {%B < 3}", 2),
        ("upos(%A, NOUN), forall [ dep(%A, %%, %X) => upos(%X, ADJ) ], lemma(%A, %B)", 3),
        ('form(%A, %B), {matches(%B, "[A-Z].*")}, -(dep(%H, conj, %A), root(%H))', 3),
        ("%A = count(%X) [ upos(%X, PROPN) ], {%B = 1}, -upos(%%, CCONJ)", 2),
        ("form(%A, %B), lemma(%A, %B), next(%A, var(4) | var(7))", 2),
    ],
)
def test_a_search_finds_what_the_rule_would(treebank, monkeypatch, pattern, size):
    monkeypatch.setitem(collection.BATCHES, "conllu", 2)
    corpus, rules = Corpus("t.conllu"), RuleSet.parse(f"{pattern} ==> found(%A, %B).")
    expected = [(one.id, *fact[1:]) for one in corpus for fact in rules.apply(one.facts).named("found")]
    assert len(expected) == size
    for matches in corpus.search(pattern), corpus.search(pattern), rewrite.search(pattern, "t.conllu"):
        found = [(one.graph.id, one.terms["A"], one.terms["B"]) for one in matches]
        assert sorted(found, key=repr) == sorted(expected, key=repr)


def test_a_match_is_shown_in_its_sentence(run, treebank):
    assert run("search", "lemma(%V, buy), dep(%V, obj, %O)", "t.conllu") == (
        0,
        "t.conllu:1: Ana didn't [buy] [oats] and Ben rye.\n  %V = buy  %O = oats\n"
        "t.conllu:16: Zoë [buys] old red [=carts]\n  %V = buys  %O = =carts\n",
        "2 matches, in 2 of 3 sentences\n",
    )


def test_counts_groups_json_and_csv(run, treebank, monkeypatch):
    monkeypatch.setitem(collection.BATCHES, "conllu", 1)
    search = "search", "upos(%W, VERB), lemma(%W, %L)", "t.conllu"
    assert run(*search, "--count") == (0, "3\n", "")
    assert run(*search, "--by", "%L")[1] == "2\tbuy\n1\tsell\n"
    assert run(*search, "--by", "L", "--csv")[1] == "L,count\nbuy,2\nsell,1\n"
    assert run(*search, "--jobs", "2") == run(*search)
    last = json.loads(run(*search, "--json")[1].splitlines()[-1])
    assert (last["line"], last["id"], last["bindings"], last["nodes"]) == (
        23,
        "three",
        {"W": "Sold", "L": "sell"},
        {"W": 1},
    )
    table = list(csv.reader(io.StringIO(run("search", "dep(%%, amod, %A) | lemma(%N, cart)", "t.conllu", "--csv")[1])))
    assert table[0] == ["file", "line", "id", "A", "N", "sentence"]
    assert [row[3:5] for row in table[1:]] == [["", "'=carts"], ["old", ""], ["red", ""]]


def test_constants_may_be_spelt_as_in_the_file(treebank, amr):
    assert [one["V"] for one in rewrite.search("feat(%V, Person, 3) | dep(%V, aux:pass, %%)", "t.conllu")] == [
        "buys",
        "Sold",
    ]
    assert [one["C"] for one in rewrite.search('edge(%C, ":quant", %N), {%N > 5}', "b.amr")] == ["cart"]


def test_rules_run_first_and_lend_their_macros(run, treebank, write):
    write("my.rules", "|- grain(oat | rye).\nthing(%X) := +upos(%X, NOUN).\n+dep(%%, obj, %X) ==> bought(%X).")
    pattern = "@thing(%X), bought(%X), lemma(%X, %L), grain(%L)"
    assert run("search", pattern, "t.conllu", "--rules", "my.rules", "--by", "X") == (0, "1\toats\n", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lema(%V, buy)", "t.conllu"], "1:1: there is no predicate lema/2 in CoNLL-U; did you mean lemma?"),
        (["root(%V), -dep(%V, obj)", "t.conllu"], "dep has 3 arguments, not 2"),
        (["dep(%H, root, %V)", "t.conllu"], "write root(%Word)"),
        (["frame(%V, %F)", "t.conllu"], "add --from parses"),
        (['edge(%A, "ARG1-of", %B)', "b.amr"], "swap the two nodes"),
        (["X buys Y", "b.amr"], "an English pattern does not fit PENMAN"),
        (["root(%V", "t.conllu"], "1:8: the pattern stops short"),
        (["root(%V) ==> top(%V).", "t.conllu"], "left side alone"),
        (["root(%V), {%X > 1}", "t.conllu"], "%X needs a value"),
        (["root(%V)", "t.conllu", "--by", "W"], "gives %W no value"),
        (["root(%V)", "t.conllu", "missing.conllu"], "missing.conllu: cannot read it"),
        (["root(%V)", "-"], "give it with --from"),
        (["root(%V)", "t.conllu", "--from", "xml"], "'xml' is not a format"),
    ],
)
def test_a_mistake_is_an_error_and_not_an_empty_result(run, treebank, amr, arguments, message):
    status, output, errors = run("search", *arguments)
    assert (status, output) == (2, "") and message in errors


def test_a_bad_sentence_fails_the_command_after_the_rest(run, treebank, write):
    write("t.conllu", treebank.replace("4\tred", "red"))
    status, output, errors = run("search", "root(%V)", "t.conllu", "--count")
    assert (status, output) == (2, "2\n") and errors.startswith("t.conllu:20: ")


def test_what_a_folder_search_leaves_out_is_named(run, treebank, amr, write):
    write("notes.bin", "")
    status, output, errors = run("search", "top(%X)", ".", "--count")
    assert (status, output) == (0, "2\n") and "notes.bin" in errors and "t.conllu" in errors


def test_the_limits_hold_for_each_graph_alone(treebank, monkeypatch):
    monkeypatch.setattr(patterns, "_BUDGET", Budget(90, 1e6))
    assert len(Corpus("t.conllu").search("+form(%A, %%), +form(%B, %%)")) == 81 + 25 + 9
    with pytest.raises(rewrite.RewriteError, match="t.conllu:1: the pattern has too many combinations"):
        Corpus("t.conllu").search("+form(%A, %%), +form(%B, %%), +form(%C, %%)")


def test_a_document_is_analysed_once(run, write, monkeypatch):
    write("lease.md", LEASE)
    pattern = "frame(%V, Commerce_buy), role(%V, Buyer, %Who), truth(%V, yes)"
    assert run("search", pattern, "lease.md")[1].startswith("lease.md:3: [Acme Corp] [bought] the mill.\n")
    monkeypatch.delattr(graphs.Analyser, "_analyse")
    output = run("search", "force(%V, obliged), dep(%V, dobj, %O)", "lease.md")[1]
    assert output.startswith("lease.md:8: The Tenant shall [paint] the [fence].\n")


@pytest.mark.slow
def test_long_plain_text_is_read_in_pieces_and_a_bad_file_stops_no_other(run, write, monkeypatch):
    monkeypatch.setattr(graphs, "PIECE", 30)
    write("a.txt", "\0")
    write("b.txt", f"Ana sang.\nThe old choir sang\nin the barn.\n\nIt is {'x' * 3000}.\n\nBen sang.\n")
    status, output, errors = run("search", "pred(%V, sing)", "a.txt", "b.txt")
    assert output.splitlines()[::2] == [
        "b.txt:1: Ana [sang].",
        "b.txt:2: The old choir [sang] in the barn.",
        "b.txt:7: Ben [sang].",
    ]
    assert status == 2 and errors.startswith("a.txt: this is not UTF-8") and "\nb.txt:5: " in errors


def test_a_variable_without_its_sign_is_pointed_out(run, treebank):
    assert "for a variable, write %H" in run("search", "dep(H, obj, W)", "t.conllu")[2]


def test_an_english_pattern(run, write):
    write("news.txt", "the mill was acquired by Orla Finch\n\nthe council did not acquire the barn\nBen sold a cart\n")
    rows = run("search", "X acquires Y", "news.txt", "--from", "lines", "--csv")[1].splitlines()
    assert [row.rsplit(",", 1)[0] for row in rows] == [
        "file,line,id,X,Y,head,truth",
        "news.txt,1,,Orla Finch,mill,acquired,yes",
        "news.txt,3,,council,barn,acquire,no",
    ]


def test_only_the_sentences_that_may_have_a_phrase_are_analysed(run, write, monkeypatch):
    analysed, analyse = [], Analyser._analyse
    monkeypatch.setattr(Analyser, "_analyse", lambda self, one: analysed.append(one.text) or analyse(self, one))
    write("a.md", "# News of the quay\n\nIvo bought a net. Ivo mended a sail.\n\nWhat Una bought:\n\n- a creel\n")
    _, output, errors = run("search", "X buys Y", "a.md")
    assert "[Ivo] [bought] a [net]" in output and "of 5 sentences" in errors
    assert "a creel" in analysed and "Ivo mended a sail." not in analysed


def test_a_verb_is_found_where_to_is_fused_with_it(run, write):
    write("a.txt", "Ivo gotta leave.")
    assert run("search", "X gets to Y:do", "a.txt", "--by", "X")[1] == "1\tIvo\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["leaflet.txt", "minutes.txt", "postmortem.md", "refunds.md", "release.md"])
def test_no_sentence_is_skipped_for_lack_of_a_word_that_its_analysis_has(name):
    loader, path = Loader(), Path(__file__).parents[1] / "documents/samples" / name
    matcher, found = PhraseMatcher("X buys Y", loader.library), list(passages(str(path), print))
    for passage, graph in zip(found, loader.analyser.graphs(found), strict=True):
        categories = {node: kind for _, node, kind in graph.relation(("category", 2))} if graph else {}
        preds = graph.relation(("pred", 2)) if graph else ()
        matcher._needed = needed_words((lemma, categories.get(node)) for _, node, lemma in preds)
        assert passage.skipped(matcher.may_match) is None, graph.text


@pytest.mark.slow
def test_english_patterns_with_classes_and_over_trees(run, treebank, write):
    write("news.txt", "The farmer acquired the mill. The storm acquired strength.")
    assert run("search", "X:person acquires Y", "news.txt", "--by", "X")[1] == "1\tfarmer\n"
    assert "1\tAna\toats\n" in run("search", "X buys Y", "t.conllu", "--by", "X,Y")[1]
    assert "did you mean person?" in run("search", "X:persn acquires Y", "news.txt")[2]


@pytest.mark.slow
def test_english_trees_are_analysed_on_request(run, treebank):
    output = run(
        "search", "pred(%V, buy), edge(%V, subj, %S), truth(%V, no)", "t.conllu", "--from", "parses", "--json"
    )[1]
    assert [(one["id"], one["bindings"]["S"]) for one in map(json.loads, output.splitlines())][0] == ("one", "Ana")


@pytest.mark.slow
@pytest.mark.parametrize("include", ["", 'include "builtin:analysis".\n'])
def test_rules_over_a_document_make_a_table(run, write, include):
    write("lease.md", LEASE.replace(":\n\n-", ""))
    write("duty.rules", include + "+force(%Act, obliged), +edge(%Act, subj, %Who) ==> duty(%Who, %Act).")
    table = "file,line,id,Who,Act,sentence\nlease.md,6,,Tenant,paint,The Tenant shall paint the fence.\n"
    assert run("apply", "duty.rules", "lease.md", "--to", "csv") == (0, table, "")
    assert run("search", "duty(%Who, %%)", "lease.md", "--rules", "duty.rules", "--by", "Who")[1] == "1\tTenant\n"
    assert "did you mean frame?" in run("search", "frames(%V, %F)", "lease.md")[2]
