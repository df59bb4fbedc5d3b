"""The backend's routes. It keeps nothing between requests."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Response
from fastapi.responses import PlainTextResponse
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from solver.assistant.asking import Assistant
from solver.backend import messages
from solver.backend.batching import Batcher
from solver.backend.consulting import Consulting
from solver.backend.guards import add_guards, as_json, token_check
from solver.backend.metrics import Metrics
from solver.evaluation.lab import Identity, Lab
from solver.limits import UserError
from solver.solution import Solution

_FAILURES: dict[int | str, dict[str, Any]] = {
    400: {"model": messages.Failure, "description": "The body cannot be decoded."},
    401: {"model": messages.Failure, "description": "The token is missing or wrong."},
    413: {"description": f"The body is larger than {messages.MAX_BODY_BYTES:,} bytes."},
    422: {
        "model": messages.Failure,
        "description": "A field is wrong. A bad text gives 200.",
    },
    429: {"model": messages.Failure, "description": "The queue is full. Wait for Retry-After seconds."},
}
FindLab = Callable[[str | None], Lab]


def _solving_routes(
    lab: FindLab, assisted: FindLab, batcher: Batcher, consulting: Consulting, metrics: Metrics
) -> APIRouter:
    routes = APIRouter(prefix="/v1", tags=["Solving"])

    async def solved(
        body: messages.OneProblem | messages.Batch, problems: Sequence[messages.ProblemBody]
    ) -> list[Solution]:
        requests = [problem.request() for problem in problems]
        solutions = await batcher.solve(lab(body.model).solver, requests)
        if body.assistant:
            solutions = await consulting.second_opinions(assisted(body.model).solver, requests, solutions)
        for solution in solutions:
            metrics.solutions.labels(solution.status).inc()
        return solutions

    @routes.post("/solve", response_model=Solution)
    async def solve(body: messages.OneProblem) -> Response:
        """The record that `subgoal solve --json` prints."""
        return as_json((await solved(body, [body]))[0])

    @routes.post("/batch", response_model=list[Solution])
    async def batch(body: messages.Batch) -> Response:
        """One record for each problem, in order."""
        return as_json(await solved(body, body.problems))

    @routes.get("/models")
    def models(model: str | None = None) -> Identity:
        """The hash of a model's weights, its device, the names of the other models, and the assistant."""
        return replace(lab(model).identity(), assistant=assisted(model).recipient)

    return routes


def _app_routes(lab: FindLab, assisted: FindLab, batcher: Batcher, consulting: Consulting) -> APIRouter:
    routes = APIRouter(prefix="/app", tags=["For the app of the same release; not public"])

    async def answer(question: Callable[..., object], *arguments: object) -> Response:
        return as_json(await batcher.call(lambda: question(*arguments)))

    @routes.get("/shelf")
    async def shelf() -> Response:
        return await answer(lab(None).shelf)

    @routes.post("/attention")
    async def attention(body: messages.Head) -> Response:
        return await answer(
            lab(body.model).attention, body.text, body.exact_corrections(), body.layer, body.head
        )

    @routes.post("/examine")
    async def examine(body: messages.Labelled) -> Response:
        if body.assistant and (helped := assisted(body.model)).solver.assistant:
            return as_json(await consulting.call(lambda: helped.examine(body.example, body.caution)))
        return await answer(lab(body.model).examine, body.example, body.caution)

    @routes.post("/options")
    async def options(body: messages.AtNode) -> Response:
        return await answer(lab(body.model).options, body.text, body.node)

    @routes.post("/force")
    async def force(body: messages.Forcing) -> Response:
        return await answer(lab(body.model).force, body.text, body.node, body.token)

    @routes.post("/occlusion")
    async def occlusion(body: messages.AtNode) -> Response:
        return await answer(lab(body.model).occlusion, body.text, body.node)

    return routes


def build_service(
    default: Lab,
    token: str | None = None,
    queue: int = 512,
    batch: int = 64,
    assistant: Assistant | None = None,
) -> FastAPI:
    identity, metrics = default.identity(), Metrics()
    # A client picks among these by name. It can never name a folder.
    labs = {name: Lab(name, identity.device) for name in identity.others} | {
        None: default,
        identity.model: default,
    }

    def lab(model: str | None) -> Lab:
        if model not in labs:
            raise UserError(f"This backend has no such model. It has: {', '.join(identity.others)}.")
        return labs[model]

    def assisted(model: str | None) -> Lab:
        return lab(model).with_assistant(assistant)

    app = FastAPIOffline(title="Subgoal", version=version("subgoal"), redoc_url=None)
    batcher, guarded = Batcher(queue, batch, metrics), [Depends(token_check(token))] if token else []
    consulting = Consulting()
    for routes in (
        _solving_routes(lab, assisted, batcher, consulting, metrics),
        _app_routes(lab, assisted, batcher, consulting),
    ):
        app.include_router(routes, dependencies=guarded, responses=_FAILURES)

    @app.get("/health", tags=["Running"])
    async def health() -> dict[str, str]:
        """Needs no token. The port opens only once the models are loaded."""
        return {"status": "ok"}

    @app.get("/metrics", tags=["Running"], dependencies=guarded, response_class=PlainTextResponse)
    async def prometheus() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    add_guards(app, metrics)
    return app
