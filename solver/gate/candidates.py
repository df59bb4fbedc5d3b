"""Work out the beam's trees, and pool those that give the same answers."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra.expression import Plan
from solver.algebra.outcome import Outcome, work_out
from solver.algebra.values import approximate
from solver.gate.crossing import Fit, fit_to_story
from solver.limits import Refusal
from solver.models.beam import Beam, Hypothesis
from solver.models.grammar import Grammar
from solver.reading.domain import story_domain
from solver.reading.question_parts import answers_every_question
from solver.story.problem import Problem


@dataclass(frozen=True)
class Attempt:
    hypothesis: Hypothesis
    plan: Plan
    result: Outcome | Refusal
    usage: float  # the log-probability, by the relevance branch, of using just these quantities
    fit: Fit | None = None
    complete: bool = False  # it has an answer for each question, and no more

    @property
    def answers(self) -> tuple[Fraction, ...]:
        return tuple(map(approximate, self.result.answers)) if isinstance(self.result, Outcome) else ()

    @property
    def crossed(self) -> bool:
        return self.fit is not None and self.fit.crossed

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
        plan = grammar.plan(hypothesis.tokens, problem)
        used = plan.quantities()
        usage = sum(math.log(max(1e-3, p if i in used else 1 - p)) for i, p in enumerate(beam.relevance))
        try:
            if hypothesis.stopped:
                raise Refusal("stopped")
            outcome = work_out(plan, domain)
            root = outcome.shown[0]
            complete = answers_every_question(problem, len(root.answers))
            attempts.append(Attempt(hypothesis, plan, outcome, usage, fit_to_story(problem, root), complete))
        except Refusal as refusal:
            attempts.append(Attempt(hypothesis, plan, refusal, usage))
    return attempts


def pool(attempts: list[Attempt], mending: bool) -> list[Reading]:
    """With `mending`, an attempt that only slips from another counts for that one."""
    groups: dict[object, list[tuple[Attempt, Attempt]]] = {}
    for attempt in attempts:
        speaker = next((other for other in attempts if mending and _mends(other, attempt)), attempt)
        groups.setdefault(tuple(sorted(speaker.answers)), []).append((speaker, attempt))
    readings = []
    for group in groups.values():
        lead = group[0][0]
        if isinstance(lead.result, Outcome):
            votes = [(speaker, a.probability) for speaker, a in group if a.complete == speaker.complete]
            agreeing = sum(vote for speaker, vote in votes if speaker.answers == lead.answers)
            total = sum(attempt.probability for _, attempt in group)
            readings.append(Reading(lead, lead.result, total, agreeing / sum(vote for _, vote in votes)))
    return readings


def _mends(other: Attempt, attempt: Attempt) -> bool:
    """`attempt` is `other` with the two parties exchanged, or with an answer left out or repeated."""
    if not attempt.answers or not other.complete or other.crossed:
        return False
    if attempt.fit and attempt.crossed:
        return other.fit == Fit(attempt.fit.amounts, crossed=False)
    return not attempt.complete and set(attempt.answers) <= set(other.answers)
