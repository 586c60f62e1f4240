"""Parses that users bring: CoNLL-U, Docs and loaded pipelines."""

import pickle
from pathlib import Path

import pytest

from rewrite import Recognizer, RewriteError
from rewrite.analysis import Parser, model
from rewrite.authoring.coverage import Coverage
from rewrite.authoring.lint import lint
from rewrite.authoring.testing import Tester, collect, without_example
from rewrite.pairs.parses import as_text


def conllu(*trees):
    """A word is form/tag/head/label, or form/UPOS,features/head/label."""
    rows = []
    for tree in trees:
        for number, word in enumerate(tree.split(), 1):
            form, tag, head, label = word.split("/")
            upos, features, xpos = (*tag.split(","), "_") if "," in tag[1:] else ("_", "_", tag)
            rows.append("\t".join([str(number), form, "_", upos, xpos, features or "_", head, label, "_", "_"]))
        rows.append("")
    return "\n".join(rows) + "\n"


SOLD = "Ana/NNP/2/nsubj sold/VBD/0/root the/DT/4/det mill/NN/2/obj to/IN/6/case Bo/NNP/2/obl"
NOT_SOLD = "Ana/NNP/4/nsubj did/VBD/4/aux n’t/RB/4/advmod sell/VB/0/root the/DT/6/det mill/NN/4/obj"
BITTEN = "Ana/NNP/3/nsubj:pass was/VBD/3/aux:pass bitten/VBN/0/root by/IN/6/case a/DT/6/det dog/NN/3/obl:agent"
PROVED, REFUTED, UNPROVED = "entailment", "contradiction", "neutral"
CASES = [
    (SOLD, "Ana sold the mill to Bo.", PROVED),
    (SOLD, "The mill was sold to Bo by Ana.", PROVED),
    (SOLD, "Bo sold the mill to Ana.", UNPROVED),
    (NOT_SOLD, "Ana sold the mill.", REFUTED),
    ("Ana/NNP/3/nsubj never/RB/3/advmod sang/VBD/0/root", "Ana sang.", REFUTED),
    ("No/DT/2/det dog/NN/3/nsubj barked/VBD/0/root", "A dog barked.", REFUTED),
    ("Ana/NNP/4/nsubj no/RB/3/advmod longer/RBR/4/advmod sings/VBZ/0/root", "Ana sings.", REFUTED),
    ("Ana/NNP/5/nsubj is/VBZ/5/cop not/RB/5/advmod a/DT/5/det cook/NN/0/root", "Ana is a cook.", REFUTED),
    ("Ana/NNP/5/nsubj is/VBZ/5/cop not/RB/5/advmod in/IN/5/case Graz/NNP/0/root", "Ana is in Graz.", REFUTED),
    ("Ana/NNP/4/nsubj is/VBZ/4/cop in/IN/4/case Graz/NNP/0/root", "Ana is in Graz.", PROVED),
    ("There/EX/2/expl is/VBZ/0/root no/DT/4/det dog/NN/2/nsubj", "There is a dog.", REFUTED),
    ("Ana/NNP/3/nsubj may/MD/3/aux sing/VB/0/root", "Ana sings.", UNPROVED),
    ("Ana/NNP/4/nsubj might/MD/4/aux be/VB/4/cop ill/JJ/0/root", "Ana is ill.", UNPROVED),
    ("Ana/NNP/4/nsubj is/VBZ/4/cop probably/RB/4/advmod ill/JJ/0/root", "Ana is ill.", UNPROVED),
    ("Ana/NNP/5/nsubj is/VBZ/5/cop allegedly/RB/5/advmod a/DT/5/det spy/NN/0/root", "Ana is a spy.", UNPROVED),
    (BITTEN, "A dog bit Ana.", PROVED),
    (BITTEN, "Ana bit a dog.", UNPROVED),
    (BITTEN.replace("obl:agent", "obl"), "A dog bit Ana.", PROVED),
    (BITTEN.replace("nsubj:pass", "nsubj").replace("aux:pass", "aux"), "Ana bit.", UNPROVED),
    ("If/IN/3/mark Ana/NNP/3/nsubj sings/VBZ/5/advcl Bo/NNP/5/nsubj dances/VBZ/0/root", "Ana sings.", UNPROVED),
    ("If/IN/3/mark Ana/NNP/3/nsubj sings/VBZ/5/advcl Bo/NNP/5/nsubj dances/VBZ/0/root", "Bo dances.", UNPROVED),
    (
        "Bo/NNP/3/nsubj is/VBZ/3/cop glad/JJ/0/root if/IN/7/mark Ana/NNP/7/nsubj is/VBZ/7/cop ill/JJ/3/advcl",
        "Bo is glad.",
        UNPROVED,
    ),
    (
        "Bo/NNP/3/nsubj is/VBZ/3/cop glad/JJ/0/root if/IN/7/mark Ana/NNP/7/nsubj is/VBZ/7/cop ill/JJ/3/advcl",
        "Ana is ill.",
        UNPROVED,
    ),
    (
        "Bo/NNP/2/nsubj dances/VBZ/0/root as/RB/4/advmod long/RB/2/advmod "
        "as/IN/7/mark Ana/NNP/7/nsubj sings/VBZ/4/advcl",
        "Bo dances.",
        UNPROVED,
    ),
    (
        "Bo/NNP/2/nsubj waits/VBZ/0/root in/IN/6/mark case/NN/3/fixed Ana/NNP/6/nsubj sings/VBZ/2/advcl",
        "Ana sings.",
        UNPROVED,
    ),
    ("Bo/NNP/2/nsubj denied/VBD/0/root that/IN/5/mark Ana/NNP/5/nsubj sang/VBD/2/ccomp", "Ana sang.", UNPROVED),
    ("Bo/NNP/2/nsubj denied/VBD/0/root singing/VBG/2/xcomp", "Bo sang.", UNPROVED),
    ("Bo/NNP/2/nsubj knew/VBD/0/root that/IN/5/mark Ana/NNP/5/nsubj sang/VBD/2/ccomp", "Ana sang.", PROVED),
    (
        "Ana/NNP/6/nsubj ,/,/4/punct Bo/NNP/4/nsubj claims/VBZ/6/parataxis ,/,/4/punct sang/VBD/0/root",
        "Ana sang.",
        UNPROVED,
    ),
    ("Bo/NNP/2/nsubj claimed/VBD/0/root ,/,/5/punct Ana/NNP/5/nsubj sang/VBD/2/parataxis", "Ana sang.", UNPROVED),
    ("Bo/NNP/2/nsubj told/VBD/0/root me/PRP/2/iobj Ana/NNP/5/nsubj sang/VBD/2/parataxis", "Ana sang.", UNPROVED),
    ("Ana/NNP/2/nsubj sang/VBD/0/root ,/,/5/punct Bo/NNP/5/nsubj claims/VBZ/2/parataxis", "Ana sang.", UNPROVED),
    ("Bo/NNP/2/nsubj left/VBD/0/root without/IN/4/mark paying/VBG/2/advcl", "Bo paid.", REFUTED),
    ("Bo/NNP/2/nsubj sang/VBD/0/root instead/RB/5/mark of/IN/3/fixed paying/VBG/2/advcl", "Bo paid.", REFUTED),
    ("Bo/NNP/2/nsubj failed/VBD/0/root to/TO/4/mark pay/VB/2/xcomp", "Bo paid.", REFUTED),
    ("Bo/NNP/2/nsubj wanted/VBD/0/root Ana/NNP/2/obj to/TO/5/mark sing/VB/2/xcomp", "Bo wanted Ana.", UNPROVED),
    ("Bo/NNP/2/nsubj told/VBD/0/root Ana/NNP/2/iobj to/TO/5/mark sing/VB/2/xcomp", "Ana sang.", UNPROVED),
    (
        "It/PRP/3/expl is/VBZ/3/cop false/JJ/0/root that/IN/6/mark Ana/NNP/6/nsubj sang/VBD/3/csubj",
        "Ana sang.",
        REFUTED,
    ),
    (
        "The/DT/2/det rumour/NN/7/nsubj:outer is/VBZ/7/cop that/IN/7/mark Ana/NNP/7/nsubj is/VBZ/7/cop ill/JJ/0/root",
        "Ana is ill.",
        UNPROVED,
    ),
    ("Ana/NNP/4/nsubj or/CC/3/cc Bo/NNP/1/conj sang/VBD/0/root", "Ana sang.", UNPROVED),
    ("Ana/NNP/6/nsubj ,/,/3/punct Bo/NNP/1/conj or/CC/5/cc Cy/NNP/1/conj sang/VBD/0/root", "Bo sang.", UNPROVED),
    ("Ana/NNP/2/nsubj sang/VBD/0/root and/CC/4/cc danced/VBD/2/conj", "Ana danced.", PROVED),
    ("Ana/NNP/3/nsubj is/VBZ/3/cop tall/JJ/0/root but/CC/6/cc not/RB/6/advmod rich/JJ/3/conj", "Ana is rich.", REFUTED),
    (
        "Ana/NNP/2/nsubj likes/VBZ/0/root tea/NN/2/obj and/CC/5/cc Bo/NNP/2/conj ale/NN/5/orphan",
        "Ana likes Bo.",
        UNPROVED,
    ),
    (
        "Ada/NNP/3/nsubj Quill/NNP/1/flat paid/VBD/0/root $/$/3/obj 40/CD/4/nummod",
        "Ada Quill paid more than $30.",
        PROVED,
    ),
    (
        "Ana/PROPN,/2/nsubj fed/VERB,Tense=Past|VerbForm=Fin/0/root geese/NOUN,Number=Plur/2/obj",
        "Ana fed birds.",
        PROVED,
    ),
    ("Ana/NNP/2/nsubj lives/VBZ/0/root in/IN/2/prep Graz/NNP/3/pobj", "Ana lives in Graz.", PROVED),
]


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer(strict=True)


@pytest.fixture(scope="module")
def nlp():
    import spacy

    return spacy.load(model.locate(model.DEFAULT))


@pytest.mark.parametrize(("tree", "hypothesis", "label"), CASES)
def test_a_universal_tree_is_read_rightly(recognizer, tree, hypothesis, label):
    assert recognizer.decide(conllu(tree), hypothesis).label == label


@pytest.mark.slow
def test_the_conversion_passes_its_examples_and_its_lint():
    [(scope, tests)] = collect(["builtin:universal"])
    tester = Tester(scope.program, Parser(), coverage=(coverage := Coverage(scope)))
    assert tests and [one for one in map(tester.run, tests) if one.status != "passed"] == []
    assert without_example(scope.program) == list(lint(scope)) == []
    assert coverage.unfired_calls() == coverage.unmissed_negations() == []


def test_the_given_parse_counts_and_not_the_words(recognizer):
    """Both trees have the same words, which the recognizer has also parsed itself."""
    plain = "Ana/NNP/2/nsubj saw/VBD/0/root Bo/NNP/2/obj"
    turned = "Ana/NNP/2/obj saw/VBD/0/root Bo/NNP/2/nsubj"
    pairs = [(text, "Bo was seen by Ana.") for text in ("Ana saw Bo", as_text(conllu(turned)), conllu(plain))]
    assert [verdict.label for verdict in recognizer.decide_many(pairs)] == [PROVED, UNPROVED, PROVED]
    assert pickle.loads(pickle.dumps(pairs[1][0])) == pairs[1][0] != "Ana saw Bo"


def test_a_conflict_in_another_sentence_outweighs_a_proof(recognizer):
    verdict = recognizer.decide(conllu(SOLD, NOT_SOLD), conllu(SOLD))
    assert verdict.label == REFUTED and (24, 49) in verdict.evidence


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        (SOLD.replace("obj", "OA"), "<text>:4: no rule knows the label 'OA' of 'mill'"),
        (SOLD.replace("obj", "_"), "<text>:4: no rule knows the label '_'"),
        (SOLD.replace("VBD", "VERB,"), "<text>:2: 'sold' has no tag"),
        (SOLD.replace("2/obj", "_/_"), "<text>:4: 'mill' has no head"),
        (SOLD.replace("2/obj", "9/obj"), "<text>:4: the head '9'"),
    ],
)
def test_what_cannot_be_read_is_refused(recognizer, tree, message):
    with pytest.raises(RewriteError, match=message):
        recognizer.decide(conllu(tree), "Ana sold the mill.")


def test_damaged_conllu_is_not_taken_for_words(recognizer):
    for damaged in conllu(SOLD).replace("\t", " "), conllu(SOLD).replace("\t_\n", "\n"):
        with pytest.raises(RewriteError, match="<text>:1: CoNLL-U has 10 columns"):
            recognizer.decide(damaged, "Ana sold the mill.")
    assert as_text(row := "1\tAna\t4\t5\t6\t7\t8\tsold\t9\t10") is row


def test_the_command_line_reads_conllu_files(run, write, recognizer):
    write("sale.conllu", "\ufeff" + conllu(BITTEN).replace("\n", "\r\n"))
    assert run("decide", "sale.conllu", "A dog bit Ana.")[1].startswith("entailment (by the rules")
    assert recognizer.decide("A dog bit Ana.", Path("sale.conllu")).label == PROVED
    assert "cannot read it" in run("decide", "lost.conllu", "Ana sang.")[2]


@pytest.mark.slow
def test_a_doc_a_span_and_a_pipeline_give_the_default_analysis(recognizer, nlp):
    text = "Ada Quill didn't sell the mill to Bo's cousin in May, so two geese fled."
    own = set(recognizer.analyse(text))
    assert set(recognizer.analyse(nlp(text))) == set(Recognizer(parser=nlp).analyse(text)) == own
    assert recognizer.decide(list(nlp("Ana sang. A hen fled.").sents)[1], nlp("A bird\n  fled.")).label == PROVED
    with pytest.raises(RewriteError, match="no parse"):
        recognizer.decide(nlp.make_doc(text), text)


@pytest.mark.slow
def test_the_component_keeps_its_facts_with_the_doc(nlp):
    from spacy.tokens import Doc

    import rewrite.component  # noqa: F401  An installed Rewrite needs no import.

    nlp.add_pipe("rewrite")
    try:
        doc = Doc(nlp.vocab).from_bytes(nlp(" The mill was sold by Ana.").to_bytes())
        assert ("edge", doc[4], "subj", doc[6]) in [fact for fact in doc._.facts if fact[0] == "edge"]
        assert nlp("")._.facts == []
        assert Recognizer(parser=nlp).decide("Ana fed a goose.", "Ana fed a bird.").label == PROVED
    finally:
        nlp.remove_pipe("rewrite")
