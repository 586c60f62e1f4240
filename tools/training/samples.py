"""The samples that the scripts for claims and for the neural model learn from and are scored on."""

import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
from distort import generate

from rewrite.analysis import Parser
from rewrite.corpus import Corpus, Pair, families
from rewrite.documents.sources import Document
from rewrite.errors import RewriteError
from rewrite.files import read_text
from rewrite.model.learning import Sample
from rewrite.model.neural.questions import NeuralModel
from rewrite.pairs.pipeline import Pipeline
from rewrite.report.terminal import progress, warn
from rewrite.systems.lessons import measure
from rewrite.yaml_data import load_yaml

ROOT = Path(__file__).parents[2]
ARTICLES, LONGEST_ARTICLE = 20, 4000


def sample(folder: Path, name: str, size: int | None = None, *, even: bool = False) -> list[Pair]:
    """The same pairs on every machine. If `even`, at most half of `size` have either label."""
    pairs = [pair for path in sorted(folder.glob(f"{name}*")) for pair in Corpus.load(path).whole().pairs]
    if not pairs:
        raise typer.BadParameter(f"{folder} lacks {name}")
    pairs.sort(key=lambda pair: zlib.crc32((pair.text + pair.hypothesis).encode()))
    if even and size:
        halves = ([pair for pair in pairs if is_entailed(pair) == label][: size // 2] for label in (True, False))
        return by_text([pair for half in halves for pair in half])
    return by_text(pairs[:size])


def by_text(pairs: list[Pair]) -> list[Pair]:
    """Pairs that share a document then share its analysis."""
    return sorted(pairs, key=lambda pair: pair.text)


def is_entailed(pair: Pair) -> bool:
    return pair.label == "entailment"


def claims_in(folder: str) -> list[Pair]:
    """Those of every claims.yaml in or below a folder of the project."""
    return [
        Pair(claim, read_text(path.with_name(file)), claim, "entailment" if kind == "supported" else "not_entailment")
        for path in sorted((ROOT / folder).rglob("claims.yaml"))
        for file, kinds in load_yaml(path).items()
        for kind, claims in kinds.items()
        for claim in claims
    ]


def distorted_articles(folder: Path, parser: Parser, each: int) -> list[Pair]:
    """Distortions and faithful edits of the sentences of news articles, each against its whole article."""
    texts = {pair.text for pair in sample(folder, "ragtruth_summary") if len(pair.text) < LONGEST_ARTICLE}
    articles = sorted(texts, key=lambda text: zlib.crc32(text.encode()))[:ARTICLES]
    homes = {sentence.text: text for text in articles for sentence in Document("", text, "text").sentences}
    made = generate((Pair("", sentence, sentence, None) for sentence in homes), parser, each)
    return by_text([pair._replace(text=homes[pair.text]) for pair in made if pair.text in homes])


def examples(
    pipeline: Pipeline, neural: NeuralModel | None, name: str, pairs: list[Pair], weight: float
) -> Iterator[Sample]:
    """The open pairs of a set. Its true pairs and its false ones, open or not, each have half of its `weight`."""
    sizes = Counter(map(is_entailed, pairs))
    for pair, family in zip(progress(pairs, name, len(pairs)), families(pairs), strict=True):
        if isinstance(row := measure(pipeline, pair, neural), RewriteError):
            warn(f"{name} {pair.id} is left out: {row}")
        elif not row.settled:
            yield Sample(row.counts, is_entailed(pair), family, weight / 2 / sizes[is_entailed(pair)])
