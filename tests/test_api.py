import math

import pytest

from rewrite import Recognizer, RewriteError, Undecided
from rewrite.language.program import load_program

RULES = "stage match. count missing(%Word): +word(h:%%, %Word), -word(t:%%, %Word)."
PAIR = "The old gate fell.", "The gate fell."


@pytest.fixture(scope="module")
def recognizer(tmp_path_factory):
    model = tmp_path_factory.mktemp("model") / "model.yaml"
    model.write_text("tree: {if: missing <= 0, then: 0.8, else: 0.2}")
    return Recognizer(rules=load_program("<rules>", RULES), model=model)


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ((PAIR[0], math.nan), "the hypothesis is nan, which is not a string"),
        ((None, PAIR[1]), "the text is None, which is not a string"),
        ((PAIR[0], " "), "the hypothesis is empty"),
        ({"text": PAIR[0], "hypothesis": PAIR[1]}, "is not a pair"),
        ("No", "is not a pair"),
        (None, "is not a pair"),
        (PAIR[:1], "is not a pair"),
    ],
)
def test_a_bad_item_of_a_batch_gets_no_label_and_stops_nothing(recognizer, item, message):
    bad, good = recognizer.decide_many([item, PAIR])
    assert isinstance(bad, Undecided) and good.label == "entailment"
    with pytest.raises(RewriteError, match=message):
        _ = bad.label
