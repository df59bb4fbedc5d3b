"""One spelling for plans that differ only in order or naming."""

from __future__ import annotations

from itertools import accumulate

from solver.algebra.expression import (
    Equation,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    constant,
    has_unknown,
    rewrite,
    walk,
)
from solver.algebra.values import approximate, evaluate

_INVERSE = {
    Operator.ADD: Operator.SUBTRACT,
    Operator.SUBTRACT: Operator.ADD,
    Operator.MULTIPLY: Operator.DIVIDE,
    Operator.DIVIDE: Operator.MULTIPLY,
}


def canonical(plan: Plan) -> Plan:
    """Operands and equations follow the text, and unknowns are numbered as they appear."""
    plan = plan.map(lambda expression: rewrite(expression, _in_text_order))
    equations = [e if has_unknown(e.left) else Equation(e.right, e.left) for e in plan.equations]
    equations.sort(key=lambda e: max(_pointers(e.left) + _pointers(e.right), default=-1))
    return renumbered(_pairs_in_order(Plan(tuple(equations), plan.asked)))


def _pairs_in_order(plan: Plan) -> Plan:
    """Order each x + y and x * y as the rest of the plan does, since a pair has no number to follow."""

    def is_pair(node: Expression) -> bool:
        return (
            isinstance(node, Operation)
            and node.operator in (Operator.ADD, Operator.MULTIPLY)
            and all(isinstance(operand, Unknown) for operand in node.operands)
        )

    unpaired = plan.map(lambda side: rewrite(side, lambda node: constant(0) if is_pair(node) else node))
    order: list[Expression] = [*map(Unknown, unpaired.unknowns() + plan.unknowns())]

    def ordered(node: Expression) -> Expression:
        if isinstance(node, Operation) and is_pair(node):
            return apply(node.operator, *sorted(node.operands, key=order.index))
        return node

    return plan.map(lambda side: rewrite(side, ordered))


def renumbered(plan: Plan) -> Plan:
    order = plan.unknowns()

    def renumber(node: Expression) -> Expression:
        return Unknown(order.index(node.index)) if isinstance(node, Unknown) else node

    return plan.map(lambda expression: rewrite(expression, renumber))


def _pointers(expression: Expression) -> list[int]:
    return [n.quantity for n in walk(expression) if isinstance(n, Number) and n.quantity is not None]


def _in_text_order(node: Expression) -> Expression:
    if not isinstance(node, Operation) or node.operator not in (Operator.ADD, Operator.MULTIPLY):
        return node
    left, right = node.operands
    if node.operator == Operator.MULTIPLY and has_unknown(left) != has_unknown(right):
        swap = has_unknown(left)  # the coefficient comes first
    elif has_unknown(left) != has_unknown(right):
        swap = has_unknown(right) and isinstance(left, Number) and left.value != 1
    else:
        first, second = _pointers(left), _pointers(right)
        swap = bool(first and second) and min(second) < min(first)
    return apply(node.operator, right, left) if swap else node


def isolate(equation: Equation) -> Expression | None:
    """The arithmetic that gives an unknown which occurs once, by undoing the operations around it."""
    side, value = equation.left, equation.right
    if has_unknown(value):
        side, value = value, side
    if sum(isinstance(node, Unknown) for part in (side, value) for node in walk(part)) != 1:
        return None
    while isinstance(side, Operation):
        operator, left, right = side.operator, side.operands[0], side.operands[-1]
        if operator not in _INVERSE:
            return None
        if has_unknown(left):
            side, value = left, apply(_INVERSE[operator], value, right)
        elif operator in (Operator.ADD, Operator.MULTIPLY):
            side, value = right, apply(_INVERSE[operator], value, left)
        else:
            side, value = right, apply(operator, left, value)
    return value


def as_told(plan: Plan) -> Plan:
    """The same values without "× 1", and with a run of gains and losses in the order of the story."""
    return plan.map(lambda side: _runs_in_order(rewrite(side, _without_times_one)))


def _without_times_one(node: Expression) -> Expression:
    match node:
        case Operation(Operator.MULTIPLY, (Operation() as rest, Number(1, None))):
            return rest
    return node


def _runs_in_order(node: Expression) -> Expression:
    if not isinstance(node, Operation):
        return node
    terms: list[tuple[Operator, Expression]] = []
    first: Expression = node
    while isinstance(first, Operation) and first.operator in (Operator.ADD, Operator.SUBTRACT):
        terms.insert(0, (first.operator, first.operands[1]))
        first = first.operands[0]
    pointers = _pointers(node)
    if len(terms) == 2 and terms[0] == (Operator.ADD, first) and isinstance(first, Number):
        return apply(Operator.ADD, apply(terms[1][0], first, terms[1][1]), first)  # the other one, then both
    once = len(set(pointers)) == len(pointers) and all(_pointers(term) for _, term in terms)
    if len(terms) > 1 and once and not has_unknown(node):
        ordered = sorted(terms, key=lambda term: max(_pointers(term[1])))
        totals = list(accumulate(ordered, lambda tree, term: apply(term[0], tree, term[1]), initial=first))
        if all(approximate(evaluate(total)) >= 0 for total in totals):
            return totals[-1]
    return apply(node.operator, *map(_runs_in_order, node.operands))
