"""What a story allows its answers to be."""

import re
from dataclasses import replace
from fractions import Fraction

from solver.algebra.outcome import Domain
from solver.story.problem import Form, Problem

_SIGNED = re.compile(
    r"温度|气温|海拔|负数|有理数|相反数|[一这某两]个?数(?![量学])|某数"
    r"|temperature|degrees (?:c|f)|°[cf]|elevation|sea level|balance"
    r"|\b(?:numbers?|integers?)\b(?! of)"
)
_POSITIVE = re.compile("正[整偶奇]?数|自然数|位数|positive|natural|whole number|digit")


def story_domain(problem: Problem) -> Domain:
    signed = any(quantity.value < 0 for quantity in problem.quantities) or (
        _SIGNED.search(problem.normal) and not _POSITIVE.search(problem.normal)
    )
    domain = Domain(not signed, tuple(question.counts for question in problem.questions))
    if problem.rounding is None:
        return domain
    percent = any(question.form == Form.PERCENT for question in problem.questions)
    step = Fraction(10) ** -(problem.rounding.places + 2 * percent)
    return replace(domain, step=step, upward=problem.rounding.up)
