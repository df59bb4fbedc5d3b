"""Work out the beam's trees, and pool those that give the same answers."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from solver.algebra.canonical import canonical
from solver.algebra.comparisons import comparison_at
from solver.algebra.expression import COMPARISONS, Operator, Plan, Unknown, is_one_of
from solver.algebra.outcome import Outcome, work_out
from solver.algebra.values import approximate
from solver.gate.crossing import Fit, fit_to_story, is_half_crossed
from solver.limits import Refusal
from solver.meaning.chains import skipped_share
from solver.meaning.parties import ties_between_parties
from solver.meaning.slips import Slip, slip_in
from solver.meaning.textbook import fits_the_textbook, textbook_plan
from solver.models.beam import Beam, Choice, Hypothesis
from solver.models.grammar import Grammar
from solver.reading.domain import story_domain
from solver.reading.question_parts import answers_every_question, answers_in_kind
from solver.story.problem import Problem


@dataclass(frozen=True)
class Attempt:
    """A proposed plan with its values."""

    plan: Plan
    probability: float
    result: Outcome | Refusal
    hypothesis: Hypothesis | None = None  # how the decoder chose it, if it came from the beam
    usage: float = 0.0  # the log-probability, by the relevance branch, of using just these quantities
    fit: Fit | None = None
    half_crossed: bool = False
    slip: Slip | None = None
    complete: bool = False  # it has an answer for each question, and no more
    skipped: Fraction | None = None  # a share that its answer lacks as a factor
    textbook: bool | None = None  # whether it gives what the textbook's working of a plain story gives

    @property
    def answers(self) -> tuple[Fraction, ...]:
        return tuple(map(approximate, self.result.answers)) if isinstance(self.result, Outcome) else ()

    @property
    def finding(self) -> object:
        """What attempts share if they say the same: their answers, and all that they compare."""
        unknowns = self.result.shown[0].unknowns if isinstance(self.result, Outcome) else None
        compared = (comparison_at(asked, unknowns) for asked in self.plan.asked if self.answers)
        return tuple(sorted(self.answers)), tuple(each.finding for each in compared if each)

    @property
    def crossed(self) -> bool:
        return self.fit is not None and self.fit.crossed

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.hypothesis.choices if self.hypothesis else ()


@dataclass(frozen=True)
class Reading:
    """Attempts that agree on the answers, whatever their order. The likeliest speaks for them."""

    lead: Attempt
    outcome: Outcome
    probability: float
    same_order: float  # the share of that probability which also agrees on the order
    by_the_book: bool = False  # the textbook's working gives its answer, and may speak for it


def work_out_plans(problem: Problem, plans: Iterable[tuple[Plan, float]]) -> Iterator[Attempt]:
    """Yield an attempt for each plan and its probability, whoever proposed them."""
    domain, ties = story_domain(problem), ties_between_parties(problem)
    for plan, probability in plans:
        try:
            outcome = work_out(plan, domain)
            root = outcome.shown[0]
            complete = answers_every_question(problem, len(root.answers)) and answers_in_kind(problem, plan)
            yield Attempt(
                plan,
                probability,
                outcome,
                fit=fit_to_story(problem, ties, root),
                half_crossed=is_half_crossed(ties, root),
                slip=slip_in(problem, plan),
                complete=complete,
                skipped=skipped_share(problem, plan),
                textbook=fits_the_textbook(problem, plan, outcome),
            )
        except Refusal as refusal:
            yield Attempt(plan, probability, refusal)


def work_out_beam(beam: Beam, grammar: Grammar, problem: Problem) -> list[Attempt]:
    plans = [(grammar.plan(each.tokens, problem), math.exp(each.score)) for each in beam.finished]
    attempts = []
    for hypothesis, attempt in zip(beam.finished, work_out_plans(problem, plans), strict=True):
        used = attempt.plan.quantities()
        usage = sum(math.log(max(1e-3, p if i in used else 1 - p)) for i, p in enumerate(beam.relevance))
        if hypothesis.stopped:
            attempt = Attempt(attempt.plan, attempt.probability, Refusal("stopped"))
        attempts.append(replace(attempt, hypothesis=hypothesis, usage=usage))
    return attempts


def pool(attempts: list[Attempt], mending: bool) -> list[Reading]:
    """With `mending`, an attempt that only slips from another counts for that one."""
    groups: dict[object, list[tuple[Attempt, Attempt]]] = {}
    for attempt in attempts:
        speaker = next((other for other in attempts if mending and _mends(other, attempt)), attempt)
        groups.setdefault(speaker.finding, []).append((speaker, attempt))
    readings = []
    for group in groups.values():
        lead = group[0][0]
        if isinstance(lead.result, Outcome):
            votes = [(speaker, a.probability) for speaker, a in group if a.complete == speaker.complete]
            agreeing = sum(vote for speaker, vote in votes if speaker.answers == lead.answers)
            total = sum(attempt.probability for _, attempt in group)
            # There are no votes where the lead itself counts for yet another attempt.
            same_order = agreeing / sum(vote for _, vote in votes) if votes else 1.0
            readings.append(Reading(lead, lead.result, total, same_order, mending and bool(lead.textbook)))
    return readings


def _mends(other: Attempt, attempt: Attempt) -> bool:
    """`attempt` is `other` with two parties, two rates or the direction exchanged, with an answer left out
    or repeated, with a link missing from a chain of shares, with a count left unrounded, or with
    an event that befell someone else.
    """
    if not attempt.answers or not other.complete or other.crossed or other.slip:
        return False
    if attempt.slip:
        put_right = attempt.slip.put_right
        return put_right is not None and canonical(other.plan) == canonical(put_right)
    if _leaves_unrounded(attempt, other):
        return True
    if attempt.skipped:
        return other.answers == (attempt.answers[0] * attempt.skipped,)
    if attempt.fit and attempt.crossed:
        return other.fit == Fit(attempt.fit.amounts, crossed=False)
    compares = any(is_one_of(asked, COMPARISONS) for asked in (*other.plan.asked, *attempt.plan.asked))
    finds_more = len(set(attempt.plan.asked)) > len(other.plan.asked)  # two unknowns may well be equal
    return not (compares or attempt.complete or finds_more) and set(attempt.answers) <= set(other.answers)


def _leaves_unrounded(attempt: Attempt, other: Attempt) -> bool:
    """An unrounded count says nothing of the direction, so it supports only a likelier tree."""
    is_broken = isinstance(attempt.result, Outcome) and attempt.result.shown[0].rejected == "not_whole"
    roundings = (Operator.ROUND_UP, Operator.ROUND_DOWN)
    bare = tuple(each.operands[0] if is_one_of(each, roundings) else each for each in other.plan.asked)
    is_the_same = bare != other.plan.asked and replace(other.plan, asked=bare) == attempt.plan
    return is_broken and is_the_same and other.probability > attempt.probability


def mended_plans(problem: Problem, attempts: list[Attempt]) -> list[Plan]:
    """Return the likeliest plan with its slip put right, if it has one and no other attempt mends it."""
    if standard := textbook_plan(problem):
        return [] if any(each.textbook for each in attempts) else [standard]
    first = attempts[0]
    plan, unknowns = first.plan, first.plan.unknowns()
    put_right = first.slip.put_right if first.slip else None
    if not (first.crossed or put_right) or any(_mends(other, first) for other in attempts):
        return []
    if put_right:
        return [put_right]
    if len(plan.asked) == 2:
        return [replace(plan, asked=plan.asked[::-1])]
    others = [Unknown(index) for index in unknowns if (Unknown(index),) != plan.asked]
    return [replace(plan, asked=tuple(others))] if len(unknowns) == 2 and len(others) == 1 else []
