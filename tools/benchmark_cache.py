"""Time reading a corpus's parses from a warm cache.

python tools/benchmark_cache.py CORPUS
"""

import tempfile
import time

import typer

from rewrite.corpus import Corpus
from rewrite.entailment.cache import CachedParser


def main(corpus: str) -> None:
    pairs = [[pair.text, pair.hypothesis] for pair in Corpus.load(corpus).pairs]
    everything = [[text for pair in pairs for text in pair]]
    with tempfile.TemporaryDirectory() as folder:
        parser = CachedParser(folder=folder)
        for name, batches in ("cold", pairs), ("warm, a pair a call", pairs), ("warm, in one call", everything):
            start = time.process_time()
            parses = sum(len(parser.parse(batch)) for batch in batches)
            print(f"{name}: {parses:,} parses in {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    typer.run(main)
