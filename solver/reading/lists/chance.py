"""The chance that one number drawn from a list meets a condition."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from solver.algebra.expression import Number, Operator, apply, constant
from solver.reading.lists.runs import Asked, others_than
from solver.story.lexicon import Cue, Word
from solver.story.problem import Problem


def _is_prime(value: Fraction) -> bool:
    return (
        value.denominator == 1 and 1 < value < 10**8 and all(value % d for d in range(2, int(value**0.5) + 1))
    )


_PROPERTIES: dict[Cue, Callable[[Fraction], bool]] = {
    Cue.EVEN: lambda value: value % 2 == 0,
    Cue.ODD: lambda value: value % 2 == 1,
    Cue.PRIME: _is_prime,
}
_RELATIONS: dict[Cue, Callable[[Fraction, Fraction], bool]] = {
    Cue.MORE_THAN: operator.gt,
    Cue.LESS_THAN: operator.lt,
    Cue.AT_LEAST: operator.ge,
    Cue.AT_MOST: operator.le,
    Cue.MULTIPLE: lambda value, given: bool(given) and value % given == 0,
    Cue.FACTOR: lambda value, given: bool(value) and given % value == 0,
}


def chance_among(problem: Problem, numbers: list[Number]) -> Asked:
    """One draw from a list of equally likely numbers, with one condition on it."""
    if len(problem.questions) != 1 or not (question := problem.questions[0]).asks(Cue.CHANCE):
        return []
    last = problem.quantities[numbers[-1].quantity or 0]
    others = [(other, problem.quantities[other.quantity or 0]) for other in others_than(problem, numbers)]
    given = [
        other.value for other, quantity in others if quantity.start >= question.start and not quantity.unit
    ]
    rest = [other.value for other, quantity in others if quantity.start < question.start or quantity.unit]
    draws = f"{problem.text[last.end :].lower()} {problem.text[question.start : question.end].lower()}"
    draws = re.sub(rf"\d,? ?{Word.AND} ?\d", "", draws)  # the list itself may stand in the question
    is_simple = not (
        Cue.SEVERAL_DRAWS.is_in(draws) or Cue.FURTHER_WORK.is_in(draws) or set(rest) - {1, len(numbers)}
    )
    tests = [test for cue, test in _PROPERTIES.items() if question.asks(cue) and not given]
    if len(given) == 1:
        relations = [relation for cue, relation in _RELATIONS.items() if question.asks(cue)]
        is_plain = not question.asks(Cue.QUALIFIED) and any(number.value == given[0] for number in numbers)
        tests = [partial(_holds, each, given[0]) for each in relations or [operator.eq] * is_plain]
    if not is_simple or len(tests) != 1 or (given and any(map(question.asks, _PROPERTIES))):
        return []
    hits = [number for number in numbers if tests[0](number.value) != question.asks(Cue.NEGATION)]
    favourable = apply(Operator.COUNT, *hits) if hits else constant(0)
    return [(question, apply(Operator.DIVIDE, favourable, apply(Operator.COUNT, *numbers)))]


def _holds(relation: Callable[[Fraction, Fraction], bool], given: Fraction, value: Fraction) -> bool:
    return relation(value, given)
