"""Compares three ways to use 60 pairs of a corpus: not at all, to learn a model afresh, and to adapt the shipped one.

python tools/training/few_pairs.py CORPUS...
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import mean

import typer
from samples import is_entailed, sample

from rewrite.corpus import families
from rewrite.errors import RewriteError
from rewrite.model.learning import Sample, train
from rewrite.model.model import DEFAULT_MODEL, Model
from rewrite.pairs.pipeline import Pipeline
from rewrite.systems.lessons import Measured, checked, measure

SIZE, DRAWS = 400, 10


def accuracy(model: Model, rows: list[Measured]) -> float:
    said = (row.settled == "entailment" if row.settled else model.score(row.counts) >= 0.5 for row in rows)
    return 100 * mean(one == is_entailed(row.pair) for one, row in zip(said, rows, strict=True))


def trials(rows: list[Measured], pairs: int) -> Iterator[list[float]]:
    """For each draw that can be learnt from, the accuracies on the pairs that share no text with it."""
    shipped, grouped = Model.load(DEFAULT_MODEL), list(zip(rows, families([row.pair for row in rows]), strict=True))
    for seed in range(DRAWS):
        drawn = random.Random(seed).sample(grouped, pairs)
        seen = {group for _, group in drawn}
        examples = [Sample(row.counts, is_entailed(row.pair), group) for row, group in drawn if not row.settled]
        with suppress(RewriteError):
            models = shipped, train(examples).model, train(examples, start=shipped.formula).model
            yield [accuracy(model, [row for row, group in grouped if group not in seen]) for model in models]


def main(corpora: list[Path], pairs: int = 60) -> None:
    pipeline = Pipeline()
    print("| Corpus | Draws | No training | Afresh | Adapted |")
    for path in corpora:
        rows = [checked(measure(pipeline, pair)) for pair in sample(path.parent, path.name, SIZE) if pair.label]
        found = list(trials(rows, pairs))
        print("", path.stem, len(found), *(f"{mean(one):.1f}" for one in zip(*found, strict=True)), "", sep=" | ")


if __name__ == "__main__":
    typer.run(main)
