"""Shows where a pair's time goes, and that analysis grows in step with a document. All times are CPU time.

    python tools/benchmarks/stages.py CORPUS [--stages] [--spacy]

The first pass meets each word for the first time; the second has the lexicon's answers in memory. `--stages` gives
what each stage adds to a run of those before it. `--spacy` times the lean pass beside spaCy, and compares parses.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import accumulate, pairwise
from operator import ne
from pathlib import Path
from statistics import fmean

import typer

from rewrite import package
from rewrite.analysis import model
from rewrite.analysis.cleaning import clean, passages
from rewrite.corpus import Corpus
from rewrite.language.terms import Fact
from rewrite.memory import uncollected
from rewrite.pairs.pipeline import Pipeline
from rewrite.parallel.workers import BATCH

WARM_UP = "The barge carried 3 tonnes of sand to Lisbon.", "A boat carried sand."
SPACY_BATCHES = 16, 64, 256

Texts = Sequence[tuple[str, str]]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def one_pass(pipeline: Pipeline, pairs: Texts) -> dict[str, float]:
    """Milliseconds a pair, in batches as `decide_many` makes them."""
    spent = Counter[str]()

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        start = time.process_time()
        yield
        spent[name] += 1000 * (time.process_time() - start) / len(pairs)

    for start in range(0, len(pairs), BATCH):
        texts = [text for pair in pairs[start : start + BATCH] for text in pair]
        with timing("parser"):
            parses = pipeline.parser.parse(texts)
        with timing("analysis rules"):
            sides = list(map(pipeline.side, texts, parses))
        with timing("rules from match on"):
            while sides:
                pipeline.compare(sides.pop(0), sides.pop(0))
    return spent


def _least(pipeline: Pipeline, pair: tuple[str, str], parses: list[list[Fact]]) -> float:
    return min(milliseconds(lambda: pipeline.compare(*map(pipeline.side, pair, parses))) for _ in range(3))


def time_stages(pipeline: Pipeline, pairs: Texts) -> None:
    """Each pair takes all its runs together, so that a change in the machine's pace touches them alike."""
    stages, early, parts = pipeline.program.stages, len(pipeline.side_rules.steps), []
    for end in accumulate(map(len, stages.values())):
        steps, part = pipeline.program.steps[:end], Pipeline(pipeline.program, pipeline.parser)
        part.side_rules, part.pair_rules = pipeline.rules.only(steps[:early]), pipeline.rules.only(steps[early:])
        parts.append(part)
    times = [[_least(part, pair, pipeline.parser.parse(pair)) for part in parts] for pair in pairs]
    for name, (before, total) in zip(stages, pairwise([0, *map(fmean, zip(*times, strict=True))]), strict=True):
        print(f"  {name or 'taking facts in':<16}{total - before:5.2f} ms a pair")


def time_spacy(pairs: Texts) -> None:
    """Both get the same passages, the same components and one thread, and meet each word for the first time."""
    from threadpoolctl import threadpool_limits

    from rewrite.analysis.lean.runner import Lean
    from rewrite.analysis.stock import Stock
    from rewrite.analysis.vectors import Vectors

    folder, texts = model.locate(model.DEFAULT), [text for pair in pairs for text in pair]
    sentences = list(dict.fromkeys(passage for text in texts for _, passage in passages(clean(text).text)))
    lean, stock = Lean(folder, Vectors(folder)), Stock(folder)
    spent, ours, theirs = Counter[str](), [], []
    ways = {
        "the lean pass": lambda batch: ours.extend(lean.parse(batch)),
        "spaCy, a passage at a time": lambda batch: theirs.extend(stock.parse(batch)),
    }
    for size in SPACY_BATCHES:
        pipe = partial(Stock(folder).nlp.pipe, batch_size=size)
        ways[f"spaCy, in batches of {size}"] = lambda batch, pipe=pipe: list(pipe(batch))
    with threadpool_limits(1):  # They take turns, so that a change in the machine's pace touches them alike.
        for start in range(0, len(sentences), max(SPACY_BATCHES)):
            for name, way in ways.items():
                spent[name] += milliseconds(partial(way, sentences[start : start + max(SPACY_BATCHES)]))
    for name, total in spent.items():
        print(f"{name}: {total / len(pairs):.2f} ms a pair")
    print(f"passages parsed otherwise than by spaCy: {sum(map(ne, ours, theirs))} of {len(sentences):,}")


@uncollected()
def main(corpus: Path, stages: bool = False, spacy: bool = False) -> None:
    print(f"the package's fingerprint: {milliseconds(package.fingerprint):.1f} ms")
    pipeline, pairs = Pipeline(), [(pair.text, pair.hypothesis) for pair in Corpus.load(corpus).whole().pairs]
    pipeline.run(*WARM_UP)
    first, second = one_pass(pipeline, pairs), one_pass(pipeline, pairs)
    print(f"parser: {first.pop('parser'):.2f} ms a pair")
    for name in first:
        print(f"{name}: {first[name]:.2f} ms a pair in the first pass, {second[name]:.2f} in the second")
    if stages:
        time_stages(pipeline, pairs)
    for size in 25, 100, 400:
        [facts] = pipeline.parser.parse([" ".join(text for text, _ in pairs[:size])])
        tokens = sum(fact[0] == "word" for fact in facts)
        spent = min(milliseconds(lambda facts=facts: pipeline.side_rules.apply(facts)) for _ in range(2))
        print(f"analysing a document of {tokens:,} tokens: {1000 * spent / tokens:.0f} microseconds a token")
    if spacy:
        time_spacy(pairs)


if __name__ == "__main__":
    typer.run(main)
