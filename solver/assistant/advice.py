"""Set the assistant's plan beside the decoder's readings, and let the gate judge it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from solver.algebra.effort import bounded_effort
from solver.algebra.expression import Number, Plan
from solver.algebra.outcome import Outcome
from solver.algebra.values import Value
from solver.assistant.faults import Cause, Fault, Finding
from solver.assistant.replies import read_reply
from solver.assistant.trust import Trust
from solver.gate.candidates import Attempt, Reading, work_out_plans
from solver.gate.signals.of_arithmetic import unused_quantities
from solver.gate.verdict import Verdict, judge
from solver.limits import Refusal
from solver.reading.beyond import beyond_calculation
from solver.solution import Caution

if TYPE_CHECKING:
    from solver.workup import Proposal

_UNLIKELY = 1e-9  # the probability of a plan that the decoder cannot write


@dataclass(frozen=True)
class Advice:
    assistant: str
    outcome: Finding | Cause
    first: Verdict  # the gate's, before the assistant was asked
    verdict: Verdict | None = None  # on the assistant's reading
    is_measured: bool = False
    names: dict[Value, str] = field(default_factory=dict)

    @property
    def is_adopted(self) -> bool:
        """Another reading displaces the first guess if it is likelier than not, and passes each check."""
        if self.verdict is None or self.outcome == "agrees":
            return self.verdict is not None
        return not self.verdict.vetoes and self.verdict.confidence > max(0.5, self.first.confidence)

    @property
    def divergence(self) -> int | None:
        """The first node at which the two trees differ."""
        own = self.verdict.reading.lead.choices if self.verdict else ()
        pairs = enumerate(zip(self.first.reading.lead.choices, own, strict=False))
        return next((node for node, (one, other) in pairs if one.token != other.token), None)

    def final_verdict(self) -> Verdict:
        """A reading that is not adopted is still offered, straight after the first guess."""
        if self.verdict and self.is_adopted:
            return self.verdict
        if not self.verdict or self.verdict.reading.outcome.shown[0].rejected:
            return self.first
        return replace(self.first, others=(self.verdict.reading, *self.verdict.others[1:]))


def is_worth_asking(proposal: Proposal) -> bool:
    """Return whether the gate holds the answer back for a cause that another opinion could remove."""
    problem = proposal.posed.problem
    is_held_back = proposal.verdict is not None and not proposal.verdict.passed
    return is_held_back and bool(problem.questions) and not (problem.vague or beyond_calculation(problem))


def weigh(proposal: Proposal, assistant: str, reply: str | Fault, trust: Trust, caution: Caution) -> Advice:
    assert proposal.verdict
    first, posed = proposal.verdict, proposal.posed
    try:
        if isinstance(reply, Fault):
            return Advice(assistant, reply.cause, first)
        with bounded_effort():
            proposed = read_reply(reply, posed.told, proposal.model.network.grammar.constants)
            attempt = _worked_out(proposal, proposed.plan)
        finding, verdict = _judged(proposal, first, attempt, caution)
    except Fault as fault:
        return Advice(assistant, fault.cause, first)
    except (Refusal, OverflowError):
        return Advice(assistant, "unsolvable", first)
    # A language model writes a plan even for a story that lacks a fact.
    answerable = 1.0 if finding == "agrees" else 1 - proposal.unanswerable
    verdict = replace(verdict, confidence=trust.confidence(finding, first.confidence) * answerable)
    return Advice(assistant, finding, first, verdict, trust.is_measured, proposed.names)


def _worked_out(proposal: Proposal, told: Plan) -> Attempt:
    """A plan whose conversions are not ours has no form in the units that the decoder was given."""
    plan = proposal.posed.without_conversions(told)
    if plan is None or not plan.quantities():
        raise Fault("untied")
    return next(work_out_plans(proposal.posed.problem, [(plan, _UNLIKELY)]))


def _says_the_same(one: Attempt, other: Attempt) -> bool:
    return one.answers == other.answers and one.finding == other.finding


def _judged(
    proposal: Proposal, first: Verdict, attempt: Attempt, caution: Caution
) -> tuple[Finding, Verdict]:
    if not isinstance(attempt.result, Outcome):
        raise Fault("unsolvable")
    if _says_the_same(attempt, first.reading.lead):
        return "agrees", first
    known = next((each for each in proposal.readings if _says_the_same(attempt, each.lead)), None)
    reading = known or _forced(proposal, attempt)
    verdict = judge(
        proposal.posed.problem, [reading], proposal.unanswerable, proposal.model.calibration, caution
    )
    others = (first.reading, *(each for each in first.others if each is not known))
    return "other_reading" if known else "own_plan", replace(verdict, rival=first.reading, others=others)


def _forced(proposal: Proposal, attempt: Attempt) -> Reading:
    """Return the plan as the decoder writes it when held to it, or as it is if the grammar lacks it."""
    problem = proposal.posed.problem
    constants = {
        node.value for node in attempt.plan.nodes() if isinstance(node, Number) and node.quantity is None
    }
    if constants - {0, 1, 2, 100, problem.pi} and unused_quantities(problem, attempt.plan):
        raise Fault("untied")  # the constant may be its own result from the numbers that it left out
    with suppress(ValueError):
        forced = proposal.model.scored(problem, attempt.plan)
        attempt = next((each for each in forced if _says_the_same(each, attempt)), attempt)
    assert isinstance(attempt.result, Outcome)
    return Reading(attempt, attempt.result, max(attempt.probability, _UNLIKELY), 1.0)
