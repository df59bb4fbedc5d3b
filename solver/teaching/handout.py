"""A lesson as the text of a link. It holds each story with its plan, so no model runs."""

from __future__ import annotations

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from solver import intake, stages
from solver.algebra.effort import bounded_effort
from solver.algebra.prefix import read_plan
from solver.explain.joined_parts import joined
from solver.limits import MAX_LESSON_PROBLEMS, Refusal
from solver.reading.parts import parts_as_solved
from solver.reading.reader import read_problem
from solver.solution import GateReport, Solution, Step
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.recalculation import as_planned
from solver.workup import Request

_MOST_BYTES = 1_000_000  # unpacked


class BrokenLink(ValueError):
    """The link was cut short or changed, or its problem no longer gives the teacher's answers."""


@dataclass(frozen=True)
class Handed:
    """One problem that is ready to teach."""

    number: int
    text: str
    plans: tuple[str, ...]  # one for each part; empty where the text itself says what to calculate
    answers: str  # a later release might count the story's numbers in another way
    confidence: Annotated[float, Field(ge=0, le=1)] = 1.0  # the model's, unless the teacher vouches for it
    is_her_own: bool = False
    names: dict[int, str] = field(default_factory=dict)
    assisted: bool = False  # the assistant had a hand in it, and the teacher has not confirmed it

    def solution(self) -> Solution:
        """Raises `BrokenLink`."""
        try:
            with bounded_effort():
                solution = self._worked_out()
        except (Refusal, ValueError, KeyError, IndexError, ZeroDivisionError) as error:
            raise BrokenLink from error
        if not solution.answers or _answers(solution) != self.answers:
            raise BrokenLink
        named = LessonProblem(solution, names=self.names).renamed(solution)
        steps = iter(named.steps)
        parts = (replace(part, steps=tuple(map(_named_like, part.steps, steps))) for part in named.parts)
        return replace(named, parts=tuple(parts))

    def _worked_out(self) -> Solution:
        if len(self.plans) == 1:
            return self._story(self.text, self.plans[0])
        parts = parts_as_solved(self.text)
        stories = [self._story(part.told.text, plan) for part, plan in zip(parts, self.plans, strict=True)]
        return joined(read_problem(self.text), [replace(part, rests_on="") for part in parts], stories)

    def _story(self, text: str, plan: str) -> Solution:
        if not plan and (exact := _exactly(text)):
            return exact
        if not plan:
            raise BrokenLink
        problem = read_problem(text)
        planned = as_planned(problem, read_plan(plan.split(), problem.numbers))
        solution = planned.with_confidence(self.confidence)
        # Marking is as slow to contradict a pupil as it is wherever the model read the story.
        return replace(solution, gate=GateReport(0, {}, ())) if self.confidence < 1 else solution


@dataclass(frozen=True)
class Handout:
    version: Literal[1]
    title: str
    problems: Annotated[tuple[Handed, ...], Field(min_length=1, max_length=MAX_LESSON_PROBLEMS)]


_HANDOUT = TypeAdapter(Handout)


def _named_like(step: Step, other: Step) -> Step:
    return replace(step, goal=other.goal, named=other.named, by_teacher=other.by_teacher)


def _answers(solution: Solution) -> str:
    return " ".join(answer.value for answer in solution.answers)


def _exactly(text: str) -> Solution | None:
    """Return the solution of typed maths, a conversion or a list."""
    workup = intake.read(Request(text), may_have_parts=False)
    return stages.explain(workup) if workup.exact else None


def _plan(story: Solution) -> str:
    exact = _exactly(story.text)
    return "" if exact and exact.plan == story.plan else " ".join(story.plan)


def ready_problems(lesson: Lesson) -> Iterator[Handed]:
    """Yield the problems that someone can vouch for, and that a pupil will get as the teacher sees them."""
    for number, problem in enumerate(lesson.problems, start=1):
        if solution := problem.taught():
            plans = tuple(map(_plan, solution.parts or [solution]))
            confidence = round(solution.confidence, 3) if problem.state == "answered" else 1.0
            handed = Handed(
                number,
                solution.text,
                plans,
                _answers(solution),
                confidence,
                problem.is_her_own,
                problem.names,
                bool(solution.assistant and solution.assistant.used and confidence < 1),
            )
            with suppress(ValueError):
                unpack(pack("", [handed])).problems[0].solution()
                yield handed


def pack(title: str, problems: Sequence[Handed]) -> str:
    content = _HANDOUT.dump_json(Handout(1, title, tuple(problems)), exclude_defaults=True)
    return urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")


def unpack(packed: str) -> Handout:
    """Raises `BrokenLink`."""
    try:
        stream = zlib.decompressobj()
        content = stream.decompress(urlsafe_b64decode(packed + "=="), _MOST_BYTES)
        if stream.eof:
            return _HANDOUT.validate_json(content)
    except (ValueError, zlib.error) as error:
        raise BrokenLink from error
    raise BrokenLink


def in_groups(title: str, problems: Sequence[Handed], room: int) -> list[list[Handed]]:
    """Return runs of problems that each pack into `room` characters, unless one alone needs more."""
    groups: list[list[Handed]] = []
    for problem in problems:
        if groups and len(pack(title, [*groups[-1], problem])) <= room:
            groups[-1].append(problem)
        else:
            groups.append([problem])
    return groups
