"""Time the lexicon in a fresh process: opening it, first look-ups, and the frames stage on a corpus's pairs."""

import argparse
import gc
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rewrite import lexicon
from rewrite.corpus import Corpus
from rewrite.entailment.pipeline import Pipeline
from rewrite.lexicon.tables import FOLDER, keys

WORDS = 1000


def seconds(function: Callable[..., Any], calls: list[tuple[Any, ...]]) -> float:
    """The CPU time of all the calls."""
    start = time.process_time()
    for arguments in calls:
        if isinstance(result := function(*arguments), Iterator):
            list(result)
    return time.process_time() - start


def time_stage(corpus: Path) -> None:
    """The stage's cost is what it adds to the stages before it, which build indexes that it shares."""
    pipeline = Pipeline()
    pairs = Corpus.load(corpus).pairs
    parses = [
        (facts,) for facts in pipeline.parser.parse([text for one in pairs for text in (one.text, one.hypothesis)])
    ]
    steps = pipeline.side_rules.steps
    before = pipeline.rules.only(steps[: steps.index(pipeline.program.stages["frames"][0])]).check()
    pipeline.side_rules.check()
    gc.freeze()
    seconds(before.apply, parses)
    for name in "first pass, with every word new", "second pass":
        cost = sum(seconds(pipeline.side_rules.apply, [one]) - seconds(before.apply, [one]) for one in parses[::2])
        cost += sum(-seconds(before.apply, [one]) + seconds(pipeline.side_rules.apply, [one]) for one in parses[1::2])
        print(f"frames stage, {name}: {1000 * cost / len(pairs):.2f} ms a pair")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    print(f"size: {sum(path.stat().st_size for path in FOLDER.iterdir()) / 1e6:.1f} MB")
    print(f"opening every file: {1000 * seconds(lexicon.fingerprint, [()]):.1f} ms")
    time_stage(corpus)
    names = "known", "supersense", "synonym", "derivation", "hypernym"
    nouns = random.Random(0).sample(keys("wordnet", "noun"), WORDS * len(names))
    for index, name in enumerate(names):
        calls = [(noun, "noun") for noun in nouns[index :: len(names)]]
        print(f"{name} of a new noun: {1e6 * seconds(lexicon.ATTACHMENTS[name], calls) / WORDS:.0f} us")


if __name__ == "__main__":
    main()
