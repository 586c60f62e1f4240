"""Times `--neural` beside its neural model run alone, in CPU time on one thread, without start-up.

    python tools/benchmarks/neural.py CORPUS... [--each 20]

Alone, the model is given the whole text, in overlapping parts if it must be. It runs as Transformers runs it, in
batches of like length, and again as Rewrite runs it. No parse or answer is kept from an earlier run.
"""

import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import torch
import typer
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from rewrite import Recognizer
from rewrite.cli import run_script
from rewrite.corpus import Corpus
from rewrite.model.neural import files
from rewrite.model.neural.questions import DEFAULT, NeuralModel

BATCH = 4
WARM_UP = "The barge sank. The barge was old. A tug left the barge. The barge had sand.", "The barge held gravel."

Texts = list[tuple[str, str]]


def rate(count: int, work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return count / (time.process_time() - start)


def as_transformers() -> Callable[[Texts], None]:
    folder = files.locate(DEFAULT)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)

    @torch.inference_mode()
    def run(questions: Texts) -> None:
        ordered = sorted(questions, key=lambda question: len("".join(question)))
        for start in range(0, len(ordered), BATCH):
            texts, hypotheses = map(list, zip(*ordered[start : start + BATCH], strict=True))
            model(**tokenizer(texts, hypotheses, padding=True, return_tensors="pt"))

    return run


def main(corpora: list[Path], each: Annotated[int, typer.Option(min=1, help="Pairs of each corpus.")] = 20) -> None:
    torch.set_num_threads(1)
    pairs: Texts = []
    for path in corpora:
        texts = [(pair.text, pair.hypothesis) for pair in Corpus.load(path).whole().pairs]
        pairs += sorted(texts, key=lambda pair: zlib.crc32("".join(pair).encode()))[:each]
    neural, stock = NeuralModel(), as_transformers()
    recognizer = Recognizer(neural=neural)
    recognizer.decide(*WARM_UP)
    stock([WARM_UP])
    ours = rate(len(pairs), lambda: list(recognizer.decide_many(pairs)))
    neural.ask.cache_clear()
    parts: Texts = []
    alone = rate(len(pairs), lambda: parts.extend(answer[:2] for pair in pairs for answer in neural.ask(*pair)))
    print(f"{len(pairs)} pairs. Pairs a second:\n  --neural: {ours:.2f}\n  alone, as Rewrite runs it: {alone:.2f}")
    print(f"  alone, as Transformers runs it: {rate(len(pairs), lambda: stock(parts)):.2f}")


if __name__ == "__main__":
    run_script(main)
