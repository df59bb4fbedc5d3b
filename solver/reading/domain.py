"""What a story allows its answers to be."""

from dataclasses import replace
from fractions import Fraction

from solver.algebra.outcome import Domain
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem


def story_domain(problem: Problem) -> Domain:
    signed = any(quantity.value < 0 for quantity in problem.quantities) or (
        problem.tells(Cue.SIGNED) and not problem.tells(Cue.POSITIVE)
    )
    domain = Domain(not signed, tuple(question.counts for question in problem.questions))
    if problem.rounding is None:
        return domain
    percent = any(question.form == Form.PERCENT for question in problem.questions)
    step = Fraction(10) ** -(problem.rounding.places + 2 * percent)
    return replace(domain, step=step, upward=problem.rounding.up)
