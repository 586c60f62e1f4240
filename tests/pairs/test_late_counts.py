"""A search leaves the stage `counts` until its counts are asked for, and gets the same ones."""

import pytest

from rewrite.language.program import load_program
from rewrite.pairs.pipeline import Pipeline

RULES = """stage match.
+word(h:%H, %Word), +word(t:%%, %Word) ==> shared(%H).
stage counts.
+shared(%H), {noted(%H)} ==> counted(%H).
count shared(%H): +counted(%H).
"""
PADDING = "".join(f"p{number} ==> 0.\n" for number in range(100))


@pytest.fixture(scope="module")
def pipeline(cached_parser):
    return Pipeline(parser=cached_parser)


def test_the_library_gives_the_same_facts_and_counts_early_late_and_traced(pipeline):
    pair = "The old barge sank in a storm. Its crew swam ashore.", "A boat sank and nobody drowned."
    late = pipeline.compare(*pipeline.analyse(pair), counting=False)
    early, traced = pipeline.run(*pair), pipeline.run(*pair, traced=True)
    assert set(late.result) < set(early.result) <= set(traced.result)
    assert late.counts == early.counts == traced.counts and late.outcome == traced.outcome


@pytest.mark.parametrize(
    ("more", "waits"), [("", True), ("+counted(%%) ==> veto(late).", False), ("shared(%%) ==> 0.", False)]
)
def test_the_stage_waits_unless_it_changes_what_came_before(more, waits, pipeline):
    asked = []

    def noted(node: object) -> bool:
        asked.append(node)
        return True

    own = Pipeline(load_program("<rules>", RULES + PADDING + more), pipeline.parser, {"noted": noted})
    comparison = own.compare(*own.analyse(["A barge sank", "A tug sank"]), counting=False)
    assert (not asked) == waits
    assert comparison.counts == comparison.counts == {"shared": 2}
