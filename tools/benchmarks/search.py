"""Times a search beside spaCy's DependencyMatcher on five patterns, and checks that both find the same matches.

    python tools/benchmarks/search.py TREEBANK.conllu [--rounds 5] [--sentences 1000000]

Times are CPU times, the best of the rounds, with imports left out. From the file, both sides read it, compile the
pattern and match; spaCy's side splits the lines itself, checks nothing, and fills only the columns that these patterns
read. Loaded, both have their graphs and the pattern ready, and Rewrite its index; `first` is a search that must build
that. With --sentences, the treebank is repeated into the commands' standard input, and their peak memory is printed.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab
from typer import Argument, Option

import rewrite
from rewrite.authoring.scaffold import PROJECTS
from rewrite.cli import run_script


def word(name: str, head: str = "", **attributes: Any) -> dict[str, Any]:
    return {"RIGHT_ID": name, "RIGHT_ATTRS": attributes} | ({"LEFT_ID": head, "REL_OP": ">"} if head else {})


PATTERNS = {
    "a verb and its subject": (
        "upos(%V, VERB), dep(%V, nsubj, %S)",
        [word("V", POS="VERB"), word("S", "V", DEP="nsubj")],
    ),
    "subject, verb and object": (
        "upos(%V, VERB), dep(%V, nsubj, %S), dep(%V, obj, %O)",
        [word("V", POS="VERB"), word("S", "V", DEP="nsubj"), word("O", "V", DEP="obj")],
    ),
    "the object of one lemma": (
        "lemma(%V, make), dep(%V, obj, %O)",
        [word("V", LEMMA="make"), word("O", "V", DEP="obj")],
    ),
    "a passive with its agent": (
        'dep(%V, "nsubj:pass", %S), dep(%V, obl | "obl:agent", %A), dep(%A, case, %By), lemma(%By, by)',
        [
            word("V"),
            word("S", "V", DEP="nsubj:pass"),
            word("A", "V", DEP={"IN": ["obl", "obl:agent"]}),
            word("By", "A", DEP="case", LEMMA="by"),
        ],
    ),
    "a noun with two modifiers": (
        "upos(%N, NOUN), dep(%N, amod, %A), upos(%A, ADJ), dep(%N, det, %D)",
        [word("N", POS="NOUN"), word("A", "N", DEP="amod", POS="ADJ"), word("D", "N", DEP="det")],
    ),
}


def read_docs(path: Path, vocabulary: Vocab) -> Iterator[Doc]:
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]
        _, words, lemmas, tags, _, _, heads, labels, *_ = map(list, zip(*rows, strict=True))
        parents = [int(head) - 1 if head != "0" else at for at, head in enumerate(heads)]
        yield Doc(vocabulary, words, lemmas=lemmas, pos=tags, heads=parents, deps=labels)


def compiled(pattern: list[Any], vocabulary: Vocab) -> DependencyMatcher:
    matcher = DependencyMatcher(vocabulary)
    matcher.add("pattern", [pattern])
    return matcher


def match_docs(matcher: DependencyMatcher, docs: Iterable[Doc]) -> list[tuple[int, list[int]]]:
    return [(number, tokens) for number, doc in enumerate(docs) for _, tokens in matcher(doc)]


def timed(work: Callable[[], Any], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return min(times)


def compare(path: Path, ours: str, theirs: list[Any], rounds: int) -> str:
    vocabulary = Vocab()
    corpus, docs, matcher = rewrite.Corpus(path), list(read_docs(path, vocabulary)), compiled(theirs, vocabulary)
    first = timed(lambda: corpus.search(ours), 1)
    numbers = {graph.line: number for number, graph in enumerate(corpus)}
    expected = sorted(match_docs(matcher, docs))
    for matches in corpus.search(ours), rewrite.search(ours, path):
        found = [(numbers[one.graph.line], [node[1] - 1 for node in one.terms.values()]) for one in matches]
        if sorted(found) != expected:
            raise rewrite.RewriteError(f"the two differ on {ours}: {len(found)} and {len(expected)} matches")
    pairs = (
        (
            lambda: list(rewrite.search(ours, path)),
            lambda: match_docs(compiled(theirs, vocabulary), read_docs(path, vocabulary)),
        ),
        (lambda: corpus.search(ours), lambda: match_docs(matcher, docs)),
    )
    times = [(timed(one, rounds), timed(other, rounds)) for one, other in pairs]
    cells = (f"{one:.1f} | {other:.1f} | {other / one:.1f}" for one, other in times)
    return f"{len(expected):,} | {' | '.join(cells)} | {first:.1f}"


def peak_memory(arguments: list[str], data: bytes, copies: int) -> str:
    """The status of a process on Linux has its own peak, which `wait4` would mix with this one's."""
    command = [sys.executable, "-m", "rewrite", *arguments, "-", "--from", "conllu"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        for _ in range(copies):
            process.stdin.write(data)
        peak = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
        process.stdin.close()
        usage = os.wait4(process.pid, 0)[2]
    return f"{peak / 1024:.0f} MB, {usage.ru_utime + usage.ru_stime:.1f} s"


def main(
    treebank: Annotated[Path, Argument(help="An English CoNLL-U file.")],
    rounds: int = 5,
    sentences: Annotated[int, Option(help="Measure memory on this many, in place of the times.")] = 0,
    apply: Annotated[bool, Option(help="Measure the memory of apply, with the project treebank.")] = False,
) -> None:
    if sentences:
        size = len(rewrite.Corpus(treebank))
        rules, pattern = str(PROJECTS / "treebank" / "main.rules"), PATTERNS["subject, verb and object"][0]
        arguments = ["apply", rules] if apply else ["search", "--json", pattern]
        for copies in sorted({5, -(-sentences // size)}):
            print(
                f"{arguments[0]}, {copies * size:,} sentences: {peak_memory(arguments, treebank.read_bytes(), copies)}"
            )
        return
    print("| Pattern | Matches | From the file, ms | spaCy | Times | Loaded, ms | spaCy | Times | First, ms |")
    for name, (ours, theirs) in PATTERNS.items():
        print(f"| {name} | {compare(treebank, ours, theirs, rounds)} |")


if __name__ == "__main__":
    run_script(main)
