"""The far end of a `Lane`. It ends when its input does, so it never outlives the server by more than a job.

A long job is a generator that yields its progress. It gets a moment for each request, and the reply has a ticket with
which to ask for more. So the page drops a job by not asking, and other jobs get their turns in between.
"""

import gc
import json
import os
import secrets
import sys
import time
import traceback
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

from rewrite.errors import RewriteError
from rewrite.files import unsaved
from rewrite.report.terminal import harmless
from rewrite.workbench.desk import Desk, Long
from rewrite.workbench.folder import name_of
from rewrite.workbench.jobs import JOBS
from rewrite.workbench.lane import Settings

MOMENT = 0.2
"""Seconds."""
FULL_COLLECTION = 25
"""Jobs between two searches of all memory for garbage, which take a third of a second."""


class Worker:
    def __init__(self, settings: Settings) -> None:
        self._desk = Desk(settings)
        self._unfinished: dict[str, tuple[str, dict[Path, str], Long]] = {}

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """A `result`, an `error`, or the `progress` and a `ticket`."""
        try:
            return self._run(request["job"], request["arguments"])
        except RewriteError as error:
            place = error.place and {"file": name_of(error.place.file), "line": error.place.line}
            return {"error": {"message": harmless(str(error)), "place": place}}
        except MemoryError:
            return {"error": {"message": "there is not enough memory; split the input"}}
        except Exception as error:
            traceback.print_exc()
            return {"error": {"message": f"Rewrite failed ({error!r}); its terminal has the details"}}

    def _run(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        if "ticket" in arguments:
            if self._unfinished.get(name, ("",))[0] != arguments["ticket"]:
                raise RewriteError("this was stopped, or another tab took over; try again")
            _, self._desk.drafts, job = self._unfinished.pop(name)
        else:
            self._unfinished.pop(name, None)
            self._desk.drafts = {Path(file): text for file, text in arguments.pop("drafts", {}).items()}
            with unsaved(self._desk.drafts):
                job = JOBS[name](self._desk, **arguments)
        return self._go_on(name, job) if isinstance(job, Generator) else {"result": job}

    def _go_on(self, name: str, job: Long) -> dict[str, Any]:
        end, ticket = time.monotonic() + MOMENT, secrets.token_hex(8)
        try:
            with unsaved(self._desk.drafts):
                while (progress := next(job)) and time.monotonic() < end:
                    pass
        except StopIteration as finished:
            return {"result": finished.value}
        self._unfinished[name] = ticket, self._desk.drafts, job
        return {"progress": progress, "ticket": ticket}


def main() -> None:
    gc.set_threshold(1_000_000)
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # What a library prints must not pass for a reply.
    worker = Worker(Settings(*json.loads(sys.argv[1])))
    with suppress(BrokenPipeError), replies:
        for line in sys.stdin.buffer:
            print(json.dumps(reply := worker.answer(json.loads(line))), file=replies, flush=True)
            if "ticket" not in reply:  # Old programs are freed now, and not while the user waits.
                gc.collect(2 if gc.get_count()[2] >= FULL_COLLECTION else 1)


if __name__ == "__main__":
    main()
