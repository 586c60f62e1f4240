"""The web server: the page's own files, the project's files, and jobs, which it hands to the lanes."""

import asyncio
import json
import mimetypes
import os
import socket
import zlib
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from rewrite.errors import RewriteError
from rewrite.package import shipped
from rewrite.report.terminal import harmless
from rewrite.workbench.folder import Conflict, Folder
from rewrite.workbench.guard import ENTRANCE, HOST, Guard, Keys
from rewrite.workbench.lane import Lane, Settings

PORTS = range(20_000, 30_000)
LANES = {
    "pair": ("pair", "missing", "why", "check"),
    "editor": ("diagnose", "complete", "describe", "keep"),
    "corpus": ("corpus", "uses", "suggest", "search", "test"),
}
"""The jobs of each process. Neither a corpus nor a runaway rule holds up the editor."""


class Workbench:
    """Holds the port from the start, so its address can be opened before it runs."""

    def __init__(self, folder: Folder, settings: Settings, port: int | None = None) -> None:
        self.folder, self.keys = folder, Keys()
        self._socket = _listen(home_port(folder.root) if port is None else port)
        self.port: int = self._socket.getsockname()[1]
        self._lanes = {name: Lane(folder.root, settings) for name in LANES}
        self._lane_of = {job: self._lanes[name] for name, jobs in LANES.items() for job in jobs}

    def address(self, key: str) -> str:
        """A browser sends no fragment, so the key reaches no log."""
        return f"http://{HOST}:{self.port}/#token={key}"

    def run(self) -> None:
        """Serve until a signal ends it."""
        mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
        routes = [
            Route(ENTRANCE, lambda _: JSONResponse({"result": self.keys.token}), methods=["POST"]),
            Route("/api/project", _endpoint(self._project), methods=["POST"]),
            Route("/api/read", _endpoint(self.folder.read, "name"), methods=["POST"]),
            Route("/api/save", _endpoint(self.folder.save, "name", "text", "version"), methods=["POST"]),
            Route("/api/stop", self._stop, methods=["POST"]),
            Route("/api/{job}", self._job, methods=["POST"]),
            Route("/grammar.json", lambda _: FileResponse(shipped("grammar") / "rules.tmLanguage.json")),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
        ]
        guard = Middleware(Guard, self.keys, self.port)
        app = Starlette(
            routes=routes, middleware=[guard], exception_handlers={RewriteError: _refuse}, lifespan=self._life
        )
        config = uvicorn.Config(app, log_level="error", ws="none", proxy_headers=False)
        _Server(config, self._stop).run([self._socket])

    def _project(self) -> dict[str, Any]:
        root = self.folder.root
        return {"name": root.name, "path": str(root), "files": self.folder.listing(), "jobs": list(self._lane_of)}

    async def _job(self, request: Request) -> Response:
        if (job := request.path_params["job"]) not in self._lane_of:
            raise RewriteError(f"there is no job {job}; reload the page")
        reply = await self._lane_of[job].ask({"job": job, "arguments": await _arguments(request)})
        return Response(reply, media_type="application/json")

    async def _stop(self, _: Request | None = None) -> Response:
        await asyncio.gather(*(lane.stop() for lane in self._lanes.values()))
        return JSONResponse({"result": None})

    @asynccontextmanager
    async def _life(self, _: Starlette) -> AsyncIterator[None]:
        yield
        await asyncio.gather(*(lane.close() for lane in self._lanes.values()))


class _Server(uvicorn.Server):
    """Stops the jobs first, or Ctrl-C would wait for a runaway rule."""

    def __init__(self, config: uvicorn.Config, stop: Callable[[], Any]) -> None:
        super().__init__(config)
        self._stop = stop

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._stop()
        await super().shutdown(sockets)


def home_port(root: Path) -> int:
    """The same for a folder each time, since a browser keeps unsaved edits by port."""
    return PORTS[zlib.crc32(os.fsencode(root)) % len(PORTS)]


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        remedy = "use the workbench that may be running there, or choose another with --port"
        raise RewriteError(f"cannot listen on port {port} ({os.strerror(error.errno or 0)}); {remedy}") from None


def _endpoint(function: Callable[..., Any], *names: str) -> Callable[[Request], Any]:
    """Answers with what a function makes of some of the request's strings."""

    async def answer(request: Request) -> Response:
        given = await _arguments(request)
        for name in names:
            value = given.get(name)
            if not isinstance(value, str) or name == "name" and not value.isprintable():
                raise RewriteError(f"the {name} is missing, or has control characters; give it as plain text")
            if value.encode(errors="replace").decode() != value:
                raise RewriteError(f"the {name} holds half of a character; remove it")
        return _json({"result": await asyncio.to_thread(function, *(given[name] for name in names))})

    return answer


async def _arguments(request: Request) -> dict[str, Any]:
    try:
        if isinstance(given := await request.json(), dict):
            return given
    except (ValueError, RecursionError):
        pass
    raise RewriteError("this request is not a JSON object; reload the page")


def _refuse(_: Request, error: Exception) -> Response:
    return _json({"error": {"message": harmless(str(error))}}, 409 if isinstance(error, Conflict) else 400)


def _json(data: Any, status: int = 200) -> Response:
    """In ASCII, since a file's name need not be UTF-8."""
    return Response(json.dumps(data), status, media_type="application/json")
