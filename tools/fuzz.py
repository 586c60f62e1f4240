"""Fuzz some readers with atheris: any failure but a RewriteError, and any hang, is a finding.

    python tools/fuzz.py TARGET [FOLDER OF SAMPLES] -max_total_time=600

The targets are the keys of TARGETS in fuzz_targets.py. Other arguments go to libFuzzer. A finding does not end the run:
the shortest input for each line that fails is kept in the current folder. Give that file in place of the samples to
run it again.
"""

import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NoReturn

import atheris

HANG = 20
"""Seconds of CPU for one input."""


def hang(*_: object) -> NoReturn:
    raise KeyboardInterrupt  # No reader takes it for an error of its input.


def attempt(target: Callable[[Path], None], path: Path, data: bytes) -> None:
    path.write_bytes(data)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
    try:
        target(path)
    except (Exception, KeyboardInterrupt) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        kept = Path(f"{target.__name__}-{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}")
        if not kept.exists() or len(data) <= kept.stat().st_size:
            kept.write_bytes(data)
            traceback.print_exc()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, atheris.instrument_imports(include=["rewrite"]):
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, ".cache"))
        from fuzz_targets import TARGETS

        if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
            sys.exit(f"name a target: {', '.join(TARGETS)}")
        signal.signal(signal.SIGVTALRM, hang)
        atheris.Setup(sys.argv[:1] + sys.argv[2:], partial(attempt, TARGETS[sys.argv[1]], Path(folder, "input")))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
