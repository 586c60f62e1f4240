"""Rebuild the shipped decision model from the tuning corpora, distortions of their sentences, and our suites.

    python tools/training/train_default.py FOLDER [--jobs N]

FOLDER holds the corpora named below, with any suffix. Only the part that split_corpus.py calls `read` is used, so the
unread part stays a fair test. The same folder and rules give the same model. The sums for claims stay as they are:
train_claims.py rebuilds those.
"""

import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import typer
from branches import keeping_claims
from distort import HELD_OUT, generate
from split_corpus import parts_of

from rewrite.cli import run_script
from rewrite.cli.outputs import Kind, Output, guarded
from rewrite.corpus import Corpus, Pair
from rewrite.documents.finding import look_ahead
from rewrite.files import stem_of
from rewrite.model.formulas import Line, Sum, Test, Tree
from rewrite.model.learners import Table, logistic
from rewrite.model.model import DEFAULT_MODEL, Model, is_trained_model
from rewrite.pairs.cache import CachedParser
from rewrite.pairs.pipeline import Pipeline
from rewrite.parallel.workers import Prepared, Workers
from rewrite.systems.lessons import Measured, checked, measure

CORPORA = {
    "rte1_dev": (400, 2.0),
    "rte1_test": (550, 2.0),
    "rte2_dev": (550, 3.0),
    "rte3_dev": (550, 3.0),
    "mnli_train": (1800, 2.0),
    "crowd_wiki": (1400, 2.0),
    "edited_wiki": (400, 0.5),
    "fever_symmetric_dev": (500, 3.0),
    "paws_dev": (1100, 3.0),
    "SICK_train": (1500, 4.0),
    "qags_cnndm": (250, 6.0),
    "summedits_news": (100, 2.0),
    "wice_dev": (40, 1.0),
}
"""The most pairs to take from each, and what each pair weighs."""
DISTORTED = ("rte1_dev", "rte1_test", "rte2_dev", "rte3_dev", "mnli_train", "crowd_wiki")
EACH_KIND, DISTORTION_WEIGHT, FAITHFUL_WEIGHT = 100, 14.0, 1.0
SUITES, SUITE_WEIGHT = Path(__file__).parents[2] / "corpora", 10.0
"""The public corpora have hardly any dropped conditions or retracted statements. The suites teach those."""
WITHHELD = {False: 90.0, True: 20.0}
"""What a suite's pair weighs where all is supported and the proof is still withheld, by whether it is entailed."""
IS_WITHHELD = Test("fully_supported", above=True, cut=0)
IS_NEAR_COPY = Test("near_copy", above=True, cut=0)
SETTING, MOST_TERMS = "penalty 10", 40

FOR = {
    *("coverage", "sentence_coverage", "best_sentence", "total_credit", "supported_words", "supported_share"),
    *("used_text_words", "matched_edges", "edge_share", "matched_subjects", "matched_objects", "whole_core"),
    *("nearly_proved", "all_near", "relation_matches", "shortened"),
    *("likely_event", "likely_participant", "likely_identity", "likely_setting"),
    *("closest_swap", "parse_doubt", "fully_supported"),
}
EITHER_WAY = {"copied_share", "ordered_share", "word_pairs", "words", "total_rarity", "seams", "fresh_stretches"}
"""Any count that is in neither set may only speak against entailment, whatever a corpus's quirks suggest."""


def read_parts(folder: Path) -> dict[str, list[Pair]]:
    """The read part of each corpus, in an order that is as good as random."""
    paths = {stem_of(path): path for path in sorted(folder.glob("*"))}
    if missing := [name for name in CORPORA if name not in paths]:
        raise typer.BadParameter(f"{folder} lacks {', '.join(missing)}")
    corpora = {name: Corpus.load(paths[name]).whole().pairs for name in CORPORA}
    parts = iter(parts_of([pair for pairs in corpora.values() for pair in pairs]))
    read = {name: [pair for pair in pairs if next(parts) == "read"] for name, pairs in corpora.items()}
    return {
        name: sorted(pairs, key=lambda pair: zlib.crc32((pair.text + pair.hypothesis).encode()))
        for name, pairs in read.items()
    }


def lessons(read: dict[str, list[Pair]], pipeline: Pipeline) -> dict[str, tuple[list[Pair], float]]:
    """The pairs to learn from, by where they come from, with their weight."""
    made = generate((pair for name in DISTORTED for pair in read[name]), pipeline.parser, EACH_KIND)
    distortions = [pair for pair in made if pair.label != "entailment" and pair.task not in HELD_OUT]
    suites = [pair for path in sorted(SUITES.glob("*.yaml")) for pair in Corpus.load(path).whole().pairs]
    return {name: (read[name][:most], weight) for name, (most, weight) in CORPORA.items()} | {
        "distortions": (distortions, DISTORTION_WEIGHT),
        "faithful edits": ([pair for pair in made if pair.label == "entailment"], FAITHFUL_WEIGHT),
        "suites": (suites, SUITE_WEIGHT),
    }


def fit(rows: Sequence[tuple[Measured, float]], names: list[str]) -> Sum:
    """Logistic regression, dropping the counts that point the wrong way and then the weakest, until few are left."""
    values = np.array([[row.counts.get(name, 0) for name in names] for row, _ in rows], dtype=float)
    entailed = np.array([row.pair.label == "entailment" for row, _ in rows])
    table = Table(names, values, entailed, np.array([weight for _, weight in rows]))
    spreads = dict(zip(names, values.std(axis=0), strict=True))
    while True:
        formula = next(formula for setting, formula in logistic(table) if setting == SETTING)
        assert isinstance(formula, Sum)
        terms = formula.terms.items()
        ranked = sorted((_merit(name, term) * spreads[name], name) for name, term in terms if isinstance(term, Line))
        if len(ranked) <= MOST_TERMS and all(merit > 0 for merit, _ in ranked):
            return formula
        table = table.columns(sorted(name for _, name in ranked[max(1, (len(ranked) - MOST_TERMS) // 6) :]))


def _merit(name: str, term: Line) -> float:
    return abs(term.weight) if name in EITHER_WAY else term.weight if name in FOR else -term.weight


def main(folder: Path, output: Path = DEFAULT_MODEL, jobs: int = 1, force: bool = False) -> None:
    saved = Output(str(output), Kind("model", "", is_trained_model))
    with guarded(saved, force=force or output == DEFAULT_MODEL):
        read, pipeline = read_parts(folder), Pipeline(None, CachedParser())
    work = Prepared(partial(measure, pipeline), partial(look_ahead, pipeline))
    withheld, copies, others, notes = [], [], [], {}
    for name, (pairs, weight) in lessons(read, pipeline).items():
        by_text = sorted(pairs, key=lambda pair: pair.text)  # Pairs that share a document then share its analysis.
        left_open = [row for row in map(checked, Workers(jobs).map(work, by_text)) if not row.settled]
        for row in left_open:
            if IS_WITHHELD.holds(row.counts):
                withheld.append((row, WITHHELD[row.pair.label == "entailment"] if name == "suites" else weight))
            else:
                (copies if IS_NEAR_COPY.holds(row.counts) else others).append((row, weight))
        notes[name] = {"pairs": len(pairs), "open": len(left_open), "weight": weight}
        print(f"{name}: {len(left_open):,} of {len(pairs):,} pairs are left open", flush=True)
    names = sorted(pipeline.count_names)
    tree = Tree((IS_WITHHELD,), fit(withheld, names), Tree((IS_NEAR_COPY,), fit(copies, names), fit(others, names)))
    training = {"learner": "logistic", "setting": SETTING, "corpora": notes}
    saved.save(keeping_claims(Model(tree, training), DEFAULT_MODEL).to_yaml())


if __name__ == "__main__":
    run_script(main)
