"""The first stage: decide whether a text is typed maths, has parts, needs no model, or is a story for one."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.algebra.effort import bounded_effort
from solver.algebra.parser import Formulas
from solver.explain.joined_parts import places_in_whole
from solver.explain.retelling import retell
from solver.limits import Refusal
from solver.reading.bare_conversion import read_conversion
from solver.reading.bare_ratio import read_ratio
from solver.reading.beyond import beyond_calculation
from solver.reading.calculation import read_calculation
from solver.reading.instructions import read_instruction
from solver.reading.lists import read_list
from solver.reading.parts import Part, split_parts, split_questions
from solver.reading.reader import read_problem
from solver.reading.typed_inequality import Inequalities, read_inequalities
from solver.story.script import GAP
from solver.workup import Request, Workup

_NEED_NO_MODEL = (read_conversion, read_ratio, read_list, read_instruction)


def read(request: Request, may_have_parts: bool = True) -> Workup:
    workup = Workup(request)
    try:
        with bounded_effort():
            _read(workup, may_have_parts)
    except Refusal as refusal:
        workup.refusal = refusal
    return workup


def _read(workup: Workup, may_have_parts: bool) -> None:
    """A corrected number is written into the story first, so that no step quotes the old one."""
    request = workup.request
    if GAP in request.text:
        raise Refusal("incomplete", gap=GAP)
    maths = _typed_maths(request.text)
    if maths and not isinstance(maths, Refusal):
        problem = read_problem(request.text)
        workup.problem, workup.exact = read_ratio(problem) or (problem, maths)
        return
    values = {index: Fraction(v) for index, v in (request.corrections or {}).items() if v is not None}
    with suppress(Refusal):
        workup.retold = retell(request.text, values) if values else None
    text = workup.retold.text if workup.retold else request.text
    try:
        problem = read_problem(text, request.corrections)
    except Refusal as refusal:
        raise (maths if isinstance(maths, Refusal) else refusal) from None
    parts = split_parts(text) if may_have_parts else []
    exact = None if parts else next(filter(None, (each(problem) for each in _NEED_NO_MODEL)), None)
    if isinstance(maths, Refusal) and not (parts or exact):
        raise maths
    workup.problem, workup.exact = exact or (problem, None)
    workup.parts = _read_parts(parts, text, request)
    if parts or exact:
        return
    if not (problem.quantities and problem.questions) and (beyond := beyond_calculation(problem)):
        raise beyond
    if not problem.quantities:
        raise Refusal("no_numbers")
    if not problem.questions and len(problem.quantities) < 2:
        raise Refusal("no_question")


def by_question(workup: Workup) -> list[tuple[Part, Workup]]:
    """Return each of a story's several questions as a story of its own."""
    text = workup.retold.text if workup.retold else workup.request.text
    with suppress(Refusal):
        return _read_parts(split_questions(text), text, workup.request)
    return []


def _read_parts(parts: list[Part], text: str, request: Request) -> list[tuple[Part, Workup]]:
    return [(part, read(_request_for(part, text, request), may_have_parts=False)) for part in parts]


def _typed_maths(text: str) -> Formulas | Inequalities | Refusal | None:
    """What cannot be read as a formula may yet be a number pattern, or several formulas as parts."""
    try:
        return read_inequalities(text) or read_calculation(text)
    except Refusal as refusal:
        return refusal


def _request_for(part: Part, text: str, request: Request) -> Request:
    corrections = {}
    with suppress(Refusal):
        starts = [q.start for q in read_problem(part.told.text).quantities] if request.corrections else []
        places = enumerate(places_in_whole(read_problem(text), part, starts) if starts else ())
        corrections = {
            own: value
            for own, place in places
            for index, value in (request.corrections or {}).items()
            if index == place
        }
    return replace(request, text=part.told.text, corrections=corrections)
