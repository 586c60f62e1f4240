"""How the time of `decide` grows with a text that repeats one construction. All text is generated.

    python tools/benchmarks/growth.py [SHAPE]... [--characters 1000 --characters 9900] [--itself]

Each line has the CPU time, the verdict or the refusal, and the rule that took longest.
"""

import time
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any

import typer
from shapes import SHAPES, Shape

from rewrite import Recognizer, RewriteError
from rewrite.engine.run import Run


def sized(shape: Shape, characters: int) -> str:
    """The longest text of a shape that fits."""
    return shape(1 + bisect_right(range(2, characters), characters, key=lambda count: len(shape(count))))


def time_rules(recognizer: Recognizer) -> dict[str, float]:
    """Makes each rule add its time to the result."""
    seconds: dict[str, Any] = Counter()

    def timed(step: Callable[[Any, Run], None]) -> Callable[[Any, Run], None]:
        def turn(db: Any, run: Run) -> None:
            start = time.process_time()
            try:
                step(db, run)
            finally:
                seconds[run.step.name] += time.process_time() - start

        return turn

    for rules in recognizer.pipeline.side_rules, recognizer.pipeline.pair_rules:
        for stretch in rules._plain.stretches:
            stretch.namespace.update({name: timed(stretch.namespace[name]) for name in stretch.steps})
    return seconds


def main(
    shapes: Annotated[list[str] | None, typer.Argument(help=f"By default all: {', '.join(SHAPES)}.")] = None,
    characters: Annotated[list[int] | None, typer.Option(help="By default 1,000 and 9,900.")] = None,
    itself: Annotated[bool, typer.Option(help="Take each text as its own hypothesis.")] = False,
) -> None:
    recognizer = Recognizer()
    recognizer.decide("The crate weighs 3 kg.", "A box is heavy.")
    seconds = time_rules(recognizer)
    for name in shapes or SHAPES:
        shape, claim = SHAPES[name]
        for text in (sized(shape, size) for size in characters or [1_000, 9_900]):
            seconds.clear()
            start = time.process_time()
            try:
                outcome: str = recognizer.decide(text, text if itself else claim).label
            except RewriteError:
                outcome = "refused"
            total = time.process_time() - start
            rule, most = max(seconds.items(), key=lambda item: item[1], default=("", 0))
            print(f"{name:18}{len(text):8,}{total:7.2f} s  {outcome:14}{most:6.2f} s in {rule[:30]}", flush=True)


if __name__ == "__main__":
    typer.run(main)
