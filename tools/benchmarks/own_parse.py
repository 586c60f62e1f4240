"""How far the analysis of an English treebank's own trees agrees with that of the default parser's."""

from collections import Counter
from typing import Annotated

from typer import Argument, Option

from rewrite import RewriteError
from rewrite.cli import run_script
from rewrite.files import read_text
from rewrite.graphs import conllu
from rewrite.pairs.parses import from_conllu
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side


def edges(side: Side) -> set[tuple[int, str, int]]:
    """Each end is the offset at which its node's words start, since the two may divide and head a name differently."""
    found = ((side.span([head]), label, side.span([word])) for _, head, label, word in side.facts.named("edge"))
    return {(head.start, label, word.start) for head, label, word in found if head and word}


def main(
    treebank: Annotated[str, Argument(help="A CoNLL-U file.")],
    every: Annotated[int, Option(help="Take one sentence in this many.")] = 1,
) -> None:
    """Print the share of edges in common, and how often a sentence proves itself, also without the verbatim rule."""
    pipeline, tally = Pipeline(), Counter[str]()
    verbatim = dict.fromkeys(map(id, pipeline.program.named("verbatim")), pipeline.rules.only(()))
    by_analysis = pipeline.replacing(verbatim)
    for sentence in conllu.parse(read_text(treebank), treebank)[::every]:
        if not any(map(str.isalnum, sentence.text)):
            continue
        tally["sentences"] += 1
        try:
            given, own = pipeline.analyse([from_conllu([sentence]), sentence.text])
        except RewriteError as error:
            tally["refused"] += 1
            print(error)
            continue
        theirs, ours = edges(given), edges(own)
        tally.update(given_edges=len(theirs), own_edges=len(ours), shared_edges=len(theirs & ours), same=theirs == ours)
        tally["proves itself"] += pipeline.compare(given, given).outcome == "proved"
        for name, pair in {"given": (given, given), "own": (own, own), "given to own": (given, own)}.items():
            tally[f"{name}: {by_analysis.compare(*pair).outcome or 'open'}"] += 1
    for name, count in sorted(tally.items()):
        print(f"{name:24}{count:6}")
    print(f"F1 of the edges {2 * tally['shared_edges'] / (tally['given_edges'] + tally['own_edges']):.1%}")


if __name__ == "__main__":
    run_script(main)
