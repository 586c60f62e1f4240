"""Times every command as a new process, and then the Python calls, on small and large inputs.

    python tools/benchmarks/commands.py CORPUS [--runs 3] [--only WORD ...]

CORPUS is a pair file, such as RTE-3 dev; its texts also make the long document. The commands share a cache folder of
their own, which starts with the parser model alone. Each is run once, and then again if that took under four seconds;
the least time is given.
"""

import html
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Annotated, NamedTuple
from unittest.mock import patch

import typer

import rewrite
from rewrite.analysis import model
from rewrite.corpus import Corpus, Pair
from rewrite.language.sources import locate
from rewrite.package import PREPARED, ROOT, shipped

PAIR = "The old barge sank in a storm, and its crew may swim ashore.", "A tug leaked and the crew swam home."
MEASURES = "The crate weighs 3 kg.", "The crate weighs 3,000 grams."
# The reason differs in each run, so that nothing about the new rules is in the cache.
EDIT = """include "builtin:main".
extend match.
+category(h:%H, adverb), -match(h:%H, %%, %%) ==> veto("{reason}").
"""
RULE = "rule_{0}: +word(%X, w{0}), +dep(%X, obj, %Y), -seen(%Y, k{1}) ==> seen(%Y, k{0}), class(%X, c{1}).\n"
RULES, FACTS, WORDS, TREES, ROWS = 5_000, 100_000, 10_000, 10_000, 100
BRIEF = 4.0


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: bytes

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.2f} s of CPU, {self.megabytes:.0f} MB"


def run(*arguments: object) -> Cost:
    """A command in a new process. Its memory is the peak of its largest process."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "rewrite", *map(str, arguments)], stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            raise typer.Exit(2)
        output.seek(0)
        return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def write(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def afresh(*arguments: object) -> Cost:
    """With no parsed or compiled rules in the cache."""
    shutil.rmtree("cache/rewrite/compiled", ignore_errors=True)
    return run(*arguments)


def installed(*arguments: object) -> Cost:
    """With an empty cache, on a copy of the package that is prepared as a wheel is."""
    package = Path("installed/rewrite")
    if not package.exists():
        shutil.copytree(ROOT, package)
        for name in "rules", "grammar":
            shutil.copytree(shipped(name), package / name, dirs_exist_ok=True)
        prepare = f"from rewrite.pairs.pipeline import prepare_library; prepare_library({str(package / PREPARED)!r})"
        for step in ["-c", prepare], ["-m", "compileall", "-q", str(package)]:
            subprocess.run([sys.executable, *step], check=True)
    with patch.dict(os.environ, PYTHONPATH=str(package.parent.resolve())):
        return afresh(*arguments)


def edited() -> str:
    return write("edit.rules", EDIT.format(reason=secrets.token_hex()))


def commands(corpus: Path, pairs: list[Pair]) -> dict[str, Callable[[], Cost]]:
    """In an order in which each finds in the cache what its name says."""
    library = locate("builtin:main").parent
    document = " ".join(" ".join(dict.fromkeys(pair.text for pair in pairs)).split()[:WORDS])
    write("document.txt", document)
    write("claims.txt", "".join(f"- {pair.hypothesis}\n" for pair in pairs[:20]))
    write("small.rules", RULE.format(1, 2))
    write("large.rules", "".join(RULE.format(number, number // 2) for number in range(RULES)))
    write("small.facts", "word(1, w1). dep(1, obj, 2).")
    write("large.facts", "".join(f"word({at}, w{at % 9}). dep({at}, obj, {at + 1}).\n" for at in range(FACTS // 2)))
    write("texts.txt", "\n\n".join(texts := dict.fromkeys(pair.text for pair in pairs)))
    write("document.html", "".join(f"<p>{html.escape(text)}</p>\n" for text in texts))
    groups = (pairs[at : at + 3] for at in range(min(ROWS, len(pairs))))
    rows = ({"answer": group[0].hypothesis, "contexts": [pair.text for pair in group]} for group in groups)
    write("rows.jsonl", "\n".join(map(json.dumps, rows)))
    run("init", "project")
    run("init", "bank", "--from", "treebank")
    trees = Path("bank/sample.conllu").read_text(encoding="utf-8").strip().split("\n\n")
    write("bank.conllu", "".join(f"{tree}\n\n" for tree in islice(cycle(trees), TREES)))
    return {
        "--help": lambda: run("--help"),
        "init": lambda: run("init", secrets.token_hex()),
        "apply, one rule": lambda: afresh("apply", "small.rules", "small.facts"),
        f"apply, {FACTS:,} facts": lambda: run("apply", "small.rules", "large.facts"),
        f"apply, {RULES:,} rules, empty cache": lambda: afresh("apply", "large.rules", "small.facts"),
        f"apply, {RULES:,} rules": lambda: run("apply", "large.rules", "small.facts"),
        f"apply, {TREES:,} trees": lambda: run("apply", "bank/main.rules", "bank.conllu"),
        f"search, {TREES:,} trees": lambda: run("search", "dep(%Verb, dobj, %Thing)", "bank.conllu"),
        f"lint, {RULES:,} rules": lambda: run("lint", "large.rules"),
        "lint, library, empty cache": lambda: afresh("lint", library),
        "lint, library": lambda: run("lint", library),
        "fmt, library, empty cache": lambda: afresh("fmt", "--check", library),
        "fmt, library": lambda: run("fmt", "--check", library),
        "decide, after an install": lambda: installed("decide", *PAIR),
        "decide, empty cache": lambda: afresh("decide", *PAIR),
        "decide": lambda: run("decide", *PAIR),
        "decide, with units": lambda: run("decide", *MEASURES),
        "decide, after an edit": lambda: run("decide", *PAIR, "--rules", edited()),
        f"decide, {WORDS:,} words": lambda: run("decide", document, pairs[0].hypothesis),
        "facts": lambda: run("facts", PAIR[0]),
        f"facts, {WORDS:,} words": lambda: run("facts", document),
        "trace, first time": lambda: run("trace", *PAIR),
        "trace --html": lambda: run("trace", *PAIR, "--html", "trace.html"),
        "why": lambda: run("why", *PAIR),
        "test, new project": lambda: run("test", "project"),
        "test --mutate, new project": lambda: run("test", "project", "--mutate"),
        "upgrade, new project": lambda: run("upgrade", "project"),
        "search, in English, first time": lambda: run("search", "X buys Y", "texts.txt"),
        "check, 20 claims, the texts as HTML": lambda: run("check", "claims.txt", "--source", "document.html"),
        f"check --input, {ROWS} rows": lambda: run("check", "--input", "rows.jsonl"),
        f"check, 20 claims, {WORDS:,} words": lambda: run("check", "claims.txt", "--source", "document.txt"),
        "decide --input": lambda: run("decide", "--input", corpus),
        "diff, first time": lambda: run("diff", corpus, "--rules", edited()),
        "diff, after an edit": lambda: run("diff", corpus, "--rules", edited()),
        "evaluate, parses kept": lambda: run("evaluate", corpus),
        "suggest, parses kept": lambda: run("suggest", corpus, "--output", "suggested.rules"),
        "train, parses kept": lambda: run("train", corpus, "--output", "model.yaml"),
    }


def time_calls(pairs: list[Pair]) -> None:
    """Each call gets a pair that is new to the process."""
    recognizer, unused = rewrite.Recognizer(), iter(pairs)
    recognizer.trace(*MEASURES)
    for name, calls in ("decide", 200), ("trace", 50):
        times = []
        for _, pair in zip(range(calls), unused, strict=False):
            start = time.perf_counter()
            getattr(recognizer, name)(pair.text, pair.hypothesis)
            times.append(1000 * (time.perf_counter() - start))
        if times:
            print(
                f"Recognizer.{name}: median {median(times):.1f} ms, 95% in {sorted(times)[len(times) * 19 // 20]:.1f}"
            )


def main(
    corpus: Path,
    runs: Annotated[int, typer.Option(min=1)] = 3,
    only: Annotated[list[str] | None, typer.Option(help="Only what has this in its name, or `calls`.")] = None,
) -> None:
    corpus, pairs, parser = corpus.resolve(), Corpus.load(corpus).whole().pairs, model.locate(model.DEFAULT)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ |= {"XDG_CACHE_HOME": f"{folder}/cache", "PYTHONPATH": str(Path(rewrite.__file__).parents[1])}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        Path("cache/rewrite").mkdir(parents=True)
        Path("cache/rewrite", parser.name).symlink_to(parser)
        for name, command in commands(corpus, pairs).items():
            if not only or any(word in name for word in only):
                first = command()
                again = [command() for _ in range(runs - 1) if first.seconds < BRIEF and "first" not in name]
                print(f"{name}: {min([first, *again])}", flush=True)
        if not only or "calls" in only:
            time_calls(pairs)


if __name__ == "__main__":
    typer.run(main)
