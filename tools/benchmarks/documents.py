"""Time `rewrite check` on large sources, `rewrite decide` in one process and in several, and claims about contracts.

    python tools/benchmarks/documents.py check [--words 100000 --words 1000000] [--claims 100]
    python tools/benchmarks/documents.py jobs [--pairs 10000] [--more-pairs 100000] [--jobs 2]
    python tools/benchmarks/documents.py contracts contractnli_dev.json rte3_dev.xml [--skip 0] [--count 20] [--way WAY]

The first two generate their text. Each run is a cold process, and its memory is the peak of its largest process.
`contracts` gives CPU time in this process, without start-up. It includes reading each agreement.
"""

import hashlib
import json
import random
import tempfile
import time
from collections import Counter
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from commands import run
from stages import WARM_UP

from rewrite import Recognizer
from rewrite.corpus import Corpus

WORDS_IN_A_FILE = 5_000
SYLLABLES = [start + end for start in "bdfghklmnprstv" for end in ("a", "el", "in", "or")]
TRADES = ["surveyor", "baker", "pilot", "engineer", "weaver", "judge", "nurse", "printer", "architect"]
THINGS = ["mill", "barge", "warehouse", "orchard", "bridge", "foundry", "library", "ferry", "kiln"]
QUALITIES = ["old", "narrow", "derelict", "modern", "famous", "small", "wooden", "costly", "remote"]
DEEDS = ["bought", "sold", "restored", "inspected", "designed", "leased", "insured", "painted", "enlarged"]
CAUSES = ["flood", "strike", "election", "harvest", "audit", "storm", "merger", "drought", "festival"]

app = typer.Typer(add_completion=False)


def story(rng: random.Random) -> tuple[str, str]:
    """A paragraph, and a claim about it that is true, false or beside the point."""
    first, last, town = ("".join(rng.choices(SYLLABLES, k=length)).title() for length in (2, 3, 3))
    trade, thing, quality, deed, cause = map(rng.choice, (TRADES, THINGS, QUALITIES, DEEDS, CAUSES))
    name, year, cost = f"{first} {last}", rng.randrange(1900, 2020), rng.randrange(2, 900)
    text = (
        f"{name}, a local {trade}, {deed} the {quality} {thing} in {town} in {year}, soon after the {cause} had ended. "
        f"According to the council, she later {rng.choice(DEEDS)} a {rng.choice(THINGS)} near the {rng.choice(THINGS)}."
        f" The work in {town} cost {cost} thousand euros, although the {rng.choice(TRADES)}s had expected less."
    )
    claims = (
        f"{name} {deed} a {thing} in {town} in {year}.",
        f"The {thing} in {town} was {deed} by a {trade} after the {cause}.",
        f"The work in {town} cost {cost + 1} thousand euros.",
        f"{name} {rng.choice(DEEDS)} a {rng.choice(THINGS)} before the {rng.choice(CAUSES)}.",
    )
    return text, rng.choice(claims)


@app.command()
def check(words: Annotated[list[int] | None, typer.Option()] = None, claims: int = 100) -> None:
    for size in words or (100_000, 1_000_000):
        rng = random.Random(size)
        files: dict[int, list[str]] = {}
        possible, written = [], 0
        while written < size:
            text, claim = story(rng)
            files.setdefault(written // WORDS_IN_A_FILE, []).append(text)
            possible.append(claim)
            written += len(text.split())
        with tempfile.TemporaryDirectory() as folder:
            sources, claims_file = Path(folder, "sources"), Path(folder, "claims.md")
            sources.mkdir()
            for number, paragraphs in files.items():
                (sources / f"{number}.md").write_text("\n\n".join(paragraphs))
            claims_file.write_text("".join(f"- {claim}\n" for claim in rng.sample(possible, claims)))
            result = run("check", claims_file, "--source", sources, "--json")
        statuses = Counter(json.loads(line)["status"] for line in result.output.splitlines())
        print(f"{claims} claims against {written:,} words in {len(files)} files: {result}; {dict(statuses)}")


@app.command()
def jobs(pairs: int = 10_000, more_pairs: int = 100_000, jobs: int = 2) -> None:
    times = []
    for count, processes in (pairs, 1), (pairs, jobs), (more_pairs, jobs):
        if count:
            rng = random.Random(0)
            with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
                for text, claim in (story(rng) for _ in range(count)):
                    print(json.dumps({"text": text, "hypothesis": claim}), file=file)
                file.flush()
                result = run("decide", "--input", file.name, "--jobs", processes, "--json")
            times.append(result.seconds)
            digest = hashlib.sha256(result.output).hexdigest()[:8]
            print(f"{count:,} pairs, --jobs {processes}: {result}; output {digest}")
    print(f"--jobs {jobs} is {times[0] / times[1]:.2f} times as fast")


class Way(StrEnum):
    decide_many = "decide_many"
    decide = "decide"
    check = "check"


@app.command()
def contracts(agreements: Path, pairs: Path, skip: int = 0, count: int = 20, way: Way = Way.decide_many) -> None:
    """The agreements and the pairs take turns, so that a change in the machine's pace touches them alike."""
    recognizer, short = Recognizer(), [(pair.text, pair.hypothesis) for pair in Corpus.load(pairs).whole().pairs]
    groups = groupby(Corpus.load(agreements).whole().pairs, key=lambda pair: pair.text)
    chosen = [(text, [pair.hypothesis for pair in group]) for text, group in groups][skip : skip + count]
    text, claim = WARM_UP
    recognizer.check({"claims": claim}, {"agreement": text})
    on_pairs = on_claims = 0.0
    for turn, (text, claims) in enumerate(chosen):
        start = time.process_time()
        list(recognizer.decide_many(short[turn * len(short) // len(chosen) : (turn + 1) * len(short) // len(chosen)]))
        middle = time.process_time()
        if way == Way.check:
            recognizer.check({"claims": "\n\n".join(claims)}, {"agreement": text})
        elif way == Way.decide:
            for claim in claims:
                recognizer.decide(text, claim)
        else:
            list(recognizer.decide_many([(text, claim) for claim in claims]))
        on_pairs, on_claims = on_pairs + middle - start, on_claims + time.process_time() - middle
    total = sum(len(claims) for _, claims in chosen)
    pair, claim = 1000 * on_pairs / len(short), 1000 * on_claims / total
    print(f"{len(short)} pairs: {pair:.1f} ms each")
    print(f"{total} claims about {len(chosen)} agreements, by {way}: {claim:.0f} ms each, or {claim / pair:.1f} pairs")


if __name__ == "__main__":
    app()
