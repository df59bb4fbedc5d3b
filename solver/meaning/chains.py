"""Notice a share that is taken of the whole, where the story takes it of another share."""

from fractions import Fraction

from solver.algebra.expression import Number, Operator, Plan, is_one_of
from solver.meaning.interpret import interpreter
from solver.story.fact import Role
from solver.story.problem import Problem


def skipped_share(problem: Problem, plan: Plan) -> Fraction | None:
    """Return the 80% that 120 × 15% lacks, if books take 80% of 120 and pens take 15% of the books."""
    if (
        plan.equations
        or len(plan.asked) != 1
        or not is_one_of(product := plan.asked[0], (Operator.MULTIPLY,))
    ):
        return None
    used = sorted(p.quantity for p in product.operands if isinstance(p, Number) and p.quantity is not None)
    facts = interpreter(problem).facts
    if len(used) != 2 or [facts[index].role for index in used] != [Role.AMOUNT, Role.SHARE]:
        return None
    base = facts[used[1]].other.lower()
    if not base or base in facts[used[0]].clause.lower():
        return None
    links = [
        quantity.value
        for index, (fact, quantity) in enumerate(zip(facts, problem.quantities, strict=True))
        if used[0] < index < used[1] and fact.role == Role.SHARE and fact.clause.lower().startswith(base)
    ]
    return links[0] if len(links) == 1 else None
