"""What stands around every route: the token, errors as JSON, and a log that holds no problem's text."""

from __future__ import annotations

import json
import logging
import secrets
import time
import traceback
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solver.backend.batching import QueueFull
from solver.backend.messages import MAX_BODY_BYTES
from solver.backend.metrics import Metrics
from solver.explain.wording import reason
from solver.limits import Refusal, UserError

_log = logging.getLogger("uvicorn.error")
_bearer = HTTPBearer(auto_error=False)


def as_json(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """In ASCII, which can also carry a text that is not valid Unicode."""
    return Response(json.dumps(value, default=vars), status, headers, "application/json")


def token_check(token: str) -> Callable[..., Awaitable[None]]:
    async def check(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> None:
        if not (given and secrets.compare_digest(given.credentials.encode(), token.encode())):
            raise HTTPException(401, "The token is missing or wrong.", {"WWW-Authenticate": "Bearer"})

    return check


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, QueueFull):
        return as_json({"detail": "The queue is full. Try again shortly."}, 429, {"Retry-After": "1"})
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return as_json({"detail": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 422)
    return as_json({"detail": reason(error, "en").message if isinstance(error, Refusal) else str(error)}, 422)


class _Watch:
    """Times each request, and logs where a fault arose without its message, which may quote a problem."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.monotonic()

        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "other")
                self._metrics.requests.labels(route, message["status"]).observe(time.monotonic() - started)
            await send(message)

        try:
            await self._app(scope, receive, counted)
        except Exception as error:
            _log.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            await as_json({"detail": "The backend failed on this request."}, 500)(scope, receive, counted)


def add_guards(app: FastAPI, metrics: Metrics) -> None:
    for kind in (QueueFull, RequestValidationError, Refusal, UserError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(_Watch, metrics=metrics)
