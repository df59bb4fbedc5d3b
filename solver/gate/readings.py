"""Work out the beam's trees, and pool those that give the same answers."""

from __future__ import annotations

import math
from dataclasses import dataclass

from solver.algebra.expression import Plan
from solver.algebra.outcome import Outcome, work_out
from solver.algebra.values import approximate
from solver.limits import Refusal
from solver.models.beam import Beam, Hypothesis
from solver.models.grammar import Grammar
from solver.reading.domain import story_domain
from solver.reading.problem import Problem


@dataclass(frozen=True)
class Attempt:
    hypothesis: Hypothesis
    plan: Plan
    result: Outcome | Refusal
    usage: float  # the log-probability, by the relevance branch, of using just these quantities

    @property
    def probability(self) -> float:
        return math.exp(self.hypothesis.score)


@dataclass(frozen=True)
class Reading:
    """Attempts that agree on the answers, whatever their order. The likeliest speaks for them."""

    lead: Attempt
    outcome: Outcome
    probability: float
    same_order: float  # the share of that probability which also agrees on the order


def work_out_beam(beam: Beam, grammar: Grammar, problem: Problem) -> list[Attempt]:
    domain = story_domain(problem)
    attempts = []
    for hypothesis in beam.finished:
        plan = grammar.plan(hypothesis.tokens, problem.quantities)
        used = plan.quantities()
        usage = sum(math.log(max(1e-3, p if i in used else 1 - p)) for i, p in enumerate(beam.relevance))
        try:
            if hypothesis.stopped:
                raise Refusal("stopped")
            attempts.append(Attempt(hypothesis, plan, work_out(plan, domain), usage))
        except Refusal as refusal:
            attempts.append(Attempt(hypothesis, plan, refusal, usage))
    return attempts


def pool(attempts: list[Attempt]) -> list[Reading]:
    groups: dict[object, list[tuple[Attempt, Outcome]]] = {}
    for attempt in attempts:
        if isinstance(attempt.result, Outcome):
            key = tuple(sorted(map(approximate, attempt.result.answers)))
            groups.setdefault(key, []).append((attempt, attempt.result))
    readings = []
    for group in groups.values():
        lead, outcome = group[0]
        total = sum(attempt.probability for attempt, _ in group)
        same_order = sum(attempt.probability for attempt, other in group if other.answers == outcome.answers)
        readings.append(Reading(lead, outcome, total, same_order / total))
    return readings
