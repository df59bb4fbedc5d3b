"""Notice a perimeter of three sides that cannot meet."""

from fractions import Fraction

from solver.algebra.expression import Expression, Number, Operator, Plan, is_one_of
from solver.story.lexicon import Cue
from solver.story.problem import Problem


def adds_sides_of_no_triangle(problem: Problem, plan: Plan) -> bool:
    """An isosceles triangle with sides of 3 and 7 has two of 7, though 3 + 3 + 7 is as easily written."""
    if not problem.tells(Cue.TRIANGLE) or len(problem.questions) != len(plan.asked):
        return False
    pairs = zip(problem.questions, plan.asked, strict=True)
    sums = (_sides(asked) for question, asked in pairs if question.asks(Cue.PERIMETER))
    return any(len(sides) == 3 and all(sides) and 2 * max(sides) >= sum(sides) for sides in sums)


def _sides(node: Expression) -> list[Fraction]:
    """Return the numbers that a sum adds, with 0 for a term that is neither a number nor twice one."""
    if isinstance(node, Number):
        return [node.value]
    if is_one_of(node, (Operator.ADD,)):
        return [side for operand in node.operands for side in _sides(operand)]
    if is_one_of(node, (Operator.MULTIPLY,)):
        for factor, other in (node.operands, node.operands[::-1]):
            if isinstance(factor, Number) and factor.value == 2 and isinstance(other, Number):
                return [other.value] * 2
    return [Fraction(0)]
