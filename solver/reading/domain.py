"""What a story allows its answers to be."""

from dataclasses import replace
from fractions import Fraction

from solver.algebra.outcome import Domain
from solver.reading.root_conditions import lower_price, side_asked, stated_limits
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem
from solver.units.table import is_money


def story_domain(problem: Problem) -> Domain:
    has_no_story = any(not question.normal and not question.unit for question in problem.questions)
    signed = (
        has_no_story
        or any(quantity.value < 0 for quantity in problem.quantities)
        or (
            problem.tells(Cue.SIGNED)
            and not problem.tells(Cue.POSITIVE)
            and not any(q.counts for q in problem.questions)
        )
    )
    domain = Domain(
        not signed,
        tuple(question.counts for question in problem.questions),
        limits=stated_limits(problem),
        lower_price=lower_price(problem),
        side=side_asked(problem),
    )
    if problem.rounding is None:
        return _within_a_bound(problem, domain)
    percent = any(question.form == Form.PERCENT for question in problem.questions)
    step = Fraction(10) ** -(problem.rounding.places + 2 * percent)
    return replace(domain, step=step, upward=problem.rounding.up)


def _within_a_bound(problem: Problem, domain: Domain) -> Domain:
    """ "At most 420.83… miles" is answered by the whole number, or the cents, that still fit."""
    if len(problem.questions) != 1 or any(q.is_a_fraction for q in problem.quantities):
        return domain
    (question,) = problem.questions
    down, up = (problem.bound(question) == cue for cue in (Cue.AT_MOST, Cue.AT_LEAST))
    if down == up or question.form != Form.PLAIN or question.counts or not question.unit:
        return domain
    # 3.14 gives an area such as 0.7536, which is exact.
    step, places = (Fraction(1, 100), 2) if is_money(question.unit) else (Fraction(1), 6)
    return replace(domain, step=step, upward=up, downward=down, kept_places=places)
