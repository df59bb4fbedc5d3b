"""The stages of a solve after `intake`, in their order. Each adds to a `Workup`, and the last puts it
into words.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.algebra.effort import bounded_effort
from solver.algebra.expression import Plan
from solver.assistant.advice import Advice, is_worth_asking, weigh
from solver.assistant.step_names import with_names
from solver.assistant.trust import Trust
from solver.explain import report
from solver.explain.assisted import with_assistance
from solver.explain.bounds import solved_inequalities
from solver.explain.joined_parts import joined
from solver.explain.retelling import as_typed
from solver.explain.tracing import build_trace
from solver.explain.wording import say
from solver.gate import verdict
from solver.gate.candidates import Attempt, mended_plans, pool, work_out_beam
from solver.limits import Refusal
from solver.reading.beyond import beyond_calculation
from solver.reading.like_units import Posed, as_posed
from solver.reading.parts import Part
from solver.reading.typed_inequality import Inequalities
from solver.solution import Solution
from solver.story.problem import Problem
from solver.workup import Proposal, Workup

if TYPE_CHECKING:
    from solver.assistant.asking import Assistant
    from solver.loaded_model import Model


def pose(model: Model, problem: Problem) -> Posed:
    return as_posed(problem) if model.takes_help else Posed(problem, problem)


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
            for plan in mended_plans(posed.problem, attempts) if model.takes_help else ():
                attempts += model.scored(posed.problem, plan)
            readings = pool(attempts, mending=model.takes_help)
            workup.proposal = Proposal(model, posed, attempts, readings, beam.unanswerable, attempts[0])
        else:
            workup.refusal = Refusal("no_tree")


def judge(workup: Workup) -> None:
    if not (proposal := workup.proposal):
        return
    if failure := verdict.dominant_failure(proposal.attempts):
        proposal.chosen = failure
        workup.refusal = beyond_calculation(proposal.posed.told)
        return
    problem, calibration = proposal.posed.problem, proposal.model.calibration
    try:
        proposal.verdict = verdict.judge(
            problem, proposal.readings, proposal.unanswerable, calibration, workup.request.caution
        )
        proposal.chosen = proposal.verdict.reading.lead
        if proposal.verdict.confidence < proposal.verdict.threshold and not problem.unanswered:
            workup.refusal = beyond_calculation(problem)  # a guess at what a figure shows helps nobody
    except Refusal as refusal:
        workup.refusal = refusal


def consult(assistant: Assistant, workups: Sequence[Workup]) -> None:
    """Ask the assistant about what the gate held back, and let the gate weigh each reply."""
    held = [(w, w.proposal) for w in workups if w.proposal and not w.refusal and is_worth_asking(w.proposal)]
    replies = assistant.ask([proposal.posed.told for _, proposal in held])
    for (workup, proposal), reply in zip(held, replies, strict=True):
        trust = Trust.load(assistant, proposal.model.name)
        proposal.advice = weigh(proposal, assistant.recipient.model, reply, trust, workup.request.caution)
        proposal.verdict = proposal.advice.final_verdict()
        proposal.chosen = proposal.verdict.reading.lead


def has_several_questions(workup: Workup) -> bool:
    proposal = None if workup.refusal else workup.proposal
    return proposal is not None and proposal.model.takes_help and len(proposal.posed.told.questions) > 1


def weigh_questions_apart(workup: Workup, parts: list[tuple[Part, Workup]]) -> None:
    """A model finds each of several answers more surely than all of them in one tree.

    So the parts take the place of a doubtful tree, and one that contradicts a sure tree casts doubt on both.
    """
    sure = {
        place: judged
        for place, (part, own) in enumerate(parts)
        if not part.rests_on and (judged := _if_passed(own))
    }
    if whole := _if_passed(workup):
        answers = [(answer,) for answer in whole.reading.outcome.answers]
        if len(answers) != len(parts):
            return
        sure = {place: each for place, each in sure.items() if each.reading.outcome.answers != answers[place]}
        for each in sure.values():
            each.vetoes.append(Refusal("two_readings"))
    if sure:
        workup.parts = parts


def _if_passed(workup: Workup) -> verdict.Verdict | None:
    judged = workup.proposal and workup.proposal.verdict
    return judged if judged and judged.passed else None


def hold_back_repeated_parts(workup: Workup) -> None:
    """Two parts ask for two things, so one working cannot be trusted for both."""
    verdicts = [own.proposal.verdict for _, own in workup.parts if own.proposal and own.proposal.verdict]
    verdicts = [each for each in verdicts if each.passed]
    plans = [each.reading.lead.plan for each in verdicts]
    for each, plan in zip(verdicts, plans, strict=True):
        if plans.count(plan) > 1:
            each.vetoes.append(Refusal("two_readings"))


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
    if workup.parts:
        parts, workups = zip(*workup.parts, strict=True)
        with bounded_effort():
            solutions = list(map(explain, workups))
        return joined(workup.problem, parts, solutions)
    if isinstance(workup.exact, Inequalities):
        with bounded_effort():
            return solved_inequalities(workup.problem, workup.exact)
    if isinstance(workup.exact, Plan):
        return report.converted(workup.problem, workup.exact)
    if workup.exact:
        with bounded_effort():
            return report.calculated(workup.problem, workup.exact)
    assert workup.proposal
    proposal, traced = workup.proposal, workup.request.trace
    solution = _written(proposal, proposal.chosen, proposal.verdict, traced)
    return _advised(solution, proposal, proposal.advice, traced) if proposal.advice else solution


def _written(proposal: Proposal, chosen: Attempt, judged: verdict.Verdict | None, traced: bool) -> Solution:
    """A plan that the decoder cannot write has no trace."""
    posed, model = proposal.posed, proposal.model
    attempts = proposal.attempts + [chosen] * all(each is not chosen for each in proposal.attempts)
    trace = build_trace(posed.problem, model.network, chosen) if traced and chosen.hypothesis else None
    return replace(report.proposed(posed, attempts, chosen, judged), model=model.name, trace=trace)


def _advised(solution: Solution, proposal: Proposal, advice: Advice, traced: bool) -> Solution:
    if advice.verdict is None:
        return with_assistance(solution, advice.assistant, advice.outcome)
    own = solution
    if not advice.is_adopted:
        held_back = replace(advice.verdict, vetoes=[Refusal("suggestion"), *advice.verdict.vetoes])
        own = _written(proposal, held_back.reading.lead, held_back, traced)
    own = with_names(own, advice.names, say(own.lang or "en", "assistant.step", name="{name}"))
    return with_assistance(
        own if advice.is_adopted else solution,
        advice.assistant,
        advice.outcome,
        used=advice.is_adopted,
        measured=advice.is_measured,
        plan=own.plan,
        suggestion=None if advice.is_adopted else own,
        divergence=advice.divergence,
    )
