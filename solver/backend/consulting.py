"""Waiting for the assistant, on threads of its own, so that the queue in front of the device never does."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from solver.backend.batching import QueueFull
from solver.explain.assisted import with_assistance
from solver.pipeline import Solver
from solver.solution import Solution
from solver.workup import Request

Result = TypeVar("Result")


class Consulting:
    most_waiting = 32

    def __init__(self) -> None:
        self._threads, self._waiting = ThreadPoolExecutor(self.most_waiting, "assistant"), 0

    async def call(self, function: Callable[[], Result]) -> Result:
        if self._waiting >= self.most_waiting:
            raise QueueFull
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, function)
        finally:
            self._waiting -= 1

    async def second_opinions(
        self, solver: Solver, requests: Sequence[Request], plain: list[Solution]
    ) -> list[Solution]:
        """Return the solutions, with those that were held back solved again with the assistant."""
        held = [index for index, solution in enumerate(plain) if solution.status == "unsure"]
        if not held or solver.assistant is None:
            return plain
        try:
            again = await self.call(lambda: solver.solve_requests([requests[index] for index in held]))
        except QueueFull:
            again = [
                with_assistance(plain[index], solver.assistant.recipient.model, "busy") for index in held
            ]
        by_index = dict(zip(held, again, strict=True))
        return [by_index.get(index, solution) for index, solution in enumerate(plain)]
