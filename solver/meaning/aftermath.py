"""Notice the amount that stands after a change, where a plan takes it for the change."""

from solver.algebra.expression import Number, Operation, Operator, Plan, apply, constant
from solver.meaning.interpret import interpreter
from solver.meaning.plain_clauses import pattern
from solver.story.problem import SHARE_SLOT, SLOT, Problem


def takes_the_rest_for_the_share(problem: Problem, plan: Plan) -> bool:
    """A rope that is 24 m long after 3/5 is cut off was not 24 ÷ 3/5 long."""
    if len(problem.quantities) != 2 or problem.masked_with_shares.count(SHARE_SLOT) != 1:
        return False
    divides = apply(Operator.DIVIDE, *_amount_and_share(problem)) in plan.nodes()
    return divides and bool(pattern("{aftermath}", problem.lang).search(problem.masked_with_shares))


def takes_away_what_stays(problem: Problem, plan: Plan) -> bool:
    """Whoever sells all but 12 of 45 hens has 12 left, and not 45 - 12."""
    subtracts = plan.asked == (Operation(Operator.SUBTRACT, tuple(problem.numbers)),)
    return subtracts and bool(pattern("{all_but}", problem.lang).search(problem.masked.text))


def from_the_rest(problem: Problem, plan: Plan) -> Plan | None:
    """Return the plan for the whole as it was, if that is all that it asks and the change has a direction."""
    amount, share = _amount_and_share(problem)
    sign = interpreter(problem).facts[share.quantity or 0].sign
    if not sign or plan != Plan(asked=(apply(Operator.DIVIDE, amount, share),)):
        return None
    factor = apply(Operator.ADD if sign > 0 else Operator.SUBTRACT, constant(1), share)
    return Plan(asked=(apply(Operator.DIVIDE, amount, factor),))


def _amount_and_share(problem: Problem) -> list[Number]:
    masked = problem.masked_with_shares
    return problem.numbers[:: 1 if masked.index(SLOT) < masked.index(SHARE_SLOT) else -1]
