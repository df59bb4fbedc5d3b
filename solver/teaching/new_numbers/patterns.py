"""New terms for a number pattern, which follow the same kind of rule."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random

from solver.algebra.expression import Number, Plan
from solver.algebra.prefix import read_value
from solver.algebra.sequences import continued
from solver.limits import Refusal
from solver.solution import Solution
from solver.story.problem import Problem
from solver.teaching.new_numbers.tidiness import ENDLESS, nearby, places
from solver.teaching.recalculation import with_values
from solver.teaching.world import names_its_pattern

_TRIES = 60


def terms_of(problem: Problem, plan: Plan) -> list[Number]:
    """Return the pattern that the plan continues, if any. A number beside it may count the blanks."""
    numbers = problem.numbers
    runs = (numbers, numbers[1:], numbers[:-1]) if plan.asked and not plan.equations else ()
    return next((run for run in runs if tuple(continued(run, len(plan.asked))) == plan.asked), [])


def pattern_variants(
    solution: Solution, problem: Problem, terms: list[Number], rng: Random
) -> Iterator[Solution]:
    indices = [term.quantity or 0 for term in terms]
    old = [problem.quantities[index].value for index in indices]
    old += [read_value(answer.value) for answer in solution.answers]
    if names_its_pattern(problem) or max(map(places, old)) == ENDLESS or len(set(old)) == 1:
        return
    tried = [old]
    for _ in range(_TRIES):
        new = _stretched(old, rng)
        if new in tried or any((a > 0, a < 0) != (b > 0, b < 0) for a, b in zip(old, new, strict=True)):
            continue
        tried.append(new)
        numbers = [Number(value, index) for index, value in zip(indices, new, strict=False)]
        if not continued(numbers, 1):
            continue
        with suppress(Refusal):
            variant = with_values(solution, dict(zip(indices, new, strict=False)))
            if variant.plan == solution.plan and new[len(terms) :] != old[len(terms) :]:
                yield variant


def _stretched(terms: list[Fraction], rng: Random) -> list[Fraction]:
    """Every rule outlasts multiplying the terms. A rule about their gaps also lets the first one move."""
    unit = Fraction(1, 10 ** max(map(places, terms)))
    unit *= next((size for size in (100, 10, 5) if all(term % (size * unit) == 0 for term in terms)), 1)
    start = terms[0] if rng.random() < 0.7 else Fraction(0)
    factor = math.gcd(*(int((term - start) / unit) for term in terms))
    stretch = Fraction(rng.randint((factor + 1) // 2, factor + max(4, factor // 2)), factor)
    first = nearby(abs(start), unit, rng) * (1 if start > 0 else -1) if start else start
    return [first + (term - start) * stretch for term in terms]
