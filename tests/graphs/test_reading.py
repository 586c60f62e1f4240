import gzip
import io
import unicodedata
from pathlib import Path

import conllu as library
import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rewrite
from rewrite import Graph, RewriteError, parse_facts, read_graphs
from rewrite.graphs import conllu, graph, penman
from rewrite.graphs.conllu_scan import Scan
from rewrite.graphs.index import Index, Selection


def test_words_have_what_the_conllu_library_reads(treebank):
    for ours, theirs in zip(read_graphs("t.conllu"), library.parse(treebank), strict=True):
        words = [(("var", word["id"]), word) for word in theirs if isinstance(word["id"], int)]
        for name in ("form", "lemma", "upos", "xpos"):
            assert ours.facts.named(name) == [(name, node, word[name]) for node, word in words if word[name]]
        arcs = {("dep", ("var", word["head"]), word["deprel"], node) for node, word in words if word["head"]}
        assert set(ours.facts.named("dep")) == arcs and ours.id == theirs.metadata["sent_id"]


def test_the_rest_of_a_sentence(treebank):
    one, two, three = read_graphs("t.conllu")
    assert one.facts >= parse_facts("""
        root(var(4)). multiword(var(2), var(3), "didn't"). edep(var(4), "conj:and", var("7.1")). meta(newdoc, "").
        edep(var(0), root, var(4)). empty(var("7.1"), lemma, buy). misc(var(4), A, ""). next(var(7), var(8)).""")
    assert two.facts >= parse_facts("feat(var(5), PronType, Int). feat(var(5), PronType, Rel). position(var(5), 5).")
    assert (two.line, three.text, one.text[slice(*one.spans["var", 3])]) == (16, "Sold was_", "n't")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n\n", "\n \n\n").rstrip(),
        lambda text: unicodedata.normalize("NFD", text.replace("\n", " \n")),
    ],
)
def test_a_file_as_people_save_it(treebank, amr, write, monkeypatch, save):
    monkeypatch.setattr(conllu, "_CHUNK", 101)
    for name, text in ("t.conllu", treebank), ("b.amr", amr):
        Path(f"saved.{name}.gz").write_bytes(gzip.compress(save(text).encode()))
        assert [one.facts for one in read_graphs(f"saved.{name}.gz")] == [one.facts for one in read_graphs(name)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("5\tamod\t_\t_\n4", "5\tamod\t_\n4", "19: CoNLL-U has 10 columns, and this line has 9"),
        ("5\tamod", "6\tamod", "19: the head '6' is no word"),
        ("Person=3\t0", "Person=3\t3", "18: the heads of word 2 lead back to it"),
        ("4\tred", "5\tred", "20: the ID is '5' where word 4 is due"),
        ("\told\told", "\told\t", "19: LEMMA is empty"),
        ("amod\t_", "amod\tamod", "19: DEPS is 'amod'"),
        ("4\tred", "# note\n4\tred", "20: a comment stands among the words"),
        ("4\tred", "4-6" + "\t_" * 9 + "\n4\tred", "20: the sentence ends before the words of 4-6"),
        ("4\tred", 2 * ("3.1" + "\t_" * 9 + "\n") + "4\tred", "21: the ID 3.1 stands twice"),
        ("\tred", "\tr\udce9d", "20: this is not UTF-8"),
    ],
)
def test_a_bad_sentence_gives_its_line_and_the_rest_go_on(treebank, old, new, message):
    Path("t.conllu").write_bytes(treebank.replace(old, new, 1).encode(errors="surrogateescape"))
    errors = []
    assert [one.id for one in read_graphs("t.conllu", on_error=errors.append)] == ["one", "three"]
    assert len(list(rewrite.search("upos(%V, VERB)", "t.conllu", on_error=errors.append))) == 2
    assert [str(error).startswith(f"t.conllu:{message}") for error in errors] == [True, True]
    with pytest.raises(RewriteError, match=message):
        rewrite.Corpus("t.conllu")


def test_the_scan_agrees_with_the_reader_on_damaged_files(treebank):
    pieces = st.sampled_from([*"\t\n\r #-.:|_01239xé\xa0\0", "", "", "\n\n", "10", "1000"])
    asked = [
        Selection(("dep", 3), (2,), (("obj", "amod"),), (1, 2, 3)),
        Selection(("lemma", 2), (2,), (("buy",),), (1,)),
    ]

    @settings(max_examples=200, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.tuples(st.integers(0, len(treebank)), st.integers(0, 1), pieces), max_size=4))
    def agrees(edits):
        text = treebank.replace("7.1\tbuy\tbuy\tVERB\tVB\t_\t_\t_\t4:conj:and\tCopyOf=4\n", "").replace("7.1", "4:a|7")
        for at, size, piece in edits:
            text = text[:at] + piece + text[at + size :]
        blocks = list(conllu.blocks(io.StringIO(text, newline=""), "t"))
        assert "".join(block.source for block in blocks) == text
        scan, read = Scan(blocks), [graph.attempt(conllu.read, block) for block in blocks]
        assert list(map(str, scan.found)) == list(map(str, read))
        index = Index([one for one in read if isinstance(one, Graph)])
        for selection in asked:
            rows = [sorted(sum(one.rows(selection, range(len(index.graphs))).values(), [])) for one in (scan, index)]
            assert rows[0] == rows[1]

    agrees()


def test_penman(amr):
    one, two = read_graphs("b.amr")
    assert (one.id, one.line, one.text) == ("a.1", 3, "Ana does not want to sell 6 carts.")
    assert one.facts >= parse_facts(r"""
        top(var(w)). edge(var(w), polarity, "-"). edge(var(c), quant, 6). instance(var(s), "sell-01").
        edge(var(s), ARG0, var(p)). edge(var(n), op1, "Ana (the \"elder\")"). meta(checked, "").""")
    assert two.facts >= parse_facts('edge(var(b), ARG1, var(c)). edge(var(c), "consist-of", var(w)).')
    assert len(penman.parse("(a / ant)\n(b / bee\n\n  :mod (c / cow))\n  (d / dog) # last")) == 3


@pytest.mark.parametrize("indent", ["", "  "])
def test_comments_that_a_gap_parts_from_a_graphs_own_are_not_its(indent):
    [graph] = penman.parse(f"# ::release 3\n\n{indent}# ::id a\n(a / ant)\n")
    assert graph.facts.named("meta") == [("meta", "id", "a")]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("6)))", "6))", "5: this graph is never closed"),
        (":ARG0 p\n", ":ARG0 p))\n", "8: the graph closes here, but more follows"),
        (":ARG0 p\n", ":ARG0 p q\n", "8: this is not PENMAN"),
        (":quant 6", ":quant", "5: the role :quant has no value"),
        ("(c / cart :q", "(p / cart :q", "5: the variable p has two concepts"),
        (":quant 6", ":a (x " * 300 + ")" * 300, "9: this graph is nested more than 200 deep"),
    ],
)
def test_a_bad_graph_gives_its_line_and_the_rest_go_on(amr, write, old, new, message):
    write("b.amr", amr.replace(old, new, 1))
    errors = []
    assert [one.id for one in read_graphs("b.amr", on_error=errors.append)] == ["a.2"]
    assert len(errors) == 1 and str(errors[0]).startswith(f"b.amr:{message}")


@pytest.mark.parametrize("name", ["long.conllu", "long.amr"])
def test_a_file_with_no_end_of_a_graph_is_refused(write, name):
    write(name, "x" * (2 * graph.MAX_GRAPH))
    with pytest.raises(RewriteError, match="more than 5,000,000 characters"):
        list(read_graphs(name))


def test_networkx_there_and_back(treebank, amr):
    graphs = [*read_graphs(["t.conllu", "b.amr"]), Graph(parse_facts("p(var(1)). p(var(1), a). p(var(1), a, b). q."))]
    assert [Graph.from_networkx(one.to_networkx()).facts for one in graphs] == [one.facts for one in graphs]
    network = graphs[1].to_networkx()
    assert network.nodes[2]["lemma"] == "buy" and network.nodes[5]["feat"] == {"PronType": ["Int", "Rel"]}
    assert {"predicate": "dep", "label": "obj"} in network[2][5].values()
    assert Graph.from_networkx(network).to_conllu() == graphs[1].to_conllu()


def test_a_users_own_network_is_searched():
    network = networkx.Graph()
    network.add_node("mill", kind="site", closed=False, staff=4)
    network.add_edge("mill", "Ana", label="owner", weight=0.5)
    corpus = rewrite.Corpus([Graph.from_networkx(network)])
    [match] = corpus.search("kind(%S, site), staff(%S, %N), edge(%Who, owner, %S), weight(%S, %Who, %W)")
    assert match.words == {"S": "mill", "N": 4, "Who": "Ana", "W": 0.5}
    with pytest.raises(RewriteError, match="did you mean kind"):
        corpus.search("knd(%S, site)")
    network.add_node("barn", owner=object())
    with pytest.raises(RewriteError, match="cannot stand in a fact"):
        Graph.from_networkx(network)


def test_no_break_spaces_part_the_tokens_of_penman_but_stay_in_its_strings():
    [copied] = penman.parse('# ::id\xa0a\n(w\xa0/\xa0want\n\xa0\xa0:name\xa0"A\xa0B")')
    [typed] = penman.parse('# ::id a\n(w / want :name "A\xa0B")')
    assert set(copied.facts) == set(typed.facts)


def test_a_new_comment_is_not_parted_from_the_old_ones_by_their_gap():
    [read] = penman.parse("# ::id a\n\n(w / want)\n")
    written = read.rewritten(rewrite.RuleSet.parse("+top(%%) ==> meta(seen, yes).")).to_penman()
    assert written == "# ::id a\n# ::seen yes\n\n(w / want)\n"


def test_a_rule_can_remove_an_enhanced_arc_from_no_word():
    [read] = conllu.parse("1\tGo\tgo\tVERB\t_\t_\t0\troot\t0:root|7:conj\tA=b|\n")
    assert read.facts.named("misc") == [("misc", ("var", 1), "A", "b")]
    written = read.rewritten(rewrite.RuleSet.parse("edep(%%, conj, %%) ==> 0.")).to_conllu()
    assert written.split("\t")[conllu.DEPS] == "0:root"


def test_only_a_line_end_ends_a_line_of_penman():
    [read] = penman.parse('# ::id\xa0a ::snt "Well\x85 no"\n\x1c(w / say :quote "Well\u2028no")\n')
    assert read.text == '"Well\x85 no"' and ("edge", ("var", "w"), "quote", "Well\u2028no") in read.facts
    assert read.rewritten(rewrite.RuleSet.parse("meta(id, %%) ==> 0.")).to_penman().startswith("# ::snt")


def test_a_field_after_a_colon_can_be_removed():
    [read] = penman.parse("# ::snt See:::id a\n(s / see)\n")
    written = read.rewritten(rewrite.RuleSet.parse("meta(id, %%) ==> 0.")).to_penman()
    assert written == "# ::snt See:\n(s / see)\n"
