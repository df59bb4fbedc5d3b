"""Assemble the `Solution` for each way that solving can end."""

from __future__ import annotations

import math
from dataclasses import replace

from solver.algebra.canonical import as_told
from solver.algebra.expression import Expression, Operation, Plan, Unknown, rewrite
from solver.algebra.outcome import Domain, Outcome, work_out
from solver.algebra.parser import Formulas
from solver.algebra.prefix import write_plan
from solver.explain.chosen_option import fitting_options, with_option
from solver.explain.exact_pi import with_exact_pi
from solver.explain.explanation import explain
from solver.explain.wording import reason, say
from solver.explain.written_plan import WrittenPlan
from solver.gate.candidates import Attempt
from solver.gate.verdict import Verdict
from solver.limits import Refusal
from solver.models.grammar import FIRST_OPERATOR
from solver.reading.calculation import as_read
from solver.reading.domain import story_domain
from solver.reading.like_units import Posed
from solver.solution import Candidate, GateReport, ReadQuantity, Solution, Status
from solver.story.problem import Problem
from solver.story.script import Language, language_of

_WEAK_CHOICE = math.log(0.7)
_MOST_READINGS = 3


def refused_text(text: str, refusal: Refusal, lang: Language | None = None) -> Solution:
    speaks = lang or language_of(text[:200])
    lang = lang or (None if refusal.code in ("other_language", "empty") or not text else speaks)
    return Solution(text=text, lang=lang, status="refused", reason=reason(refusal, lang or "en"))


def read_quantities(problem: Problem) -> tuple[ReadQuantity, ...]:
    return tuple(ReadQuantity(q.text, q.start, q.end, str(q.value), q.unit) for q in problem.quantities)


def refused_problem(problem: Problem, refusal: Refusal) -> Solution:
    return replace(refused_text(problem.text, refusal, problem.lang), quantities=read_quantities(problem))


def written(working: WrittenPlan, status: Status) -> Solution:
    working = _with_exact_pi(working)
    solution = Solution(
        text=working.problem.text,
        lang=working.problem.lang,
        status=status,
        quantities=read_quantities(working.problem),
        equations=working.equations(),
        unknowns=working.unknowns(),
        steps=working.steps(),
        answers=working.answers(),
        system=working.system(),
        plan=write_plan(working.plan),
        explanation=explain(working, working.outcome) if working.outcome else None,
    )
    return _with_option(working, solution) if working.problem.options and solution.answers else solution


def _with_exact_pi(working: WrittenPlan) -> WrittenPlan:
    problem, plan = working.problem, working.plan
    if not problem.keeps_pi or working.outcome is None or plan.equations:
        return working
    plan = plan.map(lambda side: with_exact_pi(problem, side))
    return replace(working, plan=plan, outcome=work_out(plan))


def _with_option(working: WrittenPlan, solution: Solution) -> Solution:
    question = working.question(0)
    fitting = fitting_options(working.problem, solution.answers, question.unit if question else "")
    found = say(working.problem.lang, "explain.comma").join(answer.text for answer in solution.answers)
    return with_option(solution, fitting, found)


def unsolvable(working: WrittenPlan, refusal: Refusal) -> Solution:
    return replace(written(working, "refused"), reason=reason(refusal, working.problem.lang))


def calculated(problem: Problem, formulas: Formulas) -> Solution:
    """A typed calculation or system has no story to misread, so it is certain."""
    problem = replace(problem, questions=())
    names = sorted(formulas.names)  # x before y, whichever was typed first

    def renumber(node: Expression) -> Expression:
        return Unknown(names.index(formulas.names[node.index])) if isinstance(node, Unknown) else node

    plan = Plan(formulas.equations, formulas.expressions).map(lambda side: rewrite(side, renumber))
    try:
        outcome = work_out(plan, Domain(step=story_domain(problem).step))
    except Refusal as refusal:
        return replace(
            unsolvable(WrittenPlan(problem, plan, None, names), refusal), read_as=as_read(formulas)
        )
    solution = written(WrittenPlan(problem, plan, outcome, names), "answered")
    return replace(solution, read_as=as_read(formulas)).with_confidence(1.0)


def converted(problem: Problem, plan: Plan) -> Solution:
    """A bare change of unit, or a question about a whole list, is as certain as a calculation."""
    solution = written(WrittenPlan(problem, plan, work_out(plan, story_domain(problem))), "answered")
    assert solution.explanation
    asked = tuple(dict.fromkeys(filter(None, solution.explanation.asked)))
    return replace(solution, explanation=replace(solution.explanation, asked=asked)).with_confidence(1.0)


def proposed(posed: Posed, attempts: list[Attempt], chosen: Attempt, verdict: Verdict | None) -> Solution:
    """With no verdict, the finding is why the chosen tree cannot be solved."""
    if isinstance(chosen.result, Refusal):
        solution = unsolvable(
            WrittenPlan(posed.told, posed.with_conversions(chosen.plan), None), chosen.result
        )
    else:
        assert verdict
        solution = _judged(posed, verdict)
    return replace(solution, candidates=tuple(_candidate(posed, each, each is chosen) for each in attempts))


def _converted_back(posed: Posed, plan: Plan, outcome: Outcome | None) -> WrittenPlan:
    if posed.problem is not posed.told:
        plan = posed.with_conversions(plan)
        outcome = outcome and work_out(plan, story_domain(posed.told))
    return WrittenPlan(posed.told, plan, outcome)


def _judged(posed: Posed, verdict: Verdict) -> Solution:
    problem, working = (
        posed.told,
        _converted_back(posed, as_told(verdict.reading.lead.plan), verdict.reading.outcome),
    )
    plan, outcome = working.plan, working.outcome or verdict.reading.outcome
    if not verdict.knows_asked:
        plan = replace(plan, asked=())
        roots = [replace(r, answers=tuple(v for _, v in sorted(r.unknowns.items()))) for r in outcome.roots]
        outcome = replace(outcome, roots=tuple(roots))
    weak = _doubtful_step(posed.problem, verdict.reading.lead)
    rival = _candidate(posed, verdict.rival.lead, False) if verdict.rival else None
    doubts = tuple(reason(doubt, problem.lang) for doubt in (*verdict.vetoes, *verdict.doubts, *weak))
    signals = {name: round(float(value), 3) for name, value in verdict.signals.items()}
    solution = written(WrittenPlan(problem, plan, outcome), "answered" if verdict.passed else "unsure")
    vetoed = bool(verdict.vetoes or solution.reason)
    doubts = (solution.reason, *doubts) if solution.reason else doubts
    causes = (*doubts, reason(Refusal("low_confidence"), problem.lang))
    offered = () if solution.status == "answered" else (verdict.reading, *verdict.others)[:_MOST_READINGS]
    plans = tuple(write_plan(posed.with_conversions(as_told(each.lead.plan))) for each in offered)
    return replace(
        solution,
        reason=None if solution.status == "answered" else causes[0],
        gate=GateReport(verdict.threshold, signals, doubts, rival, vetoed, plans),
    ).with_confidence(round(verdict.confidence, 4))


def _doubtful_step(problem: Problem, attempt: Attempt) -> list[Refusal]:
    """The operation at, or just above, the decoder's least likely choice."""
    choices = [choice for choice in attempt.choices if choice.token >= FIRST_OPERATOR]
    if not choices:
        return []
    nodes = list(attempt.plan.nodes())
    node, choice = min(zip(nodes, choices, strict=True), key=lambda pair: pair[1].log_probability)
    holders = [n for n in nodes if isinstance(n, Operation) and any(o is node for o in n.operands)]
    step = node if isinstance(node, Operation) or not holders else holders[0]
    written_step = WrittenPlan(problem, attempt.plan, None).textbook.expression(step)
    return [Refusal("doubtful_step", step=written_step)] if choice.log_probability < _WEAK_CHOICE else []


def _candidate(posed: Posed, attempt: Attempt, chosen: bool) -> Candidate:
    result = attempt.result
    working = _converted_back(posed, attempt.plan, result if isinstance(result, Outcome) else None)
    fault = result.shown[0].rejected if isinstance(result, Outcome) else result.code
    fault = fault or ("crossed" if attempt.crossed or attempt.half_crossed else None)
    return Candidate(working.formula(), round(attempt.probability, 4), working.answers(), fault, chosen)
