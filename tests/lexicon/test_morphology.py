import pytest

from rewrite.lexicon.morphology import base_form, gerund

FORMS = """
saw/VBD/see saw/VB/saw saw/NN/saw found/VBD/find found/VB/found founded/VBN/found lay/VBD/lie put/VBD/put
axed/VBD/axe taxed/VBD/tax
hoped/VBD/hope hopping/VBG/hop singing/VBG/sing dying/VBG/die tied/VBD/tie are/VBP/be has/VBZ/have
lives/NNS/life lives/VBZ/live glasses/NNS/glass women/NNS/woman species/NNS/species years/NNS/year crises/NNS/crisis
better/JJR/good bigger/JJR/big earliest/RBS/early ran/verb/run geese/noun/goose dogs/NN/dog williams/NNP/williams
wugs/NNS/wug wuggies/NNS/wuggy blurbed/VBD/blurb zorbifies/VBZ/zorbify frobnicating/VBG/frobnicate glimmed/VBD/glim
co-wrote/VBD/co-write the/DT/the s/NNS/s -/VBD/-
"""


@pytest.mark.parametrize(("word", "tag", "lemma"), [case.split("/") for case in FORMS.split()])
def test_base_form(word, tag, lemma):
    assert base_form(word, tag) == lemma


@pytest.mark.parametrize("word", ["", "a-" * 5000, "\ud800", "'; drop table noun; --"], ids=range(4))
def test_what_is_no_word_stays_as_it_is(word):
    assert base_form(word, "VBD") == word


def test_gerunds():
    verbs = ["add", "make", "run", "see", "tie", "be", "open", "panic"]
    assert list(map(gerund, verbs)) == [
        "adding",
        "making",
        "running",
        "seeing",
        "tying",
        "being",
        "opening",
        "panicking",
    ]
