"""The page of scores, in headless Chromium."""

from pathlib import Path

import pytest

from rewrite.authoring.ranking import uses_in
from rewrite.corpus import Corpus
from rewrite.corpus.scoring import Prediction, evaluate
from rewrite.report.score_page import decider, score_page

ROWS = [
    *["The boat cost 300 euros.\tThe boat cost 500 euros.\tentailment"] * 24,
    "Ana bought a poodle.\tAna bought a dog.\tneutral",
    *["Ana bought a loom.\tAna bought a loom.\tentailment"] * 15,
]


@pytest.mark.slow
def test_a_headline_and_errors_that_name_their_rules_and_can_be_filtered(recognizer, browse, write):
    write("pairs.tsv", "\n".join(["text\thypothesis\tlabel", *ROWS, "a short row"]))
    corpus = Corpus.load(Path("pairs.tsv").resolve())
    verdicts = recognizer.decide_many(pair[1:3] for pair in corpus.pairs)
    scored = evaluate([Prediction(p, v.label, v.score, v.basis) for p, v in zip(corpus.pairs, verdicts, strict=True)])
    uses = {one.pair: uses_in(recognizer.trace, one.pair) for one in scored.errors}
    page = score_page([(corpus, scored)], "abc", uses=uses)
    seen = browse(
        page,
        """
        const counts = [], count = () => counts.push(every("article").length);
        const choose = (name, value) => {
          Object.assign(every(`[name=${name}]`)[0], { value }).dispatchEvent(new Event("input", { bubbles: true }));
          count();
        };
        count();
        every(".more")[0].click();
        count();
        choose("rule", "hyponym");
        choose("label", "entailment");
        choose("rule", "");
        every("article .rule")[0].click();
        const rule = every("[name=rule]")[0].value;
        return { counts, rule, head: texts("h1, .tiles b, output"), wide: isWide() };
        """,
        390,
    )
    assert seen["head"] == ["Scores on pairs.tsv", "37.5%", "Showing 20 of 24"]
    assert seen["counts"] == [20, 25, 1, 0, 20]
    assert seen["rule"] == seen["heard"][0]["rule"] == "other_figure"
    assert not seen["wide"]
    assert corpus.bad_rows and str(Path.cwd()) not in page


def test_the_page_says_what_decided():
    assert decider(None, None, None, strict=False, neural=False) == "Rewrite"
    assert decider("fbk", None, None, strict=False, neural=False) == "the system fbk"
    named = decider(None, "/home/ana/main.rules", None, strict=False, neural=True)
    assert named == "Rewrite, with the rules main.rules and a neural model"
