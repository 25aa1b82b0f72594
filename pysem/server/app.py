"""The web application: its routes, and whom it answers."""

import ipaddress
import socket
from collections.abc import Awaitable, Callable, Collection
from functools import lru_cache
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from pysem.errors import Locked, PysemError, TooSlow
from pysem.server import requests
from pysem.server.requests import Workbench
from pysem.server.turns import Turns
from pysem.web.front import FOLDER, POLICY, as_json

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_MOST_BYTES = 10_000  # of a decision
_REMEMBERED = 200  # answers


def is_loopback(host: str) -> bool:
    return host == "localhost" or bool((address := _address(host)) and address.is_loopback)


def application(workbench: Workbench, host: str, more_hosts: Collection[str] = ()) -> Starlette:
    """It can store decisions only if no other machine can reach it."""
    is_private, turns = is_loopback(host) and not more_hosts, Turns()
    names = {
        name.lower() for name in (host, *more_hosts, *[socket.gethostname()] * (not is_private))
    }

    def answer(operation: str, given: tuple[tuple[str, str], ...], _state: object) -> bytes:
        found = requests.answer(workbench, operation, dict(given))
        return as_json(found | {"can_review": is_private} if operation == "overview" else found)

    remembered = lru_cache(_REMEMBERED)(answer)

    def ask(request: Request) -> Response:
        operation, given = request.path_params["operation"], tuple(request.query_params.items())
        if operation not in requests.OPERATIONS:
            return _error(404, f"there is no operation {operation!r}")
        is_small = (
            dict(given).get("limit", "1") in map(str, range(1, 200)) and operation != "candidates"
        )
        with turns.reading(), workbench.state() as state:
            found = (remembered if is_small else answer)(operation, given, state)
        return Response(found, media_type="application/json")

    def store(body: bytes) -> dict[str, Any]:
        with turns.writing():
            return requests.review(workbench, body)

    async def review(request: Request) -> Response:
        if not is_private:
            return _error(403, "this server is open to other machines, and so it is read-only")
        is_json = request.headers.get("content-type", "").startswith("application/json")
        own = f"http://{request.headers['host']}"
        if not is_json or request.headers.get("origin", own) != own:
            return _error(403, "a decision must come from the workbench's own page")
        if int(request.headers.get("content-length", _MOST_BYTES + 1)) > _MOST_BYTES:
            return _error(413, f"a decision has a stated length of at most {_MOST_BYTES:,} bytes")
        found = await run_in_threadpool(store, await request.body())
        return Response(as_json(found), media_type="application/json")

    async def guard(request: Request, rest: Callable[[Request], Awaitable[Response]]) -> Response:
        name = request.headers.get("host", "").lower()
        name = (
            name.strip("[]")
            if name.endswith("]")
            else (name.rpartition(":")[0] or name).strip("[]")
        )
        site = request.headers.get("sec-fetch-site", "none")
        # Another site can point a name of its own at this machine, but not an address.
        if not (is_loopback(name) or name in names or (_address(name) and not is_private)):
            response = _error(400, "this server does not answer to that name: see --allow-host")
        elif request.scope["path"].startswith("/api/") and site not in ("same-origin", "none"):
            response = _error(403, "another site may not use this server")
        else:
            response = await rest(request)
        response.headers.update(_HEADERS)
        return response

    def explain(_: Request, error: Exception) -> Response:
        status = {Locked: 503, TooSlow: 504}.get(type(error), 400)
        return _error(status, str(error), getattr(error, "picture", []))

    return Starlette(
        routes=[
            Route("/api/review", review, methods=["POST"]),
            Route("/api/{operation}", ask),
            Mount("/", StaticFiles(directory=FOLDER, html=True)),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)],
        exception_handlers={PysemError: explain},
    )


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _error(status: int, message: str, picture: Collection[str] = ()) -> Response:
    body = as_json({"error": message, "picture": list(picture)})
    return Response(body, status, media_type="application/json")
