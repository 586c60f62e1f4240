"""Guesses which pairs an edit flips, so that they can be judged first. The guess only ever sets an order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rewrite.authoring.project import is_shipped
from rewrite.corpus import Pair
from rewrite.documents.index import terms
from rewrite.files import read_text
from rewrite.language.program import Program


def own_lines(program: Program) -> set[str]:
    """Those of the rule files and glossaries that are not the library's."""
    return {line for file in program.inputs if not is_shipped(file) for line in read_text(file).split("\n")}


class Suspects:
    """The pairs of a corpus by their words. A pair is known by its place in the corpus."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs: dict[str, list[int]] = defaultdict(list)
        for number, pair in enumerate(pairs):
            for term in set(terms(f"{pair.text} {pair.hypothesis}")):
                self._pairs[term].append(number)

    def of(self, lines: Iterable[str], most: int) -> list[int]:
        """Those that share the rarest words with the lines that an edit added or removed."""
        scores: dict[int, float] = defaultdict(float)
        for term in sorted(set(terms(" ".join(lines))) & self._pairs.keys()):
            for number in self._pairs[term]:
                scores[number] += 1 / len(self._pairs[term])
        return sorted(scores, key=lambda number: (-scores[number], number))[:most]
