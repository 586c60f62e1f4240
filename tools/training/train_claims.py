"""Rebuild the sums by which the shipped models decide a claim about a document.

    python tools/training/train_claims.py PARTS [--neural] [--answers FOLDER]

PARTS has the folder read/ from split_corpus.py. With --neural both models are rebuilt, and otherwise only the default
one. Their sums for pairs stay as they are.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from branches import IS_DOCUMENT, Branches, with_claims
from samples import claims_in, distorted_articles, examples, sample

from rewrite.cli import run_script
from rewrite.model.formulas import Sum, Test
from rewrite.model.learning import Sample, train
from rewrite.model.model import DEFAULT_MODEL, NEURAL_MODEL, Model
from rewrite.model.neural.questions import COUNTS, NeuralModel
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import Pipeline
from rewrite.store import Store

OURS, PRACTICE = "tools/training/claims", "tests/documents/samples"
RAGTRUTH, EACH_KIND = 600, 10

IS_REWORDED, IS_COPIED = (Test("source:new_pairs", above, cut=4) for above in (True, False))
"""One changed word breaks two pairs of neighbouring words, so a claim that breaks over four has been reworded."""
IS_LONG = Test("words", above=True, cut=6)
"""In a short claim, a new word is more often a change than a paraphrase."""
IS_SPLICED = Test("spliced", above=True, cut=0)
CHANGES = ("objection_figure", "objection_name", "objection_polarity", "objection_denial")
CHANGES_IN_PARAPHRASE = (*CHANGES, "reversals", "exchanges", "names_in_place")
CHANGES_IN_COPY = (*CHANGES, "changed_detail", "objection_limit", "objection_modality", "objection_quantifier")
"""With any of these, the default model leaves a claim to its sums for pairs, which are stricter."""
INVENTS_A_FIGURE = [Test(name, above=True, cut=0) for name in ("source:new_figures", "objection_figure")]
"""The sums for pairs would let the rest of a long claim make up for it."""
UNSAID = ("source:new_rarity", "source:new_names")


def without(names: Sequence[str]) -> list[Test]:
    return [Test(name, above=False, cut=0) for name in names]


class Plan(NamedTuple):
    """One sum: the tests that lead to it, the counts that it reads, and what each set weighs in all."""

    tests: Sequence[Test]
    features: Sequence[str]
    weights: dict[str, int]


WITHOUT_NEURAL = {"ragtruth": 900, "qags": 300, "distortions": 200, OURS: 60, PRACTICE: 20}
WITH_NEURAL = {"ragtruth": 600, "qags": 250, "distortions": 150, OURS: 300, PRACTICE: 40}
FOR_COPIES = WITHOUT_NEURAL | {"qags": 1500}
"""Hardly any other set has false claims that are pieced together from the source's own words."""
PLANS = {
    DEFAULT_MODEL: [
        Plan(INVENTS_A_FIGURE, ["source:new_rarity"], WITHOUT_NEURAL),
        Plan(
            [IS_REWORDED, IS_LONG, *without(CHANGES_IN_PARAPHRASE)],
            [*UNSAID, "source:new_figures", "edge_share", "swaps"],
            WITHOUT_NEURAL,
        ),
        Plan([IS_COPIED, IS_SPLICED, *without(CHANGES_IN_COPY)], ["source:copied_share", "seams"], FOR_COPIES),
        Plan(
            [IS_COPIED, IS_LONG, *without(CHANGES_IN_COPY)],
            ["source:copied_share", "seams", "shortened", "verb_between"],
            FOR_COPIES,
        ),
    ],
    NEURAL_MODEL: [
        Plan([IS_REWORDED], [*COUNTS, *UNSAID], WITH_NEURAL),
        Plan([IS_COPIED], [*COUNTS, "source:copied_share", "changed_detail"], WITH_NEURAL),
    ],
}


def learn(plans: list[Plan], rows: dict[str, list[Sample]]) -> Branches:
    """Each sum learns from the claims that reach it."""
    branches: Branches = []
    for own, features, weights in plans:
        tests = IS_DOCUMENT, *own
        chosen = [
            row._replace(weight=row.weight * weight)
            for name, weight in weights.items()
            for row in rows[name]
            if _passes(row, tests) and not any(_passes(row, earlier) for earlier, _ in branches)
        ]
        formula = train(chosen, features=features).model.formula
        assert isinstance(formula, Sum)
        branches.append((tests, formula))
    return branches


def _passes(row: Sample, tests: Sequence[Test]) -> bool:
    return all(test.holds(row.counts) for test in tests)


def main(parts: Path, neural: bool = False, answers: Path | None = None) -> None:
    parser, folder = CachedParser(), parts / "read"
    pipeline = Pipeline(parser=parser)
    asked = NeuralModel.of(neural, Store(answers or parser.folder, "answers"))
    sets = {
        "ragtruth": sample(folder, "ragtruth", RAGTRUTH, even=True),
        "qags": sample(folder, "qags"),
        "distortions": distorted_articles(folder, parser, EACH_KIND),
        OURS: claims_in(OURS),
        PRACTICE: claims_in(PRACTICE),
    }
    rows = {name: list(examples(pipeline, asked, name, pairs, 1)) for name, pairs in sets.items()}
    for path in (DEFAULT_MODEL, NEURAL_MODEL) if neural else (DEFAULT_MODEL,):
        notes = {name: {"pairs": len(pairs), "open": len(rows[name])} for name, pairs in sets.items()}
        with_claims(Model.load(path), learn(PLANS[path], rows), notes).save(path)


if __name__ == "__main__":
    run_script(main)
