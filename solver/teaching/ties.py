"""Whether a number in a method is the story's or a constant. A perimeter of 4 × 4 has one of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import count, permutations

from solver.algebra.expression import Expression, Number, Plan, rewrite
from solver.algebra.notation import Notation
from solver.explain.amounts import story_number
from solver.story.problem import Problem
from solver.teaching.world import calls_for, is_common_constant, is_fact

_MARK = -1  # no quantity has this index


def numbers_of(plan: Plan) -> list[Number]:
    return [node for node in plan.nodes() if isinstance(node, Number)]


def doubtful_values(problem: Problem, plan: Plan) -> set[Fraction]:
    """Return the story's values that the method may also, or only, be using as constants."""
    numbers = numbers_of(plan)
    used, stated = Counter(n.value for n in numbers), Counter(q.value for q in problem.quantities)
    tied = {n.value for n in numbers if n.quantity is not None}
    facts = {q.value for q in problem.quantities if stated[q.value] == 1 and is_fact(problem, q)}
    return {
        value
        for value in tied
        if (is_common_constant(value) and used[value] > stated[value])
        or (calls_for(problem, value) and value not in facts)
    }


def values_behind_constants(problem: Problem, plan: Plan) -> set[Fraction]:
    """Return the values from which a constant may have been worked out: 2 weeks for 14, 八折 for 20%."""
    stated = [quantity.value for quantity in problem.quantities]
    constants = {n.value for n in numbers_of(plan) if n.quantity is None} - {1, problem.pi}
    unexplained = {
        value for value in constants if not is_common_constant(value) or not calls_for(problem, value)
    }
    unused = {value for index, value in enumerate(stated) if index not in plan.quantities()}
    behind = unused if constants else set()
    for a, b in permutations(stated, 2):
        if b and unexplained & {a + b, a - b, a * b, a / b}:
            behind |= {a, b}
    return behind | {a for a in stated if a < 1 and unexplained & {1 - a, 1 + a}}


def repeated_values(problem: Problem, plan: Plan) -> set[Fraction]:
    """Return the values that the story states more than once, so that the method may mean either."""
    stated = Counter(quantity.value for quantity in problem.quantities)
    return {n.value for n in numbers_of(plan) if n.quantity is not None and stated[n.value] > 1}


def doubtful_places(problem: Problem, plan: Plan) -> list[int]:
    """Return the positions among the plan's numbers about which a teacher is asked."""
    doubtful = doubtful_values(problem, plan) | repeated_values(problem, plan)
    return [place for place, number in enumerate(numbers_of(plan)) if number.value in doubtful]


def retied(plan: Plan, ties: Mapping[int, int | None]) -> Plan:
    """Return the plan with the number at each given position tied to that quantity, or made a constant."""
    places = count()

    def retie(node: Expression) -> Expression:
        return Number(node.value, ties.get(next(places), node.quantity)) if isinstance(node, Number) else node

    return plan.map(lambda side: rewrite(side, retie))


def with_number_marked(problem: Problem, plan: Plan, place: int) -> str:
    """Return the method written out with one number in brackets, as in 4 × [4]."""
    meant = story_number(problem, numbers_of(plan)[place])
    notation = Notation(
        "textbook", lambda n: f"[{meant}]" if n.quantity == _MARK else story_number(problem, n)
    )
    marked = retied(plan, {place: _MARK})
    return "; ".join([*map(notation.equation, marked.equations), *map(notation.expression, marked.asked)])
