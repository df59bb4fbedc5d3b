"""The lesson file: JSON that holds whole solutions, so it opens the same under any model."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from dataclasses import asdict, replace

from pydantic import TypeAdapter, ValidationError

from solver.algebra.expression import Number
from solver.algebra.prefix import read_plan, read_value
from solver.explain.assisted import OUTCOMES
from solver.limits import MAX_QUANTITIES, Refusal, WordedError
from solver.solution import Solution
from solver.teaching.lesson import Lesson, LessonProblem

FORMAT, VERSION, SUFFIX = "subgoal-lesson", 2, ".lesson"


def write_lesson(lesson: Lesson) -> bytes:
    record = {"format": FORMAT, "version": VERSION, **asdict(lesson)}
    return json.dumps(record, ensure_ascii=False, indent=1).encode(errors="backslashreplace")


def read_lesson(content: bytes) -> Lesson:
    try:
        record = json.loads(content)
    except (ValueError, RecursionError) as cause:
        raise WordedError("lesson_not_json", cause=cause) from cause
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise WordedError("lesson_other_file")
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise WordedError("lesson_damaged", place="version")
    if version > VERSION:
        raise WordedError("lesson_newer", found=version, known=VERSION)
    if "problems" not in record:
        raise WordedError("lesson_damaged", place="problems")
    try:
        lesson = TypeAdapter(Lesson).validate_python(record)
    except ValidationError as cause:
        raise WordedError("lesson_damaged", place=".".join(map(str, cause.errors()[0]["loc"]))) from cause
    for number, problem in enumerate(lesson.problems):
        if part := next(_broken_parts(problem), None):
            raise WordedError("lesson_damaged", place=f"problems.{number}.{part}")
    if version == 1:
        return replace(lesson, problems=tuple(map(_with_corrections_told, lesson.problems)))
    return lesson


def _with_corrections_told(problem: LessonProblem) -> LessonProblem:
    """Version 1 kept a corrected number beside a story that still held the old one."""
    values = {index: read_value(problem.solution.quantities[index].value) for index in problem.corrected}
    try:
        return problem.retold(values) if values else problem
    except Refusal:
        return problem


def _broken_parts(problem: LessonProblem) -> Iterator[str]:
    """The fields that have the right type but point nowhere."""
    solution = problem.solution
    known, steps = set(range(len(solution.quantities))), solution.steps
    edges = [0, *(edge for q in solution.quantities for edge in (q.start, q.end)), len(solution.text)]
    sizes = [segment.size for step in steps for bar in step.bars for segment in bar.segments]
    around = solution.explanation
    coefficients = [number for line in around.lines for number in (line.a, line.b, line.c)] if around else []
    holds = {
        "solution.quantities": edges == sorted(edges)
        and len(known) <= MAX_QUANTITIES
        and all(solution.text[q.start : q.end] == q.text for q in solution.quantities),
        "solution.plan": _has_its_values(solution),
        "solution.gate": all(map(_has_its_readings, (solution, *solution.parts))),
        "solution.assistant": all(
            each.assistant is None or each.assistant.outcome in OUTCOMES
            for each in (solution, *solution.parts)
        ),
        "solution.answers": solution.status == "refused" or bool(solution.answers and around),
        "solution.steps": all(0 < size < math.inf for size in sizes)
        and all(set(s.quantities) <= known and set(s.needs) <= set(range(i)) for i, s in enumerate(steps)),
        "solution.explanation": all(map(math.isfinite, coefficients))
        and all(set(line.quantities) <= known for line in (around.set_up if around else ())),
        "solution.confidence": 0 <= solution.confidence <= 1,
        "corrected": set(problem.corrected) <= known,
        "names": set(problem.names) <= set(range(len(steps))),
    }
    return (part for part, sound in holds.items() if not sound)


def _has_its_readings(solution: Solution) -> bool:
    plans = solution.gate.readings if solution.gate else ()
    return all(_has_its_values(replace(solution, plan=plan)) for plan in plans)


def _has_its_values(solution: Solution) -> bool:
    results = [
        *(answer.value for answer in solution.answers),
        *(step.value or "0" for step in solution.steps),
    ]
    try:
        read_plan(solution.plan, [Number(read_value(quantity.value)) for quantity in solution.quantities])
        list(map(read_value, results))
    except (ValueError, ZeroDivisionError):
        return False
    # An inequality has no plan, and nor has a whole if one of its parts has none.
    return bool(solution.plan or solution.read_as or solution.parts) or solution.status == "refused"
