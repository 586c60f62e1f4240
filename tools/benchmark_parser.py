"""Times the parser beside stock spaCy, and the `values` stage, on one core, and counts the parses that differ.

python tools/benchmark_parser.py CORPUS
"""

import argparse
import time
from collections.abc import Callable
from itertools import chain
from typing import Any

from rewrite.analysis import Parser, model
from rewrite.analysis.cleaning import clean, passages
from rewrite.analysis.vectors import Vectors
from rewrite.corpus import read_labelled
from rewrite.entailment.pipeline import Pipeline


def seconds(work: Callable[[], Any]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpus")
    pairs = read_labelled(options.parse_args().corpus, None)
    texts = [text for pair in pairs for text in (pair.text, pair.hypothesis)]

    def report(name: str, spent: float) -> None:
        print(f"{name}: {spent / len(pairs) * 1000:.2f} ms a pair")

    parser = Parser()
    print(f"import, load and first parse: {seconds(lambda: parser.parse(['Gulls nest.'])):.2f} s")
    report("text to base facts", seconds(lambda: all(parser.parse([text]) for text in texts)))

    import spacy

    from rewrite.analysis.pipeline import Lean, Stock

    folder = model.locate(model.DEFAULT)
    nlp = spacy.load(folder)
    report("stock spaCy, in batches", seconds(lambda: all(nlp.pipe(texts))))
    lean, stock = Lean(folder, Vectors(folder)), Stock(folder)
    sentences = {passage for text in texts for _, passage in passages(clean(text).text)}
    different = sum(stock.parse(sentence) != lean.parse(sentence) for sentence in sentences)
    print(f"passages parsed otherwise than by spaCy: {different} of {len(sentences)}")

    pipeline, facts = Pipeline(parser=parser), parser.parse(texts)

    def stages(*names: str) -> float:
        rules = pipeline.rules.only(chain(*(pipeline.program.stages[name] for name in names)))
        return min(seconds(lambda: all(map(rules.apply, facts))) for _ in range(3))

    report("the values stage", stages("repair", "words", "values") - stages("repair", "words"))


if __name__ == "__main__":
    main()
