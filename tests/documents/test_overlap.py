"""Claims about a document: the counts over all of it, and the sums that read them."""

import pytest

from rewrite import Recognizer

MILL = (
    "The Harlow mill opened in 1931 beside the river Wend. The mill wove blankets for the navy during the war. "
    "A flood wrecked the looms of the mill in 1968, and the owners never replaced them. "
    "The town bought the empty mill in 1990 and turned it into a museum of weaving. Visitors to the mill pay nothing."
)
SUMMARY = "After a flood wrecked its looms, the town eventually bought the Harlow mill, which is now a weaving museum."
INVENTED = "The town raised money through a lottery and hired Dutch architects to add 40 studios to the mill."
UNRELATED = " A heron stood in the reeds."


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer()


def source_counts(recognizer, text, claim):
    counts = recognizer.trace(text, claim).comparison.counts
    return {name.removeprefix("source:"): value for name, value in counts.items() if name.startswith("source:")}


def test_names_figures_and_words_that_no_sentence_has_are_counted(recognizer):
    faithful, invented = (source_counts(recognizer, MILL, claim) for claim in (SUMMARY, INVENTED))
    assert (faithful["sentences"], faithful["new_names"], faithful["new_figures"]) == (5, 0, 0)
    assert (invented["new_names"], invented["new_figures"]) == (1, 1)
    assert invented["new_rarity"] > faithful["new_rarity"] + 2


def test_a_summary_is_entailed_and_an_invention_is_not(recognizer):
    verdicts = [recognizer.decide(MILL, claim) for claim in (SUMMARY, INVENTED)]
    assert [(one.label, one.basis) for one in verdicts] == [("entailment", "model"), ("neutral", "model")]


@pytest.mark.parametrize(("old", "new"), [("a flood", "no flood"), ("Harlow", "Denby"), ("eventually", "in 1985")])
def test_a_changed_detail_in_a_summary_is_refused(recognizer, old, new):
    assert recognizer.decide(MILL, SUMMARY.replace(old, new)).label != "entailment"


@pytest.mark.parametrize("padding", [2, 70])
def test_unrelated_sentences_change_no_count_and_make_no_document(recognizer, padding):
    assert source_counts(recognizer, MILL + UNRELATED * padding, SUMMARY) == source_counts(recognizer, MILL, SUMMARY)
    assert source_counts(recognizer, "The mill wove blankets." + UNRELATED * 2 * padding, SUMMARY) == {}


def test_check_and_decide_give_one_score(recognizer):
    [claim] = recognizer.check_answer(SUMMARY, MILL)
    assert claim.score == recognizer.decide(MILL, SUMMARY).score
