"""Rebuild the shipped decision model.

    python tools/train_default.py FOLDER

FOLDER holds the corpora named in WEIGHTS, with any suffix. No set that is reported as a test is among them.
"""

from pathlib import Path

import typer

from rewrite.cli.corpora import train
from rewrite.entailment.recognizer import DEFAULT_MODEL

LEARNER = "logistic"
WEIGHTS = {
    # The first challenge's labels are the least consistent.
    "rte1_dev": 0.4,
    "rte1_test": 0.4,
    "rte2_dev": 1,
    "rte3_dev": 1,
    "rte5_dev": 1,
    # The rules settle nearly all of SICK. What they leave teaches the model about short pairs.
    "SICK_train": 1,
}


def main(folder: Path, output: Path = DEFAULT_MODEL) -> None:
    found = {path.stem: str(path) for path in sorted(folder.glob("*"))}
    if missing := [name for name in WEIGHTS if name not in found]:
        raise typer.BadParameter(f"{folder} lacks {', '.join(missing)}")
    weights = [f"{name}={weight}" for name, weight in WEIGHTS.items()]
    train([found[name] for name in WEIGHTS], output=str(output), learner=LEARNER, weight=weights)


if __name__ == "__main__":
    typer.run(main)
