"""Tie the numbers of a formula, whoever wrote it, to the quantities of a story."""

from collections.abc import Sequence

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, rewrite
from solver.story.problem import Kind, Quantity


def tie_to_story(plan: Plan, quantities: Sequence[Quantity]) -> Plan:
    """Return the plan with each number that the story states pointing at its quantity."""
    waiting = list(range(len(quantities)))

    def tie(node: Expression) -> Expression:
        """Equal values take their quantities in turn."""
        match node:
            case Operation(Operator.DIVIDE, (Number(top, None), Number(bottom))) if bottom:
                fraction = tie(Number(top / bottom))
                is_stated = isinstance(fraction, Number) and fraction.quantity is not None
                return fraction if is_stated and top < bottom else node
            case Operation(
                Operator.ADD, (Number(whole, _), Operation(Operator.DIVIDE, (Number(top), Number(bottom))))
            ) if bottom:  # a mixed number, or a time of day
                mixed = [
                    q
                    for q in quantities
                    if ("/" in q.text or q.kind == Kind.CLOCK) and q.value == whole + top / bottom
                ]
                return tie(Number(mixed[0].value)) if mixed else node
            case Number(value):
                equal = [i for i in waiting if quantities[i].value == value]
                if equal:
                    waiting.append(waiting.pop(waiting.index(equal[0])))
                    return Number(value, equal[0])
        return node

    return plan.map(lambda side: rewrite(side, tie))
