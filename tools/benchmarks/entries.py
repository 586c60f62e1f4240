"""What the library's paraphrases and glossaries gain on labelled pairs, for each thousand entries, and what they cost.

Entries are added in a fixed random order. Only the pairs to which one of them applies are run again for each thousand.
The cost is CPU time from text to comparison, with all entries and with none, the two taking turns on each pair.
"""

import random
import time
import zlib
from collections import Counter
from itertools import chain
from pathlib import Path

from rewrite.cli import run_script
from rewrite.corpus import Pair, read_pairs
from rewrite.language.program import load_program
from rewrite.language.terms import quote
from rewrite.pairs.pipeline import LIBRARY, Pipeline, is_ordinary

STEP = 1_000


def without(names: list[str], whole: Pipeline) -> Pipeline:
    lines = [f'include "{LIBRARY}".', *(f"disable {quote(name)}." for name in names)]
    return Pipeline(load_program("subset.rules", "\n".join(lines)), whole.parser)


def sample(corpus: Path, each: int) -> list[Pair]:
    pairs = [row for row in read_pairs(corpus) if isinstance(row, Pair) and is_ordinary(row.text, row.hypothesis)]
    return sorted(pairs, key=lambda pair: zlib.crc32((pair.text + pair.hypothesis).encode()))[:each]


def main(corpora: list[Path], each: int = 500) -> None:
    whole = Pipeline(load_program(LIBRARY))
    names = random.Random(0).sample(sorted(whole.program.entry_places), len(whole.program.entry_places))
    bare, pairs = without(names, whole), list(chain.from_iterable(sample(corpus, each) for corpus in corpora))
    whole.run("Ana sang.", "Ana sang.")
    bare.run("Ana sang.", "Ana sang.")
    seconds, steady, movable = Counter[str](), Counter[bool](), []
    for number, pair in enumerate(pairs):
        start = time.process_time()
        sides = whole.analyse([pair.text, pair.hypothesis])
        seconds["analysis"] += time.process_time() - start
        runs = {}
        for name, pipeline in [("all", whole), ("none", bare)][:: 1 if number % 2 else -1]:
            start = time.process_time()
            runs[name] = pipeline.compare(*sides)
            seconds[name] += time.process_time() - start
        if runs["all"].result.named("reworded"):
            movable.append((pair.label == "entailment", sides))
        elif runs["none"].outcome == "proved":
            steady[pair.label == "entailment"] += 1
    entailed = sum(pair.label == "entailment" for pair in pairs)
    cost = (seconds["all"] - seconds["none"]) / (seconds["analysis"] + seconds["none"])
    print(f"{len(pairs)} pairs, {entailed} entailed; an entry applies to {len(movable)}")
    print(f"{len(names)} entries add {cost:.1%} to a pair's time")
    for count in [*range(0, len(names), STEP), len(names)]:
        pipeline = without(names[count:], whole)
        proofs = steady + Counter(right for right, sides in movable if pipeline.compare(*sides).outcome == "proved")
        print(f"{count:6} entries: {proofs[True]} true proofs ({proofs[True] / entailed:.1%}), {proofs[False]} false")


if __name__ == "__main__":
    run_script(main)
