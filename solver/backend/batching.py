"""A bounded queue in front of the device. Whatever waits while one batch runs becomes the next batch."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from solver.backend.metrics import Metrics
from solver.pipeline import Solver
from solver.solution import Solution
from solver.workup import Request

Result = TypeVar("Result")
_GAP_SECONDS = 0.03


class QueueFull(Exception):
    pass


@dataclass(frozen=True)
class _Job:
    """A request for `solver`, which may share its batch; or with no solver, a function to run alone."""

    solver: Solver | None
    work: Any
    result: asyncio.Future[Any]


class Batcher:
    def __init__(self, capacity: int, batch: int, metrics: Metrics) -> None:
        self._capacity, self._batch, self._metrics = capacity, batch, metrics
        self._waiting: deque[_Job] = deque()
        self._device = ThreadPoolExecutor(1, "device")
        self._worker: asyncio.Task[None] | None = None
        metrics.waiting.set_function(lambda: len(self._waiting))

    async def solve(self, solver: Solver, requests: Sequence[Request]) -> list[Solution]:
        return await self._submit(solver, requests)

    async def call(self, function: Callable[[], Result]) -> Result:
        result: Result = (await self._submit(None, [function]))[0]
        return result

    async def _submit(self, solver: Solver | None, works: Sequence[Any]) -> list[Any]:
        # An empty queue takes any one request, or a large one could never get in.
        if self._waiting and len(self._waiting) + len(works) > self._capacity:
            raise QueueFull
        jobs = [_Job(solver, work, asyncio.get_running_loop().create_future()) for work in works]
        self._waiting.extend(jobs)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await asyncio.gather(*(job.result for job in jobs))

    async def _let_a_burst_arrive(self) -> None:
        """One large batch is much cheaper than two small ones. A lone request does not wait."""
        seen = 1
        while seen < len(self._waiting) < self._batch:
            seen = len(self._waiting)
            await asyncio.sleep(_GAP_SECONDS)

    async def _work(self) -> None:
        while self._waiting:
            await self._let_a_burst_arrive()
            jobs = [self._waiting.popleft()]
            solver = jobs[0].solver
            while solver and self._waiting and self._waiting[0].solver is solver and len(jobs) < self._batch:
                jobs.append(self._waiting.popleft())
            await self._run(jobs)

    def _compute(self, jobs: list[_Job]) -> Sequence[Any]:
        if jobs[0].solver is None:
            return [jobs[0].work()]
        self._metrics.batches.observe(len(jobs))
        return jobs[0].solver.solve_requests([job.work for job in jobs])

    async def _run(self, jobs: list[_Job]) -> None:
        try:
            results = await asyncio.get_running_loop().run_in_executor(self._device, self._compute, jobs)
        except Exception as error:
            if len(jobs) > 1:  # one problem's fault must not fail the others
                for job in jobs:
                    await self._run([job])
            elif not jobs[0].result.done():
                jobs[0].result.set_exception(error)
            return
        for job, result in zip(jobs, results, strict=True):
            if not job.result.done():
                job.result.set_result(result)
