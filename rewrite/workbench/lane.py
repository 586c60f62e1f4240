"""A process that runs the page's jobs, one at a time. A rule can be stopped only by ending the process that runs it."""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

MAX_REPLY = 1 << 30
STOPPED = {"error": {"message": "stopped"}, "stopped": True}


class Settings(NamedTuple):
    """The options of `rewrite serve` that bear on a verdict. Paths are absolute."""

    model: str | None = None
    parser: str | None = None
    neural: bool | str = False
    strict: bool = False
    labels: str | None = None
    jobs: int = 1


class Lane:
    """Speaks to `worker.py`, a line of JSON each way. The process starts when it is first needed, and after a stop."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        self._turn = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._stops = 0

    async def ask(self, request: dict[str, Any]) -> bytes:
        """The reply, as JSON. A stop also ends the requests that were waiting for their turn."""
        stops = self._stops
        async with self._turn:
            if stops == self._stops:
                if self._process is None or self._process.returncode is not None:
                    self._process = await self._start()
                process = self._process
                assert process.stdin and process.stdout
                if stops == self._stops:
                    process.stdin.write(json.dumps(request).encode() + b"\n")
                    if (reply := await process.stdout.readline()).endswith(b"\n"):
                        return reply
                await self.close()
        died = {"error": {"message": "the process that runs the rules ended, perhaps for lack of memory; try again"}}
        return json.dumps(died if stops == self._stops else STOPPED).encode()

    async def stop(self) -> None:
        """End whatever runs. An idle process stays, with all that it has loaded."""
        if self._turn.locked():
            self._stops += 1
            await self.close()

    async def close(self) -> None:
        process, self._process = self._process, None
        if process and process.returncode is None:
            with suppress(ProcessLookupError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)  # With the processes of --jobs.
            await process.wait()

    async def _start(self) -> asyncio.subprocess.Process:
        """It works in the project's folder, so that messages have short paths, but imports nothing from there."""
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "rewrite.workbench.worker", json.dumps(self._settings)),
            cwd=self._folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=MAX_REPLY,
            start_new_session=True,
        )
