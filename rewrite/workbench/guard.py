"""Keeps other sites, and other users of the machine, away from the server."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
MAX_REQUEST = 50_000_000
"""Bytes."""
ENTRANCE = "/api/token"

_SEALED = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'self' 'unsafe-inline'"
PAGE_POLICY = (
    f"{_SEALED}; script-src 'self'; connect-src 'self'; img-src 'self' data:; frame-src 'self'; frame-ancestors 'none'"
)
FRAME_POLICY = f"{_SEALED}; script-src 'unsafe-inline'; sandbox allow-scripts; frame-ancestors 'self'"
"""A report runs its own script, in a frame with no origin, where it can reach neither the token nor the server."""


class Keys:
    """The token, and a pass that buys it once. A browser gets the pass, since all can read a command's arguments."""

    def __init__(self) -> None:
        self.token, self.single_use = secrets.token_urlsafe(24), secrets.token_urlsafe(24)

    def admit(self, key: str, path: str) -> bool:
        if path == ENTRANCE and secrets.compare_digest(key.encode(), self.single_use.encode()):
            self.single_use = secrets.token_urlsafe(24)
            return True
        return secrets.compare_digest(key.encode(), self.token.encode())


class Guard:
    """The token travels in a header. A cookie would also go to every other server on this machine."""

    def __init__(self, app: ASGIApp, keys: Keys, port: int) -> None:
        self._app, self._keys = app, keys
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_sealed(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = FRAME_POLICY if scope["path"] == "/frame.html" else PAGE_POLICY
                headers["Cache-Control"] = "no-store"
                headers["Cross-Origin-Resource-Policy"] = "same-origin"
                headers["Referrer-Policy"] = "same-origin"
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        refusal = self._refusal(scope["path"], Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"error": {"message": refusal[1]}}, refusal[0]) if refusal else self._app
        await app(scope, receive, send_sealed)

    def _refusal(self, path: str, headers: Headers) -> tuple[int, str] | None:
        host, remedy = headers.get("host"), "open the address that rewrite serve printed"
        if host not in self._hosts:
            return 403, f"the workbench does not answer to that name; {remedy}"
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, f"another site may not use the workbench; {remedy}"
        key = headers.get("authorization", "").removeprefix("Bearer ")
        if path.startswith("/api/") and not self._keys.admit(key, path):
            return 401, f"the token is missing, or is that of an earlier run; {remedy}"
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_REQUEST:
            return 413, f"a request must state its length, of at most {MAX_REQUEST:,} bytes; send less at a time"
        return None
