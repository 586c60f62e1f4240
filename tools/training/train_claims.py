"""Rebuild the sums by which the shipped models decide a claim about a document.

    python tools/training/train_claims.py PARTS [--neural] [--answers FOLDER]

PARTS has the folder read/ from split_corpus.py. With --neural both models are rebuilt, and otherwise only the default
one. Their sums for pairs stay as they are.
"""

from collections.abc import Sequence
from pathlib import Path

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
CHANGES = ("objection_figure", "objection_name", "objection_polarity", "objection_denial")
CHANGES_IN_PARAPHRASE = (*CHANGES, "reversals", "exchanges", "names_in_place")
CHANGES_IN_COPY = (*CHANGES, "changed_detail", "objection_limit", "objection_modality", "objection_quantifier")
"""With any of these, the default model leaves a claim to its sums for pairs, which are stricter."""
UNSAID = ("source:new_rarity", "source:new_names")


def without(names: Sequence[str]) -> list[Test]:
    return [Test(name, above=False, cut=0) for name in names]


SUMS = {
    DEFAULT_MODEL: {
        (IS_REWORDED, IS_LONG, *without(CHANGES_IN_PARAPHRASE)): [*UNSAID, "source:new_figures", "edge_share", "swaps"],
        (IS_COPIED, IS_LONG, *without(CHANGES_IN_COPY)): ["source:copied_share", "seams", "shortened", "verb_between"],
    },
    NEURAL_MODEL: {
        (IS_REWORDED,): [*COUNTS, *UNSAID],
        (IS_COPIED,): [*COUNTS, "source:copied_share", "changed_detail"],
    },
}
"""For each model, the tests that lead to each sum, and the counts that it reads."""
WEIGHTS = {
    DEFAULT_MODEL: {"ragtruth": 900, "qags": 300, "distortions": 200, OURS: 60, PRACTICE: 20},
    NEURAL_MODEL: {"ragtruth": 600, "qags": 250, "distortions": 150, OURS: 300, PRACTICE: 40},
}
"""What each set weighs in all."""


def learn(path: Path, rows: dict[str, list[Sample]]) -> Branches:
    weighed = [row._replace(weight=row.weight * weight) for name, weight in WEIGHTS[path].items() for row in rows[name]]
    branches = []
    for own, features in SUMS[path].items():
        tests = IS_DOCUMENT, *own
        chosen = [row for row in weighed if all(test.holds(row.counts) for test in tests)]
        formula = train(chosen, features=features).model.formula
        assert isinstance(formula, Sum)
        branches.append((tests, formula))
    return branches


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
        notes = {name: {"pairs": len(sets[name]), "total_weight": weight} for name, weight in WEIGHTS[path].items()}
        with_claims(Model.load(path), learn(path, rows), notes).save(path)


if __name__ == "__main__":
    run_script(main)
