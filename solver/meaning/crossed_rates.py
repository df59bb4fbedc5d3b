"""Notice two counts that a plan multiplies by each other's rate: the pens at the price of the pads."""

from itertools import combinations

from solver.algebra.expression import Expression, Number, Operator, Plan, apply, is_one_of, rewrite
from solver.meaning.interpret import interpreter
from solver.meaning.mentions import phrases_of
from solver.story.fact import Role
from solver.story.problem import Problem


def with_own_rates(problem: Problem, plan: Plan) -> Plan | None:
    """Return the plan with two rates exchanged, if the words tie each of them to the other count."""
    products = {} if plan.equations else _counts_at_a_rate(problem, plan)
    phrases = phrases_of(problem) if len(products) > 1 else []
    for first, second in combinations(products, 2):
        (count, rate), (other_count, other_rate) = products[first], products[second]
        words = [phrases[each.quantity or 0] for each in (count, other_count, rate, other_rate)]
        counted, rated = (
            (words[0] - words[1], words[1] - words[0]),
            (words[2] - words[3], words[3] - words[2]),
        )
        ties = [bool(counted[a] & rated[b]) for a, b in ((0, 0), (1, 1), (0, 1), (1, 0))]
        if ties == [False, False, True, True] and rate.value != other_rate.value:
            mended = {
                first: apply(Operator.MULTIPLY, other_rate, count),
                second: apply(Operator.MULTIPLY, rate, other_count),
            }
            return _replaced(plan, dict(mended))
    return None


def _replaced(plan: Plan, nodes: dict[Expression, Expression]) -> Plan:
    return plan.map(lambda side: rewrite(side, lambda node: nodes.get(node, node)))


def _counts_at_a_rate(problem: Problem, plan: Plan) -> dict[Expression, tuple[Number, Number]]:
    found: dict[Expression, tuple[Number, Number]] = {}
    for node in plan.nodes():
        factors = node.operands if is_one_of(node, (Operator.MULTIPLY,)) else ()
        told = [each for each in factors if isinstance(each, Number) and each.quantity is not None]
        by_role = {interpreter(problem).facts[each.quantity or 0].role: each for each in told}
        if by_role.keys() == {Role.AMOUNT, Role.RATE}:
            found[node] = by_role[Role.AMOUNT], by_role[Role.RATE]
    return found
