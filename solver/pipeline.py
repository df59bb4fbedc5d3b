"""The one path from text to `Solution`: read, propose, judge, consult, explain. `intake` and `stages`
have them.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from solver.assistant.asking import Assistant
from solver.checkpoints import find_checkpoint
from solver.resources import CHECKPOINTS
from solver.solution import Caution, Solution
from solver.workup import Request

if TYPE_CHECKING:
    from solver.loaded_model import Model
    from solver.reading.reader import Corrections
    from solver.story.script import Language
    from solver.workup import Workup

Item = TypeVar("Item")
LARGEST_CHUNK = 512


def chunks(items: Iterable[Item], largest: int = LARGEST_CHUNK, first: int = 16) -> Iterator[list[Item]]:
    """Small at first, so that results start at once, then large enough to fill batches of like length."""
    stream, size = iter(items), min(first, largest)
    while chunk := list(islice(stream, size)):
        yield chunk
        size = min(2 * size, largest)


def _stories(workups: list[Workup]) -> list[Workup]:
    return [each for workup in workups for each in [own for _, own in workup.parts] or [workup]]


class Solver:
    """Solves word problems. One instance may be shared between threads."""

    def __init__(self, folder: Path | None, device: str | None) -> None:
        self._folder, self._device = folder, device
        self._models: dict[Path, Model] = {}
        self._loading = Lock()
        self.assistant: Assistant | None = None

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] | None = None,
        device: str | None = None,
        assistant: str | None = None,
        assistant_url: str | None = None,
    ) -> Solver:
        """By default each text goes to the model for its language, whose weights load on first use.

        `assistant` and `assistant_url` default to SUBGOAL_ASSISTANT and SUBGOAL_ASSISTANT_URL.
        """
        if device:
            from solver.models.network import pick_device

            pick_device(device)
        plain = cls(find_checkpoint(model) if model else None, device)
        return plain.with_assistant(Assistant.named(assistant, assistant_url, device))

    def with_assistant(self, assistant: Assistant | None) -> Solver:
        """Return a solver that shares this one's models."""
        other = copy(self)
        other.assistant = assistant
        return other

    def model_for(self, lang: Language) -> Model:
        folder = self._folder or find_checkpoint(CHECKPOINTS / f"default-{lang}")
        with self._loading:
            if folder not in self._models:
                from solver.loaded_model import Model  # torch takes seconds to import

                self._models[folder] = Model(folder, self._device)
            return self._models[folder]

    def warm_up(self) -> None:
        """Load now what the first problem of each language and kind would wait for."""
        texts = (
            "小明有五个苹果，又买了3个，一共有几个？",
            "Ann has 5 pens and buys 3. How many has she now?",
            "2x = 6",
        )
        self.with_assistant(None).solve_many(texts, trace=True)

    def solve(
        self,
        text: str,
        *,
        trace: bool = False,
        corrections: Corrections | None = None,
        caution: Caution = "standard",
    ) -> Solution:
        """Never raises for a bad text: the solution is then `refused`, with the reason.

        `corrections` maps a quantity's index, as first read, to its right value, or to None to drop it.
        `caution` sets how confident the model must be for the status `answered`.
        """
        return self.solve_requests([Request(text, trace, caution, corrections)])[0]

    def solve_many(
        self, texts: Iterable[str], *, trace: bool = False, caution: Caution = "standard"
    ) -> list[Solution]:
        """The same solutions as `solve` gives, in order, but decoded in batches."""
        if isinstance(texts, str):
            raise TypeError("solve_many takes several texts; use solve for one.")
        requests = (Request(text, trace, caution) for text in texts)
        return [
            solution
            for chunk in chunks(requests, first=LARGEST_CHUNK)
            for solution in self.solve_requests(chunk)
        ]

    def solve_requests(self, requests: Sequence[Request]) -> list[Solution]:
        from solver.stages import explain

        return list(map(explain, self.work_up(requests)))

    def work_up(self, requests: Sequence[Request]) -> list[Workup]:
        """Return all that is found out about each request, short of putting it into words."""
        from solver import intake, stages

        workups = [intake.read(request) for request in requests]
        self._judge(_stories(workups))
        again = [(each, intake.by_question(each)) for each in workups if stages.has_several_questions(each)]
        self._judge([own for _, parts in again for _, own in parts])
        for workup, parts in again:
            stages.weigh_questions_apart(workup, parts)
        if self.assistant:
            stages.consult(self.assistant, _stories(workups))
        for workup in workups:
            stages.hold_back_repeated_parts(workup)
        return workups

    def _judge(self, stories: list[Workup]) -> None:
        from solver import stages

        waiting: dict[Model, list[Workup]] = defaultdict(list)
        for workup in stories:
            if workup.problem and not workup.exact and not workup.refusal:
                waiting[self.model_for(workup.problem.lang)].append(workup)
        for model, group in waiting.items():
            stages.propose(model, group)
        for workup in stories:
            stages.judge(workup)
