"""Print the tables of docs/neural.md and docs/checking.md, which score the shipped models on the unread parts.

    python tools/training/score_neural.py PARTS [--answers FOLDER] [--no-pairs] [--no-claims]

PARTS has the folder unread/ from split_corpus.py.
"""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from samples import claims_in, distorted_articles, is_entailed, sample

from rewrite.cli import run_script
from rewrite.corpus import Pair
from rewrite.documents.finding import find
from rewrite.documents.runs import ClaimRuns
from rewrite.documents.weighing import conclude
from rewrite.errors import RewriteError
from rewrite.model.neural.questions import NeuralModel, best
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.referee import Referee, question
from rewrite.pairs.verdict import Verdict
from rewrite.report.terminal import progress, warn
from rewrite.store import Store

PROSE = dict.fromkeys(("rte", "mnli", "crowd_wiki", "crowd_news", "fever", "paws"), 200)
LOGIC = dict.fromkeys(("SICK", "hans", "med", "fracas"), 200)
RAGTRUTH, EACH_KIND, TRIAL = 300, 5, "corpora/trial"
LINES = (0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9)


class Row(NamedTuple):
    """The three ways of deciding one pair."""

    entailed: bool
    alone: float
    default: Verdict
    neural: Verdict


def decided(pipeline: Pipeline, neural: NeuralModel, name: str, pairs: list[Pair]) -> Iterator[Row]:
    """Alone, the neural model is asked the same questions, but about every pair."""
    referees = Referee.of(pipeline), Referee.of(pipeline, neural=neural)

    def alone(runs: ClaimRuns) -> float:
        return best(neural.ask(*question(runs.together.comparison))).entailment

    for pair in progress(pairs, name, len(pairs)):
        try:
            claims = list(find(pipeline, pair.text, pair.hypothesis))
            yield Row(is_entailed(pair), min(map(alone, claims)), *(conclude(one, claims)[0] for one in referees))
        except RewriteError as error:
            warn(f"{name} {pair.id} is left out: {error}")


def accuracy(rows: Sequence[Row], says: Callable[[Row], bool]) -> float:
    return 100.0 * mean(says(row) == row.entailed for row in rows)


def balanced(rows: Sequence[Row], says: Callable[[Row], bool]) -> float:
    return mean(accuracy([row for row in rows if row.entailed == label], says) for label in (True, False))


WAYS: list[Callable[[Row], bool]] = [
    lambda row: row.default.label == "entailment",
    lambda row: row.alone >= 0.5,
    lambda row: row.neural.label == "entailment",
]


def show(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def compare(name: str, rows: Sequence[Row], score: Callable[..., float]) -> list[float]:
    scores = [score(rows, way) for way in WAYS]
    show(name, len(rows), *scores)
    return scores


def show_lines(sets: dict[str, list[Row]]) -> None:
    """The shares of the true and of the false claims that each line makes likely, and how many of those are right."""
    print()
    show("Mode", "Line", *sets, "Right, over all")
    for mode in "default", "neural":
        for line in LINES:
            shares = [[_likely(rows, mode, line, label) for label in (True, False)] for rows in sets.values()]
            true, false = map(sum, zip(*shares, strict=True))
            right = 100 * true / (true + false) if true + false else "none"
            show(mode, str(line), *(f"{passed:.0f} / {wrong:.0f}" for passed, wrong in shares), right)


def _likely(rows: Sequence[Row], mode: str, line: float, entailed: bool) -> float:
    verdicts = [getattr(row, mode) for row in rows if row.entailed == entailed]
    return 100.0 * mean(verdict.basis == "model" and verdict.score >= line for verdict in verdicts)


def show_pairs(pipeline: Pipeline, neural: NeuralModel, folder: Path) -> None:
    everything = []
    for group, sizes in ("prose", PROSE), ("logic", LOGIC):
        sets = {name: list(decided(pipeline, neural, name, sample(folder, name, size))) for name, size in sizes.items()}
        scores = [compare(name, rows, accuracy) for name, rows in sets.items()]
        show(f"mean of {group}", "", *map(mean, zip(*scores, strict=True)))
        everything += scores
    show("mean of all", "", *map(mean, zip(*everything, strict=True)))


def show_claims(pipeline: Pipeline, neural: NeuralModel, folder: Path) -> None:
    sets = {
        "ragtruth": sample(folder, "ragtruth", RAGTRUTH, even=True),
        "qags": sample(folder, "qags"),
        "trial": claims_in(TRIAL),
        "distortions": distorted_articles(folder, pipeline.parser, EACH_KIND),
    }
    claims = {name: list(decided(pipeline, neural, name, pairs)) for name, pairs in sets.items()}
    for name, rows in claims.items():
        compare(f"{name}, balanced", rows, balanced)
    compare("distortions refused", [row for row in claims.pop("distortions") if not row.entailed], accuracy)
    show_lines(claims)


def main(parts: Path, answers: Path | None = None, pairs: bool = True, claims: bool = True) -> None:
    parser = CachedParser()
    pipeline = Pipeline(parser=parser)
    neural = NeuralModel(store=Store(answers or parser.folder, "answers"))
    show("Set", "Pairs", "Default", "Neural model alone", "--neural")
    if pairs:
        show_pairs(pipeline, neural, parts / "unread")
    if claims:
        show_claims(pipeline, neural, parts / "unread")


if __name__ == "__main__":
    run_script(main)
