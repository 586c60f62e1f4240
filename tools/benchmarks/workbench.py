"""Times the workbench's answers to edits of a new project's rules: one pair, and then a corpus.

    python tools/benchmarks/workbench.py CORPUS [--edits 3] [--jobs 1]

The jobs run in this process as they do in the server's, and no edit is made twice, so none is in the cache. Each figure
is the median of the edits. The page adds its pause after the last key, and the time to draw.
"""

import json
import secrets
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from statistics import median
from typing import Any

from rewrite.authoring.scaffold import create_project
from rewrite.cli import run_script
from rewrite.workbench.lane import Settings
from rewrite.workbench.worker import Worker

PAIR = {"text": "The old barge sank in a storm, and its crew swam ashore.", "hypothesis": "A tug leaked."}
LINE = "{}: the pair {}, what is missing {}, the corpus {}"
EDITS = {
    "a paraphrase": 'paraphrase {new}: "X wins Y" => "X takes Y".',
    "an entry of a word list": "|- word_entails(win, take), word_entails({new}, take).",
    "a rule of the stage syntax": "extend syntax.\nmine: pred(%Verb, win | {new}) ==> pred(%Verb, take).",
    "a rule of the stage match": "extend match.\nmine: +category(h:%H, adverb), -match(h:%H, %%, %%) ==> veto({new}).",
}


def timed(worker: Worker, job: str, **arguments: Any) -> tuple[float, float]:
    """Seconds on the clock and of this process's CPU, to the last reply."""
    start, used = time.perf_counter(), time.process_time()
    while True:
        json.dumps(reply := worker.answer({"job": job, "arguments": arguments}))
        if "error" in reply:
            raise SystemExit(reply["error"]["message"])
        if "result" in reply:
            return time.perf_counter() - start, time.process_time() - used
        arguments = {"ticket": reply["ticket"]}


def shown(times: list[tuple[float, float]]) -> str:
    return "{:.2f} s ({:.2f} s of CPU)".format(*map(median, zip(*times, strict=True)))


def main(corpus: Path, edits: int = 3, jobs: int = 1) -> None:
    requests = {"pair": PAIR, "missing": PAIR, "corpus": {"name": str(corpus.resolve()), "against": "library"}}
    workers = {job: Worker(Settings(jobs=jobs)) for job in ("pair", "corpus")}
    workers["missing"] = workers["pair"]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        create_project(folder, "starter")
        saved = Path("idioms.rules").read_text(encoding="utf-8")

        def again(drafts: dict[str, str]) -> list[tuple[float, float]]:
            return [timed(workers[job], job, **given, drafts=drafts) for job, given in requests.items()]

        again({})
        for kind, edit in EDITS.items():
            runs = [again({"idioms.rules": saved + edit.format(new=f"w{secrets.token_hex(4)}")}) for _ in range(edits)]
            print(LINE.format(kind, *map(shown, zip(*runs, strict=True))), flush=True)


if __name__ == "__main__":
    run_script(main)
