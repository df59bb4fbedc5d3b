"""The stages of a solve, in their order. Each adds to a `Workup`, and the last puts it into words."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from solver.algebra.effort import bounded_effort
from solver.algebra.expression import Plan
from solver.explain import report
from solver.explain.retelling import as_typed, retell
from solver.explain.tracing import build_trace
from solver.gate import verdict
from solver.gate.candidates import pool, work_out_beam
from solver.limits import Refusal
from solver.reading.bare_conversion import read_conversion
from solver.reading.calculation import read_calculation
from solver.reading.like_units import Posed, in_like_units
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.story.problem import Problem
from solver.workup import Proposal, Request, Workup

if TYPE_CHECKING:
    from solver.loaded_model import Model


def read(request: Request) -> Workup:
    """A corrected number is written into the story first, so that no step quotes the old one."""
    workup = Workup(request)
    values = {index: Fraction(v) for index, v in (request.corrections or {}).items() if v is not None}
    try:
        with bounded_effort():
            workup.exact = read_calculation(request.text)
        with suppress(Refusal):
            workup.retold = retell(request.text, values) if values and not workup.exact else None
        text = workup.retold.text if workup.retold else request.text
        problem = workup.problem = read_problem(text, None if workup.exact else request.corrections)
        if not workup.exact and (conversion := read_conversion(problem)):
            workup.problem, workup.exact = conversion
        if not workup.exact and not problem.quantities:
            raise Refusal("no_numbers")
        if not workup.exact and not problem.questions and len(problem.quantities) < 2:
            raise Refusal("no_question")
    except Refusal as refusal:
        workup.refusal = refusal
    return workup


def pose(model: Model, problem: Problem) -> Posed:
    return in_like_units(problem) if model.takes_help else Posed(problem, problem)


def propose(model: Model, workups: Sequence[Workup]) -> None:
    """Search for the trees of all problems at once, and work out each tree's exact values."""
    jobs = []
    for workup in workups:
        assert workup.problem
        posed = pose(model, workup.problem)
        try:
            jobs.append((workup, posed, model.tokens(posed.problem)))
        except Refusal as refusal:
            workup.refusal = refusal
    for (workup, posed, _), beam in zip(jobs, model.search_many([job[2] for job in jobs]), strict=True):
        if attempts := work_out_beam(beam, model.network.grammar, posed.problem):
            readings = pool(attempts, mending=model.takes_help)
            workup.proposal = Proposal(model, posed, attempts, readings, beam.unanswerable, attempts[0])
        else:
            workup.refusal = Refusal("no_tree")


def judge(workup: Workup) -> None:
    if not (proposal := workup.proposal):
        return
    if failure := verdict.dominant_failure(proposal.attempts):
        proposal.chosen = failure
        return
    problem, calibration = proposal.posed.problem, proposal.model.calibration
    try:
        proposal.verdict = verdict.judge(
            problem, proposal.readings, proposal.unanswerable, calibration, workup.request.caution
        )
        proposal.chosen = proposal.verdict.reading.lead
    except Refusal as refusal:
        workup.refusal = refusal


def explain(workup: Workup) -> Solution:
    try:
        solution = _solution(workup)
    except Refusal as refusal:
        if workup.problem is None:
            return report.refused_text(workup.request.text, refusal)
        solution = report.refused_problem(workup.problem, refusal)
    return as_typed(solution, workup.retold, workup.request.text) if workup.retold else solution


def _solution(workup: Workup) -> Solution:
    if workup.refusal:
        raise workup.refusal
    assert workup.problem
    if isinstance(workup.exact, Plan):
        return report.converted(workup.problem, workup.exact)
    if workup.exact:
        with bounded_effort():
            return report.calculated(workup.problem, workup.exact)
    assert workup.proposal
    proposal, model = workup.proposal, workup.proposal.model
    solution = report.proposed(proposal.posed, proposal.attempts, proposal.chosen, proposal.verdict)
    if not workup.request.trace:
        return replace(solution, model=model.name)
    trace = build_trace(proposal.posed.problem, model.network, proposal.chosen)
    return replace(solution, model=model.name, trace=trace)
