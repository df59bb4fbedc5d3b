"""A `Lab` and a `Solver` whose models are on a backend. Nothing here imports torch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import requests
from pydantic import TypeAdapter
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from solver.addresses import is_loopback
from solver.backend.messages import MAX_BATCH
from solver.corpora.example import Example
from solver.evaluation.inspecting import Forced
from solver.evaluation.lab import HeadAttention, Identity, Lab
from solver.evaluation.record import Record
from solver.evaluation.shelf import Shelved
from solver.limits import MAX_CHARACTERS, BackendError, UserError
from solver.pipeline import Solver, chunks
from solver.reading.reader import Corrections
from solver.solution import Caution, Solution, Token
from solver.workup import Request

_TIMEOUT = 3, 60  # seconds to connect, and to answer
_TIMEOUT_WITH_ASSISTANT = 3, 600
_WHEN_BUSY = Retry(
    connect=0, read=0, status=5, status_forcelist=[429], allowed_methods=None, raise_on_status=False
)
_CAUSES = {401: "token", 429: "busy", 502: "down", 503: "down", 504: "down"}
_adapter = cache(TypeAdapter)


class Connection:
    def __init__(self, address: str, token: str | None = None) -> None:
        self._address = address.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    def ask(self, kind: Any, route: str, body: Any = None, **query: str | None) -> Any:
        try:
            # A new connection each time: none goes stale when a replica restarts.
            with requests.Session() as session:
                # A proxy in the environment must not be sent a local backend's token and problems.
                host = urlsplit(self._address).hostname or ""
                session.trust_env = not (is_loopback(host) or host == "0.0.0.0")
                session.mount(self._address, HTTPAdapter(max_retries=_WHEN_BUSY))
                method, url = "GET" if body is None else "POST", self._address + route
                timeout = _TIMEOUT_WITH_ASSISTANT if body and body.get("assistant") else _TIMEOUT
                reply = session.request(method, url, query, json=body, headers=self._headers, timeout=timeout)
            if reply.status_code == 422:
                raise UserError(reply.json()["detail"])
            if not reply.ok:
                raise BackendError(_CAUSES.get(reply.status_code, "failed"))
            return _adapter(kind).validate_python(reply.json())
        except ValueError as error:  # a malformed address, or an answer that is not a backend's
            raise BackendError("address") from error
        except requests.RequestException as error:
            raise BackendError("down") from error

    def is_up(self) -> bool:
        try:
            return bool(self.ask(dict, "/health"))
        except UserError:
            return False


def _story(text: str, corrections: Corrections | None) -> dict[str, object]:
    values = {index: None if value is None else str(value) for index, value in (corrections or {}).items()}
    return {"text": text, "corrections": values}


class RemoteSolver(Solver):
    def __init__(self, connection: Connection, model: str | None, assisted: bool = False) -> None:
        super().__init__(None, None)
        self._connection, self._chosen = connection, {"model": model, "assistant": assisted}

    def solve_requests(self, requests: Sequence[Request]) -> list[Solution]:
        """A text past the limit is refused here, since it might not fit in a request."""
        sent: list[Solution] = []
        for chunk in chunks((r for r in requests if len(r.text) <= MAX_CHARACTERS), MAX_BATCH, MAX_BATCH):
            problems = [
                _story(r.text, r.corrections) | {"trace": r.trace, "caution": r.caution} for r in chunk
            ]
            sent += self._connection.ask(list[Solution], "/v1/batch", {**self._chosen, "problems": problems})
        solved, refused = (
            iter(sent),
            iter(super().solve_requests([r for r in requests if len(r.text) > MAX_CHARACTERS])),
        )
        return [next(solved if len(r.text) <= MAX_CHARACTERS else refused) for r in requests]


class RemoteLab(Lab):
    def __init__(self, connection: Connection, model: str | None = None, assisted: bool = False) -> None:
        self._connection, self._name, self._assisted = connection, model, assisted
        self.solver = RemoteSolver(connection, model, assisted)

    def _ask(self, kind: Any, question: str, **body: object) -> Any:
        return self._connection.ask(kind, f"/app/{question}", {"model": self._name, **body})

    def identity(self) -> Identity:
        identity: Identity = self._connection.ask(Identity, "/v1/models", model=self._name)
        return identity if self._assisted else replace(identity, assistant=None)

    def shelf(self) -> list[Shelved]:
        return self._connection.ask(list[Shelved], "/app/shelf")

    def examine(self, example: Example, caution: Caution) -> Record:
        if len(example.text) > MAX_CHARACTERS:
            return super().examine(example, caution)
        return self._ask(
            Record, "examine", example=asdict(example), caution=caution, assistant=self._assisted
        )

    def attention(self, text: str, corrections: Corrections | None, layer: int, head: int) -> HeadAttention:
        return self._ask(HeadAttention, "attention", **_story(text, corrections), layer=layer, head=head)

    def options(self, text: str, node: int) -> dict[int, Token]:
        return self._ask(dict[int, Token], "options", text=text, node=node)

    def force(self, text: str, node: int, token: int) -> Forced | None:
        return self._ask(Forced | None, "force", text=text, node=node, token=token)

    def occlusion(self, text: str, node: int) -> list[float]:
        return self._ask(list[float], "occlusion", text=text, node=node)
