"""The simple rules by which a school's number pattern goes on."""

from collections.abc import Callable, Sequence

from solver.algebra.expression import Expression, Number, Operator, apply, constant
from solver.algebra.values import evaluate

Rule = Callable[[Sequence[Expression]], Expression]


def _gap(terms: Sequence[Expression], place: int) -> Expression:
    return apply(Operator.SUBTRACT, terms[place + 1], terms[place])


def _equal_steps(terms: Sequence[Expression]) -> Expression:
    if evaluate(terms[1]) < evaluate(terms[0]):
        return apply(Operator.SUBTRACT, terms[-1], apply(Operator.SUBTRACT, terms[0], terms[1]))
    return apply(Operator.ADD, terms[-1], _gap(terms, 0))


def _equal_ratios(terms: Sequence[Expression]) -> Expression:
    if not evaluate(terms[0]) or not evaluate(terms[1]):
        return terms[-1]
    if abs(evaluate(terms[1])) < abs(evaluate(terms[0])):
        return apply(Operator.DIVIDE, terms[-1], apply(Operator.DIVIDE, terms[0], terms[1]))
    return apply(Operator.MULTIPLY, terms[-1], apply(Operator.DIVIDE, terms[1], terms[0]))


def _growing_steps(terms: Sequence[Expression]) -> Expression:
    growth = apply(Operator.SUBTRACT, _gap(terms, 1), _gap(terms, 0))
    return apply(Operator.ADD, terms[-1], apply(Operator.ADD, _gap(terms, len(terms) - 2), growth))


def _sum_of_two(terms: Sequence[Expression]) -> Expression:
    return apply(Operator.ADD, terms[-2], terms[-1])


# Each rule, with the number of terms that set it. Two more must bear it out.
_RULES: dict[Rule, int] = {_equal_steps: 2, _equal_ratios: 2, _growing_steps: 3, _sum_of_two: 3}


def _follows(rule: Rule, numbers: list[Number]) -> bool:
    checked = range(2 if rule is _sum_of_two else _RULES[rule], len(numbers))
    return len(numbers) >= _RULES[rule] + 2 and all(
        evaluate(rule(numbers[:n])) == numbers[n].value for n in checked
    )


def continued(numbers: list[Number], count: int) -> list[Expression]:
    """Return the next terms, or nothing if no rule gives every term."""
    rule = next((rule for rule in _RULES if _follows(rule, numbers)), None)
    terms: list[Expression] = [*numbers]
    for _ in range(count):
        terms += [rule(terms)] if rule else []
    return terms[len(numbers) :]


def later_term(numbers: list[Number], place: Number) -> Expression | None:
    """Return the term at a place, counted from 1, if the steps or the ratios are equal."""
    if place.value.denominator != 1 or place.value <= len(numbers):
        return None
    (first, second, *_), steps = numbers, apply(Operator.SUBTRACT, place, constant(1))
    if _follows(_equal_steps, numbers):
        falls = second.value < first.value
        gap = apply(Operator.SUBTRACT, *((first, second) if falls else (second, first)))
        return apply(
            Operator.SUBTRACT if falls else Operator.ADD, first, apply(Operator.MULTIPLY, gap, steps)
        )
    if _follows(_equal_ratios, numbers) and first.value and second.value:
        growth = apply(Operator.POWER, apply(Operator.DIVIDE, second, first), steps)
        return apply(Operator.MULTIPLY, first, growth)
    return None
