"""Times each analysis stage on a corpus, and on documents of growing length made from its texts.

    python tools/benchmark_stages.py CORPUS

A stage's time is what it adds to a run of the stages before it, in CPU time, after the parser. Best of several runs.
"""

import sys
import time
from collections.abc import Sequence
from itertools import takewhile

from rewrite import RuleSet
from rewrite.corpus import read_labelled
from rewrite.entailment.pipeline import MATCH_STAGE, Pipeline
from rewrite.language.syntax import Step
from rewrite.language.terms import Fact

REPEATS = 5


def milliseconds(rules: RuleSet, parses: Sequence[list[Fact]]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        for facts in parses:
            rules.apply(facts)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main(corpus: str) -> None:
    pipeline, pairs = Pipeline(), read_labelled(corpus, None)
    parses = pipeline.parser.parse([side for pair in pairs for side in (pair.text, pair.hypothesis)])
    steps: list[Step] = []
    before = 0.0
    for stage in takewhile(lambda name: name != MATCH_STAGE, pipeline.program.stages):
        steps += pipeline.program.stages[stage]
        total = milliseconds(pipeline.rules.only(steps), parses) / len(pairs)
        print(f"{stage or 'loading facts':<14} {total - before:6.2f} ms a pair {total:6.2f} in all")
        before = total
    for size in 25, 100, 400:
        [facts] = pipeline.parser.parse([" ".join(pair.text for pair in pairs[:size])])
        tokens = sum(fact[0] == "word" for fact in facts)
        print(f"{tokens:>7} tokens {1000 * milliseconds(pipeline.side_rules, [facts]) / tokens:6.1f} us a token")


if __name__ == "__main__":
    main(*sys.argv[1:])
