"""Times `lint` and `fmt` on the library, `trace` and `why` on a pair, and `diff` after an edit, each as a new process.

python tools/benchmark_authoring.py CORPUS
"""

import argparse
import resource
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rewrite.language.program import locate

RUNS = 3
PAIR = "The old barge sank in a storm, and its crew may swim ashore.", "A tug leaked and the crew swam home."
# The reason differs in each run, so that the new rules' verdicts are never in the cache.
EDIT = """include "builtin:main".
extend match.
+category(h:%H, number), -match(h:%H, %%, %%) ==> veto("{reason}").
+category(h:%H, adverb), -match(h:%H, %%, %%) ==> veto("{reason}").
"""


def run(*arguments: str) -> tuple[float, float, str]:
    """The seconds that a command takes, on the clock and on the processor, and its last line."""
    start, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([sys.executable, "-m", "rewrite", *arguments], capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
    return time.perf_counter() - start, used, done.stdout.strip().rpartition("\n")[2]


def report(name: str, command: Callable[[], tuple[float, float, str]]) -> None:
    command()  # Warms the caches.
    clock, processor, lines = zip(*(command() for _ in range(RUNS)), strict=True)
    print(f"{name}: {statistics.median(clock):.2f} s, {statistics.median(processor):.2f} s of CPU. {lines[-1]}")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpus", help="a pair file, such as RTE-3 dev with its 800 pairs")
    corpus, library = options.parse_args().corpus, locate("builtin:main").parent
    lines = sum(len(file.read_bytes().splitlines()) for file in library.rglob("*.rules"))
    print(f"The library has {lines:,} lines. Each time is the median of {RUNS} runs.")
    report("lint", lambda: run("lint", str(library)))
    report("fmt", lambda: run("fmt", "--check", str(library)))
    report("trace", lambda: run("trace", *PAIR))
    report("why", lambda: run("why", *PAIR))
    with tempfile.TemporaryDirectory() as folder:

        def diff() -> tuple[float, float, str]:
            rules = Path(folder, "edit.rules")
            rules.write_text(EDIT.format(reason=secrets.token_hex()), encoding="utf-8")
            return run("diff", corpus, "--rules", str(rules))

        report("diff", diff)


if __name__ == "__main__":
    main()
