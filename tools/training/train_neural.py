"""Rebuild the sum by which the shipped model for neural counts decides a pair.

    python tools/training/train_neural.py PARTS [--answers FOLDER]

PARTS has the folder read/ from split_corpus.py. The neural model's answers are kept, so a second run takes only as long
as the rules do. The sums for claims stay as they are: train_claims.py rebuilds those.
"""

from dataclasses import replace
from pathlib import Path

from branches import keeping_claims
from samples import claims_in, examples, sample

from rewrite.cli import run_script
from rewrite.model.learning import train
from rewrite.model.model import NEURAL_MODEL
from rewrite.model.neural.questions import COUNTS, NeuralModel
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import Pipeline
from rewrite.store import Store

PRACTICE = "tests/documents/samples"
FEATURES = [*COUNTS, "changed_detail", "exchanges", "missing_rarity"]
# The sizes of the samples, by how the files' names begin. The neural model was trained on MultiNLI and FEVER, where it
# is surer than it should be elsewhere, and SICK is for non-commercial use.
TRAINING = {"rte": 300, "crowd_wiki": 150, "crowd_news": 150, "paws": 250, "edited": 150, "med": 150, "hans": 100}
RAGTRUTH, CLAIM_WEIGHT = 200, 2.5
"""This sum also gets the claims that their sources hardly speak of. Pairs alone teach it that new words do no harm."""


def main(parts: Path, answers: Path | None = None) -> None:
    parser = CachedParser()
    pipeline = Pipeline(parser=parser)
    neural = NeuralModel(store=Store(answers or parser.folder, "answers"))
    sets = {name: sample(parts / "read", name, size) for name, size in TRAINING.items()}
    sets |= {"ragtruth": sample(parts / "read", "ragtruth", RAGTRUTH, even=True), PRACTICE: claims_in(PRACTICE)}
    weights = {name: len(pairs) * (1 if name in TRAINING else CLAIM_WEIGHT) for name, pairs in sets.items()}
    rows = [row for name, pairs in sets.items() for row in examples(pipeline, neural, name, pairs, weights[name])]
    model = train(rows, features=FEATURES).model
    corpora = [{"name": name, "pairs": len(pairs)} for name, pairs in sets.items()]
    model = replace(model, training={**model.training, "neural": neural.name, "corpora": corpora})
    keeping_claims(model, NEURAL_MODEL).save(NEURAL_MODEL)


if __name__ == "__main__":
    run_script(main)
